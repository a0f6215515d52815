//! Picks a skirmish target by playing the fight out many times after each likely one.

use super::assessment::Precision;
use super::{Assessment, Rated};
use crate::battle::skirmish::{Skirmish, Who};
use crate::battle::{Outcome, Stream};
use crate::model::{PerSide, Side};

/// How many targets, the best by rule of thumb, are played out.
const SHORTLIST: usize = 4;
/// The playouts of each target between one cull of the worse half and the next.
const HEAT: u32 = 24;
/// The merit that the rule of thumb's own pick starts with, so that mere luck does not unseat it.
const HEAD_START: f64 = 2.5;
/// The most work of one heat or one playout, in rounds times the fighters in them.
const HEAT_WORK: u64 = 400_000;
const PLAYOUT_WORK: u64 = 30_000;

/// An assessment plays batches until its error is this small, or it has done this much work.
const BATCH: u32 = 64;
const WANTED_ERROR: f64 = 0.012;
const ASSESSMENT_WORK: u64 = 2_000_000;
/// What `planner` adds to the odds of the rule of thumb in a fight that is nearly won, as measured.
const EDGE: f64 = 0.9;
/// The error of an assessment that more playouts would not remove.
const LEAST_NOISE: f64 = 0.02;

#[inline(never)] // It would crowd the lab's loop for the quick players.
pub(super) fn choose(skirmish: &Skirmish, dice: &mut Stream) -> u8 {
    let mut trials = Trials::new(skirmish);
    trials.targets.truncate(SHORTLIST);
    trials.targets.iter_mut().take(1).for_each(|favourite| favourite.merit += HEAD_START);
    while trials.targets.len() > 1 {
        trials.play(HEAT, trials.work + HEAT_WORK, dice);
        trials.rank();
        trials.targets.truncate(trials.targets.len().div_ceil(2));
    }
    trials.targets.first().map_or(0, |best| best.number)
}

/// How a skirmish stands, and what striking each living enemy is worth.
///
/// The answer depends on the position alone, and takes well under a tenth of a second.
pub fn assess_skirmish(skirmish: &Skirmish) -> Assessment<u8> {
    assess_skirmish_in_haste(skirmish, 1)
}

/// As [`assess_skirmish`], with the work divided by `haste`, which shows in the noise.
pub(crate) fn assess_skirmish_in_haste(skirmish: &Skirmish, haste: u32) -> Assessment<u8> {
    if let Some(outcome) = skirmish.outcome() {
        return Assessment::finished(Side::First, outcome);
    }
    let (mut trials, mut dice) = (Trials::new(skirmish), Stream::new(0));
    let most_work = ASSESSMENT_WORK / u64::from(haste);
    while trials.work < most_work && trials.error() > WANTED_ERROR {
        trials.play(BATCH, most_work, &mut dice);
    }
    trials.rank();
    let (played, has_choice) = (f64::from(trials.played), skirmish.living().len() > 1);
    let rated = trials.targets.iter().map(|target| {
        let [wins, losses] = target.wins.0.map(f64::from);
        let share = wins / played;
        let extra = if has_choice { wins * EDGE * share * share } else { 0.0 };
        let chances = PerSide::new(wins + extra, losses).map(|count| count / (played + extra));
        Rated { choice: target.number, chances }
    });
    let noise = (3.0 * trials.error()).clamp(LEAST_NOISE, 1.0);
    Assessment::new(Side::First, rated.collect(), Vec::new(), Precision::estimate(noise))
}

/// Playouts from one position. Every target meets the same dice, so that luck cancels between them.
struct Trials<'a> {
    start: &'a Skirmish,
    ground: Skirmish,
    /// At first in the order of the rule of thumb.
    targets: Vec<Target>,
    played: u32,
    work: u64,
}

struct Target {
    number: u8,
    wins: PerSide<u32>,
    /// The sum of its playouts' [`merit`].
    merit: f64,
}

