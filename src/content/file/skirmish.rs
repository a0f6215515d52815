use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::mechanic::convert;
use super::{Bearer, MAX_BLURB, MAX_NAME, SkirmishTraitFile, Word, change};
use crate::content::{Catalogue, Place, Problems};
use crate::model::limits::{MAX_AMOUNT, MAX_ENEMIES, MAX_ROLES, MAX_TURNS, MAX_WEAPONS};
use crate::model::{SkirmishRules, SkirmishTrait, Span, Switch, Switches, Weapon};

/// The two ends of a range, both included.
type Ends = [u32; 2];

/// A weapon for the hero of a skirmish.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(rename = "Weapon", deny_unknown_fields)]
pub(in crate::content) struct WeaponEntry {
    /// Its name, which no other weapon may have in any letter case.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// The range from which its damage is rolled, such as [70, 130].
    #[schemars(inner(range(max = MAX_AMOUNT)))]
    damage: Ends,
    /// The name of its trait, such as `cleave`.
    #[serde(rename = "trait")]
    pub special: Option<String>,
}

/// A weapon with its trait written out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct WeaponFile {
    #[schemars(length(min = 1, max = MAX_NAME))]
    name: String,
    #[schemars(inner(range(max = MAX_AMOUNT)))]
    damage: Ends,
    #[serde(skip_serializing_if = "Option::is_none")]
    special: Option<SkirmishTraitFile>,
}

/// A whole skirmish, weapons included. A number that is left out is the built-in one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SkirmishRulesFile {
    #[serde(flatten)]
    numbers: SkirmishNumbers,
    #[schemars(length(min = 1, max = MAX_WEAPONS))]
    inventory: Vec<WeaponFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_ROLES))]
    roles: Vec<SkirmishTraitFile>,
}

/// Changes to the skirmish. What is left out stays as it is.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(in crate::content) struct SkirmishChanges {
    #[serde(flatten)]
    pub numbers: SkirmishNumbers,
    /// The names of the hero's weapons, in the order of rotation.
    #[schemars(length(min = 1, max = MAX_WEAPONS))]
    pub inventory: Option<Vec<String>>,
    /// The names of the enemies' roles in order, repeated as often as it takes. `plain` is no role.
    #[schemars(length(max = MAX_ROLES))]
    pub roles: Option<Vec<String>>,
}

/// A named variation of the skirmish.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(rename = "Preset", deny_unknown_fields)]
pub(in crate::content) struct PresetFile {
    /// Its name.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// What makes it different, in a line.
    #[serde(default)]
    #[schemars(length(max = MAX_BLURB))]
    pub blurb: String,
    #[serde(flatten)]
    pub changes: SkirmishChanges,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(in crate::content) struct SkirmishNumbers {
    /// How many enemies the hero faces.
    #[schemars(range(min = 1, max = MAX_ENEMIES))]
    enemies: Option<usize>,
    /// The range of the hero's health.
    #[schemars(inner(range(min = 1, max = MAX_AMOUNT)))]
    hero_health: Option<Ends>,
    /// The range of the hero's shield.
    #[schemars(inner(range(max = MAX_AMOUNT)))]
    hero_shield: Option<Ends>,
    /// The range of each enemy's health.
    #[schemars(inner(range(min = 1, max = MAX_AMOUNT)))]
    enemy_health: Option<Ends>,
    /// The range of each enemy's shield.
    #[schemars(inner(range(max = MAX_AMOUNT)))]
    enemy_shield: Option<Ends>,
    /// The range of each enemy weapon's damage.
    #[schemars(inner(range(max = MAX_AMOUNT)))]
    enemy_damage: Option<Ends>,
    /// How many strikes in a hundred deal double.
    #[schemars(range(max = 100))]
    critical: Option<u32>,
    /// The per cent of its current damage that a weapon loses with each strike.
    #[schemars(range(max = 100))]
    wear: Option<u32>,
    /// The per cent of its new damage under which a weapon never wears.
    #[schemars(range(max = 100))]
    wear_floor: Option<u32>,
    /// In how many rounds of a hundred a fighter heals.
    #[schemars(range(max = 100))]
    heal_chance: Option<u32>,
    /// The range of a heal.
    #[schemars(inner(range(max = MAX_AMOUNT)))]
    heal: Option<Ends>,
    /// The shield that each fighter regains in a round.
    #[schemars(range(max = MAX_AMOUNT))]
    shield_regain: Option<u32>,
    /// The skirmish is a draw after this many rounds.
    #[schemars(range(min = 1, max = MAX_TURNS))]
    round_limit: Option<u32>,
    /// The rules that are switched off.
    without: Option<Vec<Word<Switch>>>,
}

fn span([one_end, other_end]: Ends) -> Span {
    Span::new(one_end, other_end)
}

fn ends(span: Span) -> Ends {
    [span.low(), span.high()]
}

/// What the first pack's numbers are written over.
pub(in crate::content) fn blank_skirmish() -> SkirmishRules {
    SkirmishRules {
        enemies: 1,
        hero_health: Span::exactly(1),
        hero_shield: Span::default(),
        inventory: Vec::new(),
        enemy_health: Span::exactly(1),
        enemy_shield: Span::default(),
        enemy_damage: Span::default(),
        critical: 0,
        wear: 0,
        wear_floor: 0,
        heal_chance: 0,
        heal: Span::default(),
        shield_regain: 0,
        round_limit: 1,
        switches: Switches::default(),
        roles: Vec::new(),
    }
}

impl WeaponEntry {
    pub fn with(self, special: Option<SkirmishTrait>) -> Weapon {
        Weapon { special, ..Weapon::new(self.name.trim(), span(self.damage)) }
    }
}

impl SkirmishRulesFile {
    /// Reports the faulty mechanics of its roles and weapons.
    pub fn check(&self, place: &Place, problems: &mut Problems) {
        for (index, role) in self.roles.iter().enumerate() {
            role.check(Bearer::Enemy, &place.field("roles").item(index), problems);
        }
        for (index, weapon) in self.inventory.iter().enumerate() {
            if let Some(special) = &weapon.special {
                let place = place.field("inventory").item(index).field("special");
                special.check(Bearer::Weapon, &place, problems);
            }
        }
    }

