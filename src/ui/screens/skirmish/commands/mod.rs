//! The commander's menu: a row to wait, and one for each enemy. A first pick takes an enemy, and a
//! second gives it its order or names the one that it swaps with.

#[cfg(test)]
mod tests;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::scene::{DIGITS, ENEMY};
use crate::battle::skirmish::{Command, Skirmish, Who};
use crate::game::SkirmishFight;
use crate::model::Switch;
use crate::narrate::{horde, skirmish as words};
use crate::ui::widgets::{Column, Menu, Table};
use crate::ui::{Action, Control, Input, Theme, View, text};

pub struct Commands {
    menu: Menu,
    /// The enemy of the first pick.
    taken: Option<u8>,
}

impl Commands {
    pub fn new(skirmish: &Skirmish) -> Self {
        Self { menu: Menu::new("commands", skirmish.living().len() + 1), taken: None }
    }

    /// The rows that show all of it.
    pub fn height(skirmish: &Skirmish) -> u16 {
        skirmish.living().len() as u16 + 2
    }

    pub fn can_cancel(&self) -> bool {
        self.taken.is_some()
    }

    /// The enemy under the cursor.
    pub fn enemy(&self, skirmish: &Skirmish) -> Option<u8> {
        enemy_in(self.menu.selected(), skirmish)
    }

    pub fn controls(&self, skirmish: &Skirmish) -> Vec<Control> {
        let may_swap = |taken| {
            let allows = |&other| skirmish.check_command(horde::swap(other, taken)).is_ok();
            skirmish.living().iter().any(allows)
        };
        let pick = if self.taken.is_some_and(may_swap) { "with" } else { "enemy" };
        vec![
            Control::digits(skirmish.enemies().min(DIGITS).into(), pick),
            Control::group([Action::Up, Action::Down], "choose"),
            Control::group([Action::First, Action::Last], "first, last").hidden(),
            Control::new(Action::Confirm, "take the row").hidden(),
        ]
    }

    /// Returns the command, once it is whole.
    pub fn input(&mut self, input: &Input, skirmish: &Skirmish) -> Option<Command> {
        let row_of =
            |enemy| Some(skirmish.living().iter().position(|&it| usize::from(it) == enemy)? + 1);
        let row = match *input {
            Input::Pick(enemy) => self.menu.input(&Input::Pick(row_of(enemy)?)),
            Input::Click(ENEMY, enemy) => self.menu.choose(&Input::Pick(row_of(enemy)?)),
            _ => self.menu.choose(input),
        }?;
        // With no swaps to make, a pick of another enemy starts afresh.
        let is_swap = |it: &Command| matches!(it, Command::Swap(_));
        let command = self.command_in(row, skirmish);
        let command = command.filter(|it| !is_swap(it) || skirmish.check_command(*it).is_ok());
        if command.is_none() {
            self.taken = enemy_in(row, skirmish);
        }
        command.filter(|&command| skirmish.check_command(command).is_ok())
    }

    /// `None` for an enemy's row before the first pick.
    fn command_in(&self, row: usize, skirmish: &Skirmish) -> Option<Command> {
        Some(match enemy_in(row, skirmish) {
            None => Command::Wait,
            Some(enemy) if enemy == self.taken? => Command::Order(enemy),
            Some(enemy) => horde::swap(enemy, self.taken?),
        })
    }

