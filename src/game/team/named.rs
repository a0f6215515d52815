//! A team by names, which outlast changes to the packs, and the way from names to places.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::holder;
use crate::content::{Build, Catalogue};
use crate::matchup::spelling::{is_invisible, key};
use crate::model::limits::{MAX_ATTACKS, MAX_TEAM};
use crate::model::{Attack, Trait};
use crate::text::{cut_short, did_you_mean, fold_case, printable};

/// The ways to say that a member holds nothing. The first is the one that is written.
const NO_ITEM: [&str; 3] = ["no item", "none", "nothing"];
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NamedTeam {
    #[schemars(length(min = 1, max = NamedTeam::LONGEST_NAME))]
    pub name: String,
    #[schemars(length(min = 1, max = MAX_TEAM))]
    pub members: Vec<NamedBuild>,
}

/// One member. What is left out comes from the creature's standard set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NamedBuild {
    pub creature: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_ATTACKS))]
    pub attacks: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ability: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
}

/// What a list of names came to. A part that is at fault counts as left out.
#[derive(Default)]
pub struct Found {
    pub team: Vec<Build>,
    pub faults: Vec<Fault>,
}

pub struct Fault {
    pub member: usize,
    pub part: Part,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Creature,
    Attack(usize),
    Ability,
    Item,
}

impl NamedTeam {
    pub const LONGEST_NAME: usize = 40;

    pub fn of(name: &str, catalogue: &Catalogue, team: &[Build]) -> Self {
        let members = team.iter().map(|build| NamedBuild::of(catalogue, build)).collect();
        Self { name: name.to_owned(), members }
    }

    pub fn find(&self, catalogue: &Catalogue) -> Found {
        find(catalogue, &self.members)
    }
}

impl NamedBuild {
    pub fn standard(creature: impl Into<String>) -> Self {
        Self { creature: creature.into(), ..Self::default() }
    }

    fn of(catalogue: &Catalogue, build: &Build) -> Self {
        let options = catalogue.options(build.creature);
        let has_dropped = Build::standard(catalogue, build.creature).item.is_some();
        let item = build.item.map(|item| catalogue.items()[item].name.clone());
        Self {
            creature: catalogue.creatures()[build.creature].name.clone(),
            attacks: build.attacks.iter().map(|&at| options.attacks[at].name.clone()).collect(),
            ability: build.ability.map(|at| options.abilities[at].name.clone()),
            item: item.or_else(|| has_dropped.then(|| NO_ITEM[0].to_owned())),
        }
    }
}

impl Found {
    /// The team, if every name was found.
    pub fn whole(&self) -> Option<&[Build]> {
        self.faults.is_empty().then_some(&self.team)
    }
}

pub(super) fn find(catalogue: &Catalogue, members: &[NamedBuild]) -> Found {
    let (mut found, mut itemless) = (Found::default(), Vec::new());
    for (member, named) in members.iter().enumerate() {
        let mut fault = |part, cause| found.faults.push(Fault { member, part, cause });
        let Some(place) = find_creature(catalogue, &named.creature) else {
            let remedy = did_you_mean(&named.creature, creature_names(catalogue));
            let name = quote(&named.creature);
            fault(Part::Creature, format!("there is no creature named {name}{remedy}"));
            continue;
        };
        let mut build = Build::standard(catalogue, place);
        take_attacks(catalogue, &mut build, &named.attacks, &mut fault);
        match named.ability.as_ref().map(|name| find_ability(catalogue, place, name)) {
            Some(Ok(ability)) => build.ability = Some(ability),
            Some(Err(cause)) => fault(Part::Ability, cause),
            None => {}
        }
        let item = named.item.as_ref().and_then(|name| {
            find_item(catalogue, &found.team, name).map_err(|cause| fault(Part::Item, cause)).ok()
        });
        itemless.extend(item.is_none().then_some((found.team.len(), build.item)));
        build.item = item.flatten();
        found.team.push(build);
    }
    // An item that was asked for comes before one that is only standard.
    for (member, item) in itemless {
        found.team[member].item = item.filter(|&item| holder(&found.team, item).is_none());
    }
    found
}

