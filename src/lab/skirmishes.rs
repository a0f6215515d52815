use super::{Error, Experiment, Tally};
use crate::battle::skirmish::{Skirmish, Targeting};
use crate::battle::{Fate, Outcome};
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

    /// Memory for [`Skirmishes::fight`] to play in.
    pub(super) fn ground(&self) -> Result<Skirmish, Error> {
        Ok(Skirmish::new(&self.rules, &mut Fate::new(0).opening())?)
    }

    /// Plays the skirmish of that fate from its start to its end.
    #[inline(never)]
    pub(super) fn fight(&self, skirmish: &mut Skirmish, fate: Fate) -> Result<Outcome, Error> {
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

impl<T: Targeting + Sync> Experiment for Skirmishes<T> {
    type Findings = Tally;

    fn play(&self, fates: impl Iterator<Item = Fate>) -> Result<Tally, Error> {
        let (mut skirmish, mut tally) = (self.ground()?, Tally::default());
        for fate in fates {
            tally.record(self.fight(&mut skirmish, fate)?, Side::First, skirmish.rounds());
        }
        Ok(tally)
    }
}
