//! From a name, as people type it, to a member of a team.

use super::species::SPECIES;
use super::spelling::{is_invisible, key};
use super::{Kind, Kinds, Table};
use crate::model::{Creature, Type, Typing};
use crate::text::{cut_short, fold_case, printable, suggest};

/// The most names that one error offers.
const MAX_SUGGESTIONS: usize = 4;
/// No name is longer, so an error quotes no more than this.
const LONGEST_NAME: usize = 80;

/// One member of a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its name as the game spells it. A member given by its types is named after them.
    pub name: String,
    /// Its types.
    pub kinds: Kinds,
}

/// Why some text names no member of a team.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is no type, creature or species.
    #[error("unknown type or species \"{}\"; {}", quote(.name), remedy(.suggestions))]
    #[non_exhaustive]
    Unknown {
        /// What was typed.
        name: String,
        /// What it may have meant.
        suggestions: Vec<String>,
    },
    /// It has three types or more.
    #[error("\"{}\" has {count} types, but a member has one or two types; put commas between members", quote(.name))]
    #[non_exhaustive]
    TooManyTypes {
        /// What was typed.
        name: String,
        /// How many different types that is.
        count: usize,
    },
    /// It has a type that the chart in use lacks.
    #[error(
        "{name} has the type {kind}, which the chart lacks; add it to the chart or choose another member"
    )]
    #[non_exhaustive]
    OffChart {
        /// The creature or species.
        name: String,
        /// The type that is lacking.
        kind: Type,
    },
}

/// A user's text, safe to print and cut short if it is long.
pub(super) fn quote(name: &str) -> String {
    printable(&cut_short(name, LONGEST_NAME))
}

fn remedy(suggestions: &[String]) -> String {
    let quoted: Vec<_> = suggestions.iter().map(|name| format!("\"{name}\"")).collect();
    match quoted.as_slice() {
        [] => "give a species, a creature or one or two types, with commas between members".into(),
        [only] => format!("did you mean {only}?"),
        [others @ .., last] => format!("did you mean {} or {last}?", others.join(", ")),
    }
}

/// Everything that a member can be called: the types of a chart, the game's creatures and the species.
#[derive(Clone, Debug)]
pub struct Dex {
    table: Table,
    creatures: Vec<Named>,
}

#[derive(Clone, Debug)]
struct Named {
    name: String,
    key: String,
    typing: Typing,
}

