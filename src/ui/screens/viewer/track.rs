//! Where a replay has got to: `━━━━━?━━●──??─────  7/12`.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use crate::record::Review;
use crate::ui::screens::review::{Axis, draw_marks};
use crate::ui::{Input, View};

/// The name of a click on the track, which comes with the number of steps to go to.
pub const NAME: &str = "track";

pub fn draw(view: &mut View, row: Rect, shown: usize, steps: usize, review: Option<&Review>) {
    let theme = view.theme;
    view.fill(row, Style::new());
    let count = format!("{shown:>width$}/{steps}", width = steps.to_string().len());
    let [track, end] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(count.len() as u16)])
            .spacing(2)
            .areas(row);
    view.line(end, count.fg(theme.dim));

    let axis = Axis::new(track, steps);
    let head = axis.column(shown as f64);
    let (past, coming) = (head - track.x, track.right().saturating_sub(head));
    let line =
        "━".repeat(past.into()).fg(theme.accent) + "─".repeat(coming.into()).fg(theme.border);
    view.line(track, line);
    if let Some(review) = review {
        draw_marks(view, track, review);
    }
    view.line(Rect { x: head, width: 1, ..track }, Line::from("●".fg(theme.accent).bold()));
    for cell in track.columns() {
        view.clickable(cell, Input::Click(NAME, axis.point(cell.x).round() as usize));
    }
}
