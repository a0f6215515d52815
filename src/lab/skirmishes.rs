use super::play_out::{self, FightDice};
use super::{Error, Experiment, Tally};
use crate::ai::{Commander, Strategy};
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
    commander: Option<Commander>,
}

impl<T: Targeting> Skirmishes<T> {
    /// Checks the rules.
    pub fn new(rules: SkirmishRules, targeting: T) -> Result<Self, Error> {
        rules.check()?;
        Ok(Self { rules, targeting, commander: None })
    }

    /// The same skirmishes, with that commander in the place of random swaps.
    #[must_use]
    pub fn commanded_by(self, commander: Commander) -> Self {
        Self { commander: Some(commander), ..self }
    }

    /// `targeting` is its own, in the form that is quickest for a plain skirmish.
    fn count(
        &self,
        targeting: &impl Targeting,
        dice_seeds: impl Iterator<Item = DiceSeed>,
    ) -> Result<Tally, Error> {
        let mut skirmish = Skirmish::new(&self.rules, &mut DiceSeed::new(0).opening())?;
        skirmish.set_commanded(self.commander.is_some());
        let mut tally = Tally::default();
        for dice_seed in dice_seeds {
            let outcome = if skirmish.is_plain() {
                play_anew(&mut skirmish, &self.rules, targeting, dice_seed)?
            } else {
                self.play_in_full(&mut skirmish, dice_seed)?
            };
            tally.record(outcome, Side::First, skirmish.rounds());
        }
        Ok(tally)
    }

    #[inline(never)]
    fn play_in_full(&self, skirmish: &mut Skirmish, dice_seed: DiceSeed) -> Result<Outcome, Error> {
        skirmish.restart(&self.rules, &mut dice_seed.opening());
        play_out::commanded_skirmish(
            skirmish,
            &mut |skirmish, dice| self.targeting.choose(skirmish, dice),
            &mut |skirmish, dice| self.commander.unwrap_or_default().choose(skirmish, dice),
            FightDice::as_in_game(dice_seed),
        )
    }
}

impl Skirmishes<Strategy> {
    /// As [`Experiment::play`], but faster: each quick strategy has its own copy of the loop.
    pub(super) fn tally(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tally, Error> {
        match self.targeting {
            Strategy::Random => self.count(&RandomTarget, dice_seeds),
            Strategy::LowestHealth => self.count(&LowestHealth, dice_seeds),
            Strategy::LowestTotal => self.count(&LowestTotal, dice_seeds),
            Strategy::WeakestWeapon => self.count(&WeakestWeapon, dice_seeds),
            Strategy::SupportFirst
            | Strategy::ArchersFirst
            | Strategy::BestBlow
            | Strategy::Planner => self.play(dice_seeds),
        }
    }

    /// The skirmish of that seed, to watch.
    pub(super) fn fight(&self, dice_seed: DiceSeed) -> Result<SkirmishFight, Error> {
        let fight =
            SkirmishFight::new(self.rules.clone(), Player::Computer(self.targeting), dice_seed)?;
        Ok(fight.commanded_by(self.commander.map(Player::Computer)))
    }
}

impl<T: Targeting + Sync> Experiment for Skirmishes<T> {
    type Findings = Tally;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tally, Error> {
        self.count(&self.targeting, dice_seeds)
    }
}

/// Plays the plain skirmish of that seed from its start to its end, in the memory of an earlier one.
#[inline(never)]
fn play_anew(
    skirmish: &mut Skirmish,
    rules: &SkirmishRules,
    targeting: &impl Targeting,
    dice_seed: DiceSeed,
) -> Result<Outcome, Error> {
    skirmish.restart(rules, &mut dice_seed.opening());
    play_out::plain_skirmish(
        skirmish,
        #[inline(always)]
        |skirmish, dice| targeting.choose(skirmish, dice),
        FightDice::as_in_game(dice_seed),
    )
}
