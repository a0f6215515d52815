//! Where the player is looking on the map.

use crate::gauntlet::{Run, Stage};
use crate::ui::widgets::wrap_around;
use crate::ui::{Action, Input};

/// More lanes than any floor has.
const LANE_CODES: usize = 16;

/// A stage, by its floor in the whole run and its lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cursor {
    pub floor: usize,
    pub lane: usize,
}

impl Cursor {
    /// The first stage that can be entered.
    pub fn start(run: &Run) -> Self {
        let lane = run.open_lanes().next().unwrap_or(0);
        Self { floor: run.floor(), lane }
    }

    /// The stage that was entered last.
    pub fn entered(run: &Run) -> Self {
        let lane = run.route().last().copied().unwrap_or(0);
        Self { floor: run.route().len().saturating_sub(1), lane }
    }

    /// The number under which a click on this stage arrives.
    pub fn code(self) -> usize {
        self.floor * LANE_CODES + self.lane
    }

    pub fn decode(code: usize) -> Self {
        Self { floor: code / LANE_CODES, lane: code % LANE_CODES }
    }

    pub fn stage(self, run: &Run) -> Option<&Stage> {
        run.course().floors().nth(self.floor)?.get(self.lane)
    }

    /// Moves among the stages of the act that can still be reached.
    pub fn steer(&mut self, input: &Input, run: &Run) {
        let last_floor = run.course().act_of(run.floor()).1 + run.act().floors.len() - 1;
        let lanes = run.lanes_in_reach(self.floor);
        let here = lanes.iter().position(|&lane| lane == self.lane).unwrap_or(0);
        let turned = |by| lanes.get(wrap_around(here, by, lanes.len())).copied().unwrap_or(0);
        match input {
            Input::Action(Action::Left) => {
                self.floor = self.floor.saturating_sub(1).max(run.floor())
            }
            Input::Action(Action::Right) => self.floor = (self.floor + 1).min(last_floor),
            Input::Action(Action::Down) | Input::Wheel(1..) => self.lane = turned(1),
            Input::Action(Action::Up) | Input::Wheel(_) => self.lane = turned(-1),
            _ => {}
        }
        let nearest =
            run.lanes_in_reach(self.floor).into_iter().min_by_key(|it| it.abs_diff(self.lane));
        self.lane = nearest.unwrap_or(0);
    }
}
