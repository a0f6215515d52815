//! The entries of the menu that are no attacks: guarding, passing, switching and the pouch.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::move_list::{LEAD, MenuEntry, row_of_reply};
use crate::battle::duel::{Action as Move, Battle};
use crate::game::on_turn_of;
use crate::model::Side;
use crate::narrate;
use crate::ui::{View, text};

pub struct Other {
    key: String,
    full: Line<'static>,
    /// For a row that it shares with the foe's reply.
    brief: Line<'static>,
}

/// Where an entry stands, its key and its words.
type Placed = (Rect, String, Line<'static>);

impl Other {
    /// `None` for an attack.
    pub fn new(
        entry: MenuEntry,
        battle: &Battle,
        side: Side,
        is_live: bool,
        view: &View,
    ) -> Option<Self> {
        let (theme, (action, name)) = (view.theme, entry.shortcut()?);
        let battle = &on_turn_of(battle, side);
        let bar = narrate::duel::bar(battle, entry.action(battle)).filter(|_| is_live);
        let (ink, remark) = match bar {
            Some(_) => (theme.dim, theme.warning),
            None => (if is_live { theme.text } else { theme.dim }, theme.dim),
        };
        let (full, brief) = match entry {
            MenuEntry::Move(Move::Guard) => {
                let (shield, energy) = battle.guard_gains();
                let has_shields = battle.setup().rules().in_play().shields;
                let shield = if has_shields { format!(" SH+{shield}") } else { String::new() };
                (narrate::questions::guard_gains(battle), format!("{shield} EN+{energy}"))
            }
            MenuEntry::Move(_) => ("no attack can be paid for".to_owned(), String::new()),
            MenuEntry::Pouch => {
                let names: Vec<_> = battle.consumables(side).map(|(_, it)| &*it.name).collect();
                (names.join(", "), format!(" ×{}", names.len()))
            }
            MenuEntry::Switch => match bar {
                Some(bar) => (bar, " barred".to_owned()),
                None => {
                    (format!("{} on the bench", battle.team(side).bench().count()), String::new())
                }
            },
        };
        Some(Self {
            key: view.cx.settings.keys.label(action),
            full: format!("{name:8}").fg(ink) + full.fg(remark),
            brief: name.fg(ink) + brief.fg(remark),
        })
    }
}

/// Gives the entries a row each, or else one between them, and the foe's reply the next. With only
/// one row, the reply has the end of it.
pub fn place(others: &[Other], area: Rect) -> (Vec<Placed>, Rect) {
    let first_row = Rect { height: area.height.min(1), ..area };
    let in_full = |places: Vec<Rect>, rows| {
        let placed = |(place, other): (Rect, &Other)| {
            let is_squeezed = place.width < area.width
                && usize::from(LEAD) + other.full.width() > place.width.into();
            (place, other.key.clone(), if is_squeezed { &other.brief } else { &other.full }.clone())
        };
        (places.into_iter().zip(others).map(placed).collect(), row_of_reply(area, rows))
    };
    if others.len() < area.height.into() {
        return in_full(area.rows().collect(), others.len() as u16);
    } else if area.height > 1 {
        let shares = Layout::horizontal(others.iter().map(|_| Constraint::Fill(1)));
        return in_full(shares.split(first_row).to_vec(), 1);
    }
    let mut rest = first_row;
    let in_brief = |other: &Other| {
        let width =
            (LEAD + (text::width(&other.key) + other.brief.width()) as u16 - 1).min(rest.width);
        let place = Rect { width, ..rest };
        let taken = (width + 1).min(rest.width);
        rest = Rect { x: rest.x + taken, width: rest.width - taken, ..rest };
        (place, other.key.clone(), other.brief.clone())
    };
    let placed = others.iter().map(in_brief).collect();
    (placed, Rect { x: rest.x + 1, width: rest.width.saturating_sub(1), ..rest })
}