    /// All that the row under the cursor would do.
    pub fn note(&self, fight: &SkirmishFight, skirmish: &Skirmish, theme: &Theme) -> Line<'static> {
        let effect = |command| horde::effect(fight, skirmish, command);
        let name = |enemy| words::name(fight, Who::Enemy(enemy));
        let (swaps, has_roles) =
            (fight.rules().is_in_play(Switch::Swaps), !fight.rules().roles.is_empty());
        let purpose = match (swaps, has_roles) {
            (true, true) => "to swap or for its order",
            (true, false) => "to swap its weapon",
            (false, _) => "for its order",
        };
        let (lead, rest) = match (self.enemy(skirmish), self.taken) {
            (None, _) => ("Wait".into(), format!("or pick an enemy, {purpose}")),
            (Some(enemy), Some(taken)) if enemy != taken && swaps => {
                ("Swap".into(), effect(Command::Swap([taken, enemy])).unwrap_or_default())
            }
            (Some(enemy), taken) => match (effect(Command::Order(enemy)), taken) {
                (Some(order), _) => (format!("Order {}", name(enemy)), order),
                (None, _) if !swaps => (name(enemy), "takes no order".into()),
                (None, Some(_)) => (name(enemy), "takes no order; pick one to swap with".into()),
                (None, None) => (name(enemy), "pick it, and then one to swap with".into()),
            },
        };
        lead.fg(theme.accent).bold() + " · ".fg(theme.dim) + Span::raw(rest)
    }

    pub fn draw(&self, view: &mut View, area: Rect, fight: &SkirmishFight, skirmish: &Skirmish) {
        let [headings, rows] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let room = usize::from(area.width).saturating_sub(4);
        let lines = self.table(fight, skirmish, view.theme).lines(room, view.theme.dim);
        view.line(Rect { x: headings.x + 2, width: room as u16, ..headings }, lines[0].clone());
        self.menu.draw(view, rows, |row| {
            let mut line = lines[row + 1].clone();
            let over = line.width().saturating_sub(room);
            if let Some(remark) = line.spans.last_mut().filter(|_| over > 0) {
                let width = remark.width().saturating_sub(over);
                remark.content = text::truncate(&remark.content, width).into();
            }
            line
        });
    }

    fn table(&self, fight: &SkirmishFight, skirmish: &Skirmish, theme: &Theme) -> Table {
        let cells = |wait: Span<'static>, cell: &dyn Fn(u8) -> Span<'static>| {
            let enemies = skirmish.living().iter().map(|&enemy| cell(enemy));
            Vec::from_iter([wait].into_iter().chain(enemies)).into_iter()
        };
        let figures = |heading, cell: &dyn Fn(u8) -> _| {
            Column::figures(heading, cells(Span::default(), cell))
        };
        let name = |enemy: u8| {
            let key = if enemy < DIGITS { (enemy + 1).to_string() } else { " ".into() };
            let name = format!("{key} {}", words::name(fight, Who::Enemy(enemy)));
            if self.taken == Some(enemy) { name.fg(theme.accent).bold() } else { name.into() }
        };
        let health = |enemy| match skirmish.combatant(Who::Enemy(enemy)).vitals {
            vitals if vitals.shield > 0 => format!("{}+{}", vitals.health, vitals.shield).into(),
            vitals => vitals.health.to_string().into(),
        };
        let takes = |enemy| match skirmish.forecast(enemy) {
            Some(forecast) if forecast.answer.is_some() => forecast.blow.total().to_string().into(),
            Some(_) | None => "KO".fg(theme.bad).bold(),
        };
        let weapon = |it| words::weapon_name(fight, skirmish, Who::Enemy(it)).to_owned().into();
        let deals = |it| skirmish.damage(Who::Enemy(it), Who::Hero).to_string().into();
        let wait = horde::effect(fight, skirmish, Command::Wait).unwrap_or_default();
        let remark = |enemy| self.remark(enemy, fight, skirmish).unwrap_or_default().into();
        let has_orders = self.taken.is_none() && !fight.rules().roles.is_empty();
        let heading = if has_orders { "its order" } else { "" };
        Table {
            names: Column::words("  command", cells("  Wait".into(), &name)),
            columns: vec![
                figures("health", &health),
                figures("takes", &takes),
                figures("deals", &deals),
                Column::words("weapon", cells(Span::default(), &weapon)),
            ],
            remarks: Some(Column::words(heading, cells(wait.fg(theme.dim), &remark))),
        }
    }

    /// The swap of an enemy's row, or else its order, in few words.
    fn remark(&self, enemy: u8, fight: &SkirmishFight, skirmish: &Skirmish) -> Option<String> {
        let Some(taken) = self.taken.filter(|&taken| taken != enemy) else {
            let order = horde::effect(fight, skirmish, Command::Order(enemy))?;
            return Some(if self.taken.is_some() { format!("order: {order}") } else { order });
        };
        let after = skirmish.after_command(Command::Swap([taken, enemy]))?;
        let (who, weapon) =
            (Who::Enemy(enemy), words::weapon_name(fight, &after, Who::Enemy(enemy)));
        Some(format!("swap: gets the {weapon}, deals {}", after.damage(who, Who::Hero)))
    }
}

fn enemy_in(row: usize, skirmish: &Skirmish) -> Option<u8> {
    skirmish.living().get(row.checked_sub(1)?).copied()
}
