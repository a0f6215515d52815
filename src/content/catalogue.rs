use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Options;
use super::file::{RosterEntry, TraitFile, blank_rules};
use super::names::{NamedList, UnknownName};
use super::pack::{self, PackFile};
use super::reader::InvalidFile;
use super::skirmishes::{SkirmishPreset, Skirmishes};
use crate::model::{
    Chart, Creature, Rules, SkirmishRules, SkirmishTrait, Sprite, Trait, TraitKind, Weapon,
};
use crate::text::{fold_case, printable};

/// The weapons and presets that the first release came with.
const FIRST_WEAPONS: [&str; 8] =
    ["sword", "axe", "spear", "hammer", "dagger", "mace", "scythe", "club"];
const FIRST_PRESETS: [&str; 7] =
    ["classic", "champion", "giants", "ambush", "phalanx", "warband", "horde"];

/// Everything that the loaded packs hold. Clones are cheap: they share their contents.
#[derive(Clone, Debug)]
pub struct Catalogue(Arc<Contents>);

#[derive(Clone, Debug)]
struct Contents {
    packs: Vec<PackSummary>,
    creatures: NamedList<Creature>,
    /// One for each creature.
    options: Vec<Options>,
    abilities: NamedList<Trait>,
    items: NamedList<Trait>,

    sprites: HashMap<String, Sprite>,
    classic: Rules,
    arena: Rules,
    skirmishes: Skirmishes,
}

/// What one loaded pack brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackSummary {
    /// The name under which it was added, such as its file's path, made safe to print.
    pub source: String,
    /// Whether it is the game's own content.
    pub builtin: bool,
    /// The names of its creatures.
    pub creatures: Vec<String>,
    /// The names of its abilities.
    pub abilities: Vec<String>,
    /// The names of its items.
    pub items: Vec<String>,
    /// The ids of its statuses.
    pub statuses: Vec<String>,
    /// The names of its weapons.
    pub weapons: Vec<String>,
    /// The names of its weapon traits.
    pub weapon_traits: Vec<String>,
    /// The names of its enemy roles.
    pub enemy_roles: Vec<String>,
    /// The names of its sprites.
    pub sprites: Vec<String>,
    /// The names of its skirmish presets.
    pub presets: Vec<String>,
    /// The sections whose numbers it changes, such as `skirmish`.
    pub changes: Vec<&'static str>,
}

impl Catalogue {
    /// Adds a pack, or changes nothing and lists every problem. `source` says where it came from.
    pub fn add_pack(&mut self, source: &str, bytes: &[u8]) -> Result<(), InvalidFile> {
        let pack = pack::read(bytes, self)?;
        Arc::make_mut(&mut self.0).add(pack.summary(printable(source)), pack);
        Ok(())
    }

    /// Whether a pack may take a built-in name in that section: one written for the first release
    /// could not know the names that came later.
    pub(super) fn gives_way(&self, section: &str, name: &str) -> bool {
        let is_among = |first: &[&str]| first.contains(&&*fold_case(name));
        match section {
            "creatures" => {
                self.place_of(name).is_some_and(|it| !self.options(it).is_dealt_in_classic)
            }
            "weapons" => !is_among(&FIRST_WEAPONS),
            "skirmish_presets" => !is_among(&FIRST_PRESETS),
            // The first release refused any pack with another list of names.
            _ => false,
        }
    }

    /// The loaded packs in order, the built-in content first.
    pub fn packs(&self) -> &[PackSummary] {
        &self.0.packs
    }

    /// Every creature in its standard set, in the order of the packs.
    pub fn creatures(&self) -> &[Creature] {
        self.0.creatures.items()
    }

    /// The creature of that name, in any letter case.
    pub fn creature(&self, name: &str) -> Result<&Creature, UnknownName> {
        self.0.creatures.get(name)
    }

    /// The place in [`creatures`](Self::creatures) of the one of that name.
    pub(crate) fn place_of(&self, name: &str) -> Option<usize> {
        self.0.creatures.position(name)
    }