impl<'a> Trials<'a> {
    fn new(start: &'a Skirmish) -> Self {
        let target = |&number| Target { number, wins: PerSide::default(), merit: 0.0 };
        let mut targets: Vec<_> = start.living().iter().map(target).collect();
        let price = prices(start);
        targets.sort_by_key(|target| price(Who::Enemy(target.number)));
        Self { start, ground: start.clone(), targets, played: 0, work: 0 }
    }

    /// Plays each target out `times` times, or fewer if the work done reaches `most_work`.
    fn play(&mut self, times: u32, most_work: u64, dice: &mut Stream) {
        for _ in 0..times {
            let seed = dice.word();
            for target in &mut self.targets {
                self.ground.clone_from(self.start);
                self.work += play_out(&mut self.ground, target.number, seed);
                let merit = merit(&self.ground);
                target.merit += merit;
                let likely = if merit > 0.0 { Side::First } else { Side::Second };
                if let Some(winner) = self.ground.outcome().map_or(Some(likely), Outcome::winner) {
                    target.wins[winner] += 1;
                }
            }
            self.played += 1;
            if self.work >= most_work {
                break;
            }
        }
    }

    fn rank(&mut self) {
        self.targets.sort_by(|one, other| other.merit.total_cmp(&one.merit));
    }

    /// The greatest standard error of a target's share of wins.
    fn error(&self) -> f64 {
        let played = f64::from(self.played);
        let error = |target: &Target| {
            // One more of each result keeps a short run of luck from looking certain.
            let share = (f64::from(target.wins[Side::First]) + 1.0) / (played + 2.0);
            (share * (1.0 - share) / played.max(1.0)).sqrt()
        };
        self.targets.iter().map(error).fold(0.0, f64::max)
    }
}

/// Strikes `first`, then follows the rule of thumb until the end or the limit of work. Returns the work.
fn play_out(skirmish: &mut Skirmish, first: u8, seed: u64) -> u64 {
    let (mut seeds, mut target, mut work) = (Stream::new(seed), first, 0);
    // Each round has dice of its own, so that playouts stay in step when one has fewer enemies.
    while work < PLAYOUT_WORK
        && skirmish.apply(target, &mut Stream::new(seeds.word()), &mut ()).is_ok()
    {
        work += skirmish.living().len() as u64 + 4;
        target = rule_of_thumb(skirmish);
    }
    work
}

/// Above 0 if the hero has won or is ahead. A wider win or a narrower loss counts for more.
fn merit(skirmish: &Skirmish) -> f64 {
    let left = |who| {
        let fighter = skirmish.combatant(who);
        f64::from(fighter.vitals.total()) / f64::from(fighter.full.total())
    };
    let enemies: f64 = skirmish.living().iter().map(|&number| left(Who::Enemy(number))).sum();
    let won = f64::from(skirmish.outcome() == Some(Outcome::Win(Side::First)));
    won / 3.0 + left(Who::Hero) - enemies / f64::from(skirmish.enemies())
}

#[inline]
fn rule_of_thumb(skirmish: &Skirmish) -> u8 {
    skirmish.least(prices(skirmish))
}

/// What the rule of thumb takes each target to cost: the answer that the blow would draw.
///
/// A knockout draws none, but it can wait, and it takes a weapon out of the fight. So it is kept
/// until the enemy holds a weapon more than twice as strong as the weakest.
#[inline]
fn prices(skirmish: &Skirmish) -> impl Fn(Who) -> i64 {
    let answer = |enemy| i64::from(skirmish.arm(enemy).thousandths());
    let answers = skirmish.living().iter().map(|&number| answer(Who::Enemy(number)));
    let (weakest, blow) = (answers.min().unwrap_or(0), skirmish.arm(Who::Hero).damage());
    move |enemy| {
        let falls = skirmish.combatant(enemy).vitals.total() <= blow;
        if falls { 12 * weakest - 5 * answer(enemy) } else { answer(enemy) }
    }
}
