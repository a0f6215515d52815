//! Where a side's choices come from.

use crate::game::{Choice, Fight};
use crate::host::{Host, Job};

/// One side of a fight in progress. A view knows only whether a seat is its own.
pub trait Seat {
    /// Whether the person at this session's view chooses.
    fn is_local(&self) -> bool {
        false
    }

    /// Takes that person's choice.
    fn offer(&mut self, _choice: Choice) {}

    /// The seat's choice, once it has one. It is asked again whenever the session is woken, and
    /// must not wait.
    fn poll(&mut self, fight: &Fight, host: &Host) -> Option<Choice>;
}

/// The person at this session's view.
#[derive(Default)]
pub struct Local(Option<Choice>);

impl Seat for Local {
    fn is_local(&self) -> bool {
        true
    }

    fn offer(&mut self, choice: Choice) {
        self.0 = Some(choice);
    }

    fn poll(&mut self, _: &Fight, _: &Host) -> Option<Choice> {
        self.0.take()
    }
}

/// The computer, at the level or with the strategy that the fight names.
#[derive(Default)]
pub struct Computer(Option<Job<Option<Choice>>>);

impl Seat for Computer {
    fn poll(&mut self, fight: &Fight, host: &Host) -> Option<Choice> {
        if !fight.is_computer_slow() {
            return fight.computer_choice();
        }
        self.0.get_or_insert_with(|| {
            let position = fight.position_after(fight.step_count());
            host.work(move |_| position.computer_choice())
        });
        Job::take_finished(&mut self.0)?
    }
}
