//! The creatures that wait, on one row.

use std::iter::once;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::battle::duel::{Battle, Fighter, Holder};
use crate::model::Side;
use crate::ui::screens::duel::Member;
use crate::ui::widgets::Bar;
use crate::ui::{Theme, View, text};

const LEVELS: [&str; 7] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇"];
/// A name is cut no shorter than this to make room for a figure.
const SHORTEST_NAME: usize = 6;
const PIPS: u16 = 5;

pub fn draw(view: &mut View, row: Rect, battle: &Battle, side: Side) {
    let team = battle.team(side);
    let others = (0..).zip(team.fighters()).filter(|&(slot, _)| slot != team.active_slot());
    let others: Vec<_> = others.collect();
    let places =
        Layout::horizontal(others.iter().map(|_| Constraint::Fill(1))).spacing(1).split(row);
    // All members show their health in the same form, so it has to suit the longest name.
    let longest = others
        .iter()
        .map(|(_, fighter)| text::width(&battle.creature_of(fighter).name))
        .max()
        .unwrap_or(0);
    for ((slot, fighter), &place) in others.into_iter().zip(places.iter()) {
        let (creature, theme) = (battle.creature_of(fighter), view.theme);
        let name = |room: usize| text::head(&creature.name, room).to_owned();
        let room = usize::from(place.width);
        let line = if fighter.vitals.is_standing() {
            let is_ailing = fighter.affliction.turns > 0
                || battle.statuses(Holder::Creature(side, slot)).any(|held| !held.status.helpful);
            let state = state(fighter, creature.health, is_ailing, room, longest, theme);
            let name = name(room.saturating_sub(state.width())).fg(theme.side(side));
            once(name).chain(state).collect()
        } else {
            "✗".fg(theme.bad) + name(room.saturating_sub(1)).fg(theme.dim).crossed_out()
        };
        view.line(place, line);
        view.clickable(place, Member { side, slot }.click());
    }
}

/// Its health, as fully as `room` allows beside a name. `!` marks a harmful status.
fn state(
    fighter: &Fighter,
    full: u32,
    is_ailing: bool,
    room: usize,
    name: usize,
    theme: &Theme,
) -> Line<'static> {
    let health = fighter.vitals.health;
    let share = f64::from(health) / f64::from(full);
    let colour = theme.health(share);

    let gap = if is_ailing { "!" } else { " " }.fg(theme.warning).bold();
    let digits = full.to_string().len();
    let fits = |name: usize, state: usize| name + 1 + state <= room;
    if fits(name, usize::from(PIPS) + 2 * digits + 2) {
        let pips = Bar::new(health, full, colour).pips(PIPS, theme);
        once(gap).chain(pips).chain([format!(" {health}/{full}").fg(theme.dim)]).collect()
    } else if fits(name, 2 * digits + 1) {
        gap + format!("{health}/{full}").fg(colour)
    } else if fits(name.min(SHORTEST_NAME), digits) {
        gap + health.to_string().fg(colour)
    } else {
        let level = LEVELS[(share * (LEVELS.len() - 1) as f64) as usize].fg(colour);
        is_ailing.then_some(gap).into_iter().chain([level]).collect()
    }
}
