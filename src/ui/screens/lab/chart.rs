//! The lab's marks: bars with intervals, whiskers and columns.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use crate::lab::Estimate;
use crate::narrate::figures::{percent, rate_interval};
use crate::ui::theme::mix;
use crate::ui::widgets::{Bar, RISING};
use crate::ui::{Theme, View};

/// Solid up to the low end of a rate's interval, and shaded from there to the high end.
pub fn interval_bar(
    rate: Estimate,
    trials: u64,
    colour: Color,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let [low, high] = rate_interval(rate, trials).unwrap_or([rate.value; 2]);
    let shade = mix(colour, theme.background, 0.3);
    Bar::new(high, 1.0, colour).shade(high - low, shade).spans(width, theme).into()
}

/// Such as `53.3% ±0.4`, as far as that many trials tell.
pub fn with_margin(rate: Estimate, trials: u64, theme: &Theme) -> Line<'static> {
    let value = if trials > 0 { percent(rate.value, 1) } else { "–".to_owned() };
    let margin = rate_interval(rate, trials).map(|_| format!(" ±{:.1}", rate.margin() * 100.0));
    format!("{value:>6}").bold() + margin.unwrap_or_default().fg(theme.dim)
}

/// The ground of a cell of a heat map, for a `lean` from -1 (worst) to 1 (best).
pub fn heat(lean: f64, theme: &Theme) -> Style {
    let hue = if lean < 0.0 { theme.bad } else { theme.good };
    let strength = lean.abs().min(1.0).powf(0.8) as f32;
    // Words are readable on a faint or a strong tint, but not on those between.
    let (tint, ink) = match strength {
        ..0.6 => (strength * 0.65, theme.text),
        _ => (0.5 + strength * 0.5, theme.background),
    };
    Style::new().bg(mix(theme.panel, hue, tint)).fg(ink)
}

/// A row of cells that stands for a range of rates.
pub struct Axis {
    pub range: RangeInclusive<f64>,
    pub width: u16,
}

impl Axis {
    pub fn cell(&self, rate: f64) -> u16 {
        let share = (rate - self.range.start()) / (self.range.end() - self.range.start());
        (share.clamp(0.0, 1.0) * f64::from(self.width.saturating_sub(1))).round() as u16
    }

    /// A dot at the rate with whiskers to the ends of its interval, over the edges of a band.
    pub fn whiskers(
        &self,
        rate: Estimate,
        trials: u64,
        band: &RangeInclusive<f64>,
        colour: Color,
        theme: &Theme,
    ) -> Vec<Span<'static>> {
        let [low, high] = rate_interval(rate, trials).unwrap_or([rate.value; 2]);
        let [low, value, high] = [low, rate.value, high].map(|rate| self.cell(rate));
        let edges = [*band.start(), *band.end()].map(|rate| self.cell(rate));
        let dot = match rate.value {
            rate if rate < *self.range.start() => "◀",
            rate if rate > *self.range.end() => "▶",
            _ => "●",
        };
        let mark = |cell| match cell {
            _ if cell == value => dot.fg(colour),
            _ if (low..=high).contains(&cell) => "━".fg(mix(colour, theme.background, 0.35)),
            _ if edges.contains(&cell) => "┊".fg(theme.border),
            _ => " ".into(),
        };
        (0..self.width).map(mark).collect()
    }
}

/// Fills `area` from the bottom to `share` of its height.
pub fn column(view: &mut View, area: Rect, share: f64, colour: Color) {
    let eighths = (share * f64::from(area.height) * 8.0).ceil() as usize;
    for (level, row) in area.rows().rev().enumerate() {
        let block = RISING[eighths.saturating_sub(level * 8).min(8)];
        view.line(row, block.repeat(area.width.into()).fg(colour));
    }
}
