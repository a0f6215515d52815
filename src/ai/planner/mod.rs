//! Chooses for either side of a skirmish by playing the fight out many times after each likely choice.

mod allowance;
mod heuristic;
mod playouts;
mod tactic;

use self::allowance::Allowance;
use self::playouts::{First, Playouts};
use self::tactic::Cast;
use super::assessment::Precision;
use super::{Assessment, Rated};
use crate::battle::Stream;
use crate::battle::skirmish::{Command, Skirmish};
use crate::model::Side;

/// How many targets, the best by the rule that suits the fight, are played out.
const SHORTLIST: usize = 4;
/// The playouts of each plan between one cull of the worse half and the next.
const CULL_AFTER: u32 = 24;
/// The same for a commander, which has more plans.
const CULL_COMMANDS_AFTER: u32 = 8;
/// The score that the rule's own pick starts with, so that mere luck does not unseat it.
const HEAD_START: f64 = 3.0;
/// The same with roles or traits, of which a rule of thumb knows less.
const HEAD_START_WITH_TRAITS: f64 = 0.5;
/// The most work between two culls, as [`Skirmish::round_work`] counts it.
const CULL_WORK: u64 = 400_000;

/// An assessment plays batches until its error is this small, or it has done this much work.
const BATCH: u32 = 64;
const WANTED_ERROR: f64 = 0.012;
const ASSESSMENT_WORK: u64 = 2_000_000;
/// The error of an assessment that more playouts would not remove.
const LEAST_NOISE: f64 = 0.02;

#[inline(never)] // Inlined, it would slow down the loops of the quick players.
pub(super) fn choose(skirmish: &Skirmish, dice: &mut Stream) -> u8 {
    let first = skirmish.living().first().copied().unwrap_or(0);
    if skirmish.living().len() < 2 {
        return first;
    }
    let cast = Cast::of(skirmish);
    let rule = Playouts::best_rule(skirmish, &cast, CULL_AFTER, CULL_WORK, dice);
    let mut playouts = Playouts::of_choices(skirmish, &cast, rule);
    playouts.plans.truncate(SHORTLIST);
    playouts.plans[0].score +=
        if skirmish.is_plain() { HEAD_START } else { HEAD_START_WITH_TRAITS };
    playouts.winner(Side::First, CULL_AFTER, CULL_WORK, dice).first.target().unwrap_or(first)
}

pub(super) fn command(skirmish: &Skirmish, dice: &mut Stream) -> Command {
    if !skirmish.awaits_command() {
        return Command::Wait;
    }
    let cast = Cast::of(skirmish);
    let rule = Playouts::best_rule(skirmish, &cast, CULL_COMMANDS_AFTER, CULL_WORK, dice);
    let playouts = Playouts::of_choices(skirmish, &cast, rule);
    let plan = playouts.winner(Side::Second, CULL_COMMANDS_AFTER, CULL_WORK, dice);
    plan.first.command().unwrap_or(Command::Wait)
}

/// How a skirmish stands, and what striking each living enemy is worth. In the commander's turn it
/// gives the chances alone.
///
/// The answer depends on the position alone, and takes well under a tenth of a second.
pub fn assess_skirmish(skirmish: &Skirmish) -> Assessment<u8> {
    assess_skirmish_roughly(skirmish, 1)
}

/// How a skirmish stands, and what each [command](Skirmish::commands) is worth. In the hero's turn
/// it gives the chances alone.
pub fn assess_command(skirmish: &Skirmish) -> Assessment<Command> {
    assess_command_roughly(skirmish, 1)
}

/// As [`assess_skirmish`], with the work divided by `work_divisor`, which shows in the noise.
pub(crate) fn assess_skirmish_roughly(skirmish: &Skirmish, work_divisor: u32) -> Assessment<u8> {
    assess(skirmish, work_divisor).filter_map(First::target)
}

/// As [`assess_command`], with the work divided by `work_divisor`.
pub(crate) fn assess_command_roughly(
    skirmish: &Skirmish,
    work_divisor: u32,
) -> Assessment<Command> {
    assess(skirmish, work_divisor).filter_map(First::command)
}

fn assess(skirmish: &Skirmish, work_divisor: u32) -> Assessment<First> {
    let mover = skirmish.mover();
    if let Some(outcome) = skirmish.outcome() {
        return Assessment::finished(mover, outcome);
    }
    let (most_work, mut dice) = (ASSESSMENT_WORK / u64::from(work_divisor), Stream::new(0));
    let cast = Cast::of(skirmish);
    let rule = Playouts::best_rule(skirmish, &cast, BATCH, most_work / 8, &mut dice);
    let mut playouts = Playouts::of_choices(skirmish, &cast, rule);
    playouts.allowance = Allowance::of(skirmish, &cast);
    while playouts.work < most_work && playouts.error() > WANTED_ERROR {
        playouts.play(BATCH, most_work, &mut dice);
    }
    playouts.rank(mover);
    let share = |wins| f64::from(wins) / f64::from(playouts.played);
    let rated = playouts
        .plans
        .iter()
        .map(|plan| Rated { choice: plan.first, chances: plan.wins.map(share) });
    let noise = (3.0 * playouts.error()).clamp(LEAST_NOISE, 1.0);
    Assessment::new(mover, rated.collect(), Vec::new(), Precision::estimate(noise))
}

impl First {
    fn target(self) -> Option<u8> {
        if let Self::Strike(target) = self { Some(target) } else { None }
    }

    fn command(self) -> Option<Command> {
        if let Self::Command(command) = self { Some(command) } else { None }
    }
}
