//! A person's choice of what to do: attack, guard, switch or use a consumable.

mod attacks;
mod move_list;
mod others;
mod pouch;
mod reserves;
#[cfg(test)]
mod tests;
mod threats;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

pub use self::attacks::Attacks;
pub use self::move_list::may_have_columns;

use self::move_list::{MenuEntry, MoveList};
use super::brief;
use crate::battle::duel::{Action as Move, Battle, Forecast};
use crate::game::Threat;
use crate::model::{PerSide, Side};
use crate::narrate;
use crate::ui::widgets::{Menu, wrap_around};
use crate::ui::{Action, Control, Input, View};

/// What clicks on the menu are called.
const ENTRIES: &str = "moves";

#[derive(Default)]
pub struct Commands {
    /// The selected row of each side's menu, kept from one of its turns to the next.
    selected: PerSide<usize>,
    /// The list of the bench, while it is open.
    reserves: Option<Menu>,
    /// The list of the consumables, while it is open.
    pouch: Option<Menu>,
    is_forced: bool,
    warning: Option<Warning>,
}

#[derive(Clone, Copy, PartialEq)]
enum Warning {
    /// Choosing this attack again loses the turn.
    Unaffordable(u8),
    /// Choosing this consumable again wastes it.
    Useless(u8),
    Refused(Move),
}

impl Commands {
    /// Gets ready for the mover's choice, on an entry that can be chosen.
    pub fn prepare(&mut self, battle: &Battle) {
        (self.warning, self.pouch) = (None, None);
        self.is_forced = battle.must_replace() && battle.outcome().is_none();
        self.reserves = self.is_forced.then(|| reserves::menu(battle));
        let entries = MenuEntry::all(battle, battle.mover());
        let selected = &mut self.selected[battle.mover()];
        if self.is_forced || !entries.get(*selected).is_some_and(|entry| entry.is_allowed(battle)) {
            *selected = entries
                .iter()
                .position(|entry| entry.is_allowed(battle) && !self.is_forced)
                .unwrap_or(0);
        }
    }

    pub fn can_cancel(&self) -> bool {
        matches!(self.warning, Some(Warning::Unaffordable(_)))
            || self.pouch.is_some()
            || (self.reserves.is_some() && !self.is_forced)
    }

    pub fn clear_warning(&mut self) {
        self.warning = None;
    }

    pub fn controls(&self, battle: &Battle, side: Side) -> Vec<Control> {
        let choose = Control::group([Action::Up, Action::Down], "choose");
        let confirm = Control::new(Action::Confirm, "confirm");
        if self.reserves.is_some() {
            return vec![
                Control::digits(battle.team(side).bench().count(), "send in"),
                choose,
                confirm,
            ];
        }
        if self.pouch.is_some() {
            let digits = Control::digits(battle.setup().consumables().len(), "use");
            return vec![digits, choose, confirm, Control::new(Action::Pouch, "close").hidden()];
        }
        let attack = Control::digits(battle.creature(side).attacks.len(), "attack");

        // The menu shows these keys itself, so the footer leaves them out.
        let shortcuts = MenuEntry::all(battle, side).into_iter().filter_map(MenuEntry::shortcut);
        let shortcuts = shortcuts.map(|(action, label)| Control::new(action, label).hidden());
        [attack, choose, confirm].into_iter().chain(shortcuts).collect()
    }

    /// Returns the mover's action, once it is chosen.
    pub fn input(&mut self, input: &Input, battle: &Battle) -> Option<Move> {
        let side = battle.mover();
        if let Some(menu) = &mut self.reserves {
            let slot = battle.team(side).bench().nth(menu.input(input)?)?;
            (self.reserves, self.selected[side]) = (None, 0);
            return Some(Move::Switch(slot));
        }
        if self.pouch.is_some() {
            return self.input_in_pouch(input, battle);
        }
        let entries = MenuEntry::all(battle, side);
        let (here, count) = (self.selected[side], entries.len());
        let (row, is_chosen) = match *input {
            Input::Action(Action::Up) => (wrap_around(here, -1, count), false),
            Input::Action(Action::Down) => (wrap_around(here, 1, count), false),
            Input::Action(Action::Left) => (move_list::across(battle, here, -1), false),
            Input::Action(Action::Right) => (move_list::across(battle, here, 1), false),
            Input::Action(Action::Confirm) => (here, true),
            Input::Action(action) => {
                let has_key =
                    |entry: &MenuEntry| entry.shortcut().is_some_and(|(own, _)| own == action);
                (entries.iter().position(has_key)?, true)
            }
            Input::Pick(row) | Input::Click(ENTRIES, row) => (row, true),
            _ => return None,
        };
        let (entry, warned) = (*entries.get(row)?, self.warning.take());
        // A use keeps the turn, so the pouch's own key leaves the selection on the move to come.
        if *input != Input::Action(Action::Pouch) {
            self.selected[side] = row;
        }
        if is_chosen { self.choose(entry, warned, battle) } else { None }
    }

    /// Selects the move that was clicked. An entry that only opens a list is no move.
    pub fn point(&mut self, input: &Input, battle: &Battle) -> bool {
        let entries = MenuEntry::all(battle, battle.mover());
        match (&mut self.reserves, input) {
            (Some(menu), Input::Click(..)) => menu.input(input).is_some(),
            (None, &Input::Click(ENTRIES, row))
                if matches!(entries.get(row), Some(MenuEntry::Move(_))) =>
            {
                (self.selected[battle.mover()], self.warning) = (row, None);
                true
            }
            _ => false,
        }
    }

