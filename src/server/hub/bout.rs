//! One fight between people, as its referee holds it: the only copy that rolls dice.

use std::sync::Arc;

use super::House;
use super::dice::SecretDice;
use crate::battle::DiceSeed;
use crate::battle::duel::Deal;
use crate::content::Catalogue;
use crate::game::{Choice, Contest, DuelFight, Fight, Forfeit, Player, SkirmishFight};

use crate::model::{Creature, OutOfRange, PerSide};
use crate::session::online::{FightSetup, TeamSource};

pub struct Bout {
    /// Names its row in the database, and its replay.
    pub id: String,
    pub dice: SecretDice,
    pub fight: Arc<Fight>,
}

impl Bout {
    pub fn new(
        setup: &FightSetup,
        picks: &PerSide<Option<Vec<Creature>>>,
        names: PerSide<String>,
        house: &House,
    ) -> Result<Self, OutOfRange> {
        let (seed, dice) = house.dice.next_fight();
        let mut fight: Fight = match setup {
            FightSetup::Duel(contest, sources) => {
                let teams = PerSide::from_fn(|side| match &sources[side] {
                    TeamSource::Named(team) => Some(team.clone()),
                    TeamSource::Dealt => None,
                    TeamSource::Picked => picks[side].clone(),
                });
                duel(*contest, &teams, seed, &house.catalogue)?.into()
            }
            FightSetup::Skirmish(rules) => {
                let fight = SkirmishFight::new(rules.clone(), Player::Human, seed)?;
                fight.commanded_by(Some(Player::Human)).into()
            }
        };
        fight.put_online(names);
        let id = format!("online-{:016x}", rand::random::<u64>());
        Ok(Self { id, dice, fight: Arc::new(fight) })
    }

    /// Plays the choice that follows `step` others. Returns whether the rules allowed it.
    pub fn play(&mut self, step: usize, choice: Choice) -> bool {
        step == self.fight.step_count()
            && Arc::make_mut(&mut self.fight)
                .apply_with(choice, &mut self.dice.combat(step))
                .is_ok()
    }

    /// Returns whether the fight was still under way.
    pub fn forfeit(&mut self, forfeit: Forfeit) -> bool {
        self.fight.mover().is_some() && Arc::make_mut(&mut self.fight).give_up(forfeit).is_ok()
    }
}

/// A side with no team is dealt one.
fn duel(
    contest: Contest,
    teams: &PerSide<Option<Vec<Creature>>>,
    seed: DiceSeed,
    catalogue: &Catalogue,
) -> Result<DuelFight, OutOfRange> {
    let rules = contest.rules(catalogue);
    let roster = catalogue.dealt(rules);
    let deal = Deal::new(roster.len(), contest.size(), &mut seed.deal())?;
    let teams = PerSide::from_fn(|side| {
        let dealt = || deal.teams()[side].iter().map(|&place| roster[place].clone()).collect();
        teams[side].clone().unwrap_or_else(dealt)
    });
    DuelFight::new(rules.clone(), teams, PerSide([Player::Human; 2]), seed)
}
