//! How the generations of the games differ in their chart, and in the types of species and moves.

use std::fmt;

use super::rule::Rule;
use super::spelling::key;
use super::{Kind, Table};
use crate::model::{Factor, Type, Typing};

const DIFFERENCES: &str = include_str!("../../assets/matchup/generations.txt");

/// A generation of the games, from 1 to [`Self::LATEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Generation(u8);

impl Generation {
    pub const LATEST: Self = Self(9);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::LATEST.0).contains(&number).then_some(Self(number))
    }

    /// That of a format such as `gen4ou` or `[Gen 4] OU`. The rest may be digits too: `gen71v1`.
    pub fn of_format(format: &str) -> Option<Self> {
        Self::new(key(format).strip_prefix("gen")?.get(..1)?.parse().ok()?)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The one before, and after the first the latest.
    pub fn earlier(self) -> Self {
        Self::new(self.0 - 1).unwrap_or_default()
    }

    /// Whether its chart or types differ from today's.
    pub fn is_old(self) -> bool {
        self.species_count().is_some()
    }

    /// How many species there were, if it is old.
    pub(super) fn species_count(self) -> Option<usize> {
        self.fact("count=")?.parse().ok()
    }

    pub(super) fn lacks(self, name: &str) -> bool {
        self.facts("lacks=").any(|lacking| lacking == name)
    }

    /// The types of a species, if they were not today's.
    pub(super) fn typing(self, species: &str) -> Option<Typing> {
        let types = self.fact(&format!("species {species}="))?;
        Typing::new(types.split(' ').filter_map(Type::from_name))
    }

    /// The type of a damaging move, if it was not today's. Some were typeless.
    pub(super) fn move_type(self, name: &str) -> Option<Option<Type>> {
        self.fact(&format!("move {name}=")).map(Type::from_name)
    }

    /// Today's chart as it was then.
    pub(super) fn chart(self, today: &Table) -> Table {
        if !self.is_old() {
            return today.clone();
        }
        let kinds: Vec<_> = today.kinds().filter(|&it| !self.lacks(today.name(it))).collect();
        let cell = |attacker: Kind, defender: Kind| {
            let then =
                self.fact(&format!("cell {} {}=", today.name(attacker), today.name(defender)));
            then.and_then(|factor| Factor::from_value(factor.parse().ok()?))
                .unwrap_or_else(|| today.single(attacker, defender))
        };
        let row = |&attacker: &Kind| kinds.iter().map(|&it| cell(attacker, it)).collect();
        let names = kinds.iter().map(|&kind| today.name(kind).to_owned());
        Table::new(names.collect(), kinds.iter().map(row).collect())
    }

    fn fact(self, start: &str) -> Option<&'static str> {
        self.facts(start).next()
    }

    fn facts(self, start: &str) -> impl Iterator<Item = &'static str> {
        let own = char::from(b'0' + self.0);
        let lines = DIFFERENCES.lines().filter_map(|line| line.split_once(' '));
        lines.filter_map(move |(numbers, fact)| {
            fact.strip_prefix(start).filter(|_| numbers.contains(own))
        })
    }
}

impl Default for Generation {
    fn default() -> Self {
        Self::LATEST
    }
}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "generation {}", self.0)
    }
}
