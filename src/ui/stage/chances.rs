//! The win chance through a fight, as a bar and as a graph.

use crate::model::Side;
use crate::session::{Chance, Chances};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::narrate::win_chance;
use crate::ui::theme::mix;
use crate::ui::widgets::{Bar, RISING};
use crate::ui::{Theme, View};

/// The graph of an open fight has room for at least this many steps, and grows from the left.
const FEWEST_STEPS: usize = 8;

impl Chance {
    /// `63%`, or `~63%` for an estimate.
    pub fn label(self, side: Side) -> String {
        win_chance(self.sides[side], self.is_estimate)
    }
}

impl Chances {
    /// `win chance ██████···· 63%` for one side, with a bar of `width` cells after the `label`.
    pub fn bar(
        &self,
        label: &str,
        steps: usize,
        side: Side,
        width: u16,
        theme: &Theme,
    ) -> Line<'static> {
        let chance = self.latest(steps);
        let share = chance.map_or(0.0, |chance| chance.sides[side]);
        let figure = chance.map_or("…".to_owned(), |chance| chance.label(side));
        let mut spans: Vec<Span> = vec![format!("{label} ").fg(theme.dim)];
        spans.extend(Bar::new(share, 1.0, theme.side(side)).spans(width, theme));
        spans.push(format!(" {figure:>4}").fg(theme.side(side)).bold());
        spans.into()
    }

    /// The course of the first `steps` steps: `side`'s share is below the line, the other's above.
    pub fn draw_graph(&self, view: &mut View, area: Rect, steps: usize, side: Side) {
        let theme = view.theme;
        let is_decided = self.get(steps).is_some_and(Chance::is_certain);
        let span = steps.max(if is_decided { 1 } else { FEWEST_STEPS });
        let per_column = span as f64 / f64::from(area.width.max(2) - 1);
        let inks = Style::new().fg(mix(theme.panel, theme.side(side), 0.8)).bg(mix(
            theme.panel,
            theme.side(!side),
            0.3,
        ));
        let to_come = Style::new().fg(theme.border).bg(theme.panel);
        for (x, column) in (0..).zip(area.columns()) {
            let share = self.between(f64::from(x) * per_column, steps, side);
            let eighths = share.map(|share| (share * f64::from(area.height * 8)).round() as u16);
            for (row, place) in (0..).zip(column.rows().rev()) {
                let cell = match eighths {
                    Some(eighths) => Span::styled(
                        RISING[usize::from(eighths.saturating_sub(row * 8).min(8))],
                        inks,
                    ),
                    None if row != area.height / 2 => Span::styled(" ", to_come),
                    None => {
                        Span::styled(if area.height.is_multiple_of(2) { "_" } else { "╌" }, to_come)
                    }
                };
                view.render(place, cell);
            }
        }
    }

    /// A side's chance at a point between two steps, unless that lies after the last.
    fn between(&self, point: f64, steps: usize, side: Side) -> Option<f64> {
        let share =
            |steps| self.get(steps).or_else(|| self.latest(steps)).map(|chance| chance.sides[side]);
        let before = Some(point as usize).filter(|_| point < steps as f64 + 0.25)?;
        let (from, to) = (share(before)?, share((before + 1).min(steps))?);
        Some(from + (to - from) * point.fract())
    }
}
