use super::play_out::{self, FightDice};
use super::{Error, Experiment, Tally};
use crate::ai::Strategy;
use crate::battle::skirmish::{Skirmish, Targeting};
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

    /// Plays the skirmish of that seed from its start to its end, in the memory of an earlier one.
    #[inline(never)]
    fn play_out(&self, skirmish: &mut Skirmish, dice_seed: DiceSeed) -> Result<Outcome, Error> {
        skirmish.restart(&self.rules, &mut dice_seed.opening());
        play_out::skirmish(
            skirmish,
            |skirmish, dice| self.targeting.choose(skirmish, dice),
            FightDice::as_in_game(dice_seed),
        )
    }
}

impl Skirmishes<Strategy> {
    /// The skirmish of that seed, to watch.
    pub(super) fn fight(&self, dice_seed: DiceSeed) -> Result<SkirmishFight, Error> {
        Ok(SkirmishFight::new(self.rules.clone(), Player::Computer(self.targeting), dice_seed)?)
    }
}

impl<T: Targeting + Sync> Experiment for Skirmishes<T> {
    type Findings = Tally;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tally, Error> {
        let (mut skirmish, mut tally) =
            (Skirmish::new(&self.rules, &mut DiceSeed::new(0).opening())?, Tally::default());
        for dice_seed in dice_seeds {
            tally.record(self.play_out(&mut skirmish, dice_seed)?, Side::First, skirmish.rounds());
        }
        Ok(tally)
    }
}
