//! All that is settled when a run begins.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::shop::Trade;
use super::{Consumable, Event, Modifier, Prize, Stop, Stored};
use crate::ai::Level;
use crate::content::file::{MAX_NAME, Word, is_default};
use crate::model::limits::{MAX_AMOUNT, MAX_ENEMIES, MAX_ROLES, MAX_TEAM};
use crate::model::{Attack, Creature, Rules, SkirmishRules, Weapon};

/// The most stages side by side on one floor.
pub(super) const LANES: usize = 3;
/// The most of anything that a course lists.
pub(super) const MOST: usize = 200;

/// The map of one run, with its rules and all that can be won on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Course {
    /// The UTC date, if this is a daily run.
    #[schemars(length(max = 10))]
    pub daily: Option<String>,
    /// The tiers in force, easiest first.
    #[schemars(length(min = 1, max = MOST))]
    pub tiers: Vec<Modifier>,
    /// What is special about a daily run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twist: Option<Modifier>,
    /// What the player may start with.
    #[schemars(length(min = 1, max = 9))]
    pub starters: Vec<Starter>,
    /// The acts, in order.
    #[schemars(length(min = 1, max = 9))]
    pub acts: Vec<Act>,
    pub(super) rules: Stored<Rules>,
    /// Its `roles` are all that a horde can name.
    pub(super) skirmish: Stored<SkirmishRules>,
    pub(super) stock: Stock,
}

/// A first creature, and the relic that comes with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Starter {
    pub creature: Stored<Creature>,
    pub relic: Modifier,
}

/// What rewards are drawn from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Stock {
    pub recruits: Vec<Stored<Creature>>,
    pub attacks: Vec<Stored<Attack>>,
    pub weapons: Vec<Stored<Weapon>>,
    pub relics: Vec<Modifier>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub consumables: Vec<Consumable>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trade: Trade,
    /// Whether what has been offered is never offered again. In a run of format 1 it may be.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers_once: bool,
}

/// A few floors that end in a boss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Act {
    /// Its name.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// The stages of each floor, by lane. A run passes through one on each.
    #[schemars(length(min = 1, max = 9), inner(length(min = 1, max = LANES)))]
    pub floors: Vec<Vec<Stage>>,
    #[schemars(range(min = 1, max = 1000))]
    pub(super) quality: u32,
    /// What its camps offer.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 3))]
    pub camp: Vec<Prize>,
}

/// One place on the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Stage {
    /// What happens here.
    pub kind: Kind,
    /// The name of its scenery's sprite.
    #[schemars(length(max = MAX_NAME))]
    pub backdrop: String,
    /// How well the foes play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Word<Level>>,
    /// The creatures to beat, the lead first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_TEAM))]
    pub(super) foes: Vec<Stored<Creature>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) horde: Option<Horde>,
    /// What is special about the fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trick: Option<Modifier>,
    /// The kinds of reward that are offered afterwards.
    #[schemars(length(max = 3))]
    pub prizes: Vec<Prize>,
    /// The gold that a win pays, before any modifier.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(max = MAX_AMOUNT))]
    pub gold: u32,
    /// What lies between it and the next floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Stop>,
    /// The lanes of the next floor that it leads to.
    #[schemars(length(max = LANES))]
    pub exits: Vec<usize>,
}

/// The kinds of stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// One of the team against one foe.
    Duel,
    /// The team against a team.
    Battle,
    /// A hard team with a trick.
    Elite,
    /// One of the team, with the weapons, against a horde.
    Skirmish,
    /// No fight. Only runs of format 1 have a camp as a stage.
    Camp,
    /// The end of an act.
    Boss,
}

/// The enemies of a skirmish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Horde {
    /// How many they are.
    #[schemars(range(min = 1, max = MAX_ENEMIES))]
    pub enemies: u32,
    /// The range of their health.
    #[schemars(inner(range(min = 1, max = MAX_AMOUNT)))]
    pub health: [u32; 2],
    /// The range of their shields.
    #[schemars(inner(range(max = MAX_AMOUNT)))]
    pub shield: [u32; 2],
    /// The range of their weapons' damage.
    #[schemars(inner(range(max = MAX_AMOUNT)))]
    pub damage: [u32; 2],
    /// The names of their roles, in their order. In a plan, those that they are drawn from.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_ROLES))]
    pub(super) roles: Vec<String>,
}

impl Course {
    /// The tier, counted from 1.
    pub fn tier(&self) -> usize {
        self.tiers.len()
    }

    /// Every floor of every act, in order.
    pub fn floors(&self) -> impl Iterator<Item = &[Stage]> + Clone {
        self.acts.iter().flat_map(|act| &act.floors).map(Vec::as_slice)
    }

    /// The number of the act that holds a floor, and that of the act's first floor.
    /// A floor past the end counts as in the last act.
    pub fn act_of(&self, floor: usize) -> (usize, usize) {
        let (mut act, mut first) = (0, 0);
        while act + 1 < self.acts.len() && floor >= first + self.acts[act].floors.len() {
            first += self.acts[act].floors.len();
            act += 1;
        }
        (act, first)
    }
}

impl Stage {
    /// The last stage of an act has no exits, and leads to every lane of the next.
    pub(super) fn leads_to(&self, lane: usize) -> bool {
        self.exits.is_empty() || self.exits.contains(&lane)
    }

    /// The boss, if it is a boss's stage.
    pub fn boss(&self) -> Option<&Creature> {
        self.foes.first().filter(|_| self.kind == Kind::Boss).map(|boss| &boss.0)
    }
}

impl Kind {
    /// Whether one creature fights it alone.
    pub const fn is_solo(self) -> bool {
        matches!(self, Self::Duel | Self::Skirmish)
    }
}
