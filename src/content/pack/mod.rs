//! The pack file.

mod check;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::Deserialize;

use super::file::{
    ArenaNumbers, ClassicNumbers, MAX_NAME, PresetFile, RosterEntry, SkirmishChanges,
    SkirmishTraitFile, SpriteFile, StatusFile, TraitFile, WeaponEntry,
};
use super::reader::{InvalidFile, Shape, read_shaped};
use super::{Catalogue, PackSummary};

const FORMAT: u32 = 2;
const MAX_PRESETS: usize = 50;

/// Creatures, abilities, items, statuses, sprites, weapons and rule numbers for Terminal Arena.
#[derive(Deserialize, JsonSchema)]
#[schemars(title = "Terminal Arena pack", deny_unknown_fields)]
pub(super) struct PackFile {
    /// Where an editor finds this schema. The game ignores it.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The version of the pack format.
    #[serde(rename = "format")]
    #[schemars(range(min = 1, max = FORMAT))]
    _format: u32,
    /// The creatures to add.
    #[serde(default)]
    pub creatures: Vec<RosterEntry>,
    /// The abilities to add. A creature can have those that its `abilities` names.
    #[serde(default)]
    pub abilities: Vec<TraitFile>,
    /// The items to add. Any creature can hold one.
    #[serde(default)]
    pub items: Vec<TraitFile>,
    /// The statuses, traps and field conditions to add.
    #[serde(default)]
    pub statuses: Vec<StatusFile>,
    /// Pictures, each under its creature's name, `weapon/` and its weapon's, or `enemy/` and its role's.
    #[serde(default)]
    #[schemars(extend("propertyNames" = {"type": "string", "minLength": 1, "maxLength": 2 * MAX_NAME}))]
    pub sprites: BTreeMap<String, SpriteFile>,
    /// The weapons to add. The hero carries those that `skirmish.inventory` names.
    #[serde(default)]
    pub weapons: Vec<WeaponEntry>,
    /// The weapon traits to add. A weapon has the one that its `trait` names.
    #[serde(default)]
    pub weapon_traits: Vec<SkirmishTraitFile>,
    /// The enemy roles to add. The enemies have those that `skirmish.roles` names.
    #[serde(default)]
    pub enemy_roles: Vec<SkirmishTraitFile>,
    /// Changes to the skirmish.
    pub skirmish: Option<SkirmishChanges>,
    /// Named variations of the skirmish, offered on its set-up screen.
    #[serde(default)]
    #[schemars(length(max = MAX_PRESETS))]
    pub skirmish_presets: Vec<PresetFile>,
    /// Changes to the classic duel.
    pub classic_rules: Option<ClassicNumbers>,
    /// Changes to the arena rules.
    pub arena_rules: Option<ArenaNumbers>,
}

/// Reads a pack that is to join `catalogue`.
pub(super) fn read(bytes: &[u8], catalogue: &Catalogue) -> Result<PackFile, InvalidFile> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<PackFile>);
    read_shaped(bytes, FORMAT, &SHAPE, |pack: &PackFile, problems| pack.check(catalogue, problems))
}

impl PackFile {
    pub fn summary(&self, source: String) -> PackSummary {
        let tidy = |name: &String| name.trim().to_owned();
        let sections = [
            self.skirmish.is_some().then_some("skirmish"),
            self.classic_rules.is_some().then_some("classic_rules"),
            self.arena_rules.is_some().then_some("arena_rules"),
        ];
        PackSummary {
            source,
            builtin: false,
            creatures: self.creatures.iter().map(|entry| tidy(&entry.creature.name)).collect(),
            abilities: self.abilities.iter().map(|ability| tidy(&ability.name)).collect(),
            items: self.items.iter().map(|item| tidy(&item.name)).collect(),
            statuses: self.statuses.iter().map(|status| tidy(&status.id)).collect(),
            weapons: self.weapons.iter().map(|weapon| tidy(&weapon.name)).collect(),
            weapon_traits: self.weapon_traits.iter().map(|it| tidy(&it.name)).collect(),
            enemy_roles: self.enemy_roles.iter().map(|role| tidy(&role.name)).collect(),
            sprites: self.sprites.keys().map(tidy).collect(),
            presets: self.skirmish_presets.iter().map(|preset| tidy(&preset.name)).collect(),
            changes: sections.into_iter().flatten().collect(),
        }
    }
}
