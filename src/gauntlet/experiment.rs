//! Whole runs as an experiment for the lab.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::{Choice, ComputerPlayer, Met, Phase, Run, RunSetup};
use crate::ai::Level;
use crate::battle::{DiceSeed, Impossible, Outcome};
use crate::lab::{Error, Experiment, Tally};
use crate::model::Side;

/// A fight that opens above this win chance is hardly one.
pub const FOREGONE: f64 = 0.95;

/// Runs that the computer plays from start to end.
#[derive(Clone, Copy, Debug)]
pub struct GauntletRuns {
    /// How well it fights, and picks its leads.
    pub level: Level,
    /// How well it chooses all else.
    pub route: Level,
    /// The tier, counted from 1.
    pub tier: usize,
    /// The number of the starter, or `None` for one at random in each run.
    pub starter: Option<usize>,
    /// Whether to work out the win chance at which each fight opens, which is slow.
    pub assesses_openings: bool,
}

pub type Counts<K> = BTreeMap<K, u64>;

/// How some runs went. The player is [`Side::First`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunTally {
    /// All of them, each as long as its fights together.
    pub tally: Tally,
    /// The same, by the name of the starter.
    pub starters: BTreeMap<String, Tally>,
    /// How many were lost at each stage, counted from 1.
    pub lost_at: Counts<usize>,
    /// How many runs met each boss and event, and held each relic.
    pub bosses: Counts<String>,
    pub events: Counts<String>,
    pub relics: Counts<String>,
    /// The rewards after a win, by kind.
    pub offered: Counts<String>,
    pub taken: Counts<String>,
    /// The fights at each stage whose opening was assessed, and those that were [`FOREGONE`].
    pub assessed: Counts<usize>,
    pub foregone: Counts<usize>,
}

impl GauntletRuns {
    fn play_out(self, run: &mut Run, findings: &mut RunTally) -> Result<(), Impossible> {
        if let Some(starter) = self.starter {
            run.choose(Choice::Starter(starter))?;
        }
        while !run.is_over() {
            if let Some(fight) = run.fight().filter(|_| self.assesses_openings) {
                let is_foregone = fight.assess(1).win_chance(Side::First) > FOREGONE;
                count(&mut findings.assessed, [run.floor() + 1]);
                count(&mut findings.foregone, is_foregone.then_some(run.floor() + 1));
            }
            if matches!(run.phase(), Phase::Muster | Phase::Fight { .. }) {
                ComputerPlayer(self.level).step(run)?;
                continue;
            }
            let choice = ComputerPlayer(self.route).choose(run).ok_or(Impossible)?;
            if run.phase() == Phase::Spoils && run.stop().is_none() {
                let kinds = || run.offers().iter().map(|offer| offer.kind().to_owned());
                count(&mut findings.offered, kinds());
                count(
                    &mut findings.taken,
                    (0..).zip(kinds()).filter(|it| choice == Choice::Offer(it.0)).map(|it| it.1),
                );
            }
            run.choose(choice)?;
        }
        Ok(())
    }
}

impl Experiment for GauntletRuns {
    type Findings = RunTally;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<RunTally, Error> {
        let mut findings = RunTally::default();
        for dice_seed in dice_seeds {
            let mut run = Run::new(&RunSetup::new(dice_seed.seed(), self.tier));
            self.play_out(&mut run, &mut findings)
                .map_err(|error| Error::refused(dice_seed, run.floor() as u32, error))?;
            let summary = run.summary();
            let outcome = Outcome::Win(if summary.won { Side::First } else { Side::Second });
            for tally in
                [&mut findings.tally, findings.starters.entry(summary.starter).or_default()]
            {
                tally.record(outcome, Side::First, summary.turns);
            }
            count(&mut findings.lost_at, (!summary.won).then_some(summary.cleared + 1));
            let Met { bosses, events, relics, .. } = run.met();
            count(&mut findings.bosses, bosses);
            count(&mut findings.events, events);
            count(&mut findings.relics, relics);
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
        add(&mut self.lost_at, &other.lost_at);
        add(&mut self.bosses, &other.bosses);
        add(&mut self.events, &other.events);
        add(&mut self.relics, &other.relics);
        add(&mut self.offered, &other.offered);
        add(&mut self.taken, &other.taken);
        add(&mut self.assessed, &other.assessed);
        add(&mut self.foregone, &other.foregone);
    }
}

fn count<K: Ord>(counts: &mut Counts<K>, keys: impl IntoIterator<Item = K>) {
    keys.into_iter().for_each(|key| *counts.entry(key).or_default() += 1);
}

fn add<K: Ord + Clone>(counts: &mut Counts<K>, more: &Counts<K>) {
    more.iter().for_each(|(key, number)| *counts.entry(key.clone()).or_default() += number);
}
