//! From a name, as people type it, to a member of a team.

use super::names::ALIASES;
use super::species::SPECIES;
use super::spelling::{is_invisible, key};
use super::{Kind, Kinds, Member, Scoring, Table};
use crate::model::{Attack, Creature, Type, Typing};
use crate::text::{cut_short, fold_case, printable, suggest};

/// The most names that one error offers.
const MAX_SUGGESTIONS: usize = 4;
/// No name is longer, so an error quotes no more than this.
const LONGEST_NAME: usize = 80;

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
    /// It is or has a type that came with a later generation than the one in use.
    #[error("{name} needs the type {kind}, which generation {generation} lacks")]
    #[non_exhaustive]
    TooNew {
        /// The member.
        name: String,
        /// The type that is lacking.
        kind: Type,
        /// The number of the generation in use.
        generation: u8,
    },
}

/// A user's text, safe to print and cut short if it is long.
pub(super) fn quote(name: &str) -> String {
    printable(&cut_short(name, LONGEST_NAME))
}

fn remedy(suggestions: &[String]) -> String {
    let quoted: Vec<_> = suggestions.iter().map(|name| format!("\"{name}\"")).collect();
    let names = match quoted.as_slice() {
        [] => {
            return "only English names are known; give a species, a creature or one or two types, \
                    with commas between members"
                .into();
        }
        [only] => only.clone(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    };
    format!("did you mean {names}? Only English names are known")
}

/// Everything that a member can be called: the types of a chart, the game's creatures and the species.
#[derive(Clone, Debug)]
pub struct Dex {
    table: Table,
    /// The chart that each generation's is made from. A user's own chart holds in all of them.
    today: Option<Table>,
    scoring: Scoring,
    creatures: Vec<Named>,
    /// The attacks of the creatures, each with its key.
    attacks: Vec<(String, Attack)>,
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
        let creatures = Vec::from_iter(creatures);
        let named = creatures
            .iter()
            .filter(|it| it.typing != Typing::NONE || SPECIES.find(&it.name).is_none())
            .map(|it| Named { name: it.name.clone(), key: key(&it.name), typing: it.typing });
        let attacks = creatures.iter().flat_map(|it| &it.attacks);
        Self {
            today: Some(table.clone()),
            table,
            scoring: Scoring::default(),
            creatures: named.collect(),
            attacks: attacks.map(|it| (key(&it.name), it.clone())).collect(),
        }
    }

    /// With a user's chart, which no generation changes.
    pub fn with_chart(self, table: Table) -> Self {
        Self { table, today: None, ..self }
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// Members that were looked up before must be looked up again.
    pub fn score(&mut self, scoring: Scoring) {
        self.scoring = scoring;
        if let Some(today) = &self.today {
            self.table = scoring.generation.chart(today);
        }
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
        if let Some(kinds) = self.types(name) {
            return self.typed_member(name, &kinds);
        }
        let generation = self.scoring.generation;
        let too_new =
            |name: &str, kind: Type| {
                let (name, number) = (name.to_owned(), generation.number());
                (self.today.is_some() && generation.lacks(kind.name()))
                    .then_some(NameError::TooNew { name, kind, generation: number })
            };
        let Some((name, typing)) = self.named(name) else {
            let types: Option<Vec<_>> = type_words(name).into_iter().map(Type::from_name).collect();
            let lacking = types.into_iter().flatten().find_map(|kind| too_new(&quote(name), kind));
            return Err(lacking.unwrap_or_else(|| {
                let mut suggestions = self.suggestions(name);
                suggestions.truncate(MAX_SUGGESTIONS);
                NameError::Unknown { name: name.to_owned(), suggestions }
            }));
        };
        match self.table.adopt(generation.typing(name).unwrap_or(typing)) {
            Ok(kinds) => Ok(Member::new(name, kinds)),
            Err(kind) => {
                Err(too_new(name, kind).unwrap_or(NameError::OffChart { name: name.into(), kind }))
            }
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

    /// The spelling and today's types of the creature or species of that name, or short name.
    pub(super) fn named(&self, name: &str) -> Option<(&str, Typing)> {
        self.in_full(name).or_else(|| {
            let is_name = !is_overlong(name) && !name.contains(['@', ',', ';']);
            let meant = ALIASES.exactly(is_name.then_some(name)?)?.name;
            // Showdown picks a form for `megacharizard`, but words that name none are no short name.
            self.in_full(meant).filter(|_| !(name.contains(' ') && SPECIES.is_ambiguous(name)))
        })
    }

    /// Whether the text is the full name of a creature or a species.
    pub(super) fn is_species(&self, name: &str) -> bool {
        self.in_full(name).is_some()
    }

    /// Whether the text is a creature's very name, whatever signs that holds.
    pub(super) fn is_creature(&self, text: &str) -> bool {
        let has_signs = text.contains(|it: char| !it.is_alphabetic() && it != ' ');
        has_signs && self.creatures.iter().any(|it| it.name.eq_ignore_ascii_case(text))
    }

    /// Whether the text means a member. Unlike [`Self::member`], this is quick when it does not.
    pub(super) fn knows(&self, text: &str) -> bool {
        self.are_types(text) || self.named(text).is_some()
    }

    /// Whether the text holds types and nothing else, in any generation.
    pub(super) fn are_types(&self, text: &str) -> bool {
        let is_games = || type_words(text).iter().all(|word| Type::from_name(word).is_some());
        !is_overlong(text) && !text.trim().is_empty() && (is_games() || self.types(text).is_some())
    }

    /// Whether `types` spells the types of the member of that name.
    pub(super) fn has_types(&self, name: &str, types: &str) -> bool {
        let kinds = |text| self.member(text).map(|member| member.kinds);
        self.are_types(types)
            && kinds(name).is_ok_and(|own| kinds(types).is_ok_and(|it| it.is_like(own)))
    }

    /// The attack of that name that one of the game's creatures has.
    pub(super) fn own_move(&self, name: &str) -> Option<&Attack> {
        let wanted = key(name);
        self.attacks.iter().find(|(key, _)| *key == wanted).map(|(_, attack)| attack)
    }

    fn in_full(&self, name: &str) -> Option<(&str, Typing)> {
        if is_overlong(name) {
            return None;
        }
        // Two creatures can share a key, so the very spelling comes first.
        let wanted = key(name);
        let alike = || self.creatures.iter().filter(|it| it.key == wanted);
        let spelt = alike().find(|it| fold_case(&it.name) == fold_case(name));
        if let Some(creature) = spelt.or_else(|| alike().find(|_| !wanted.is_empty())) {
            return Some((&creature.name, creature.typing));
        }
        // An item's words can be those of a form, as in `Ogerpon @ Hearthflame Mask`.
        let form = SPECIES.find(name).filter(|_| !name.contains('@'))?;
        Some((&form.name, form.typing))
    }

    /// A hyphen joins two types, unless it is part of a type's own name.
    fn types(&self, text: &str) -> Option<Vec<Kind>> {
        self.types_in(text).or_else(|| self.types_in(&join_with_slashes(text)))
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
        Ok(Member::new(self.table.spell(kinds), kinds))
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
