//! What a player may choose for a creature, and one such choice.

use super::Catalogue;
use crate::model::{Attack, Creature, Trait, words};

words! {
    /// What a creature is for in a team.
    Role {
        /// It takes hits that the others cannot.
        Wall = "wall",
        /// It is fast, and finishes a weakened team.
        Sweeper = "sweeper",
        /// It hits hard enough to get through a wall.
        Breaker = "breaker",
        /// It comes and goes, to bring the right creature in.
        Pivot = "pivot",
        /// It sets the field, lays traps and cures.
        Support = "support",
    }
}

/// What a player may choose for one creature.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What it is for, if its pack says.
    pub role: Option<Role>,
    /// Every attack that it can know, those of its standard set first.
    pub attacks: Vec<Attack>,
    /// The abilities that it can have, the standard one first.
    pub abilities: Vec<Trait>,
    pub(super) standard_item: Option<usize>,
    /// Its traits that are no matter of choice.
    pub(super) innate: Vec<Trait>,
    pub(super) is_dealt_in_classic: bool,
}

/// A creature with its choices made, as places in a [`Catalogue`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Build {
    /// Its place in [`Catalogue::creatures`].
    pub creature: usize,
    /// Places in its [`Options::attacks`], in menu order.
    pub attacks: Vec<usize>,
    /// A place in its [`Options::abilities`].
    pub ability: Option<usize>,
    /// A place in [`Catalogue::items`].
    pub item: Option<usize>,
}

impl Build {
    /// The creature at that place as the catalogue lists it.
    ///
    /// # Panics
    ///
    /// If there is no creature at that place.
    pub fn standard(catalogue: &Catalogue, creature: usize) -> Self {
        let options = catalogue.options(creature);
        Self {
            creature,
            attacks: (0..catalogue.creatures()[creature].attacks.len()).collect(),
            ability: (!options.abilities.is_empty()).then_some(0),
            item: options.standard_item,
        }
    }

    /// The creature as it enters a fight. A choice that the catalogue lacks is left out.
    ///
    /// # Panics
    ///
    /// If there is no creature at its place.
    pub fn fielded(&self, catalogue: &Catalogue) -> Creature {
        let options = catalogue.options(self.creature);
        let attacks = self.attacks.iter().filter_map(|&place| options.attacks.get(place));
        Creature {
            attacks: attacks.cloned().collect(),
            traits: options
                .traits(self.ability, self.item.and_then(|it| catalogue.items().get(it))),
            ..catalogue.creatures()[self.creature].clone()
        }
    }
}

impl Options {
    pub(super) fn traits(&self, ability: Option<usize>, item: Option<&Trait>) -> Vec<Trait> {
        let ability = ability.and_then(|place| self.abilities.get(place));
        ability.into_iter().chain(item).chain(&self.innate).cloned().collect()
    }
}
