//! One fight between people, as its referee holds it: the only copy that rolls dice.

use std::sync::Arc;

use super::House;
use super::dice::SecretDice;
use crate::battle::DiceSeed;
use crate::battle::duel::{Action, Deal};
use crate::game::{Contest, DuelFight, Forfeit, Occasion, Player};
use crate::host::fresh_seed;
use crate::model::{Creature, OutOfRange, PerSide};

pub struct Bout {
    /// Names its row in the database, and its replay.
    pub id: String,
    pub dice: SecretDice,
    pub fight: Arc<DuelFight>,
}

impl Bout {
    /// A side with no team is dealt one.
    pub fn new(
        contest: Contest,
        teams: PerSide<Option<Vec<Creature>>>,
        names: PerSide<String>,
        house: &House,
    ) -> Result<Self, OutOfRange> {
        // It decides only what is settled before the first move: the deal, the coin and the backdrop.
        let seed = DiceSeed::new(fresh_seed());
        let roster = house.catalogue.dealt(contest.rules(&house.catalogue));
        let deal = Deal::new(roster.len(), contest.size(), &mut seed.deal())?;
        let teams = PerSide::from_fn(|side| {
            let dealt = || deal.teams()[side].iter().map(|&place| roster[place].clone()).collect();
            teams[side].clone().unwrap_or_else(dealt)
        });
        let (rules, players) = (contest.rules(&house.catalogue), PerSide([Player::Human; 2]));
        let mut fight = DuelFight::new(rules.clone(), teams, players, seed)?;
        (fight.occasion, fight.names) = (Occasion::Online, names.map(Some));
        let id = format!("online-{:016x}", rand::random::<u64>());
        Ok(Self { id, dice: SecretDice::fresh(), fight: Arc::new(fight) })
    }

    /// Plays the action that follows `step` others. Returns whether the rules allowed it.
    pub fn play(&mut self, step: usize, action: Action) -> bool {
        step == self.fight.steps().len()
            && Arc::make_mut(&mut self.fight).play_with(action, &mut self.dice.combat(step)).is_ok()
    }

    pub fn forfeit(&mut self, forfeit: Forfeit) {
        Arc::make_mut(&mut self.fight).forfeit = Some(forfeit);
    }
}
