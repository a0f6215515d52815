use crate::content::{Build, Catalogue};
use crate::model::{Attack, Creature, Mechanic, Trait, TraitKind};

/// What a build stands for, borrowed: a search looks at too many to copy each.
pub struct Kit<'a> {
    /// For its name, types and stats. Its own attacks and traits are those of the standard set.
    pub creature: &'a Creature,
    pub attacks: Vec<&'a Attack>,
    pub ability: Option<&'a Trait>,
    pub item: Option<&'a Trait>,
}

impl<'a> Kit<'a> {
    pub fn of(catalogue: &'a Catalogue, build: &Build) -> Self {
        let options = catalogue.options(build.creature);
        Self {
            creature: &catalogue.creatures()[build.creature],
            attacks: build.attacks.iter().map(|&at| &options.attacks[at]).collect(),
            ability: build.ability.map(|at| &options.abilities[at]),
            item: build.item.map(|at| &catalogue.items()[at]),
        }
    }

    pub fn all(catalogue: &'a Catalogue, team: &[Build]) -> Vec<Self> {
        team.iter().map(|build| Self::of(catalogue, build)).collect()
    }

    /// Those of its ability, its item and the traits that it always has.
    pub fn mechanics(&self) -> impl Iterator<Item = &'a Mechanic> + use<'a> {
        let innate = self.creature.traits.iter().filter(|it| it.kind == TraitKind::Other);
        self.ability.into_iter().chain(self.item).chain(innate).flat_map(|it| &it.mechanics)
    }
}