    /// What a player may choose for the creature at that place of [`creatures`](Self::creatures).
    ///
    /// # Panics
    ///
    /// If there is no creature at that place.
    pub fn options(&self, creature: usize) -> &Options {
        &self.0.options[creature]
    }

    /// Every ability, in the order of the packs.
    pub fn abilities(&self) -> &[Trait] {
        self.0.abilities.items()
    }

    /// Every item, in the order of the packs.
    pub fn items(&self) -> &[Trait] {
        self.0.items.items()
    }

    /// The places of the creatures that a random deal under those rules can give. A classic deal
    /// leaves the newer ones out, so that its seeds keep their meaning.
    pub(crate) fn dealt_places(&self, rules: &Rules) -> Vec<usize> {
        let is_dealt =
            |&place: &usize| rules.arena.is_some() || self.options(place).is_dealt_in_classic;
        (0..self.creatures().len()).filter(is_dealt).collect()
    }

    /// The creatures that a random deal under those rules can give.
    pub fn dealt(&self, rules: &Rules) -> Vec<Creature> {
        self.dealt_places(rules).into_iter().map(|place| self.creatures()[place].clone()).collect()
    }

    /// The pack that brought the creature of that name.
    pub(crate) fn pack_of(&self, creature: &str) -> Option<&PackSummary> {
        let position = self.0.creatures.position(creature)?;
        let mut end = 0;
        self.0.packs.iter().find(|pack| {
            end += pack.creatures.len();
            position < end
        })
    }

    /// Every weapon, in the order of the packs.
    pub fn weapons(&self) -> &[Weapon] {
        self.0.skirmishes.weapons.items()
    }

    /// The weapon of that name, in any letter case.
    pub fn weapon(&self, name: &str) -> Result<&Weapon, UnknownName> {
        self.0.skirmishes.weapons.get(name)
    }

    /// Every weapon trait, in the order of the packs.
    pub fn weapon_traits(&self) -> &[SkirmishTrait] {
        self.0.skirmishes.weapon_traits.items()
    }

    /// Every enemy role, in the order of the packs.
    pub fn enemy_roles(&self) -> &[SkirmishTrait] {
        self.0.skirmishes.roles.items()
    }

    /// The enemy role of that name, in any letter case.
    pub fn enemy_role(&self, name: &str) -> Result<&SkirmishTrait, UnknownName> {
        self.0.skirmishes.roles.get(name)
    }

    /// The sprite of that name, in any letter case: a creature's name, or such as `weapon/axe`.
    pub(crate) fn sprite(&self, name: &str) -> Option<&Sprite> {
        self.0.sprites.get(&fold_case(name))
    }

    /// The numbers of a classic duel.
    pub fn classic_rules(&self) -> &Rules {
        &self.0.classic
    }

    /// The numbers of a battle under arena rules.
    pub fn arena_rules(&self) -> &Rules {
        &self.0.arena
    }

    /// The type chart of the arena rules.
    pub fn chart(&self) -> &Chart {
        self.0.arena.arena.as_ref().map_or(&Chart::NEUTRAL, |arena| &arena.chart)
    }

    /// The numbers of a skirmish.
    pub fn skirmish_rules(&self) -> &SkirmishRules {
        &self.0.skirmishes.rules
    }

    /// The named variations of the skirmish.
    pub fn skirmish_presets(&self) -> Vec<SkirmishPreset> {
        self.0.skirmishes.presets()
    }

    /// Takes a replay's picture of a creature or weapon, unless a loaded pack has a creature or a sprite of that name.
    pub(crate) fn lend_sprite(&mut self, name: &str, sprite: Sprite) {
        let name = fold_case(name);
        let packs = self.packs().iter();
        let mut taken = packs.flat_map(|pack| pack.sprites.iter().chain(&pack.creatures));
        if !taken.any(|taken| fold_case(taken) == name) {
            Arc::make_mut(&mut self.0).sprites.insert(name, sprite);
        }
    }

