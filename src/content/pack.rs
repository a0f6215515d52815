//! The pack file, and the checks that compare one part of it with another.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::Deserialize;

use super::file::{
    ArenaNumbers, ClassicNumbers, CreatureFile, MAX_NAME, PresetFile, SkirmishChanges, SpriteFile,
    WeaponFile,
};
use super::reader::{InvalidFile, Place, Problems, Shape, read_shaped};
use super::{Catalogue, PackSummary};
use crate::text::{check_name, fold_case};

const FORMAT: u32 = 1;
const MAX_PRESETS: usize = 50;

/// Creatures, sprites, weapons and rule numbers for Terminal Arena.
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
    pub creatures: Vec<CreatureFile>,
    /// Pictures, each under its creature's name or `weapon/` and its weapon's name.
    #[serde(default)]
    #[schemars(extend("propertyNames" = {"type": "string", "minLength": 1, "maxLength": 2 * MAX_NAME}))]
    pub sprites: BTreeMap<String, SpriteFile>,
    /// The weapons to add. The hero carries those that `skirmish.inventory` names.
    #[serde(default)]
    pub weapons: Vec<WeaponFile>,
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
            creatures: self.creatures.iter().map(|creature| tidy(&creature.name)).collect(),
            weapons: self.weapons.iter().map(|weapon| tidy(&weapon.name)).collect(),
            sprites: self.sprites.keys().map(tidy).collect(),
            presets: self.skirmish_presets.iter().map(|preset| tidy(&preset.name)).collect(),
            changes: sections.into_iter().flatten().collect(),
        }
    }

    fn check(&self, catalogue: &Catalogue, problems: &mut Problems) {
        self.check_names(catalogue, problems);
        for (index, creature) in self.creatures.iter().enumerate() {
            let place = Place::top("creatures").item(index);
            creature.check(&place, problems);
            for (index, attack) in creature.attacks.iter().enumerate() {
                check_name_is_valid(
                    &attack.name,
                    place.field("attacks").item(index).field("name"),
                    problems,
                );
            }
        }
        for (name, sprite) in &self.sprites {
            let place = Place::top("sprites").field(name);
            sprite.check(&place, problems);
            check_name_is_valid(name, place, problems);
        }
        if let Some(changes) = &self.skirmish {
            self.check_inventory(changes, &Place::top("skirmish"), catalogue, problems);
        }
        for (index, preset) in self.skirmish_presets.iter().enumerate() {
            let place = Place::top("skirmish_presets").item(index);
            self.check_inventory(&preset.changes, &place, catalogue, problems);
        }
    }

    fn check_names(&self, catalogue: &Catalogue, problems: &mut Problems) {
        let mut check = |list, names: Vec<&str>, loaded: fn(&PackSummary) -> &[String]| {
            let owners: HashMap<_, _> = (catalogue.packs().iter())
                .flat_map(|pack| loaded(pack).iter().map(|name| (fold_case(name), &pack.source)))
                .collect();
            let list = Place::top(list);
            for (index, name) in names.iter().enumerate() {
                check_name_is_valid(name, list.item(index).field("name"), problems);
                if let Some(source) = owners.get(&fold_case(name)) {
                    problems.add(
                        list.item(index).field("name"),
                        format!("duplicate name \"{name}\": it is taken in {source}"),
                        "choose another name",
                    );
                }
            }
            problems.duplicates(names, |index| list.item(index).field("name"));
        };
        let creatures = self.creatures.iter().map(|creature| &*creature.name);
        check("creatures", creatures.collect(), |pack| &pack.creatures);
        let weapons = self.weapons.iter().map(|weapon| &*weapon.name);
        check("weapons", weapons.collect(), |pack| &pack.weapons);
        let presets = self.skirmish_presets.iter().map(|preset| &*preset.name);
        check("skirmish_presets", presets.collect(), |pack| &pack.presets);

        let sprites: Vec<&str> = self.sprites.keys().map(String::as_str).collect();
        problems.duplicates(sprites.clone(), |index| Place::top("sprites").field(sprites[index]));
    }

    fn check_inventory(
        &self,
        changes: &SkirmishChanges,
        place: &Place,
        catalogue: &Catalogue,
        problems: &mut Problems,
    ) {
        let loaded = catalogue.weapons().iter().map(|weapon| &*weapon.name);
        let known = loaded.chain(self.weapons.iter().map(|weapon| &*weapon.name));
        for (index, name) in changes.inventory.iter().flatten().enumerate() {
            let wanted = fold_case(name);
            if !known.clone().any(|weapon| fold_case(weapon) == wanted) {
                problems.add(
                    place.field("inventory").item(index),
                    format!("there is no weapon named \"{name}\""),
                    Problems::remedy_for(name, known.clone(), "add it to \"weapons\""),
                );
            }
        }
    }
}

/// Only packs have their names checked, so that fights and teams that were saved with a name that
/// is now refused still open.
fn check_name_is_valid(name: &str, place: Place, problems: &mut Problems) {
    if let Err(fault) = check_name(name.trim()) {
        problems.add(place, fault.to_string(), fault.remedy());
    }
}
