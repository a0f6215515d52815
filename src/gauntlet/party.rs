//! What the player has: creatures, weapons, relics, consumables and gold.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::course::MOST;
use super::{CONSUMABLE_SLOTS, Consumable, Modifier, RACK_SIZE, Stored, TEAM_SIZE, scaled};
use crate::content::file::is_default;
use crate::model::limits::MAX_AMOUNT;
use crate::model::{Creature, Span, Weapon};

/// The team and its belongings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Party {
    /// The creatures, in the order in which they joined.
    #[schemars(length(max = TEAM_SIZE))]
    pub team: Vec<Member>,
    /// What the hero of a skirmish carries.
    #[schemars(length(min = 1, max = RACK_SIZE))]
    pub weapons: Vec<Stored<Weapon>>,
    /// The relics, in the order in which they were won.
    #[schemars(length(max = MOST))]
    pub relics: Vec<Modifier>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = CONSUMABLE_SLOTS))]
    pub consumables: Vec<Consumable>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(max = MAX_AMOUNT))]
    pub gold: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST))]
    pub passing: Vec<Passing>,
}

/// A blessing or a bane for one fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Passing {
    pub until: Until,
    pub modifier: Modifier,
}

/// The fight in which a passing modifier counts, and with which it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Until {
    /// The next one.
    Fight,
    /// The next boss's.
    Boss,
}

/// One of the team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Member {
    /// The creature with all that it has learnt, but without what relics lend it.
    pub creature: Stored<Creature>,
    /// The health that it has left.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub health: u32,
}

impl Member {
    pub(super) fn fresh(creature: Creature) -> Self {
        Self { health: creature.health, creature: Stored(creature) }
    }

    /// The share of its health that is left, from 0 to 1.
    pub fn fitness(&self) -> f64 {
        f64::from(self.health) / f64::from(self.creature.health)
    }

    /// Its health after regaining `percent` of the full amount. It is never left at 0.
    pub fn healed(&self, percent: u32) -> u32 {
        (self.health + scaled(self.creature.health, percent)).clamp(1, self.creature.health)
    }

    /// Its health after losing `percent` of the full amount. It keeps a point.
    pub fn wounded(&self, percent: u32) -> u32 {
        self.health.saturating_sub(scaled(self.creature.health, percent)).max(1)
    }

    /// Takes those per cents of its health and of its power. Its wounds stay as they are.
    pub(super) fn resize(&mut self, health: u32, power: u32) {
        let wounds = self.creature.health - self.health;
        self.creature = Stored(resized(&self.creature, health, power));
        self.health = self.creature.health.saturating_sub(wounds).max(1);
    }
}

impl Party {
    /// The share of the team's health that is left, from 0 to 1.
    pub fn fitness(&self) -> f64 {
        let total = |of: fn(&Member) -> u32| f64::from(self.team.iter().map(of).sum::<u32>());
        total(|member| member.health) / total(|member| member.creature.health).max(1.0)
    }

    /// The place of the weapon that a new one would push off the rack, if the rack is full.
    pub fn spare_weapon(&self) -> Option<usize> {
        let weakest =
            (0..self.weapons.len()).min_by_key(|&place| twice_mean_damage(&self.weapons[place]));
        weakest.filter(|_| self.weapons.len() >= RACK_SIZE)
    }

    pub(super) fn heal(&mut self, percent: u32) {
        self.team.iter_mut().for_each(|member| member.health = member.healed(percent));
    }

    pub(super) fn earn(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold).min(MAX_AMOUNT);
    }

    pub(super) fn temper(&mut self, percent: u32) {
        self.weapons.iter_mut().for_each(|it| *it = Stored(tempered(it, 100 + percent)));
    }

    /// Gives up the relic or the consumable of that name.
    pub(super) fn lose(&mut self, name: &str) {
        self.relics.retain(|relic| relic.name != name);
        if let Some(slot) = self.consumables.iter().rposition(|it| it.name == name) {
            self.consumables.remove(slot);
        }
    }

    pub(super) fn add_consumable(&mut self, consumable: Consumable) {
        self.consumables.truncate(CONSUMABLE_SLOTS - 1);
        self.consumables.push(consumable);
    }

    pub(super) fn add_weapon(&mut self, weapon: Stored<Weapon>) {
        match self.spare_weapon() {
            Some(place) => self.weapons[place] = weapon,
            None => self.weapons.push(weapon),
        }
    }
}

/// A creature with `percent` of its health and power.
pub(super) fn strengthened(creature: &Creature, percent: u32) -> Creature {
    resized(creature, percent, percent)
}

/// A creature with those per cents of its health and of its power.
pub(super) fn resized(creature: &Creature, health: u32, power: u32) -> Creature {
    let mut creature = creature.clone();
    creature.health = scaled(creature.health, health).max(1);
    creature.attacks.iter_mut().for_each(|attack| attack.power = scaled(attack.power, power));
    creature
}

/// A weapon with `percent` of its damage.
pub(super) fn tempered(weapon: &Weapon, percent: u32) -> Weapon {
    let [low, high] = [weapon.damage.low(), weapon.damage.high()].map(|end| scaled(end, percent));
    Weapon { damage: Span::new(low, high), ..weapon.clone() }
}

/// A whole number by which to compare weapons.
pub(super) fn twice_mean_damage(weapon: &Weapon) -> u32 {
    weapon.damage.low() + weapon.damage.high()
}
