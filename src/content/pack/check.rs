//! The checks that compare one part of a pack with another, and with what is already loaded.

use std::collections::{HashMap, HashSet};

use super::PackFile;
use crate::content::file::{Bearer, MechanicsCheck, RosterEntry, SkirmishTraitFile, TraitFile};
use crate::content::{Catalogue, PackSummary, Place, Problems};
use crate::model::limits::{MAX_STATUSES, MAX_TRAITS};
use crate::model::{SkirmishTrait, Trait};
use crate::text::{check_name, fold_case};

impl PackFile {
    pub(super) fn check(&self, catalogue: &Catalogue, problems: &mut Problems) {
        self.check_names(catalogue, problems);
        self.check_mechanics(catalogue, problems);
        let abilities = KnownNames::of(
            names_of(catalogue.abilities(), &self.abilities),
            "ability",
            "abilities",
        );
        let items = KnownNames::of(names_of(catalogue.items(), &self.items), "item", "items");
        for (index, entry) in self.creatures.iter().enumerate() {
            check_entry(
                entry,
                &Place::top("creatures").item(index),
                [&abilities, &items],
                problems,
            );
        }

        for (name, sprite) in &self.sprites {
            let place = Place::top("sprites").field(name);
            sprite.check(&place, problems);
            check_name_is_valid(name, place, problems);
        }
        self.check_skirmishes(catalogue, problems);
    }

    fn check_skirmishes(&self, catalogue: &Catalogue, problems: &mut Problems) {
        let traits = skirmish_names(catalogue.weapon_traits(), &self.weapon_traits);
        let traits = KnownNames::of(traits, "weapon trait", "weapon_traits");
        for (index, weapon) in self.weapons.iter().enumerate() {
            if let Some(name) = &weapon.special {
                traits.check(name, Place::top("weapons").item(index).field("trait"), problems);
            }
        }
        for (list, files, bearer) in [
            ("weapon_traits", &self.weapon_traits, Bearer::Weapon),
            ("enemy_roles", &self.enemy_roles, Bearer::Enemy),
        ] {
            for (index, file) in files.iter().enumerate() {
                file.check(bearer, &Place::top(list).item(index), problems);
            }
        }

        let loaded = catalogue.weapons().iter().map(|weapon| &*weapon.name);
        let weapons = loaded.chain(self.weapons.iter().map(|weapon| &*weapon.name));
        let weapons = KnownNames::of(weapons, "weapon", "weapons");
        let roles = skirmish_names(catalogue.enemy_roles(), &self.enemy_roles);
        let roles = KnownNames::of(roles, "enemy role", "enemy_roles");
        let presets = (self.skirmish_presets.iter().enumerate())
            .map(|(index, preset)| (&preset.changes, Place::top("skirmish_presets").item(index)));
        let standard = self.skirmish.iter().map(|changes| (changes, Place::top("skirmish")));
        for (changes, place) in standard.chain(presets) {
            for (field, names, known) in
                [("inventory", &changes.inventory, &weapons), ("roles", &changes.roles, &roles)]
            {
                for (index, name) in names.iter().flatten().enumerate() {
                    known.check(name, place.field(field).item(index), problems);
                }
            }
        }
    }

    fn check_names(&self, catalogue: &Catalogue, problems: &mut Problems) {
        let mut check = |list: &str, names: Vec<&str>, loaded: fn(&PackSummary) -> &[String]| {
            let owners: HashMap<_, _> = (catalogue.packs().iter())
                .flat_map(|pack| loaded(pack).iter().map(move |name| (fold_case(name), pack)))
                .collect();
            let field = if list == "statuses" { "id" } else { "name" };
            let (section, list) = (list, Place::top(list));
            for (index, name) in names.iter().enumerate() {
                check_name_is_valid(name, list.item(index).field(field), problems);
                if let Some(PackSummary { source, builtin, .. }) = owners.get(&fold_case(name))
                    && !(*builtin && catalogue.gives_way(section, name))
                {
                    problems.add(
                        list.item(index).field(field),
                        format!("duplicate name \"{name}\": it is taken in {source}"),
                        "choose another name",
                    );
                }
            }
            problems.duplicates(names, |index| list.item(index).field(field));
        };
        check("abilities", names_of(&[], &self.abilities).collect(), |pack| &pack.abilities);
        check("items", names_of(&[], &self.items).collect(), |pack| &pack.items);
        check("statuses", self.statuses.iter().map(|it| &*it.id).collect(), |pack| &pack.statuses);
        let creatures = self.creatures.iter().map(|entry| &*entry.creature.name);
        check("creatures", creatures.collect(), |pack| &pack.creatures);
        let weapons = self.weapons.iter().map(|weapon| &*weapon.name);
        check("weapons", weapons.collect(), |pack| &pack.weapons);
        let traits = skirmish_names(&[], &self.weapon_traits);
        check("weapon_traits", traits.collect(), |pack| &pack.weapon_traits);
        let roles = skirmish_names(&[], &self.enemy_roles);
        check("enemy_roles", roles.collect(), |pack| &pack.enemy_roles);
        let presets = self.skirmish_presets.iter().map(|preset| &*preset.name);
        check("skirmish_presets", presets.collect(), |pack| &pack.presets);

        let sprites: Vec<&str> = self.sprites.keys().map(String::as_str).collect();
        problems.duplicates(sprites.clone(), |index| Place::top("sprites").field(sprites[index]));
    }

