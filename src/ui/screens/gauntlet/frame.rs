//! What the pages of a run have in common: the header, the team's health and the hint.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::gauntlet::{Phase, Run, TEAM_SIZE};
use crate::model::{Creature, Side};
use crate::narrate::{gauntlet as words, plural};
use crate::ui::widgets::{Bar, page};
use crate::ui::{View, text};

const TEAM_ROWS: u16 = 2;
/// The least that the words under a picture need.
const MENU_ROWS: u16 = 8;
/// The least and the most that a picture takes.
const PICTURE_ROWS: [u16; 2] = [12, 40];
/// Lines longer than this are hard to follow.
const WIDEST_MENU: u16 = 132;

/// Draws the header, and returns the room under it.
pub fn header(view: &mut View, run: &Run) -> Rect {
    let kind = words::tier_or_daily(&run.summary());
    if run.phase() == Phase::Starter {
        return page(view, &words::question(run), format!("Gauntlet · {kind}"));
    }
    let relics = plural(run.party().relics.len() as u32, "relic");
    page(view, &words::act(run), format!("{} · {relics} · {kind}", words::position(run)))
}

/// Draws the team at the foot of `room`, and splits the rest into a picture from edge to edge and a menu area.
pub fn split(view: &mut View, room: Rect, run: &Run) -> [Rect; 2] {
    let rest = team(view, room, run);
    let [least, most] = PICTURE_ROWS;
    let spare = rest.height.saturating_sub(MENU_ROWS);
    let rows = spare.saturating_sub(3).clamp(least, most);
    let [picture, menu_area] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)])
        .spacing(u16::from(spare > rows))
        .areas(rest);
    [Rect { x: view.area.x, width: view.area.width, ..picture }, narrowed(menu_area)]
}

pub fn narrowed(area: Rect) -> Rect {
    area.centered_horizontally(Constraint::Max(WIDEST_MENU))
}

/// Draws each member's health at the foot of `room`, and returns what is above.
pub fn team(view: &mut View, room: Rect, run: &Run) -> Rect {
    let theme = view.theme;
    let [rest, strip] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(TEAM_ROWS)]).areas(room);
    view.fill(
        Rect { x: view.area.x, width: view.area.width, ..strip },
        Style::new().bg(theme.panel),
    );
    let slots =
        Layout::horizontal([Constraint::Fill(1); TEAM_SIZE]).spacing(2).split(narrowed(strip));
    for (place, &slot) in slots.iter().enumerate() {
        let Some(member) = run.party().team.get(place) else {
            view.line(slot, "(room for one)".fg(theme.dim));
            continue;
        };
        let figure = format!(" {}/{}", member.health, member.creature.health);
        let name =
            text::pad(&member.creature.name, usize::from(slot.width).saturating_sub(figure.len()));
        let bar = Bar::new(member.health, member.creature.health, theme.health(member.fitness()));
        let heading = Line::from(vec![name.bold(), figure.fg(theme.dim)]);
        view.lines(slot, [heading, bar.spans(slot.width, theme).into()]);
    }
    rest
}

/// Draws the run's hint, if it has one, on the last row of `area`.
pub fn hint(view: &mut View, area: Rect, run: &Run) {
    if let (Some(hint), Some(row)) = (run.hint(), area.rows().next_back()) {
        view.line(row, vec!["Hint: ".fg(view.theme.key).bold(), hint.fg(view.theme.key)]);
    }
}

/// Whose ability it is and what it does, wrapped to a width. Empty for a creature with none.
pub fn ability(view: &View, creature: &Creature, side: Side, width: u16) -> Vec<Line<'static>> {
    let style = Style::new().fg(view.theme.side(side));
    words::ability(creature).map_or(Vec::new(), |(name, does)| labelled(&name, &does, width, style))
}

/// Draws `lines`, as many of the `extras` as fit whole, and the hint if there is a row for it.
pub fn notes<'t>(
    view: &mut View,
    area: Rect,
    run: &Run,
    mut lines: Vec<Line<'t>>,
    extras: Vec<Vec<Line<'t>>>,
) {
    if lines.len() < area.height.into() {
        hint(view, area, run);
    }
    let rows = usize::from(area.height).saturating_sub(run.hint().is_some().into());
    for extra in extras {
        if lines.len() + extra.len() <= rows {
            lines.extend(extra);
        }
    }
    view.lines(area, lines);
}

/// `name: text`, wrapped to a width, with the name picked out.
pub fn labelled(name: &str, words: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let label = format!("{name}:");
    let rows = text::wrap(&format!("{label} {words}"), width.into());
    let line = |(number, row): (usize, String)| match row.strip_prefix(&label) {
        Some(rest) if number == 0 => {
            Span::styled(label.clone(), style) + Span::raw(rest.to_owned())
        }
        _ => Line::from(row),
    };
    rows.into_iter().enumerate().map(line).collect()
}
