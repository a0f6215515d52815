use std::collections::HashMap;

use crate::model::{Creature, SkirmishTrait, Trait, Weapon};
use crate::text::{did_you_mean, fold_case, printable};

/// A name that the catalogue does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {noun} named \"{name}\"{remedy}")]
pub struct UnknownName {
    noun: &'static str,
    name: String,
    remedy: String,
}

/// Something that is looked up by its name.
pub(super) trait Named {
    const NOUN: &'static str;

    fn name(&self) -> &str;
}

impl Named for Creature {
    const NOUN: &'static str = "creature";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Named for Trait {
    const NOUN: &'static str = "ability or item";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Named for SkirmishTrait {
    const NOUN: &'static str = "enemy role or weapon trait";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Named for Weapon {
    const NOUN: &'static str = "weapon";

    fn name(&self) -> &str {
        &self.name
    }
}

/// Things in the order in which they were added, found by name in any letter case.
#[derive(Clone, Debug)]
pub(super) struct NamedList<T> {
    items: Vec<T>,
    positions: HashMap<String, usize>,
}

impl<T: Named> NamedList<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), positions: HashMap::new() }
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn push(&mut self, item: T) {
        self.positions.insert(fold_case(item.name()), self.items.len());
        self.items.push(item);
    }

    /// Adds an item, and removes any other of its name.
    pub fn replace(&mut self, item: T) {
        if let Some(position) = self.position(item.name()) {
            self.remove(position);
        }
        self.push(item);
    }

    pub fn remove(&mut self, position: usize) {
        self.items.remove(position);
        self.positions = self.items.iter().map(|item| fold_case(item.name())).zip(0..).collect();
    }

    pub fn get(&self, name: &str) -> Result<&T, UnknownName> {
        let position = self.position(name).ok_or_else(|| self.unknown(name))?;
        Ok(&self.items[position])
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(&fold_case(name)).copied()
    }

    fn unknown(&self, name: &str) -> UnknownName {
        let mut remedy = did_you_mean(name, self.items.iter().map(T::name));
        if remedy.is_empty() {
            remedy.push_str("; `arena pack list` shows the names");
        }
        UnknownName { noun: T::NOUN, name: printable(name), remedy }
    }
}
