//! What the pages of a run have in common: the header, the party and the hint.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::gauntlet::{Member, Phase, Rarity, Run, TEAM_SIZE};
use crate::narrate::{gauntlet as words, plural};
use crate::ui::widgets::{Bar, page};
use crate::ui::{Theme, View, text};

/// From this height the team's health has a row of bars.
const TALL: u16 = 27;
/// Lines longer than this are hard to follow.
const WIDEST_MENU: u16 = 132;

/// Draws the header and the party, and returns the room between them.
pub fn around(view: &mut View, title: &str, run: &Run) -> Rect {
    let kind = words::tier_or_daily(&run.summary());
    if run.phase() == Phase::Starter {
        return page(view, title, format!("Gauntlet · {kind}"));
    }
    let room = page(view, title, format!("{} · {kind}", words::position(run)));
    let team_rows = 1 + u16::from(room.height >= TALL);
    let [rest, team, row] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(team_rows),
        Constraint::Length(1),
    ])
    .areas(room);
    view.fill(edge_to_edge(view, team.union(row)), Style::new().bg(view.theme.panel));
    let slots =
        Layout::horizontal([Constraint::Fill(1); TEAM_SIZE]).spacing(2).split(narrowed(team));
    for (place, &slot) in slots.iter().enumerate() {
        match run.party().team.get(place) {
            Some(member) => self::member(view, slot, member),
            None => view.line(slot, "(room for one)".fg(view.theme.dim)),
        }
    }
    view.line(narrowed(row), belongings(view.theme, run, narrowed(row).width));
    rest
}

fn member(view: &mut View, slot: Rect, member: &Member) {
    let (theme, full) = (view.theme, member.creature.health);
    let (health, of) = (format!(" {}", member.health), format!("/{full}"));
    let room = usize::from(slot.width).saturating_sub(health.len() + of.len());
    let (name, ink) = (&member.creature.name, theme.health(member.fitness()));
    let name = if slot.height > 1 { text::pad(name, room) } else { text::truncate(name, room) };
    let heading = Line::from(vec![name.bold(), health.fg(ink), of.fg(theme.dim)]);
    view.lines(slot, [heading, Bar::new(member.health, full, ink).spans(slot.width, theme).into()]);
}

/// Gold, relics, consumables and omens. Where their names do not fit, consumables are counted.
fn belongings(theme: &Theme, run: &Run, width: u16) -> Line<'static> {
    let party = run.party();
    let curses = party.relics.iter().filter(|it| it.rarity == Some(Rarity::Curse)).count();
    let line = |pouch: String| {
        let gold = run.course().has_stops().then(|| format!("{} gold", party.gold));
        let parts = [
            gold.map(|gold| gold.fg(theme.accent).bold()),
            Some(plural((party.relics.len() - curses) as u32, "relic").into()),
            (curses > 0).then(|| plural(curses as u32, "curse").fg(theme.bad)),
            (!party.consumables.is_empty()).then(|| pouch.fg(theme.energy)),
        ];
        let omens =
            words::omens(run).map(|(why, it)| format!("{why}: {}", it.name).fg(theme.warning));
        let parts = parts.into_iter().flatten().chain(omens);
        parts.flat_map(|part: Span| [" · ".fg(theme.dim), part]).skip(1).collect::<Line>()
    };
    let names: Vec<_> = party.consumables.iter().map(|it| it.name.as_str()).collect();
    Some(line(names.join(", ")))
        .filter(|line| line.width() <= width.into())
        .unwrap_or_else(|| line(plural(names.len() as u32, "consumable")))
}

pub fn narrowed(area: Rect) -> Rect {
    area.centered_horizontally(Constraint::Max(WIDEST_MENU))
}

/// The same rows, as wide as the window.
pub fn edge_to_edge(view: &View, area: Rect) -> Rect {
    Rect { x: view.area.x, width: view.area.width, ..area }
}

/// Draws the run's hint, if it has one, on the last row of `area`. Returns the rest.
pub fn hint(view: &mut View, area: Rect, run: &Run) -> Rect {
    let (Some(hint), Some(row)) = (run.hint(), area.rows().next_back()) else { return area };
    view.line(row, vec!["Hint: ".fg(view.theme.key).bold(), hint.fg(view.theme.key)]);
    Rect { height: area.height - 1, ..area }
}

/// Draws `lines`, as many of the `extras` as fit whole, and the hint if there is a row for it.
pub fn notes<'t>(
    view: &mut View,
    area: Rect,
    run: &Run,
    mut lines: Vec<Line<'t>>,
    extras: Vec<Vec<Line<'t>>>,
) {
    let area = if lines.len() < area.height.into() { hint(view, area, run) } else { area };
    for extra in extras {
        if lines.len() + extra.len() <= area.height.into() {
            lines.extend(extra);
        }
    }
    view.lines(area, lines);
}
