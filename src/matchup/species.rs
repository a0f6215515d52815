//! The table of species and forms, and the ways of naming them.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use super::spelling::{form_words, is_same_form, key, words};
use crate::model::{Type, Typing};
use crate::text::suggest;

/// No name has more words, and trying every run of a long text would be slow.
const MAX_WORDS: usize = 8;

pub(super) static SPECIES: LazyLock<Species> =
    LazyLock::new(|| Species::read(include_str!("../../assets/matchup/species.txt")));

/// A species, or one of its forms.
#[derive(Debug)]
pub(super) struct Form {
    pub name: String,
    pub key: String,
    pub typing: Typing,
    /// Whether it is among the best-known holders of its typing.
    pub is_example: bool,
    /// What may be said beside the species' name to mean this form. A default form's first is empty.
    labels: Vec<&'static str>,
}

#[derive(Debug, Default)]
pub(super) struct Species {
    pub forms: Vec<Form>,
    /// Each species' place in `forms`, by its key. Its default form comes first.
    families: HashMap<String, Range<usize>>,
    /// Each form's place in `forms`, by the key of every way to write it with the species first.
    spellings: HashMap<String, usize>,
}

impl Species {
    fn read(table: &'static str) -> Self {
        let mut species = Self::default();
        table.lines().filter(|line| !line.starts_with('#')).for_each(|line| species.add(line));
        species
    }

    fn add(&mut self, line: &'static str) {
        let first = self.forms.len();
        for entry in line.split("; ") {
            let form = Form::read(entry, self.forms.get(first));
            let base = self.forms.get(first).unwrap_or(&form);
            for label in &form.labels {
                self.spellings.insert(base.key.clone() + &key(label), self.forms.len());
            }
            self.forms.push(form);
        }
        self.families.insert(self.forms[first].key.clone(), first..self.forms.len());
    }

    /// The form that a name means, in whatever order its words come.
    pub fn find(&self, name: &str) -> Option<&Form> {
        let words = words(name);
        if let Some(&place) = self.spellings.get(&words.concat()) {
            return Some(&self.forms[place]);
        }
        // A bare M is no gender, as it is also short for Mega.
        let tells_gender = name.contains(['♀', '♂']) || words.iter().any(|it| it.ends_with("male"));
        readings(&words).filter(|(_, label)| !label.is_empty()).find_map(|(species, label)| {
            let family = self.family(&species)?;
            let labelled = |label: &[&str]| family.iter().find(|form| form.answers_to(label));
            // Most species look the same in either gender, so have no form for it.
            let is_gendered = family.iter().any(|form| form.answers_to(&["f"]));
            let genderless = || match label.as_slice() {
                [rest @ .., "f" | "m"] if tells_gender && !is_gendered => labelled(rest),
                _ => None,
            };
            labelled(&label).or_else(genderless)
        })
    }

    /// The forms to give as examples of their typings, among the first `count` species if the
    /// generation is old. Those that are not starred follow, the last evolved first.
    pub fn examples(&self, count: Option<usize>) -> Vec<&Form> {
        let Some(count) = count else {
            return self.forms.iter().filter(|it| it.is_example).collect();
        };
        // The two Nidoran share a line of the table.
        let old = self.forms.iter().filter(|form| form.is_default()).take(count - 1);
        let (starred, others): (Vec<_>, Vec<_>) = old.partition(|form| form.is_example);
        starred.into_iter().chain(others.into_iter().rev()).collect()
    }

    /// Whether the words are a species and a part of several of its forms, as `Mega Charizard` is.
    pub fn is_ambiguous(&self, name: &str) -> bool {
        readings(&words(name)).filter(|(_, label)| !label.is_empty()).any(|(species, label)| {
            let holds_label = |form: &&Form| {
                let own = words(form.labels[0]);
                label.iter().all(|part| own.iter().any(|word| word == part))
            };
            self.family(&species).is_some_and(|it| it.iter().filter(holds_label).count() > 1)
        })
    }

    /// What a name that was not found may have meant, if it holds a species' name or nearly does.
    pub fn near(&self, name: &str) -> Vec<&Form> {
        let words = words(name);
        let exact = readings(&words).find_map(|(species, label)| {
            let family = self.family(&species)?;
            Some((family, label))
        });
        if let Some((family, label)) = exact {
            return closest_forms(family, &label);
        }
        let bases = self.forms.iter().filter(|it| it.is_default()).map(|it| it.key.as_str());
        let mended =
            readings(&words).filter(|(_, label)| !label.is_empty()).find_map(|(species, label)| {
                let family = self.family(suggest(&species, bases.clone())?)?;
                family.iter().find(|form| form.answers_to(&label))
            });
        mended.into_iter().collect()
    }

