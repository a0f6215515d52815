//! The win chance over a fight, with its turning point and its badly graded moves.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::moves::{grade_colour, grade_mark};
use crate::record::{Grade, GradedMove, Review};
use crate::ui::theme::mix;
use crate::ui::widgets::RISING;
use crate::ui::{Input, View, text};

/// The name of a click on the graph, which comes with the number of a step.
pub const NAME: &str = "graph";

const LABELS: u16 = 5;

/// Lays the positions of a fight across an area: the start on its first column, the end on its last.
#[derive(Clone, Copy)]
pub struct Axis {
    left: u16,
    span: f64,
    steps: f64,
}

impl Axis {
    pub fn new(area: Rect, steps: usize) -> Self {
        let span = f64::from(area.width.saturating_sub(1).max(1));
        Self { left: area.x, span, steps: steps.max(1) as f64 }
    }

    /// The column of a point, counted in steps.
    pub fn column(self, point: f64) -> u16 {
        self.left + (point / self.steps * self.span).round() as u16
    }

    pub fn point(self, column: u16) -> f64 {
        f64::from(column - self.left) / self.span * self.steps
    }

    fn middle_of(self, step: usize) -> u16 {
        self.column(step as f64 + 0.5)
    }
}

/// `caption` names the turning point. The `selected` step is lit, and underlined.
pub fn draw(view: &mut View, area: Rect, review: &Review, caption: &str, selected: usize) {
    let theme = view.theme;
    let [labels, right] = Layout::horizontal([Length(LABELS), Fill(1)]).areas(area);
    let [above, plot, below] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(right);
    for (y, label) in [(plot.y, "100%"), (middle_row(plot), " 50%"), (plot.bottom() - 1, "  0%")] {
        view.line(Rect { y, ..labels }, label.fg(theme.dim));
    }

    let axis = Axis::new(plot, review.moves.len());
    let lit = axis.column(selected as f64)..=axis.column(selected as f64 + 1.0);
    for column in plot.columns() {
        let point = axis.point(column.x);
        let is_lit = lit.contains(&column.x);
        draw_column(view, column, chance_at(review, point), review, is_lit);
        let (glyph, ink) = if is_lit { ("━", theme.accent) } else { ("─", theme.border) };
        view.line(Rect { y: below.y, ..column }, glyph.fg(ink));
        let step = (point as usize).min(review.moves.len().saturating_sub(1));
        view.clickable(Rect { height: column.height + 1, ..column }, Input::Click(NAME, step));
    }
    draw_marks(view, below, review);
    if let Some(step) = review.turning_point() {
        draw_pointer(view, above, axis.middle_of(step), caption);
    }
}

fn middle_row(plot: Rect) -> u16 {
    plot.y + plot.height / 2
}

fn chance_at(review: &Review, point: f64) -> f64 {
    let chance = |at: usize| review.chances[at.min(review.moves.len())];
    let (from, to) = (chance(point as usize), chance(point as usize + 1));
    from + (to - from) * point.fract()
}

/// A column that is filled to the chance, and brightest at its top.
fn draw_column(view: &mut View, column: Rect, chance: f64, review: &Review, is_lit: bool) {
    let theme = view.theme;
    let height = i32::from(column.height);
    let level = (chance * f64::from(height * 8)).round() as i32;
    let ink = if is_lit { theme.accent } else { theme.side(review.side) };
    for (row, cell) in (0..height).rev().zip(column.rows()) {
        let eighths = level - row * 8;
        let glyph = match eighths.clamp(0, 8) {
            0 if cell.y == middle_row(column) && cell.x % 2 == 0 => "·".fg(theme.border),
            eighths => {
                let strength = 0.55 + 0.45 * (row + 1) as f32 / height as f32;
                RISING[eighths as usize].fg(mix(theme.panel, ink, strength))
            }
        };
        view.line(cell, glyph.bg(theme.panel));
    }
}

/// An arrow at `column`, with its words on whichever side has room.
fn draw_pointer(view: &mut View, row: Rect, column: u16, words: &str) {
    let style = Style::new().fg(view.theme.text).bold();
    let (width, after) = (text::width(words) as u16 + 1, row.right() - column - 1);
    let (x, pointer) = match after >= width || column - row.x < width {
        true => (column, format!("▼ {words}")),
        false => (column - width, format!("{words} ▼")),
    };
    view.line(Rect { x, width: row.right() - x, ..row }, Span::styled(pointer, style));
}

/// The sign of each bad grade, over its step. Where they overlap, the reviewed side's worst lie on
/// top.
pub fn draw_marks(view: &mut View, row: Rect, review: &Review) {
    let (theme, axis) = (view.theme, Axis::new(row, review.moves.len()));
    let slip = |(step, judged): (usize, &GradedMove)| {
        let grade = judged.grade.filter(|&grade| grade >= Grade::Inaccuracy)?;
        Some((judged.side == review.side, grade, step))
    };
    let mut slips: Vec<_> = review.moves.iter().enumerate().filter_map(slip).collect();
    slips.sort_unstable();
    for (is_own, grade, step) in slips {
        let mark = grade_mark(grade);
        let mark =
            if is_own { mark.fg(grade_colour(grade, theme)).bold() } else { mark.fg(theme.dim) };
        let place = Rect { x: axis.middle_of(step), width: mark.width() as u16, ..row };
        view.line(place.clamp(row), mark);
    }
}
