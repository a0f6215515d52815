//! Picks a skirmish target by playing the fight out many times after each likely one.

use super::assessment::Precision;
use super::heuristic::Heuristic;
use super::{Assessment, Rated};
use crate::battle::skirmish::{Skirmish, Who};
use crate::battle::{Outcome, Stream};
use crate::model::{PerSide, Side};

/// How many targets, the best by the heuristic that suits the fight, are played out.
const SHORTLIST: usize = 4;
/// The playouts of each plan between one cull of the worse half and the next.
const CULL_AFTER: u32 = 24;
/// The score that the heuristic's own pick starts with, so that mere luck does not unseat it.
const HEAD_START: f64 = 3.0;
/// The most work between two culls, and of one playout, in rounds times the fighters in them.
const CULL_WORK: u64 = 400_000;
const PLAYOUT_WORK: u64 = 30_000;

/// An assessment plays batches until its error is this small, or it has done this much work.
const BATCH: u32 = 64;
const WANTED_ERROR: f64 = 0.012;
const ASSESSMENT_WORK: u64 = 2_000_000;
/// What `planner` multiplies its heuristic's odds by: more with each target to choose from, and in a
/// fight that is nearly won. All are fitted to its results on the presets and against 5 to 12 enemies.
const LEAST_EDGE: f64 = 0.88;
const EDGE_PER_TARGET: f64 = 0.04;
const MOST_TARGETS: f64 = 9.0;
const WINNING_EDGE: f64 = 0.5;
/// With this many rounds to go its odds are halved: over so many choices, noise leads it astray.
const LONG_FIGHT: f64 = 190.0;
/// The error of an assessment that more playouts would not remove.
const LEAST_NOISE: f64 = 0.02;

#[inline(never)] // Inlined, it would slow down the loops of the quick players.
pub(super) fn choose(skirmish: &Skirmish, dice: &mut Stream) -> u8 {
    if skirmish.living().len() < 2 {
        return skirmish.living().first().copied().unwrap_or(0);
    }
    let heuristic = Playouts::of_heuristics(skirmish).winner(CULL_AFTER, CULL_WORK, dice).heuristic;
    let mut playouts = Playouts::of_targets(skirmish, heuristic);
    playouts.plans.truncate(SHORTLIST);
    playouts.plans[0].score += HEAD_START;
    playouts.winner(CULL_AFTER, CULL_WORK, dice).target
}

/// How a skirmish stands, and what striking each living enemy is worth.
///
/// The answer depends on the position alone, and takes well under a tenth of a second.
pub fn assess_skirmish(skirmish: &Skirmish) -> Assessment<u8> {
    assess_skirmish_roughly(skirmish, 1)
}

/// As [`assess_skirmish`], with the work divided by `work_divisor`, which shows in the noise.
pub(crate) fn assess_skirmish_roughly(skirmish: &Skirmish, work_divisor: u32) -> Assessment<u8> {
    if let Some(outcome) = skirmish.outcome() {
        return Assessment::finished(Side::First, outcome);
    }
    let (most_work, mut dice) = (ASSESSMENT_WORK / u64::from(work_divisor), Stream::new(0));
    let heuristic =
        Playouts::of_heuristics(skirmish).winner(BATCH, most_work / 8, &mut dice).heuristic;
    let mut playouts = Playouts::of_targets(skirmish, heuristic);
    while playouts.work < most_work && playouts.error() > WANTED_ERROR {
        playouts.play(BATCH, most_work, &mut dice);
    }
    playouts.rank();
    let rated = |plan: &Plan| Rated { choice: plan.target, chances: playouts.chances(plan) };
    let rated = playouts.plans.iter().map(rated);
    let noise = (3.0 * playouts.error()).clamp(LEAST_NOISE, 1.0);
    Assessment::new(Side::First, rated.collect(), Vec::new(), Precision::estimate(noise))
}

/// Playouts from one position. Every plan meets the same dice, so that luck cancels between them.
struct Playouts<'a> {
    start: &'a Skirmish,
    scratch: Skirmish,
    plans: Vec<Plan>,
    played: u32,
    /// The length of all playouts together.
    rounds: u32,
    work: u64,
}

/// To strike this target and then follow this heuristic, and how that has gone.
#[derive(Clone, Copy)]
struct Plan {
    target: u8,
    heuristic: Heuristic,
    wins: PerSide<u32>,
    /// The sum of its playouts' [`score`].
    score: f64,
}

