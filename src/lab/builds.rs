//! Teams with their choices made at random, and battles between them.

use super::Error;
use super::play_out::{self, FightDice};
use crate::ai::{Level, Solver};
use crate::battle::duel::{Action, Battle, BattleSetup, Deal};
use crate::battle::{Dice, DiceSeed, Outcome, Stream};
use crate::content::{Build, Catalogue};
use crate::model::{Creature, PerSide};

/// How often a spare attack takes the place of another, in per cent. Any four of the six would too
/// often be a set that nobody would play.
const SPARE_CHANCE: u32 = 40;

pub type Teams = PerSide<Vec<Build>>;

/// Battles between built teams under a catalogue's arena rules, with one level on both sides.
#[derive(Clone, Debug)]
pub struct Sparring {
    pub catalogue: Catalogue,
    pub size: usize,
    pub level: Level,
}

impl Sparring {
    /// The creatures that `simulate` deals for that seed, with random choices.
    pub fn deal(&self, dice_seed: DiceSeed) -> Result<Teams, Error> {
        let mut dice = dice_seed.deal();
        let deal = Deal::new(self.catalogue.creatures().len(), self.size, &mut dice)?;
        Ok(deal.teams().map(|places| {
            let mut team = Vec::new();
            for &place in places {
                team.push(self.any_build(place, &team, &mut dice));
            }
            team
        }))
    }

    /// Any ability, any item that `others` leave, and now and then a spare attack.
    pub fn any_build(&self, creature: usize, others: &[Build], dice: &mut Stream) -> Build {
        let (mut build, options) =
            (Build::standard(&self.catalogue, creature), self.catalogue.options(creature));
        for spare in build.attacks.len()..options.attacks.len() {
            if dice.chance(SPARE_CHANCE)
                && let Some(slot) = any_of(0..build.attacks.len(), dice)
            {
                build.attacks[slot] = spare;
            }
        }
        build.ability = any_of(0..options.abilities.len(), dice);
        build.item = self.any_item(others, dice);
        build
    }

    pub fn any_item(&self, others: &[Build], dice: &mut Stream) -> Option<usize> {
        let is_free = |&item: &usize| others.iter().all(|other| other.item != Some(item));
        any_of((0..self.catalogue.items().len()).filter(is_free), dice)
    }

    pub fn fielded(&self, teams: PerSide<&[Build]>) -> PerSide<Vec<Creature>> {
        teams.map(|team| team.iter().map(|build| build.fielded(&self.catalogue)).collect())
    }

    /// Two teams of its size, ready for any number of battles.
    pub fn set_up(&self, teams: PerSide<&[Build]>) -> Result<BattleSetup, Error> {
        let (mut rules, teams) = (self.catalogue.arena_rules().clone(), self.fielded(teams));
        rules.keep_statuses_for(teams.0.iter().flatten());
        Ok(BattleSetup::new(rules, teams.0.into_iter().flatten().collect())?)
    }

    /// Plays one battle, showing `watch` each action and the position before it. Gives the last position too.
    pub fn play<'a>(
        &self,
        setup: &'a BattleSetup,
        dice_seed: DiceSeed,
        watch: &mut dyn FnMut(&Battle, Action),
    ) -> Result<(Outcome, Battle<'a>), Error> {
        let places: Vec<_> = (0..2 * self.size).collect();
        let (first, second) = places.split_at(self.size);
        let (mut battle, solver) = (
            setup.start(PerSide::new(first, second), &mut dice_seed.opening())?,
            Solver::default(),
        );
        let mut players = |battle: &Battle, dice: &mut Stream| {
            let action = self.level.choose(battle, &solver, dice);
            watch(battle, action);
            action
        };
        let outcome =
            play_out::battle(&mut battle, &mut players, FightDice::as_in_game(dice_seed))?;
        Ok((outcome, battle))
    }
}

pub(super) fn any_of(
    mut all: impl Iterator<Item = usize> + Clone,
    dice: &mut Stream,
) -> Option<usize> {
    let count = all.clone().count();
    all.nth(dice.roll(count as u32) as usize)
}
