use super::{Error, Experiment, Tally};
use crate::ai::Strategy;
use crate::battle::skirmish::{Skirmish, Targeting};
use crate::battle::{Fate, Outcome};
use crate::game::{Player, SkirmishGame};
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

    /// Plays the skirmish of that fate from its start to its end, in the memory of an earlier one.
    #[inline(never)]
    fn fight(&self, skirmish: &mut Skirmish, fate: Fate) -> Result<Outcome, Error> {
        skirmish.restart(&self.rules, &mut fate.opening());
        loop {
            if let Some(outcome) = skirmish.outcome() {
                return Ok(outcome);
            }
            let round = skirmish.rounds();
            let target = self.targeting.choose(skirmish, &mut fate.choices(round));
            skirmish
                .apply(target, &mut fate.combat(round), &mut ())
                .map_err(|refusal| Error::refused(fate, round, refusal))?;
        }
    }
}

impl Skirmishes<Strategy> {
    /// The skirmish of that fate, to watch.
    pub(super) fn game(&self, fate: Fate) -> Result<SkirmishGame, Error> {
        Ok(SkirmishGame::new(self.rules.clone(), Player::Computer(self.targeting), fate)?)
    }
}

impl<T: Targeting + Sync> Experiment for Skirmishes<T> {
    type Findings = Tally;

    fn play(&self, fates: impl Iterator<Item = Fate>) -> Result<Tally, Error> {
        let (mut skirmish, mut tally) =
            (Skirmish::new(&self.rules, &mut Fate::new(0).opening())?, Tally::default());
        for fate in fates {
            tally.record(self.fight(&mut skirmish, fate)?, Side::First, skirmish.rounds());
        }
        Ok(tally)
    }
}