/// Puts the named attacks first, and fills the set up with the standard ones.
fn take_attacks(
    catalogue: &Catalogue,
    build: &mut Build,
    names: &[String],
    fault: &mut impl FnMut(Part, String),
) {
    let owner = &catalogue.creatures()[build.creature].name;
    let known = attack_names(&catalogue.options(build.creature).attacks);
    let (most, mut taken) = (build.attacks.len(), Vec::new());
    for (number, name) in names.iter().enumerate() {
        let cause = match position(name, known.clone()) {
            None => lacks(owner, "attack", name, known.clone()),
            Some(attack) if taken.contains(&attack) => {
                format!("{owner} has {} twice; remove one", quote(name))
            }
            Some(_) if taken.len() == most => {
                format!("{owner} takes only {most} of its attacks; remove one")
            }
            Some(attack) => {
                taken.push(attack);
                continue;
            }
        };
        fault(Part::Attack(number), cause);
    }
    build.attacks.retain(|attack| !taken.contains(attack));
    build.attacks.splice(..0, taken);
    build.attacks.truncate(most);
}

fn find_ability(catalogue: &Catalogue, place: usize, name: &str) -> Result<usize, String> {
    let known = trait_names(&catalogue.options(place).abilities);
    let owner = &catalogue.creatures()[place].name;
    position(name, known.clone()).ok_or_else(|| lacks(owner, "ability", name, known))
}

fn find_item(catalogue: &Catalogue, team: &[Build], name: &str) -> Result<Option<usize>, String> {
    let known = trait_names(catalogue.items());
    match position(name, known.clone()).map(|item| (item, holder(team, item))) {
        Some((item, None)) => Ok(Some(item)),
        Some((_, Some(holder))) => Err(format!(
            "{} holds {} already, and a team has only one of each item; choose another",
            catalogue.creatures()[team[holder].creature].name,
            quote(name)
        )),
        None if position(name, NO_ITEM.into_iter()).is_some() => Ok(None),
        None => {
            let remedy = or(did_you_mean(name, known), "; the bestiary lists the items".into());
            Err(format!("there is no item named {}{remedy}", quote(name)))
        }
    }
}

fn lacks<'a>(owner: &str, noun: &str, name: &str, known: impl Names<'a>) -> String {
    let all = or(known.clone().collect::<Vec<_>>().join(", "), "none".into());
    let remedy = or(did_you_mean(name, known), format!("; it has {all}"));
    format!("{owner} has no {noun} named {}{remedy}", quote(name))
}

fn or(words: String, otherwise: String) -> String {
    if words.is_empty() { otherwise } else { words }
}

pub(super) trait Names<'a>: Iterator<Item = &'a str> + Clone {}
impl<'a, T: Iterator<Item = &'a str> + Clone> Names<'a> for T {}

pub(super) fn creature_names(catalogue: &Catalogue) -> impl Names<'_> {
    catalogue.creatures().iter().map(|it| it.name.as_str())
}

pub(super) fn attack_names(attacks: &[Attack]) -> impl Names<'_> {
    attacks.iter().map(|it| it.name.as_str())
}

pub(super) fn trait_names(traits: &[Trait]) -> impl Names<'_> {
    traits.iter().map(|it| it.name.as_str())
}

pub(super) fn find_creature(catalogue: &Catalogue, name: &str) -> Option<usize> {
    catalogue.place_of(name).or_else(|| position(name, creature_names(catalogue)))
}

/// The place of a name: as it is written, or else without regard to accents and punctuation.
pub(super) fn position<'a>(name: &str, known: impl Names<'a>) -> Option<usize> {
    let (exact, loose) = (fold_case(&tidy(name)), key(name));
    known.clone().position(|it| fold_case(&tidy(it)) == exact).or_else(|| {
        let mut alike = known.enumerate().filter(|(_, it)| !loose.is_empty() && key(it) == loose);
        alike.next().filter(|_| alike.next().is_none()).map(|(place, _)| place)
    })
}

/// Text without what cannot be seen, and with plain spaces, signs and letters.
pub(super) fn tidy(text: &str) -> String {
    let plain: String = text.nfkc().filter(|&letter| !is_invisible(letter)).collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn quote(text: &str) -> String {
    format!("\"{}\"", printable(&cut_short(text, LONGEST_QUOTE)))
}
