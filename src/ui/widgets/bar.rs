use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

use crate::ui::Theme;

const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// A cell filled from the bottom, by eighths.
pub const RISING: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// A bar that moves in eighths of a cell: `██████▒▒▒▌····`.
#[derive(Clone, Copy, Debug)]
pub struct Bar {
    value: f64,
    full: f64,
    colour: Color,
    shaded: Option<(f64, Color)>,
}

impl Bar {
    pub fn new(value: impl Into<f64>, full: impl Into<f64>, colour: Color) -> Self {
        Self { value: value.into(), full: full.into(), colour, shaded: None }
    }

    /// Shades the last `amount` of the value: a forecast loss, a cost or a draining trail.
    pub fn shade(self, amount: impl Into<f64>, colour: Color) -> Self {
        Self { shaded: Some((amount.into(), colour)).filter(|&(amount, _)| amount > 0.0), ..self }
    }

    /// The bar as exactly `width` cells of a line.
    pub fn spans(self, width: u16, theme: &Theme) -> Vec<Span<'static>> {
        let width = usize::from(width);
        let eighths = self.eighths(self.value, width);
        let (whole, tip) = (eighths / 8, EIGHTHS[eighths % 8]);
        let (solid, end_colour) = match self.shaded {
            Some((amount, colour)) => {
                let kept = self.eighths(self.value - amount, width).div_ceil(8);
                // Rounding must not hide a small amount.
                (kept.min(eighths.div_ceil(8).saturating_sub(1)), colour)
            }
            None => (whole, self.colour),
        };
        vec![
            "█".repeat(solid).fg(self.colour),
            "▒".repeat(whole - solid).fg(end_colour),
            tip.fg(end_colour),
            "·".repeat(width - eighths.div_ceil(8)).fg(theme.border),
        ]
    }

    /// The bar in whole pips, `■■■□□··`, which keep it apart from a bar on the next row.
    pub fn pips(self, width: u16, theme: &Theme) -> Vec<Span<'static>> {
        self.in_whole_cells(["■", "□"], width, theme)
    }

    /// An unbroken bar that is low enough to stay apart from those on other rows: `▆▆▆▂▂··`.
    pub fn low_spans(self, width: u16, theme: &Theme) -> Vec<Span<'static>> {
        self.in_whole_cells(["▆", "▂"], width, theme)
    }

    fn in_whole_cells(
        self,
        [solid, shaded]: [&str; 2],
        width: u16,
        theme: &Theme,
    ) -> Vec<Span<'static>> {
        let width = usize::from(width);
        let lit = self.eighths(self.value, width).div_ceil(8);
        let (amount, shade) = self.shaded.unwrap_or((0.0, self.colour));
        let kept = self.eighths(self.value - amount, width).div_ceil(8);
        let kept = kept.min(lit.saturating_sub(self.shaded.iter().len()));
        vec![
            solid.repeat(kept).fg(self.colour),
            shaded.repeat(lit - kept).fg(shade),
            "·".repeat(width - lit).fg(theme.border),
        ]
    }

    /// Rounds so that a bar looks empty only at zero, and full only at its maximum.
    fn eighths(self, value: f64, width: usize) -> usize {
        let (share, most) = (value / self.full, width * 8);
        match share {
            1.0.. => most,
            _ if share > 0.0 && most > 0 => {
                ((share * most as f64).round() as usize).clamp(1, most - 1)
            }
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::text::Line;

    use super::*;
    use crate::ui::ThemeName;

    fn drawn(value: f64, full: f64, shaded: f64, width: u16) -> String {
        let bar = Bar::new(value, full, Color::Reset).shade(shaded, Color::Reset);
        Line::from(bar.spans(width, ThemeName::Dark.theme())).to_string()
    }

    #[test]
    fn a_little_is_never_shown_as_nothing_nor_nearly_all_as_all() {
        assert_eq!(drawn(1.0, 1000.0, 0.0, 4), "▏···");
        assert_eq!(drawn(999.0, 1000.0, 0.0, 4), "███▉");
        assert_eq!(drawn(0.0, 0.0, 0.0, 4), "····");
        assert_eq!(drawn(65.0, 100.0, 35.0, 10), "███▒▒▒▌···");
        assert_eq!(drawn(100.0, 100.0, 1.0, 4), "███▒");
    }

    #[test]
    fn pips_show_even_a_small_cost() {
        let bar = Bar::new(60, 100, Color::Reset).shade(1, Color::Reset);
        assert_eq!(Line::from(bar.pips(5, ThemeName::Dark.theme())).to_string(), "■■□··");
    }

    #[test]
    fn a_low_bar_shows_its_shaded_part_by_height() {
        let bar = Bar::new(65, 100, Color::Reset).shade(35, Color::Reset);
        assert_eq!(
            Line::from(bar.low_spans(10, ThemeName::Dark.theme())).to_string(),
            "▆▆▆▂▂▂▂···"
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn any_numbers_fill_the_width(value: f64, full: f64, shaded: f64, width in 0..40u16) {
            prop_assert_eq!(drawn(value, full, shaded, width).chars().count(), usize::from(width));
        }
    }
}
