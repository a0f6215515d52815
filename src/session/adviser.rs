//! Win chances and hints, worked out by a worker. A fight never waits for them.

use super::{Chance, Chances};
use crate::ai::Assessment;
use crate::game::{Choice, Fight};
use crate::host::{Host, Job};

/// The help that a view wants.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aids {
    pub chances: bool,
    pub hints: bool,
    /// Whether each of the person's positions is assessed even if no chance is shown, so that a
    /// [`StandIn`](super::StandIn) can be offered.
    pub finishing: bool,
}

/// An assessment, after the number of steps that led to its position.
type Finding = (usize, Assessment<Choice>);

#[derive(Default)]
pub struct Adviser {
    pub aids: Aids,
    chances: Chances,
    /// Of the latest position that has been assessed.
    latest: Option<Finding>,
    /// The position in which a hint was asked for.
    pub asked: Option<usize>,
    job: Option<Job<Finding>>,
}

impl Adviser {
    /// Takes what has been found, and sets to work on the next position that is wanted.
    pub fn update(&mut self, fight: &Fight, host: &Host) {
        if let Some((steps, assessment)) = Job::take_finished(&mut self.job) {
            self.chances.set(steps, Chance::of(&assessment));
            if self.latest.as_ref().is_none_or(|&(latest, _)| latest < steps) {
                self.latest = Some((steps, assessment));
            }
        }
        // Hundreds of a skirmish's rounds can pass in a moment, and would keep a core busy long after.
        let (now, catches_up) = (fight.step_count(), fight.skirmish().is_none());
        let may_finish = self.aids.finishing && fight.mover().is_some_and(|it| fight.is_human(it));
        let is_wanted = |&steps: &usize| {
            self.asked == Some(steps)
                || may_finish && steps == now
                || self.aids.chances && (catches_up || steps == now)
        };
        if self.job.is_none()
            && let Some(steps) = self.chances.missing(now).filter(is_wanted)
        {
            let position = fight.position_after(steps);
            self.job = Some(host.work(move |_| (steps, position.assess(1))));
        }
    }

    pub fn chances(&self) -> Option<&Chances> {
        self.aids.chances.then_some(&self.chances)
    }

    /// The assessment after that many steps, if it is the latest.
    pub fn assessment(&self, steps: usize) -> Option<&Assessment<Choice>> {
        self.latest.as_ref().filter(|(latest, _)| *latest == steps).map(|(_, found)| found)
    }
}
