use schemars::JsonSchema;
use serde::Deserialize;

use super::{AttackFile, CreatureFile, MAX_NAME, Word};
use crate::content::Role;
use crate::model::limits::MAX_ATTACKS;

/// The most abilities that a creature chooses from.
const MAX_ABILITIES: usize = 4;

/// A creature, with what a player may choose for it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(rename = "Creature", deny_unknown_fields)]
pub(in crate::content) struct RosterEntry {
    #[serde(flatten)]
    pub creature: CreatureFile,
    /// What it is for in a team.
    pub role: Option<Word<Role>>,
    /// Attacks that a player may take in place of the others.
    #[serde(default)]
    #[schemars(length(max = MAX_ATTACKS))]
    pub spare_attacks: Vec<AttackFile>,
    /// The names of the abilities that it can have, the standard one first.
    #[serde(default)]
    #[schemars(length(max = MAX_ABILITIES), inner(length(min = 1, max = MAX_NAME)))]
    pub abilities: Vec<String>,
    /// The name of the item that it holds unless a player chooses another.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub item: Option<String>,
    /// Whether a random deal under classic rules can give it; true if left out.
    pub dealt_in_classic: Option<bool>,
}