    pub(super) fn empty() -> Self {
        Self(Arc::new(Contents {
            packs: Vec::new(),
            creatures: NamedList::new(),
            options: Vec::new(),
            abilities: NamedList::new(),
            items: NamedList::new(),

            sprites: HashMap::new(),
            classic: blank_rules(),
            arena: blank_rules(),
            skirmishes: Skirmishes::new(),
        }))
    }

    /// Presents the packs added so far as one, as users need not know how the assets are split.
    pub(super) fn into_builtin(mut self) -> Self {
        let contents = Arc::make_mut(&mut self.0);
        let source = "the built-in content".to_owned();
        let mut whole = PackSummary { source, builtin: true, ..PackSummary::default() };
        for part in contents.packs.drain(..) {
            whole.creatures.extend(part.creatures);
            whole.abilities.extend(part.abilities);
            whole.items.extend(part.items);
            whole.statuses.extend(part.statuses);
            whole.weapons.extend(part.weapons);
            whole.weapon_traits.extend(part.weapon_traits);
            whole.enemy_roles.extend(part.enemy_roles);
            whole.sprites.extend(part.sprites);
            whole.presets.extend(part.presets);
        }
        contents.packs.push(whole);
        self
    }
}

impl Contents {
    fn add(&mut self, summary: PackSummary, mut pack: PackFile) {
        // The pack's check lets a name through only if its built-in owner gives way.
        if let Some(builtin) = self.packs.first_mut().filter(|pack| pack.builtin) {
            for (own, taken) in [
                (&mut builtin.creatures, &summary.creatures),
                (&mut builtin.weapons, &summary.weapons),
                (&mut builtin.presets, &summary.presets),
            ] {
                let taken: HashSet<_> = taken.iter().map(|name| fold_case(name)).collect();
                own.retain(|name| !taken.contains(&fold_case(name)));
            }
        }
        self.packs.push(summary);
        self.skirmishes.take_from(&mut pack);
        let of_kind = |kind| move |file: TraitFile| Trait { kind, ..file.into() };
        pack.abilities
            .into_iter()
            .map(of_kind(TraitKind::Ability))
            .for_each(|it| self.abilities.push(it));
        pack.items.into_iter().map(of_kind(TraitKind::Item)).for_each(|it| self.items.push(it));
        pack.creatures.into_iter().for_each(|entry| self.add_creature(entry));
        if let Some(arena) = &mut self.arena.arena {
            arena.statuses.extend(pack.statuses.into_iter().map(Into::into));
        }

        let sprites = pack.sprites.into_iter().map(|(name, file)| (fold_case(&name), file.into()));
        self.sprites.extend(sprites);

        if let Some(changes) = pack.classic_rules {
            changes.apply(&mut self.classic);
        }
        if let Some(changes) = pack.arena_rules {
            changes.apply(&mut self.arena);
        }
    }

    fn add_creature(&mut self, entry: RosterEntry) {
        let mut creature = Creature::from(entry.creature);
        if let Some(place) = self.creatures.position(&creature.name) {
            self.creatures.remove(place);
            self.options.remove(place);
        }
        let spare = entry.spare_attacks.into_iter().map(Into::into);
        let abilities = entry.abilities.iter().filter_map(|name| self.abilities.get(name).ok());
        let options = Options {
            role: entry.role.map(|word| word.0),
            attacks: creature.attacks.iter().cloned().chain(spare).collect(),
            abilities: abilities.cloned().collect(),
            standard_item: entry.item.and_then(|name| self.items.position(&name)),
            innate: creature.traits,
            is_dealt_in_classic: entry.dealt_in_classic.unwrap_or(true),
        };
        let item = options.standard_item.map(|place| &self.items.items()[place]);
        creature.traits = options.traits(Some(0), item);
        self.creatures.push(creature);
        self.options.push(options);
    }
}
