//! The tables of moves, of abilities and of species' other names.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::spelling::key;
use crate::model::Type;

pub(super) static MOVES: LazyLock<Names> =
    LazyLock::new(|| Names::read(include_str!("../../assets/matchup/moves.txt")));
pub(super) static ABILITIES: LazyLock<Names> =
    LazyLock::new(|| Names::read(include_str!("../../assets/matchup/abilities.txt")));
pub(super) static ALIASES: LazyLock<Names> =
    LazyLock::new(|| Names::read(include_str!("../../assets/matchup/aliases.txt")));

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub name: &'static str,
    /// The type of a move that deals damage.
    pub kind: Option<Type>,
}

#[derive(Default)]
pub(super) struct Names {
    entries: Vec<Entry>,
    /// Each entry's place, by the key of its name and of each short name.
    places: HashMap<String, usize>,
}

impl Names {
    /// Reads lines of `Type=Name/short/short; Name`, where the type is optional.
    fn read(table: &'static str) -> Self {
        let mut names = Self::default();
        for line in table.lines().filter(|line| !line.starts_with('#')) {
            let (kind, entries) = line.split_once('=').unwrap_or(("", line));
            for entry in entries.split("; ") {
                let mut spellings = entry.split('/');
                let name = spellings.next().unwrap_or(entry);
                let place = names.entries.len();
                names.places.extend(spellings.map(|short| (short.to_owned(), place)));
                names.places.insert(key(name), place);
                names.entries.push(Entry { name, kind: Type::from_name(kind) });
            }
        }
        names
    }

    pub fn exactly(&self, name: &str) -> Option<Entry> {
        self.places.get(&key(name)).map(|&place| self.entries[place])
    }

    /// Takes the first of `Surf / Scald`, and passes over a note or a power: `Surf (HM03)`, `Return 102`.
    pub fn find(&self, written: &str) -> Option<Entry> {
        let first = written.split(['/', '|', '>', '→']).next()?;
        let notes = first.rmatch_indices(['(', '[']).take(2).map(|(at, _)| &first[..at]);
        let powerless = first.trim_end_matches(|it: char| !it.is_alphabetic());
        [first, powerless].into_iter().chain(notes).find_map(|name| self.exactly(name))
    }

    pub fn all(&self) -> impl Iterator<Item = &'static str> {
        self.entries.iter().map(|entry| entry.name)
    }
}
