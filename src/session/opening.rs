//! The win chance of a fight that is still being set up, worked out by a worker.

use super::Chance;
use crate::game::Fight;
use crate::host::{Host, Job};

/// The chance with which the fight's own bar will open.
///
/// One fight is assessed at a time, and only the latest waits for its turn, so that those passed
/// over in a hurry cost nothing.
#[derive(Default)]
pub struct OpeningChance {
    waiting: Option<Fight>,
    job: Option<Job<Chance>>,
    chance: Option<Chance>,
}

impl OpeningChance {
    pub fn ask(&mut self, fight: impl Into<Fight>, host: &Host) {
        (self.waiting, self.chance) = (Some(fight.into()), None);
        self.update(host);
    }

    pub fn update(&mut self, host: &Host) {
        if let Some(chance) = Job::take_finished(&mut self.job) {
            self.chance = self.waiting.is_none().then_some(chance);
        }
        if let Some(fight) = self.waiting.take_if(|_| self.job.is_none()) {
            self.job = Some(host.work(move |_| Chance::of(&fight.assess(1))));
        }
    }

    /// `None` until it is known.
    pub fn get(&self) -> Option<Chance> {
        self.chance
    }
}
