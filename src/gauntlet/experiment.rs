//! Whole runs as an experiment for the lab.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::{Choice, ComputerPlayer, Run, RunSetup};
use crate::ai::Level;
use crate::battle::{DiceSeed, Impossible, Outcome};
use crate::lab::{Error, Experiment, Tally};
use crate::model::Side;

/// Runs that the computer plays from start to end.
#[derive(Clone, Copy, Debug)]
pub struct GauntletRuns {
    /// How well it plays.
    pub level: Level,
    /// The tier, counted from 1.
    pub tier: usize,
    /// The number of the starter, or `None` for one at random in each run.
    pub starter: Option<usize>,
}

/// How some runs went. The player is [`Side::First`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunTally {
    /// All of them, each as long as its fights together.
    pub tally: Tally,
    /// The same, by the name of the starter.
    pub starters: BTreeMap<String, Tally>,
    /// How many were lost at each stage, counted from 1.
    pub lost_at: BTreeMap<usize, u64>,
}

impl GauntletRuns {
    fn play_out(self, run: &mut Run) -> Result<(), Impossible> {
        if let Some(starter) = self.starter {
            run.choose(Choice::Starter(starter))?;
        }
        ComputerPlayer(self.level).finish(run)
    }
}

impl Experiment for GauntletRuns {
    type Findings = RunTally;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<RunTally, Error> {
        let mut findings = RunTally::default();
        for dice_seed in dice_seeds {
            let mut run = Run::new(&RunSetup::new(dice_seed.seed(), self.tier));
            self.play_out(&mut run)
                .map_err(|error| Error::refused(dice_seed, run.floor() as u32, error))?;
            let summary = run.summary();
            let outcome = Outcome::Win(if summary.won { Side::First } else { Side::Second });
            for tally in
                [&mut findings.tally, findings.starters.entry(summary.starter).or_default()]
            {
                tally.record(outcome, Side::First, summary.turns);
            }
            if !summary.won {
                *findings.lost_at.entry(summary.cleared + 1).or_default() += 1;
            }
        }
        Ok(findings)
    }
}

impl AddAssign<&Self> for RunTally {
    fn add_assign(&mut self, other: &Self) {
        self.tally += &other.tally;
        for (starter, tally) in &other.starters {
            *self.starters.entry(starter.clone()).or_default() += tally;
        }
        for (&stage, runs) in &other.lost_at {
            *self.lost_at.entry(stage).or_default() += runs;
        }
    }
}