    fn check_mechanics(&self, catalogue: &Catalogue, problems: &mut Problems) {
        let loaded = catalogue.arena_rules().statuses().iter().map(|status| status.id.as_str());
        let ids: Vec<_> = loaded.chain(self.statuses.iter().map(|status| &*status.id)).collect();
        if ids.len() > MAX_STATUSES {
            let cause = format!("with those already loaded there are {} statuses", ids.len());
            return problems.add(Place::top("statuses"), cause, format!("keep to {MAX_STATUSES}"));
        }
        let mut check = MechanicsCheck { problems, statuses: Some(&ids) };
        for (index, status) in self.statuses.iter().enumerate() {
            let place = Place::top("statuses").item(index);
            check.status(status, &place);
            if let Some(name) = &status.name {
                check_name_is_valid(name, place.field("name"), check.problems);
            }
        }
        for (list, files) in [("abilities", &self.abilities), ("items", &self.items)] {
            for (index, file) in files.iter().enumerate() {
                check.of_trait(file, &Place::top(list).item(index));
            }
        }
        for (index, entry) in self.creatures.iter().enumerate() {
            let place = Place::top("creatures").item(index);
            entry.creature.check(&place, &mut check);
            entry.creature.check_for_classic(&place, check.problems);
            for (index, attack) in entry.spare_attacks.iter().enumerate() {
                attack.check(&place.field("spare_attacks").item(index), &mut check);
            }
        }
    }
}

/// The names that one part of a pack may give to refer to another.
struct KnownNames<'a> {
    names: Vec<&'a str>,
    folded: HashSet<String>,
    noun: &'static str,
    section: &'static str,
}

impl<'a> KnownNames<'a> {
    fn of(names: impl Iterator<Item = &'a str>, noun: &'static str, section: &'static str) -> Self {
        let names: Vec<_> = names.collect();
        Self { folded: names.iter().copied().map(fold_case).collect(), names, noun, section }
    }

    fn check(&self, name: &str, place: Place, problems: &mut Problems) {
        if !self.folded.contains(&fold_case(name)) {
            let otherwise = format!("add it to \"{}\"", self.section);
            let remedy = Problems::remedy_for(name, self.names.iter().copied(), &otherwise);
            problems.add(place, format!("there is no {} named \"{name}\"", self.noun), remedy);
        }
    }
}

fn names_of<'a>(loaded: &'a [Trait], files: &'a [TraitFile]) -> impl Iterator<Item = &'a str> {
    loaded.iter().map(|it| &*it.name).chain(files.iter().map(|it| &*it.name))
}

fn skirmish_names<'a>(
    loaded: &'a [SkirmishTrait],
    files: &'a [SkirmishTraitFile],
) -> impl Iterator<Item = &'a str> {
    loaded.iter().map(|it| &*it.name).chain(files.iter().map(|it| &*it.name))
}

fn check_entry(
    entry: &RosterEntry,
    place: &Place,
    [abilities, items]: [&KnownNames; 2],
    problems: &mut Problems,
) {
    let (standard, traits) = (&entry.creature.attacks, &entry.creature.traits);
    let mut seen: HashSet<_> = standard.iter().map(|attack| fold_case(&attack.name)).collect();
    for (index, attack) in standard.iter().enumerate() {
        check_name_is_valid(
            &attack.name,
            place.field("attacks").item(index).field("name"),
            problems,
        );
    }
    for (index, attack) in entry.spare_attacks.iter().enumerate() {
        let place = place.field("spare_attacks").item(index).field("name");
        check_name_is_valid(&attack.name, place.clone(), problems);
        if !seen.insert(fold_case(&attack.name)) {
            problems.add(
                place,
                format!("duplicate name \"{}\"", attack.name),
                "rename or remove one",
            );
        }
    }
    for (index, file) in traits.iter().enumerate() {
        check_name_is_valid(&file.name, place.field("traits").item(index).field("name"), problems);
    }
    if traits.len() + 2 > MAX_TRAITS {
        let remedy = format!("give at most {}", MAX_TRAITS - 2);
        problems.add(
            place.field("traits"),
            "they leave no room for an ability and an item",
            remedy,
        );
    }
    for (index, name) in entry.abilities.iter().enumerate() {
        abilities.check(name, place.field("abilities").item(index), problems);
    }
    if let Some(name) = &entry.item {
        items.check(name, place.field("item"), problems);
    }
}

/// Only packs have their names checked, so that fights and teams that were saved with a name that
/// is now refused still open.
fn check_name_is_valid(name: &str, place: Place, problems: &mut Problems) {
    if let Err(fault) = check_name(name.trim()) {
        problems.add(place, fault.to_string(), fault.remedy());
    }
}