    /// Whether format 1 can hold it.
    pub fn fits_format_1(&self) -> bool {
        self.roles.is_empty() && self.inventory.iter().all(|weapon| weapon.special.is_none())
    }
}

impl SkirmishNumbers {
    pub fn apply(&self, rules: &mut SkirmishRules) {
        change(&mut rules.enemies, self.enemies);
        change(&mut rules.hero_health, self.hero_health.map(span));
        change(&mut rules.hero_shield, self.hero_shield.map(span));
        change(&mut rules.enemy_health, self.enemy_health.map(span));
        change(&mut rules.enemy_shield, self.enemy_shield.map(span));
        change(&mut rules.enemy_damage, self.enemy_damage.map(span));
        change(&mut rules.critical, self.critical);
        change(&mut rules.wear, self.wear);
        change(&mut rules.wear_floor, self.wear_floor);
        change(&mut rules.heal_chance, self.heal_chance);
        change(&mut rules.heal, self.heal.map(span));
        change(&mut rules.shield_regain, self.shield_regain);
        change(&mut rules.round_limit, self.round_limit);
        if let Some(without) = &self.without {
            rules.switches = Switches::default();
            without.iter().for_each(|switch| rules.switches.set(switch.0, false));
        }
    }
}

impl From<SkirmishRulesFile> for SkirmishRules {
    fn from(file: SkirmishRulesFile) -> Self {
        let mut rules = Catalogue::builtin().skirmish_rules().clone();
        file.numbers.apply(&mut rules);
        (rules.inventory, rules.roles) = (convert(file.inventory), convert(file.roles));
        rules
    }
}

impl From<&SkirmishRules> for SkirmishRulesFile {
    fn from(rules: &SkirmishRules) -> Self {
        let off = Switch::ALL.iter().copied().filter(|&switch| !rules.switches.is_on(switch));
        let numbers = SkirmishNumbers {
            enemies: Some(rules.enemies),
            hero_health: Some(ends(rules.hero_health)),
            hero_shield: Some(ends(rules.hero_shield)),
            enemy_health: Some(ends(rules.enemy_health)),
            enemy_shield: Some(ends(rules.enemy_shield)),
            enemy_damage: Some(ends(rules.enemy_damage)),
            critical: Some(rules.critical),
            wear: Some(rules.wear),
            wear_floor: Some(rules.wear_floor),
            heal_chance: Some(rules.heal_chance),
            heal: Some(ends(rules.heal)),
            shield_regain: Some(rules.shield_regain),
            round_limit: Some(rules.round_limit),
            without: Some(off.map(Word).collect()),
        };
        Self { numbers, inventory: convert(&rules.inventory), roles: convert(&rules.roles) }
    }
}

impl From<WeaponFile> for Weapon {
    fn from(file: WeaponFile) -> Self {
        Self {
            special: file.special.map(Into::into),
            ..Self::new(file.name.trim(), span(file.damage))
        }
    }
}

impl From<&Weapon> for WeaponFile {
    fn from(weapon: &Weapon) -> Self {
        let special = weapon.special.as_ref().map(Into::into);
        Self { name: weapon.name.clone(), damage: ends(weapon.damage), special }
    }
}
