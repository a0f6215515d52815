//! One choice as a card: its picture, what it is, and what it would change.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::picture::Picture;
use super::{Page, prose};
use crate::gauntlet::{Choice, Reward};
use crate::model::{Attack, Creature, Side};
use crate::narrate::gauntlet::{self as words, ChoiceWords};
use crate::ui::widgets::type_badges;
use crate::ui::{Theme, View, text};

/// From this width a recruit's attacks have their names.
const WIDE: u16 = 30;

pub struct ChoiceCard {
    thing: Option<Reward>,
    /// It begins with the name.
    about: Vec<Line<'static>>,
    changes: Vec<Line<'static>>,
}

impl ChoiceCard {
    /// Its words, for a card of that width. `lead` goes before its name.
    pub fn new(theme: &Theme, page: Page, choice: Choice, lead: Line<'static>, width: u16) -> Self {
        let (thing, width) = (words::thing(page.run, choice), width.saturating_sub(2));
        let ChoiceWords { name, tag, typing, detail } =
            words::describe(page.run, choice, page.outlook);
        let mut about = vec![lead + name.bold()];
        if typing.iter().next().is_some() {
            about.push(type_badges(typing).into_iter().skip(1).collect());
        } else if !tag.is_empty() {
            about.push(tag.fg(tag_ink(theme, thing.as_ref())).into());
        }
        match thing.as_ref().and_then(Reward::recruit) {
            Some(creature) => {
                about[0].push_span(format!(" {} HP", creature.health));
                about.extend(recruit(theme, creature, width));
            }
            None => about.extend(prose::flow([detail.into()], width)),
        }
        let changes = words::changes(page.run, choice, page.outlook).into_iter();
        Self { thing, about, changes: changes.map(|it| prose::term(theme, it).into()).collect() }
    }

    pub fn is_recruit(&self) -> bool {
        matches!(self.thing, Some(Reward::Recruit { .. }))
    }

    /// Says why it cannot be chosen, if it cannot.
    pub fn warn(&mut self, obstacle: Option<Span<'static>>) {
        self.about.extend(obstacle.map(Line::from));
    }

    /// The rows of its words, with that many for the changes, which arrive later.
    pub fn rows(&self, changes: usize) -> u16 {
        (self.about.len() + changes) as u16
    }

    pub fn draw(self, view: &mut View, area: Rect, page: Page, picture_rows: u16, is_lit: bool) {
        let ground = if is_lit { view.theme.selection } else { view.theme.panel };
        view.fill(area, Style::new().bg(ground));
        let [top, body] =
            Layout::vertical([Constraint::Length(picture_rows), Constraint::Fill(1)]).areas(area);
        let mut picture = Picture::new(view, top, page.run, if is_lit { 0.1 } else { 0.55 });
        if is_lit {
            picture.glow();
        }
        match &self.thing {
            Some(reward) => picture.reward(view, reward),
            None => picture.named(view, "reward/gold", None),
        }
        picture.draw(view);

        let spare = usize::from(body.height).saturating_sub(self.about.len() + self.changes.len());
        let gap = (spare > 0).then(Line::default);
        let lines = self.about.into_iter().chain(gap).chain(self.changes);
        view.lines(body.inner(Margin::new(1, 0)), lines);
    }
}

pub fn tag_ink(theme: &Theme, thing: Option<&Reward>) -> Color {
    let Some(Reward::Relic { relic }) = thing else { return theme.dim };
    prose::rarity_ink(theme, relic.rarity)
}

/// A creature's ability and speed, and the type and power of each attack.
fn recruit(theme: &Theme, creature: &Creature, width: u16) -> Vec<Line<'static>> {
    let letters = if width >= WIDE { 8 } else { 7 };
    let brief = |attack: &Attack| {
        let kind =
            attack.kind.map(|kind| format!("{kind:<letters$.letters$}").fg(theme.type_ink(kind)));
        let power = if attack.power > 0 { attack.power.to_string() } else { "-".to_owned() };
        [format!("{power:>3} ").into(), kind.unwrap_or(" ".repeat(letters).into())]
    };
    let row = |attacks: &[Attack]| {
        let name = (width >= WIDE).then(|| Span::from(format!("  {}", attacks[0].name)));
        attacks.iter().flat_map(brief).chain(name).collect()
    };
    let speed = format!(" speed {}", creature.speed);
    let ability = creature.ability().map_or("", |ability| &ability.name);
    let ability = text::truncate(ability, usize::from(width).saturating_sub(speed.len()));
    let attacks = creature.attacks.chunks(if width >= WIDE { 1 } else { 2 }).map(row);
    [ability.fg(theme.side(Side::First)) + Span::from(speed)].into_iter().chain(attacks).collect()
}
