use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::model::Attack;
use crate::narrate;
use crate::ui::widgets::type_badge;
use crate::ui::{Theme, text};

const BADGE_WIDTH: usize = 11;
/// Under this width, types and headings are cut short to leave room for the effects.
const WIDE: usize = 72;
/// Under this one, the effects take the place of accuracy and energy.
const NARROW: usize = 44;
const CLASSIC_NUMBERS: usize = 23;

/// Attacks in columns.
pub struct AttackTable {
    theme: &'static Theme,
    name_width: usize,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// With no types.
    Classic,
    Tight,
    Narrow,
    Wide,
}

impl AttackTable {
    pub fn new(theme: &'static Theme, attacks: &[Attack], width: usize) -> Self {
        let longest = attacks.iter().map(|it| text::width(&it.name)).max().unwrap_or(0);
        let form = match width {
            WIDE.. => Form::Wide,
            NARROW.. => Form::Narrow,
            _ => Form::Tight,
        };
        Self { theme, name_width: (longest + 1).clamp(12, 20), form }
    }

    pub fn classic(theme: &'static Theme, width: usize) -> Self {
        let most = if width >= 80 { 19 } else { 30 };
        let name_width = width.saturating_sub(CLASSIC_NUMBERS).min(most);
        Self { theme, name_width, form: Form::Classic }
    }

    pub fn heading(&self, first: &str) -> Line<'static> {
        let rest = match self.form {
            Form::Classic => "power  accuracy  energy",
            Form::Tight => "  power",
            Form::Narrow => "  power  acc EN",
            Form::Wide => "           power  accuracy  energy",
        };
        (text::pad(first, self.name_width) + rest).fg(self.theme.dim).into()
    }

    pub fn row(&self, attack: &Attack) -> Line<'static> {
        let name = text::pad(&attack.name, self.name_width.saturating_sub(1)) + " ";
        let Attack { accuracy, difficulty, .. } = attack;
        let power = if attack.is_effect_only() { "-".to_owned() } else { attack.power.to_string() };
        let (kind, room) = match self.form {
            Form::Classic => (None, 5),
            Form::Tight | Form::Narrow => {
                (attack.kind.map(|it| format!("{it:.3}").fg(self.theme.type_ink(it))), 7)
            }
            Form::Wide => (attack.kind.map(type_badge), BADGE_WIDTH + 5),
        };
        let kind: Span = kind.unwrap_or_default();
        let room = room - kind.width();
        let numbers = match self.form {
            Form::Tight => format!("{power:>room$}"),
            Form::Narrow => format!("{power:>room$}{accuracy:>4}% {difficulty:>2}"),
            Form::Classic | Form::Wide => format!("{power:>room$}{accuracy:>9}%{difficulty:>8}"),
        };
        Line::from(vec![name.into(), kind, numbers.into()])
    }

    pub fn row_with_effects(&self, attack: &Attack) -> Line<'static> {
        let (row, effects) = (self.row(attack), narrate::effects(attack));
        let gap = if self.form == Form::Wide { "  " } else { " " };
        if effects.is_empty() { row } else { row + format!("{gap}{effects}").fg(self.theme.key) }
    }
}