impl<'a> Playouts<'a> {
    fn new(start: &'a Skirmish, plans: impl IntoIterator<Item = (u8, Heuristic)>) -> Self {
        let plan =
            |(target, heuristic)| Plan { target, heuristic, wins: PerSide::default(), score: 0.0 };
        let plans = plans.into_iter().map(plan).collect();
        Self { start, scratch: start.clone(), plans, played: 0, rounds: 0, work: 0 }
    }

    fn of_heuristics(start: &'a Skirmish) -> Self {
        Self::new(start, Heuristic::ALL.map(|heuristic| (heuristic.target(start), heuristic)))
    }

    /// Every living enemy, the heuristic's favourite first.
    fn of_targets(start: &'a Skirmish, heuristic: Heuristic) -> Self {
        let (mut targets, price) = (start.living().to_vec(), heuristic.prices(start));
        targets.sort_by_key(|&target| price(Who::Enemy(target)));
        Self::new(start, targets.into_iter().map(|target| (target, heuristic)))
    }

    /// Plays each plan `times` over and drops the worse half, until one plan is left.
    fn winner(mut self, times: u32, work: u64, dice: &mut Stream) -> Plan {
        while self.plans.len() > 1 {
            self.play(times, self.work + work, dice);
            self.rank();
            self.plans.truncate(self.plans.len().div_ceil(2));
        }
        self.plans[0]
    }

    /// Plays each plan out `times` times, or fewer if the work done reaches `most_work`.
    fn play(&mut self, times: u32, most_work: u64, dice: &mut Stream) {
        for _ in 0..times {
            let seed = dice.word();
            for plan in &mut self.plans {
                self.scratch.clone_from(self.start);
                self.work += play_out(&mut self.scratch, plan, seed);
                self.rounds += self.scratch.rounds() - self.start.rounds();
                let score = score(&self.scratch);
                plan.score += score;
                let likely = if score > 0.0 { Side::First } else { Side::Second };
                if let Some(winner) = self.scratch.outcome().map_or(Some(likely), Outcome::winner) {
                    plan.wins[winner] += 1;
                }
            }
            self.played += 1;
            if self.work >= most_work {
                break;
            }
        }
    }

    fn rank(&mut self) {
        self.plans.sort_by(|one, other| other.score.total_cmp(&one.score));
    }

    /// The chances after a plan's first blow, with `planner` in the place of its heuristic.
    fn chances(&self, plan: &Plan) -> PerSide<f64> {
        let (played, [wins, losses]) = (f64::from(self.played), plan.wins.0.map(f64::from));
        let (share, targets) = (wins / played, self.plans.len() as f64);
        let length = f64::from(self.rounds) / played / targets / LONG_FIGHT;
        let choice = EDGE_PER_TARGET * targets.min(MOST_TARGETS);
        let edge =
            (LEAST_EDGE + choice + WINNING_EDGE * share * share) / (1.0 + length * length * length);
        let planned = if self.plans.len() > 1 { wins * edge } else { wins };
        PerSide::new(planned, losses).map(|count| count / (played - wins + planned))
    }

    /// The greatest standard error of a plan's share of wins.
    fn error(&self) -> f64 {
        let played = f64::from(self.played);
        let error = |plan: &Plan| {
            // One more of each result keeps a short run of luck from looking certain.
            let share = (f64::from(plan.wins[Side::First]) + 1.0) / (played + 2.0);
            (share * (1.0 - share) / played.max(1.0)).sqrt()
        };
        self.plans.iter().map(error).fold(0.0, f64::max)
    }
}

/// Follows the plan until the end or the limit of work. Returns the work.
fn play_out(skirmish: &mut Skirmish, plan: &Plan, seed: u64) -> u64 {
    let (mut seeds, mut target, mut work) = (Stream::new(seed), plan.target, 0);
    // Each round has dice of its own, so that playouts stay in step when one has fewer enemies.
    while work < PLAYOUT_WORK
        && skirmish.apply(target, &mut Stream::new(seeds.word()), &mut ()).is_ok()
    {
        work += skirmish.living().len() as u64 + 4;
        target = plan.heuristic.target(skirmish);
    }
    work
}

/// Above 0 if the hero has won or is ahead. A wider win or a narrower loss counts for more.
fn score(skirmish: &Skirmish) -> f64 {
    let left = |who| {
        let fighter = skirmish.combatant(who);
        f64::from(fighter.vitals.total()) / f64::from(fighter.full.total())
    };
    let enemies: f64 = skirmish.living().iter().map(|&number| left(Who::Enemy(number))).sum();
    let won = f64::from(skirmish.outcome() == Some(Outcome::Win(Side::First)));
    won / 3.0 + left(Who::Hero) - enemies / f64::from(skirmish.enemies())
}