    fn input_in_pouch(&mut self, input: &Input, battle: &Battle) -> Option<Move> {
        let warned = self.warning.take();
        self.pouch.take_if(|_| *input == Input::Action(Action::Pouch));
        let menu = self.pouch.as_mut()?;
        // A use cannot be undone, so a first click only selects.
        let is_click = matches!(input, Input::Click(..));
        let number = if is_click { menu.choose(input) } else { menu.input(input) }? as u8;
        let action = Move::Use(number);
        self.warning = match battle.check(action) {
            Err(_) => Some(Warning::Refused(action)),
            Ok(()) => Some(Warning::Useless(number))
                .filter(|&it| warned != Some(it) && battle.preview_use(number).is_empty()),
        };
        self.pouch.take_if(|_| self.warning.is_none()).map(|_| action)
    }

    fn choose(
        &mut self,
        entry: MenuEntry,
        warned: Option<Warning>,
        battle: &Battle,
    ) -> Option<Move> {
        let action = entry.action(battle);
        self.warning = match (battle.check(action), action) {
            (Err(_), _) => Some(Warning::Refused(action)),
            (Ok(()), Move::Switch(_)) => {
                self.reserves = Some(reserves::menu(battle));
                return None;
            }
            (Ok(()), Move::Use(_)) => {
                self.pouch = Some(pouch::menu(battle));
                return None;
            }
            (Ok(()), Move::Attack(number)) if !battle.affordable().contains(&number) => {
                Some(Warning::Unaffordable(number)).filter(|&warning| warned != Some(warning))
            }
            _ => None,
        };
        self.warning.is_none().then_some(action)
    }

    /// The slot of the selected member, while the list of the bench is open.
    pub fn newcomer(&self, battle: &Battle) -> Option<u8> {
        battle.team(battle.mover()).bench().nth(self.reserves.as_ref()?.selected())
    }

    /// The rows that the list of the bench wants, while it is open: with headings and the reply.
    pub fn rows_of_bench(&self, battle: &Battle) -> u16 {
        self.reserves.as_ref().map_or(0, |_| battle.team(battle.mover()).bench().count() as u16 + 2)
    }

    /// The number of the selected attack, if it may be used.
    fn attack(&self, battle: &Battle) -> Option<u8> {
        let number = self.selected[battle.mover()] as u8;
        let is_in_view = self.reserves.is_none() && self.pouch.is_none();
        (is_in_view && battle.check(Move::Attack(number)).is_ok()).then_some(number)
    }

    pub fn forecast(&self, battle: &Battle) -> Option<Forecast> {
        battle.forecast(battle.mover(), self.attack(battle)?)
    }

    pub fn warning(&self, battle: &Battle, view: &View) -> Option<Line<'static>> {
        let words = match self.warning? {
            Warning::Unaffordable(number) => format!(
                "Not enough energy for {}: {} loses the turn.",
                brief(&narrate::duel::action(battle, Move::Attack(number))),
                view.cx.settings.keys.label(Action::Confirm),
            ),
            Warning::Useless(number) => format!(
                "{} {}: {} wastes it.",
                brief(narrate::duel::consumable_name(battle, number)),
                narrate::duel::NO_USE,
                view.cx.settings.keys.label(Action::Confirm),
            ),
            Warning::Refused(action) => {
                format!("Not now: {}.", narrate::duel::refusal(battle, action)?)
            }
        };
        Some(format!("⚠ {words}").fg(view.theme.warning).bold().into())
    }

    /// What the selected attack's row has no room for in that area.
    pub fn detail(&self, battle: &Battle, menu_area: Rect, view: &View) -> Option<Line<'static>> {
        MoveList::new(battle, battle.mover(), true, view).overflow(menu_area, self.attack(battle)?)
    }

    pub fn draw(&self, view: &mut View, menu_area: Rect, battle: &Battle) {
        let side = battle.mover();
        if let Some(menu) = &self.reserves {
            return reserves::draw(view, menu_area, battle, menu);
        } else if let Some(menu) = &self.pouch {
            return pouch::draw(view, menu_area, battle, menu);
        }
        let selected = self.selected[side];
        let row = MoveList::new(battle, side, true, view).draw(view, menu_area, Some(selected));
        let threat = match MenuEntry::all(battle, side).get(selected) {
            Some(&MenuEntry::Move(action)) => Threat::after(battle, action),
            Some(MenuEntry::Switch | MenuEntry::Pouch) | None => None,
        };
        threats::draw_reply(view, row, battle, &threat.unwrap_or_else(|| Threat::to(battle, side)));
        threats::draw_attacks(view, menu_area, row, battle, !side);
    }
}

/// A side's moves while nobody can choose, with the one marked that is `playing`, if it is theirs.
pub fn draw_idle(
    view: &mut View,
    menu_area: Rect,
    battle: &Battle,
    side: Side,
    playing: Option<Move>,
) {
    let playing = playing.filter(|_| battle.mover() == side).map(MenuEntry::of);
    let marked = MenuEntry::all(battle, side).into_iter().position(|entry| Some(entry) == playing);
    let row = MoveList::new(battle, side, false, view).draw(view, menu_area, marked);
    threats::draw_attacks(view, menu_area, row, battle, !side);
}
