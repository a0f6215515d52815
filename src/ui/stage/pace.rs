use std::time::Duration;

use crate::ui::{Action, Context, Control, Input};

/// The ticks that the speed keys step through, in milliseconds.
const TICKS: [u64; 9] = [0, 60, 125, 250, 500, 750, 1000, 2000, 4000];

/// When a watched fight takes its next step.
#[derive(Clone, Debug)]
pub struct Pace {
    tick: Duration,
    /// The time since the last step.
    waited: Duration,
    paused: bool,
    /// A single step has been asked for.
    nudged: bool,
}

impl Pace {
    pub fn new(cx: &Context) -> Self {
        Self { tick: cx.launch.tick, waited: Duration::ZERO, paused: false, nudged: false }
    }

    pub fn controls(&self) -> Vec<Control> {
        vec![
            Control::new(Action::Pause, if self.paused { "play" } else { "pause" }),
            Control::new(Action::Step, "step"),
            Control::group([Action::Faster, Action::Slower], "speed"),
        ]
    }

    /// Returns whether the input was one of its [`controls`](Self::controls).
    pub fn input(&mut self, input: &Input) -> bool {
        let mut ticks = TICKS.into_iter().map(Duration::from_millis);
        match input {
            Input::Action(Action::Pause) => self.paused = !self.paused,
            Input::Action(Action::Step) => (self.paused, self.nudged) = (true, true),
            Input::Action(Action::Faster) => {
                self.tick = ticks.rfind(|&tick| tick < self.tick).unwrap_or(self.tick);
            }
            Input::Action(Action::Slower) => {
                self.tick = ticks.find(|&tick| tick > self.tick).unwrap_or(self.tick);
            }
            _ => return false,
        }
        true
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if !self.paused {
            self.waited = self.waited.saturating_add(elapsed);
        }
    }

    /// Waits a whole tick again.
    pub fn rewind(&mut self) {
        (self.waited, self.nudged) = (Duration::ZERO, false);
    }

    /// Whether it is time for a step.
    pub fn is_due(&self) -> bool {
        self.nudged || (!self.paused && self.waited >= self.tick)
    }

    /// Notes that a step is taken. Returns the time that its animation has, if that is limited.
    pub fn take_step(&mut self) -> Option<Duration> {
        // A frame's lateness is carried over, so that the pace is kept. A long stall is not.
        let late = self.waited.saturating_sub(self.tick);
        self.waited = if late < self.tick / 4 { late } else { Duration::ZERO };
        self.nudged = false;
        (!self.paused).then(|| self.tick - self.waited)
    }

    /// How long until a step is due; `None` while paused.
    pub fn next_step(&self) -> Option<Duration> {
        if self.nudged {
            return Some(Duration::ZERO);
        }
        (!self.paused).then(|| self.tick.saturating_sub(self.waited))
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// `paused`, `500 ms` or `full speed`.
    pub fn label(&self) -> String {
        match self.tick.as_millis() {
            _ if self.paused => "paused".to_owned(),
            0 => "full speed".to_owned(),
            milliseconds => format!("{milliseconds} ms"),
        }
    }
}
