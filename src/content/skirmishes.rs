//! The skirmish's part of the catalogue: weapons, roles, the standard rules and their presets.

use std::mem::take;

use super::file::{SkirmishChanges, SkirmishNumbers, blank_skirmish};
use super::names::{Named, NamedList};
use super::pack::PackFile;
use crate::model::{SkirmishRules, SkirmishTrait, Weapon};

/// A named variation of the skirmish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkirmishPreset {
    /// Its name.
    pub name: String,
    /// What makes it different, in a line.
    pub blurb: String,
    /// The catalogue's skirmish with the preset's changes.
    pub rules: SkirmishRules,
}

#[derive(Clone, Debug)]
pub(super) struct Skirmishes {
    pub weapons: NamedList<Weapon>,
    pub weapon_traits: NamedList<SkirmishTrait>,
    pub roles: NamedList<SkirmishTrait>,
    pub rules: SkirmishRules,
    presets: NamedList<Preset>,
}

#[derive(Clone, Debug)]
struct Preset {
    name: String,
    blurb: String,
    changes: Changes,
}

/// Changes whose names have been looked up, so that a later pack cannot alter what they mean.
#[derive(Clone, Debug)]
struct Changes {
    numbers: SkirmishNumbers,
    inventory: Option<Vec<Weapon>>,
    roles: Option<Vec<SkirmishTrait>>,
}

impl Named for Preset {
    const NOUN: &'static str = "preset";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Skirmishes {
    pub fn new() -> Self {
        Self {
            weapons: NamedList::new(),
            weapon_traits: NamedList::new(),
            roles: NamedList::new(),
            rules: blank_skirmish(),
            presets: NamedList::new(),
        }
    }

    /// Moves in what a checked pack has for skirmishes.
    pub fn take_from(&mut self, pack: &mut PackFile) {
        pack.weapon_traits.drain(..).for_each(|file| self.weapon_traits.push(file.into()));
        pack.enemy_roles.drain(..).for_each(|file| self.roles.push(file.into()));
        for entry in take(&mut pack.weapons) {
            let special = entry.special.as_ref().and_then(|name| self.weapon_traits.get(name).ok());
            self.weapons.replace(entry.with(special.cloned()));
        }
        for file in take(&mut pack.skirmish_presets) {
            let (name, changes) = (file.name.trim().to_owned(), self.look_up(file.changes));
            self.presets.replace(Preset { name, blurb: file.blurb, changes });
        }
        if let Some(changes) = pack.skirmish.take() {
            self.rules = self.changed(&self.look_up(changes));
        }
    }

    pub fn presets(&self) -> Vec<SkirmishPreset> {
        let presets = self.presets.items().iter().map(|preset| SkirmishPreset {
            name: preset.name.clone(),
            blurb: preset.blurb.clone(),
            rules: self.changed(&preset.changes),
        });
        presets.collect()
    }

    fn look_up(&self, SkirmishChanges { numbers, inventory, roles }: SkirmishChanges) -> Changes {
        Changes {
            numbers,
            inventory: inventory.map(|names| copies(&self.weapons, &names)),
            roles: roles.map(|names| copies(&self.roles, &names)),
        }
    }

    fn changed(&self, changes: &Changes) -> SkirmishRules {
        let mut rules = self.rules.clone();
        changes.numbers.apply(&mut rules);
        rules.inventory = changes.inventory.clone().unwrap_or(rules.inventory);
        rules.roles = changes.roles.clone().unwrap_or(rules.roles);
        rules
    }
}

fn copies<T: Named + Clone>(list: &NamedList<T>, names: &[String]) -> Vec<T> {
    names.iter().filter_map(|name| list.get(name).ok()).cloned().collect()
}
