use super::play_out::{self, FightDice};
use super::{Error, Experiment, Tally};
use crate::ai::Strategy;
use crate::battle::skirmish::{
    LowestHealth, LowestTotal, RandomTarget, Skirmish, Targeting, WeakestWeapon,
};
use crate::battle::{DiceSeed, Outcome};
use crate::game::{Player, SkirmishFight};
use crate::model::{Side, SkirmishRules};

/// Skirmishes in which one strategy picks every target. The hero is [`Side::First`].
#[derive(Clone, Debug)]
pub struct Skirmishes<T> {
    rules: SkirmishRules,
    targeting: T,
}

impl<T: Targeting> Skirmishes<T> {
    /// Checks the rules.
    pub fn new(rules: SkirmishRules, targeting: T) -> Result<Self, Error> {
        rules.check()?;
        Ok(Self { rules, targeting })
    }
}

impl Skirmishes<Strategy> {
    /// As [`Experiment::play`], but faster: each quick strategy has its own copy of the loop.
    pub(super) fn tally(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tally, Error> {
        match self.targeting {
            Strategy::Random => count(&self.rules, &RandomTarget, dice_seeds),
            Strategy::LowestHealth => count(&self.rules, &LowestHealth, dice_seeds),
            Strategy::LowestTotal => count(&self.rules, &LowestTotal, dice_seeds),
            Strategy::WeakestWeapon => count(&self.rules, &WeakestWeapon, dice_seeds),
            Strategy::Planner => self.play(dice_seeds),
        }
    }

    /// The skirmish of that seed, to watch.
    pub(super) fn fight(&self, dice_seed: DiceSeed) -> Result<SkirmishFight, Error> {
        Ok(SkirmishFight::new(self.rules.clone(), Player::Computer(self.targeting), dice_seed)?)
    }
}

impl<T: Targeting + Sync> Experiment for Skirmishes<T> {
    type Findings = Tally;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tally, Error> {
        count(&self.rules, &self.targeting, dice_seeds)
    }
}

fn count(
    rules: &SkirmishRules,
    targeting: &impl Targeting,
    dice_seeds: impl Iterator<Item = DiceSeed>,
) -> Result<Tally, Error> {
    let mut skirmish = Skirmish::new(rules, &mut DiceSeed::new(0).opening())?;
    let mut tally = Tally::default();
    for dice_seed in dice_seeds {
        let outcome = play_anew(&mut skirmish, rules, targeting, dice_seed)?;
        tally.record(outcome, Side::First, skirmish.rounds());
    }
    Ok(tally)
}

/// Plays the skirmish of that seed from its start to its end, in the memory of an earlier one.
#[inline(never)]
fn play_anew(
    skirmish: &mut Skirmish,
    rules: &SkirmishRules,
    targeting: &impl Targeting,
    dice_seed: DiceSeed,
) -> Result<Outcome, Error> {
    skirmish.restart(rules, &mut dice_seed.opening());
    play_out::skirmish(
        skirmish,
        #[inline(always)]
        |skirmish, dice| targeting.choose(skirmish, dice),
        FightDice::as_in_game(dice_seed),
    )
}
