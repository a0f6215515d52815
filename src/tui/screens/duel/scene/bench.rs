//! The creatures that wait, on one row.

use arena::battle::duel::{Battle, Fighter};
use arena::model::Side;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::tui::{Theme, View, text};

const LEVELS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// A name is cut no shorter than this to make room for a figure.
const SHORTEST_NAME: usize = 6;

pub fn draw(view: &mut View, row: Rect, battle: &Battle, side: Side) {
    let team = battle.team(side);
    let others = (0..).zip(team.fighters()).filter(|&(slot, _)| slot != team.active_slot());
    let room = (usize::from(row.width) + 1) / (team.fighters().len() - 1).max(1);
    let members =
        others.flat_map(|(_, fighter)| member(battle, fighter, room.saturating_sub(1), view.theme));
    let mut line: Line = members.collect();
    line.spans.pop();
    view.line(row, line);
}

/// A mark as high as its health, its name, its health in figures if there is room, and a gap.
fn member(battle: &Battle, fighter: &Fighter, room: usize, theme: &Theme) -> [Span<'static>; 5] {
    let (creature, health) = (battle.creature_of(fighter), fighter.vitals.health);
    let share = f64::from(health) / f64::from(creature.health);
    let ailing = if health > 0 && fighter.affliction.turns > 0 { "!" } else { "" };
    let room = room.saturating_sub(1 + ailing.len());
    let name_width = text::width(&creature.name);
    let figures = [
        (format!(" {health}/{}", creature.health), name_width),
        (format!(" {health}"), SHORTEST_NAME),
    ];
    let figure =
        figures.into_iter().find(|(figure, name)| health > 0 && figure.len() + name <= room);
    let figure = figure.map(|(figure, _)| figure).unwrap_or_default();
    let name = text::truncate(&creature.name, room - figure.len());
    let gap = " ".repeat(room + 1 - figure.len() - text::width(&name));
    let (mark, name) = match health {
        0 => ("✗".fg(theme.bad), name.fg(theme.dim).crossed_out()),
        _ => (LEVELS[(share * 7.0) as usize].fg(theme.health(share)), name.into()),
    };
    [mark, name, ailing.fg(theme.warning).bold(), figure.fg(theme.dim), gap.into()]
}
