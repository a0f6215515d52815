//! What can be won.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Consumable, Modifier, Rarity, Stored};
use crate::content::file::MAX_NAME;
use crate::model::limits::MAX_AMOUNT;
use crate::model::{Attack, Creature, Weapon};

/// A kind of reward, as the map promises it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    Recruit,
    Attack,
    Weapon,
    Relic,
    /// One that is rare, or at least uncommon.
    RareRelic,
    /// A strong one with a drawback.
    BossRelic,
    Curse,
    Consumable,
    Gold,
    Sleep,
    /// A shop's shorter sleep.
    Healing,
    Training,
    Tempering,
    Cleansing,
}

/// One thing on offer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Reward {
    /// It joins the team, in someone's place if the team is full.
    Recruit { creature: Stored<Creature> },
    /// One creature learns it, in another's place if its slots are full.
    Attack { attack: Stored<Attack> },
    /// It goes on the rack, in the weakest one's place if the rack is full.
    Weapon { weapon: Stored<Weapon> },
    /// It holds for the rest of the run.
    Relic { relic: Modifier },
    /// It takes a slot, in another's place if they are full.
    Consumable { consumable: Consumable },
    Gold {
        #[schemars(range(max = MAX_AMOUNT))]
        amount: u32,
    },
    /// The curse of that name is lifted.
    Cleansing {
        #[schemars(length(max = MAX_NAME))]
        curse: String,
    },
    /// Everyone regains this much of their full health.
    Sleep {
        #[schemars(range(max = 1000))]
        percent: u32,
    },
    /// One creature's health and power rise by this much.
    Training {
        #[schemars(range(max = 1000))]
        percent: u32,
    },
    /// Every weapon's damage rises by this much.
    Tempering {
        #[schemars(range(max = 1000))]
        percent: u32,
    },
}

impl Reward {
    /// The word for its kind in files and JSON.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Recruit { .. } => "recruit",
            Self::Attack { .. } => "attack",
            Self::Weapon { .. } => "weapon",
            Self::Relic { .. } => "relic",
            Self::Consumable { .. } => "consumable",
            Self::Gold { .. } => "gold",
            Self::Cleansing { .. } => "cleansing",
            Self::Sleep { .. } => "sleep",
            Self::Training { .. } => "training",
            Self::Tempering { .. } => "tempering",
        }
    }

    /// Its own name, if it is a thing that has one.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Recruit { creature } => Some(&creature.name),
            Self::Attack { attack } => Some(&attack.name),
            Self::Weapon { weapon } => Some(&weapon.name),
            Self::Relic { relic } => Some(&relic.name),
            Self::Consumable { consumable } => Some(&consumable.name),
            Self::Gold { .. }
            | Self::Cleansing { .. }
            | Self::Sleep { .. }
            | Self::Training { .. }
            | Self::Tempering { .. } => None,
        }
    }

    /// Whether it takes nothing away, and harms in no way.
    pub(super) fn is_pure_gain(&self) -> bool {
        match self {
            Self::Relic { relic } => relic.rarity.is_some_and(Rarity::is_traded) && !relic.drawback,
            Self::Recruit { .. } | Self::Attack { .. } | Self::Weapon { .. } => false,
            Self::Consumable { .. }
            | Self::Gold { .. }
            | Self::Cleansing { .. }
            | Self::Sleep { .. }
            | Self::Training { .. }
            | Self::Tempering { .. } => true,
        }
    }

    /// The creature, if it is one.
    pub fn recruit(&self) -> Option<&Creature> {
        let Self::Recruit { creature } = self else { return None };
        Some(creature)
    }
}