impl Dex {
    /// A creature hides a species of the same name, unless the creature has no type.
    pub fn new<'a>(table: Table, creatures: impl IntoIterator<Item = &'a Creature>) -> Self {
        let named = creatures
            .into_iter()
            .filter(|it| it.typing != Typing::NONE || SPECIES.find(&it.name).is_none())
            .map(|it| Named { name: it.name.clone(), key: key(&it.name), typing: it.typing });
        Self { table, creatures: named.collect() }
    }

    /// The chart in use.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The member that `name` means. Nothing is guessed: a near miss is an error with suggestions.
    pub fn member(&self, name: &str) -> Result<Member, NameError> {
        let name = name.replace(is_invisible, "");
        let name = name.trim();
        if is_overlong(name) {
            return Err(NameError::Unknown { name: name.to_owned(), suggestions: Vec::new() });
        }
        // A hyphen joins two types, unless it is part of a type's own name.
        let types = self.types_in(name).or_else(|| self.types_in(&join_with_slashes(name)));
        if let Some(kinds) = types {
            return self.typed_member(name, &kinds);
        }
        let Some((name, typing)) = self.named(name) else {
            let mut suggestions = self.suggestions(name);
            suggestions.truncate(MAX_SUGGESTIONS);
            return Err(NameError::Unknown { name: name.to_owned(), suggestions });
        };
        let name = name.to_owned();
        match self.table.adopt(typing) {
            Ok(kinds) => Ok(Member { name, kinds }),
            Err(kind) => Err(NameError::OffChart { name, kind }),
        }
    }

    /// Up to `limit` members whose names `typed` could be the start of, the likeliest first.
    pub fn completions(&self, typed: &str, limit: usize) -> Vec<Member> {
        let start = key(typed);
        if start.is_empty() {
            return Vec::new();
        }
        let creatures = self.creatures.iter().filter(|it| it.key.starts_with(&start));
        let names = self.type_completions(typed).into_iter();
        let names = names
            .chain(creatures.map(|it| it.name.clone()))
            .chain(SPECIES.starting_with(typed).map(|form| form.name.clone()));
        let mut members = Vec::new();
        for member in names.filter_map(|name| self.member(&name).ok()) {
            if members.len() == limit {
                break;
            }
            if !members.contains(&member) {
                members.push(member);
            }
        }
        members
    }

    /// The spelling and types of the creature or species of that name.
    pub(super) fn named(&self, name: &str) -> Option<(&str, Typing)> {
        if is_overlong(name) {
            return None;
        }
        // Two creatures can share a key, so the very spelling comes first.
        let wanted = key(name);
        let alike = || self.creatures.iter().filter(|it| it.key == wanted);
        let spelt = alike().find(|it| fold_case(&it.name) == fold_case(name));
        match spelt.or_else(|| alike().find(|_| !wanted.is_empty())) {
            Some(creature) => Some((&creature.name, creature.typing)),
            None => SPECIES.find(name).map(|form| (form.name.as_str(), form.typing)),
        }
    }

    /// The different types in `text`, if it holds nothing else.
    fn types_in(&self, text: &str) -> Option<Vec<Kind>> {
        let parts = type_words(text);
        let mut rest = parts.as_slice();
        let mut kinds = Vec::new();
        while !rest.is_empty() {
            // A user's chart may have a type of several words.
            let (length, kind) = (1..=rest.len().min(4))
                .rev()
                .find_map(|length| Some((length, self.table.find(&rest[..length].join(" "))?)))?;
            rest = &rest[length..];
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        (!kinds.is_empty()).then_some(kinds)
    }

    fn typed_member(&self, name: &str, kinds: &[Kind]) -> Result<Member, NameError> {
        if kinds.len() > 2 {
            return Err(NameError::TooManyTypes { name: name.to_owned(), count: kinds.len() });
        }
        let kinds = Kinds::new(kinds.first().copied(), kinds.get(1).copied());
        Ok(Member { name: self.table.spell(kinds), kinds })
    }

    fn type_names(&self) -> impl Iterator<Item = &str> {
        self.table.kinds().map(|kind| self.table.name(kind))
    }

    /// `typed` with its last word finished as each type that begins so.
    fn type_completions(&self, typed: &str) -> Vec<String> {
        let parts = type_words(typed);
        let Some((last, earlier)) = parts.split_last() else { return Vec::new() };
        let begun = self.type_names().filter(|name| fold_case(name).starts_with(&fold_case(last)));
        begun.map(|name| format!("{} {name}", earlier.join(" "))).collect()
    }

    fn suggestions(&self, name: &str) -> Vec<String> {
        let parts = type_words(name);
        let as_types: Option<Vec<_>> =
            parts.iter().map(|part| suggest(part, self.type_names())).collect();
        if let Some(types) = as_types.filter(|types| types.len() > 1) {
            return vec![types.join(" ")];
        }
        let forms = SPECIES.near(name);
        if !forms.is_empty() {
            return forms.into_iter().map(|form| form.name.clone()).collect();
        }
        let creatures = self.creatures.iter().map(|it| it.name.as_str());
        let species = SPECIES.forms.iter().map(|form| form.name.as_str());
        let known = self.type_names().chain(creatures).chain(species);
        suggest(name, known).map(str::to_owned).into_iter().collect()
    }
}

fn is_overlong(name: &str) -> bool {
    name.chars().nth(LONGEST_NAME).is_some()
}

/// `Fire-Water` as `Fire/Water`. A leading dash stays, as it marks a move such as `- Psychic`.
fn join_with_slashes(text: &str) -> String {
    if text.starts_with('-') { text.to_owned() } else { text.replace(['-', '+'], "/") }
}

fn type_words(text: &str) -> Vec<&str> {
    let is_gap = |letter: char| letter.is_whitespace() || letter == '/';
    text.split(is_gap).filter(|part| !part.is_empty()).collect()
}
