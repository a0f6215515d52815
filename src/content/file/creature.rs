use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effect::EffectFile;
use super::mechanic::convert;
use super::{MAX_BLURB, MAX_NAME, MechanicFile, MechanicsCheck, TraitFile, Word, is_default};
use crate::content::{Place, Problems};
use crate::model::limits::{MAX_AMOUNT, MAX_ATTACKS, MAX_EFFECTS, MAX_MECHANICS, MAX_TRAITS};
use crate::model::{Attack, Creature, Perks, Trigger, Type, Typing};

/// A creature.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Creature", deny_unknown_fields)]
pub struct CreatureFile {
    /// Its name, which no other creature may have in any letter case.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// A line of character.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_BLURB))]
    blurb: String,
    /// One or two types. Without any, every attack is neutral against it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 2))]
    types: Vec<Word<Type>>,
    /// Its full health.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    health: u32,
    /// Its full energy, which pays for attacks.
    #[schemars(range(max = MAX_AMOUNT))]
    energy: u32,
    /// The faster creature moves first.
    #[schemars(range(max = MAX_AMOUNT))]
    speed: u32,
    /// Its attacks, in menu order.
    #[schemars(length(min = 1, max = MAX_ATTACKS))]
    pub(in crate::content) attacks: Vec<AttackFile>,
    /// Advantages that work by themselves under arena rules.
    #[serde(default, skip_serializing_if = "is_default")]
    perks: PerksFile,
    /// Named mechanics that it always has under arena rules.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_TRAITS))]
    pub(in crate::content) traits: Vec<TraitFile>,
}

/// An attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Attack", deny_unknown_fields)]
pub struct AttackFile {
    /// Its name.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub(in crate::content) name: String,
    /// Its type. Without one it is neutral against everything.
    #[serde(rename = "type", skip_serializing_if = "is_default")]
    kind: Option<Word<Type>>,
    /// The middle of its damage range; 0 for an attack that only carries effects.
    #[schemars(range(max = MAX_AMOUNT))]
    power: u32,
    /// Its chance to hit, in per cent.
    #[schemars(range(max = 100))]
    accuracy: u32,
    /// The energy that it costs.
    #[schemars(range(max = MAX_AMOUNT))]
    difficulty: u32,
    /// What else a hit does under arena rules, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_EFFECTS))]
    effects: Vec<EffectFile>,
    /// Mechanics that its user has while it makes this attack.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_MECHANICS))]
    mechanics: Vec<MechanicFile>,
}

/// Advantages that work by themselves under arena rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "Perks", deny_unknown_fields)]
pub struct PerksFile {
    /// Added to the chance of a critical hit, in points.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(max = 100))]
    keen: u32,
    /// Added to the shield that a guard gives, in per cent of full health.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(max = 100))]
    bulwark: u32,
    /// A shield on entering the fight or switching in, in per cent of full health.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(max = 100))]
    entrance: u32,
    /// Health regained after each of its own turns, in per cent of full health.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(max = 100))]
    regrowth: u32,
    /// Health regained each turn on the bench, in per cent of full health.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(max = 100))]
    repose: u32,
    /// The per cent of damage taken that the attacker loses.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(max = 100))]
    thorns: u32,
    /// Its attack rises one stage when it knocks a creature out.
    #[serde(skip_serializing_if = "is_default")]
    momentum: bool,
    /// Its attack rises one stage when a hit takes it below half health.
    #[serde(skip_serializing_if = "is_default")]
    rage: bool,
}

impl CreatureFile {
    /// Reports what the schema cannot express.
    pub fn check(&self, place: &Place, check: &mut MechanicsCheck) {
        for (index, attack) in self.attacks.iter().enumerate() {
            attack.check(&place.field("attacks").item(index), check);
        }
        for (index, file) in self.traits.iter().enumerate() {
            check.of_trait(file, &place.field("traits").item(index));
        }
        let names = self.attacks.iter().map(|attack| &*attack.name);
        check.problems.duplicates(names, |index| place.field("attacks").item(index).field("name"));
    }

    /// A set that a player builds need not pass this, as it fights under arena rules.
    pub fn check_for_classic(&self, place: &Place, problems: &mut Problems) {
        if self.attacks.iter().all(|attack| Attack::from(attack.clone()).is_effect_only()) {
            problems.add(
                place.field("attacks"),
                "every attack only carries effects, which leaves none for a classic duel",
                "give one of them some power",
            );
        }
    }

    /// Whether format 1 can hold it.
    pub fn fits_format_1(&self) -> bool {
        let fits = |attack: &AttackFile| {
            attack.mechanics.is_empty() && attack.effects.iter().all(EffectFile::fits_format_1)
        };
        self.traits.is_empty() && self.attacks.iter().all(fits)
    }
}

impl AttackFile {
    pub(in crate::content) fn check(&self, place: &Place, check: &mut MechanicsCheck) {
        check.effects(&self.effects, Trigger::Hits, &place.field("effects"));
        check.attack_mechanics(&self.mechanics, place);
    }
}

impl From<CreatureFile> for Creature {
    fn from(file: CreatureFile) -> Self {
        Self {
            name: file.name.trim().to_owned(),
            blurb: file.blurb,
            typing: Typing::new(file.types.iter().map(|word| word.0)).unwrap_or_default(),
            health: file.health,
            energy: file.energy,
            speed: file.speed,
            attacks: file.attacks.into_iter().map(Attack::from).collect(),
            perks: file.perks.into(),
            traits: convert(file.traits),
        }
    }
}

impl From<&Creature> for CreatureFile {
    fn from(creature: &Creature) -> Self {
        Self {
            name: creature.name.clone(),
            blurb: creature.blurb.clone(),
            types: creature.typing.iter().map(Word).collect(),
            health: creature.health,
            energy: creature.energy,
            speed: creature.speed,
            attacks: creature.attacks.iter().map(AttackFile::from).collect(),
            perks: (&creature.perks).into(),
            traits: convert(&creature.traits),
        }
    }
}

impl From<AttackFile> for Attack {
    fn from(file: AttackFile) -> Self {
        Self {
            kind: file.kind.map(|word| word.0),
            effects: convert(file.effects),
            mechanics: convert(file.mechanics),
            ..Self::new(file.name.trim(), file.power, file.accuracy, file.difficulty)
        }
    }
}

impl From<&Attack> for AttackFile {
    fn from(attack: &Attack) -> Self {
        Self {
            name: attack.name.clone(),
            kind: attack.kind.map(Word),
            power: attack.power,
            accuracy: attack.accuracy,
            difficulty: attack.difficulty,
            effects: convert(&attack.effects),
            mechanics: convert(&attack.mechanics),
        }
    }
}

impl From<PerksFile> for Perks {
    fn from(file: PerksFile) -> Self {
        let PerksFile { keen, bulwark, entrance, regrowth, repose, thorns, momentum, rage } = file;
        Self { keen, bulwark, entrance, regrowth, repose, thorns, momentum, rage }
    }
}

impl From<&Perks> for PerksFile {
    fn from(perks: &Perks) -> Self {
        let Perks { keen, bulwark, entrance, regrowth, repose, thorns, momentum, rage } = *perks;
        Self { keen, bulwark, entrance, regrowth, repose, thorns, momentum, rage }
    }
}