    /// The forms that a name typed so far could become, with the species' name first or last.
    pub fn starting_with<'a>(&'a self, typed: &str) -> impl Iterator<Item = &'a Form> + use<'a> {
        let typed_words = words(typed);
        let whole = typed_words.concat();
        let parts: Vec<_> = form_words(&typed_words).into_iter().map(str::to_owned).collect();
        let mut by_start: Vec<_> =
            self.forms.iter().filter(|it| it.key.starts_with(&whole)).collect();
        by_start.sort_by_key(|form| !form.is_default());
        let by_words = self.forms.iter().filter(move |form| {
            let own = words(&form.name);
            let is_begun = |part: &String| own.iter().any(|word| word.starts_with(part));
            !form.key.starts_with(&whole) && !parts.is_empty() && parts.iter().all(is_begun)
        });
        by_start.into_iter().chain(by_words)
    }

    fn family(&self, key: &str) -> Option<&[Form]> {
        self.families.get(key).map(|places| &self.forms[places.clone()])
    }
}

impl Form {
    /// Reads `*Label/Other label=Types`. For a species, which has no `base`, the label is its name.
    fn read(entry: &'static str, base: Option<&Self>) -> Self {
        let (names, types) = entry.split_once('=').unwrap_or((entry, ""));
        let mut labels: Vec<_> = names.trim_start_matches('*').split('/').collect();
        let name = match base {
            Some(base) => format!("{}-{}", base.name, labels[0]),
            None => std::mem::take(&mut labels[0]).to_owned(),
        };
        let typing = match base {
            Some(base) if types.is_empty() => base.typing,
            _ => Typing::new(types.split(' ').filter_map(Type::from_name)).unwrap_or_default(),
        };
        Self { key: key(&name), name, typing, is_example: names.starts_with('*'), labels }
    }

    fn is_default(&self) -> bool {
        self.labels[0].is_empty()
    }

    fn answers_to(&self, label: &[&str]) -> bool {
        self.labels.iter().any(|own| is_same_form(&form_words(&words(own)), label))
    }
}

/// Every way to take a run of the words as a species' key and the rest as a form, longest run first.
fn readings(words: &[String]) -> impl Iterator<Item = (String, Vec<&str>)> {
    let count = if words.len() <= MAX_WORDS { words.len() } else { 0 };
    let runs = (1..=count)
        .rev()
        .flat_map(move |length| (0..=count - length).map(move |start| start..start + length));
    runs.map(|run| {
        let rest = words[..run.start].iter().chain(&words[run.end..]);
        (words[run].concat(), form_words(rest))
    })
}

/// The forms of a species that `label` is part of, or else the one it misspells, or else all of them.
fn closest_forms<'a>(family: &'a [Form], label: &[&str]) -> Vec<&'a Form> {
    let holds_label = |form: &&Form| {
        let own = words(form.labels[0]);
        label.iter().all(|part| own.iter().any(|word| word.starts_with(part)))
    };
    let fuller: Vec<_> = family.iter().filter(holds_label).collect();
    if !fuller.is_empty() {
        return fuller;
    }
    let labels = family.iter().flat_map(|form| form.labels.iter().copied());
    let meant = suggest(&label.join("-"), labels.filter(|label| !label.is_empty()));
    family.iter().filter(|form| meant.is_none_or(|meant| form.labels.contains(&meant))).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_name_finds_its_own_form() {
        // The table's 1,468 names, and Nidoran without a gender.
        assert_eq!(SPECIES.forms.len(), 1469);
        for form in &SPECIES.forms {
            assert_ne!(form.typing, Typing::NONE, "{}", form.name);
            for typed in [form.name.clone(), form.name.to_uppercase(), form.key.clone()] {
                assert_eq!(SPECIES.find(&typed).map(|found| &found.name), Some(&form.name));
            }
        }
    }

    #[test]
    fn every_label_finds_its_own_form_before_or_after_the_species() {
        for places in SPECIES.families.values() {
            let family = &SPECIES.forms[places.clone()];
            for (form, label) in family.iter().flat_map(|f| f.labels.iter().map(move |l| (f, l))) {
                let species = &family[0].name;
                for typed in [format!("{label} {species}"), format!("{species} ({label})")] {
                    let found = SPECIES.find(&typed).map(|found| &found.name);
                    assert_eq!(found, Some(&form.name), "{typed}");
                }
            }
        }
    }

    #[test]
    fn each_of_the_162_typings_has_an_example() {
        let unordered = |form: &Form| Type::ALL.map(|kind| form.typing.has(kind));
        let all: HashSet<_> = SPECIES.forms.iter().map(unordered).collect();
        let starred = SPECIES.forms.iter().filter(|form| form.is_example).map(unordered).collect();
        assert_eq!(all.len(), 162);
        assert_eq!(all, starred);
    }
}
