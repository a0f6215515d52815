//! What can be won.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Modifier, Stored};
use crate::model::{Attack, Creature, Weapon};

/// A kind of reward, as the map promises it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Prize {
    Recruit,
    Attack,
    Weapon,
    Relic,
    Sleep,
    Training,
    Tempering,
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
    /// The creature, if it is one.
    pub fn recruit(&self) -> Option<&Creature> {
        let Self::Recruit { creature } = self else { return None };
        Some(creature)
    }
}
