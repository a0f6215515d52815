//! Headers, boxes and pop-ups. Each draws its frame and returns the room inside.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding};

use crate::ui::{Input, View, text};

/// A header row, with a note on the right. The room begins on the next row, a cell in from each side.
pub fn page<'t>(view: &mut View, title: &str, note: impl Into<Line<'t>>) -> Rect {
    let inside = view.area.inner(Margin::new(1, 0));
    view.fill(Rect { height: 1, ..view.area }, Style::new().bg(view.theme.panel));
    view.line(inside, title.fg(view.theme.accent).bold());
    let taken = (text::width(title) + 2).min(inside.width.into()) as u16;
    let rest = Rect { x: inside.x + taken, width: inside.width - taken, ..inside };
    let note = note.into().right_aligned();
    let style = Style::new().fg(view.theme.dim).patch(note.style);
    view.line(rest, note.style(style));
    Rect { y: inside.y + 1, height: inside.height.saturating_sub(1), ..inside }
}

/// A box with a title, which may be empty.
pub fn panel(view: &mut View, area: Rect, title: &str) -> Rect {
    bordered(view, area, title, view.theme.border)
}

/// A box in the middle of the screen, with room for `width` by `height` if the window has it.
pub fn popup(view: &mut View, title: &str, width: u16, height: u16) -> Rect {
    let area = view.area.centered(
        Constraint::Length(width.saturating_add(4).min(view.area.width)),
        Constraint::Length(height.saturating_add(2).min(view.area.height)),
    );
    view.fill(area, Style::new().bg(view.theme.panel));
    bordered(view, area, title, view.theme.accent)
}

fn bordered(view: &mut View, area: Rect, title: &str, colour: Color) -> Rect {
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Style::new().fg(colour))
        .padding(Padding::horizontal(1));
    if !title.is_empty() {
        let title = text::truncate(title, area.width.saturating_sub(4).into());
        block = block.title(Line::styled(format!(" {title} "), view.theme.heading()));
    }
    let inside = block.inner(area);
    view.render(area, block);
    inside
}

/// A rule with labels on it, `gap` cells apart, and returns the rest of the row.
/// A click on a label arrives under `name`, with the label's number.
pub fn tabs<'t>(
    view: &mut View,
    row: Rect,
    name: &'static str,
    gap: u16,
    labels: impl IntoIterator<Item = (usize, Line<'t>)>,
) -> Rect {
    view.render(row, "─".repeat(row.width.into()).fg(view.theme.border));
    let mut x = row.x + 1;
    for (number, label) in labels {
        let place = Rect { x, width: label.width() as u16, ..row };
        view.line(place, label);
        view.clickable(place, Input::Click(name, number));
        x = place.right() + gap;
    }
    Rect { x, width: row.right().saturating_sub(x), ..row }
}

/// Shows in the last column of `area` which part of `rows` rows is in view.
pub fn scrollbar(view: &mut View, area: Rect, first: usize, rows: usize) {
    let shown = usize::from(area.height);
    let Some(column) = area.columns().next_back().filter(|_| rows > shown) else { return };
    let length = (shown * shown / rows).max(1);
    let start = (first * shown.saturating_sub(length)).div_ceil(rows - shown);
    let (thumb, track) = ("█".fg(view.theme.dim), "│".fg(view.theme.border));
    let cell =
        |row| if (start..start + length).contains(&row) { thumb.clone() } else { track.clone() };
    view.lines(column, (0..shown).map(cell));
}
