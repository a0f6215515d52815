//! Accuracy over time: a mark for each fight, over the filled trend.

use std::time::SystemTime;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::host::Profile;
use crate::narrate::{history, percent, plural, profile as words};
use crate::record::Ending;
use crate::ui::screens::review::Axis;
use crate::ui::theme::mix;
use crate::ui::widgets::{RISING, panel};
use crate::ui::{Colours, Input, Theme, View, text};

/// The name of a click on a fight, which comes with its place in the plot.
pub const NAME: &str = "fight";

const LABELS: u16 = 5;

pub fn mark(ending: Ending, theme: &Theme) -> Span<'static> {
    match ending {
        Ending::Won => "●".fg(theme.good),
        Ending::Lost => "×".fg(theme.bad),
        Ending::Drawn | Ending::Unfinished => "○".fg(theme.text),
    }
    .bold()
}

/// The accuracies that the rows stand for. The top row's middle is 100%.
#[derive(Clone, Copy)]
struct Scale {
    floor: f64,
    rows: u16,
}

impl Scale {
    /// In rows from the bottom edge.
    fn height(self, accuracy: f64) -> f64 {
        0.5 + (accuracy - self.floor) / (1.0 - self.floor) * f64::from(self.rows - 1)
    }

    /// From the top.
    fn row(self, accuracy: f64) -> u16 {
        self.rows - 1 - (self.height(accuracy) as u16).min(self.rows - 1)
    }
}

pub fn draw(view: &mut View, area: Rect, profile: &Profile, picked: usize, now: SystemTime) {
    let (theme, fights, trend) = (view.theme, profile.accuracies(), profile.trend());
    let title = profile.accuracy().map_or("Accuracy".to_owned(), |mean| {
        format!("Accuracy: {} over {}", percent(mean), plural(fights.len() as u32, "fight"))
    });
    let inside = panel(view, area, &title);
    let Some(&(fight, accuracy)) = fights.get(picked) else {
        let note = match profile.unreviewed() {
            0 if profile.total == 0 => "Play a fight to its end, and the plot begins.",
            0 => "No move of yours has been in doubt yet. Try a closer fight.",
            _ => "Reviewing your latest fight…",
        };
        return view.line(
            inside.centered_vertically(Length(1)),
            Line::from(note.fg(theme.dim)).centered(),
        );
    };
    let [upper, rule, caption] = Layout::vertical([Fill(1), Length(1), Length(1)]).areas(inside);
    let [labels, plot] = Layout::horizontal([Length(LABELS), Fill(1)]).areas(upper);
    let lowest = fights.iter().map(|it| it.1).fold(0.6, f64::min);
    let scale = Scale { floor: (lowest * 5.0).floor() / 5.0, rows: plot.height.max(2) };
    let parts = if plot.height > 12 { 4 } else { 2 };
    let lines =
        (0..=parts).map(|part| 1.0 - (1.0 - scale.floor) * f64::from(part) / f64::from(parts));
    let lines: Vec<_> =
        lines.map(|it| (plot.y + scale.row(it), format!("{:>3.0}%", it * 100.0))).collect();
    for (y, label) in &lines {
        view.line(Rect { y: *y, ..labels }, label.as_str().fg(theme.dim));
    }

    // A lone fight stands in the middle, and its trend fills the width.
    let (axis, last) = (Axis::new(plot, fights.len() - 1), fights.len() - 1);
    let column_of = |place: usize| axis.column(if last == 0 { 0.5 } else { place as f64 });
    // With few colours there is no faint one, so the trend is a line.
    let is_filled = !matches!(view.cx.abilities().colours, Colours::Basic | Colours::None);
    let fill = is_filled.then(|| mix(theme.background, theme.energy, 0.3));
    let mut levels = Vec::new();
    for column in plot.columns() {
        let point = axis.point(column.x).min(last as f64);
        let (from, to) = (trend[point as usize], trend[(point as usize + 1).min(last)]);
        let level = (scale.height(from + (to - from) * point.fract()) * 8.0).round() as u16;
        draw_column(view, column, level, fill, |y| lines.iter().any(|it| it.0 == y));
        levels.push(level);
        view.line(Rect { y: rule.y, ..column }, "─".fg(theme.border));
        let clicked = Input::Click(NAME, point.round() as usize);
        view.clickable(Rect { height: column.height + 1, ..column }, clicked);
    }
    for (place, &(fight, accuracy)) in fights.iter().enumerate() {
        let (x, row) = (column_of(place), scale.row(accuracy));
        let is_inside =
            levels.get(usize::from(x - plot.x)).is_some_and(|&it| it >= (scale.rows - row) * 8 - 4);
        let ground = fill.filter(|_| is_inside).unwrap_or(theme.background);
        let mark =
            if place == picked { "◆".fg(theme.accent) } else { mark(fight.digest.ending, theme) };
        view.line(Rect::new(x, plot.y + row, 1, 1), mark.bg(ground));
    }
    view.line(Rect { x: column_of(picked), width: 1, ..rule }, "▲".fg(theme.accent));

    let key = Line::from(vec![
        mark(Ending::Won, theme),
        " won ".fg(theme.dim),
        mark(Ending::Lost, theme),
        " lost ".fg(theme.dim),
        fill.map_or("──".fg(theme.energy), |fill| "▆▆".fg(fill)),
        " trend".fg(theme.dim),
    ]);
    let when = format!(" · {}", history::ago(fight.file.modified, now));
    let room = usize::from(caption.width).saturating_sub(key.width() + when.len() + 6);
    let figure = format!("{:>4} ", percent(accuracy)).fg(theme.accent).bold();
    view.line(caption, key.right_aligned());
    view.line(
        caption,
        figure + text::truncate(&words::fight(fight), room).into() + when.fg(theme.dim),
    );
}

/// Fills a column to `level`, in eighths of a row, or with no `fill` marks that level.
fn draw_column(
    view: &mut View,
    column: Rect,
    level: u16,
    fill: Option<Color>,
    is_line: impl Fn(u16) -> bool,
) {
    for (row, cell) in (0..column.height).rev().zip(column.rows()) {
        let glyph = match (usize::from(level.saturating_sub(row * 8)), fill) {
            (eighths @ 1.., Some(fill)) => RISING[eighths.min(8)].fg(fill),
            (eighths @ 1..=8, None) => ["▁", "─", "▔"][eighths / 3].fg(view.theme.energy),
            _ if is_line(cell.y) && cell.x % 2 == 0 => "·".fg(view.theme.border),
            _ => continue,
        };
        view.line(cell, glyph);
    }
}
