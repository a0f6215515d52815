//! The menu of moves, fitted to the room that it has.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::ENTRIES;
use super::attacks::Attacks;
use super::others::{self, Other};
use crate::battle::duel::{Action as Move, Battle};
use crate::model::Side;
use crate::model::limits::MAX_ATTACKS;
use crate::ui::{Action, Input, View};

const HEADING: &str = "attack";
/// The cells before a name: the marker, the key and a space after each.
pub const LEAD: u16 = 4;
const MARKER: u16 = 2;
/// The attacks in the first column, when the menu area is too low for one list.
const COLUMN: usize = MAX_ATTACKS / 2;

#[derive(Clone, Copy, PartialEq)]
pub enum MenuEntry {
    Move(Move),
    /// Opens the list of the bench.
    Switch,
    /// Opens the list of the consumables.
    Pouch,
}

impl MenuEntry {
    /// A side's menu. The attacks come first, so that an attack's number is its row.
    pub fn all(battle: &Battle, side: Side) -> Vec<Self> {
        let attacks = (0..battle.creature(side).attacks.len() as u8).map(Move::Attack);
        let guard = battle.setup().rules().in_play().guard.then_some(Move::Guard);
        let pass =
            Some(Move::Pass).filter(|&pass| side == battle.mover() && battle.check(pass).is_ok());
        let switch = battle.team(side).bench().next().map(|_| Self::Switch);
        let pouch = battle.consumables(side).next().map(|_| Self::Pouch);
        attacks.chain(guard).chain(pass).map(Self::Move).chain(switch).chain(pouch).collect()
    }

    pub fn of(action: Move) -> Self {
        match action {
            Move::Switch(_) => Self::Switch,
            Move::Use(_) => Self::Pouch,
            Move::Attack(_) | Move::Guard | Move::Pass => Self::Move(action),
        }
    }

    /// The mover's action that it stands for. What bars one switch bars them all, so any will do.
    pub fn action(self, battle: &Battle) -> Move {
        match self {
            Self::Move(action) => action,
            Self::Switch => Move::Switch(battle.team(battle.mover()).bench().next().unwrap_or(0)),
            Self::Pouch => {
                Move::Use(battle.consumables(battle.mover()).next().map_or(0, |it| it.0))
            }
        }
    }

    pub fn is_allowed(self, battle: &Battle) -> bool {
        battle.check(self.action(battle)).is_ok()
    }

    /// The key and the name of an entry that is no attack.
    pub fn shortcut(self) -> Option<(Action, &'static str)> {
        match self {
            Self::Move(Move::Guard) => Some((Action::Guard, "guard")),
            Self::Move(Move::Pass) => Some((Action::Guard, "pass")),
            Self::Switch => Some((Action::Switch, "switch")),
            Self::Pouch => Some((Action::Pouch, "pouch")),
            Self::Move(_) => None,
        }
    }
}

/// Whether some menu of this battle is long enough to stand in two columns in a low area.
pub fn may_have_columns(battle: &Battle) -> bool {
    let is_long = |&side: &Side| battle.creature(side).attacks.len() > COLUMN;
    battle.setup().rules().in_play().guard || Side::BOTH.iter().any(is_long)
}

/// The row to the left (-1) or right (1): in the other column of a long list, or else the next.
pub fn across(battle: &Battle, row: usize, way: isize) -> usize {
    let attacks = battle.creature(battle.mover()).attacks.len();
    let stride = if attacks > COLUMN && row < attacks { COLUMN as isize } else { 1 };
    row.checked_add_signed(way * stride).unwrap_or(row)
}

pub struct MoveList<'a> {
    attacks: Attacks<'a>,
    others: Vec<Other>,
    is_live: bool,
}

impl<'a> MoveList<'a> {
    pub fn new(battle: &Battle<'a>, side: Side, is_live: bool, view: &View) -> Self {
        let other = |entry| Other::new(entry, battle, side, is_live, view);
        Self {
            attacks: Attacks::new(battle, side, is_live, view.theme),
            others: MenuEntry::all(battle, side).into_iter().filter_map(other).collect(),
            is_live,
        }
    }

    /// Whether the attacks have to stand in two columns.
    fn is_split(&self, menu_area: Rect) -> bool {
        1 + self.attacks.len() + self.others.len().min(1) > menu_area.height.into()
    }

    /// An attack in full, if its row cannot hold it all.
    pub fn overflow(&self, menu_area: Rect, number: u8) -> Option<Line<'static>> {
        let room = usize::from(menu_area.width.saturating_sub(LEAD));
        let lines = self.attacks.lines(HEADING, room, Default::default());
        let row = lines.get(usize::from(number) + 1)?;
        let is_cut = row.width() > room || row.spans[0].content.trim_end().ends_with('…');
        let is_split = self.is_split(menu_area);
        self.attacks.detail(number, is_split).filter(|_| is_cut || is_split)
    }

    /// Returns the room that it leaves for the foe's reply: a row, or the end of one.
    pub fn draw(&self, view: &mut View, menu_area: Rect, selected: Option<usize>) -> Rect {
        let is_split = self.is_split(menu_area);
        let (columns, height) = if is_split { (2, COLUMN) } else { (1, self.attacks.len()) };
        let width = menu_area.width / columns;
        let lines = self.attacks.lines(HEADING, width.saturating_sub(LEAD).into(), view.theme.dim);
        let place = |column: usize, row: usize| {
            Rect::new(menu_area.x + column as u16 * width, menu_area.y + row as u16, width, 1)
                .intersection(menu_area)
        };
        for column in 0..columns.into() {
            view.line(indented(place(column, 0)), lines[0].clone());
        }
        let attacks = lines.into_iter().skip(1).enumerate().map(|(number, line)| {
            (place(number / height, 1 + number % height), (number + 1).to_string(), line)
        });

        let (others, reply) = others::place(&self.others, below(menu_area, 1 + height as u16));
        for (index, (place, key, line)) in attacks.chain(others).enumerate() {
            if selected == Some(index) {
                view.fill(place, view.theme.selected());
            }
            let marker = if selected == Some(index) { "▶ " } else { "  " }.fg(view.theme.accent);
            let mut row = marker
                + format!("{key} ").fg(if self.is_live { view.theme.key } else { view.theme.dim });
            row.extend(line);
            view.line(place, row);
            view.clickable(place, Input::Click(ENTRIES, index));
        }
        reply
    }
}

/// The row under the `used` ones, from where the keys stand.
pub fn row_of_reply(area: Rect, used: u16) -> Rect {
    let rest = below(area, used);
    Rect {
        x: rest.x + MARKER,
        width: rest.width.saturating_sub(MARKER),
        height: rest.height.min(1),
        ..rest
    }
}

pub fn indented(area: Rect) -> Rect {
    Rect { x: area.x + LEAD, width: area.width.saturating_sub(LEAD), ..area }
}

pub fn below(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows, height: area.height.saturating_sub(rows), ..area }
}
