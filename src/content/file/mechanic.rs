use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{EffectFile, MAX_NAME, Word, condition, is_default};
use crate::model::limits::{MAX_CONDITIONS, MAX_EFFECTS, MAX_MECHANICS, MAX_STATUS_TURNS};
use crate::model::{
    Condition, Look, Mechanic, Scope, Status, StatusId, Trait, TraitKind, Trigger, Type,
};

/// The most characters in an intent, which should fit on one row of a fight.
const MAX_INTENT: usize = 60;

/// One rule: when it acts, on what conditions, and what it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Mechanic", deny_unknown_fields)]
pub struct MechanicFile {
    /// When it acts.
    pub(super) when: Word<Trigger>,
    /// It acts only if all of these hold, such as `wounded`, `foe Fire`, `under rain` or `attack heavy`.
    #[serde(rename = "if", default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_CONDITIONS), inner(length(min = 1, max = MAX_NAME)))]
    pub(super) conditions: Vec<String>,
    /// It does not act if any of these holds.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_CONDITIONS), inner(length(min = 1, max = MAX_NAME)))]
    pub(super) unless: Vec<String>,
    /// What it does, in order.
    #[schemars(length(max = MAX_EFFECTS))]
    pub(super) then: Vec<EffectFile>,
    /// Whether acting uses up its ability or item, or ends its status.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) once: bool,
}

/// Named mechanics that a creature has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Trait", deny_unknown_fields)]
pub struct TraitFile {
    /// Its name.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// What it is to its owner. A pack's lists of abilities and items need not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Word<TraitKind>>,
    /// What it does.
    #[schemars(length(max = MAX_MECHANICS))]
    pub(super) mechanics: Vec<MechanicFile>,
}

/// Mechanics that last for a while, on a creature, a side or the field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Status", deny_unknown_fields)]
pub struct StatusFile {
    /// What effects and conditions call it: letters a to z, digits and `-`.
    #[schemars(length(min = 1, max = StatusId::LONGEST))]
    pub id: String,
    /// The noun that is shown; its id if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: Option<String>,
    /// What it lies on; a creature if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    scope: Option<Word<Scope>>,
    /// How it is drawn.
    look: Word<Look>,
    /// How many of its holder's turns it lasts; on the field, turns of either side. If left out, until it is ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = MAX_STATUS_TURNS))]
    turns: Option<u8>,
    /// Whether it is wanted, so that a general cure or resistance leaves it alone.
    #[serde(default, skip_serializing_if = "is_default")]
    helpful: bool,
    /// Whether a creature loses it by leaving.
    #[serde(default, skip_serializing_if = "is_default")]
    ends_on_switch: bool,
    /// The types that cannot gain it, or that it passes by.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = Type::ALL.len()))]
    immune: Vec<Word<Type>>,
    /// What it announces to the other side, as the words after its holder's name, such as `looses a meltdown`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = MAX_INTENT))]
    intent: Option<String>,
    /// What it does to each creature that is under it.
    #[schemars(length(max = MAX_MECHANICS))]
    pub(super) mechanics: Vec<MechanicFile>,
}

/// An id that the check has passed; for any other, one that no status has.
pub(super) fn status_id(text: &str) -> StatusId {
    StatusId::new(text.trim()).unwrap_or(const { StatusId::new("-").unwrap() })
}

pub(super) fn convert<T, U: From<T>>(all: impl IntoIterator<Item = T>) -> Vec<U> {
    all.into_iter().map(U::from).collect()
}

impl From<MechanicFile> for Mechanic {
    fn from(file: MechanicFile) -> Self {
        let read =
            |texts: &[String]| texts.iter().filter_map(|it| condition::read(it).ok()).collect();
        Self {
            when: file.when.0,
            conditions: read(&file.conditions),
            exceptions: read(&file.unless),
            effects: convert(file.then),
            once: file.once,
        }
    }
}

impl From<&Mechanic> for MechanicFile {
    fn from(mechanic: &Mechanic) -> Self {
        let write = |all: &[Condition]| all.iter().copied().map(condition::write).collect();
        Self {
            when: Word(mechanic.when),
            conditions: write(&mechanic.conditions),
            unless: write(&mechanic.exceptions),
            then: convert(&mechanic.effects),
            once: mechanic.once,
        }
    }
}

impl From<TraitFile> for Trait {
    fn from(file: TraitFile) -> Self {
        let kind = file.kind.map(|word| word.0).unwrap_or_default();
        Self::new(file.name.trim(), kind, convert(file.mechanics))
    }
}

impl From<&Trait> for TraitFile {
    fn from(Trait { name, kind, mechanics }: &Trait) -> Self {
        let kind = (!is_default(kind)).then_some(Word(*kind));
        Self { name: name.clone(), kind, mechanics: convert(mechanics) }
    }
}

impl From<StatusFile> for Status {
    fn from(file: StatusFile) -> Self {
        Self {
            id: status_id(&file.id),
            name: file.name.unwrap_or(file.id).trim().to_owned(),
            scope: file.scope.map(|word| word.0).unwrap_or_default(),
            look: file.look.0,
            turns: file.turns,
            helpful: file.helpful,
            ends_on_switch: file.ends_on_switch,
            immune: file.immune.into_iter().map(|word| word.0).collect(),
            intent: file.intent,
            mechanics: convert(file.mechanics),
        }
    }
}

impl From<&Status> for StatusFile {
    fn from(status: &Status) -> Self {
        Self {
            id: status.id.as_str().to_owned(),
            name: (status.name != status.id.as_str()).then(|| status.name.clone()),
            scope: (!is_default(&status.scope)).then_some(Word(status.scope)),
            look: Word(status.look),
            turns: status.turns,
            helpful: status.helpful,
            ends_on_switch: status.ends_on_switch,
            immune: status.immune.iter().copied().map(Word).collect(),
            intent: status.intent.clone(),
            mechanics: convert(&status.mechanics),
        }
    }
}
