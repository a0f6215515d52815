//! Changes to the rules. Relics, tiers and the tricks of foes are all lists of `Change`s.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::change::{Change, Who};
use crate::content::file::{MAX_BLURB, MAX_NAME, is_default};
use crate::model::{Creature, Status};

/// A relic, a tier or a foe's trick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Modifier {
    /// Its name.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// What it does, as the player is told.
    #[schemars(length(max = MAX_BLURB))]
    pub text: String,
    /// The name of its sprite, if it has one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = MAX_NAME))]
    pub icon: String,
    /// How a relic is come by. Those of format 1 are all alike.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rarity: Option<Rarity>,
    /// The name of the way to play that a relic serves, if it serves one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = MAX_NAME))]
    pub build: String,
    /// Whether a relic that shops trade in can do harm.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) drawback: bool,
    #[schemars(length(max = 16))]
    pub(super) changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Rarity {
    /// A starter brings it.
    Starter,
    Common,
    Uncommon,
    Rare,
    /// A boss leaves it, and it has a drawback.
    Boss,
    /// One event gives it.
    Event,
    /// It only harms.
    Curse,
}

impl Rarity {
    /// Whether shops buy and sell it.
    pub const fn is_traded(self) -> bool {
        matches!(self, Self::Common | Self::Uncommon | Self::Rare)
    }
}

/// A number that modifiers raise or lower. Each starts at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RunSetting {
    /// The per cent of full health that the standing regain after a win.
    Mending,
    /// The per cent of full health with which the fallen get up after a win.
    Revival,
    /// The per cent of full health that a night at a camp restores.
    Sleep,
    /// The per cent by which training raises health and power.
    Training,
    /// The per cent by which tempering raises the damage of weapons.
    Tempering,
    /// The turns after which nothing heals or shields.
    Fatigue,
    /// The per cent of their energy that foes lack at the start.
    FoeWeariness,
    /// At 1, weaknesses and resistances change places. At 2 they change back.
    Inversion,
    /// The hero's shield, in per cent of its speed.
    HeroShield,
    /// Added to the number of enemies in a skirmish.
    Enemies,
    /// Added to the per cent of its damage that an enemy deals in a skirmish.
    EnemyDamage,
    /// Added to the per cent of their damage that the hero's weapons deal.
    WeaponDamage,
    /// Above 0, the hero keeps the strongest weapon in hand.
    Grip,
    /// Added to the per cent of its gold that a win pays.
    Income,
    /// Added to the per cent of their prices that shops ask.
    Prices,
    /// The per cent of their energy that the team lacks at the start.
    Weariness,
}

/// The modifiers that are in force together.
pub(super) struct InForce<'a>(pub Vec<&'a Modifier>);

impl InForce<'_> {
    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.0.iter().flat_map(|modifier| &modifier.changes)
    }

    /// `base` plus every change to that setting, and never under 0.
    pub fn adjusted(&self, wanted: RunSetting, base: u32) -> u32 {
        let amounts = self.changes().filter_map(|change| {
            let &Change::Setting { setting, by } = change else { return None };
            (setting == wanted).then_some(by)
        });
        base.saturating_add_signed(amounts.sum())
    }

    pub fn setting(&self, setting: RunSetting) -> u32 {
        self.adjusted(setting, 0)
    }

    /// The statuses that they bring to a fight.
    pub fn statuses(&self) -> impl Iterator<Item = &Status> {
        let lists = self.changes().filter_map(|it| {
            if let Change::Statuses { statuses } = it { Some(statuses) } else { None }
        });
        lists.flatten().map(|status| &status.0)
    }

    /// Whether the attacks of a creature that is all of `roles` lose their types.
    pub fn untypes(&self, roles: &[Who]) -> bool {
        self.changes().any(|change| matches!(change, Change::Untype { who } if roles.contains(who)))
    }

    /// A creature as it fights, when it is all of `roles`.
    pub fn outfit(&self, base: &Creature, roles: &[Who]) -> Creature {
        let mut creature = base.clone();
        for Modifier { name, changes, .. } in &self.0 {
            for change in changes {
                if change.who().is_some_and(|who| roles.contains(&who)) {
                    change.apply(name, &mut creature, base);
                }
            }
        }
        creature
    }
}
