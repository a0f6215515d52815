//! The win chance through a fight, as a bar and as a graph.

use arena::ai::Assessment;
use arena::model::{PerSide, Side};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::narrate::percent;
use crate::tui::art::Canvas;
use crate::tui::theme::mix;
use crate::tui::widgets::Bar;
use crate::tui::{Theme, View};

/// The graph has room for at least this many steps, so that it grows from the left at first.
const FEWEST_STEPS: usize = 8;

/// Each side's chance to win from one position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub sides: PerSide<f64>,
    pub is_estimate: bool,
}

impl Chance {
    pub fn of<C: Copy + PartialEq>(assessment: &Assessment<C>) -> Self {
        let sides = PerSide::from_fn(|side| assessment.win_chance(side));
        Self { sides, is_estimate: assessment.is_estimate() }
    }

    /// `63%`, or `~63%` for an estimate.
    pub fn label(self, side: Side) -> String {
        format!("{}{}", if self.is_estimate { "~" } else { "" }, percent(self.sides[side]))
    }
}

/// The chance after each number of steps, as far as it has been worked out.
#[derive(Clone, Debug, Default)]
pub struct Chances(Vec<Option<Chance>>);

impl Chances {
    pub fn set(&mut self, steps: usize, chance: Chance) {
        self.0.resize(self.0.len().max(steps + 1), None);
        self.0[steps] = Some(chance);
    }

    pub fn get(&self, steps: usize) -> Option<Chance> {
        self.0.get(steps).copied().flatten()
    }

    /// The last position up to `steps` that has still to be worked out.
    pub fn missing(&self, steps: usize) -> Option<usize> {
        (0..=steps).rfind(|&steps| self.get(steps).is_none())
    }

    /// The latest chance that is known after `steps` steps.
    fn latest(&self, steps: usize) -> Option<Chance> {
        self.0.iter().take(steps + 1).rev().find_map(|&chance| chance)
    }

    /// `win chance ██████···· 63%` for one side, with a bar of `width` cells.
    pub fn bar(&self, steps: usize, side: Side, width: u16, theme: &Theme) -> Line<'static> {
        let chance = self.latest(steps);
        let share = chance.map_or(0.0, |chance| chance.sides[side]);
        let figure = chance.map_or("…".to_owned(), |chance| chance.label(side));
        let mut spans: Vec<Span> = vec!["win chance ".fg(theme.dim)];
        spans.extend(Bar::new(share, 1.0, theme.side(side)).spans(width, theme));
        spans.push(format!(" {figure:>4}").fg(theme.side(side)).bold());
        spans.into()
    }

    /// The course of the first `steps` steps: `side`'s share is below the line, the other's above.
    pub fn draw_graph(&self, view: &mut View, area: Rect, steps: usize, side: Side) {
        let theme = view.theme;
        let mut canvas = Canvas::new(area, theme.background);
        let (width, height) = (canvas.width(), canvas.height());
        let per_column = steps.max(FEWEST_STEPS) as f64 / f64::from((width - 1).max(1));
        let row_of = |share: f64| ((1.0 - share) * f64::from(height - 1)).round() as i32;
        let mut previous = None;
        for x in 0..width {
            let line = self.between(f64::from(x) * per_column, steps, side).map(row_of);
            for y in 0..height {
                let owner = line.map(|line| theme.side(if y < line { !side } else { side }));
                let ground = owner.map_or(theme.panel, |colour| mix(theme.panel, colour, 0.3));
                canvas.scenery(x, y, ground);
            }
            if x % 2 == 0 {
                canvas.blend(x, height / 2, theme.border, 0.5);
            }
            if let Some(line) = line {
                let last = previous.unwrap_or(line);
                (line.min(last + 1)..=line.max(last - 1))
                    .for_each(|y| canvas.blend(x, y, theme.side(side), 1.0));
            }
            previous = line;
        }
        canvas.draw(view);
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
