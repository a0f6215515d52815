//! What a piece of a line most likely names.

use super::{Reader, SEPARATORS};
use crate::game::team::named::{
    attack_names, creature_names, find_creature, position, trait_names,
};
use crate::matchup::showdown::Head;
use crate::model::limits::MAX_TEAM;
use crate::text::suggest;

impl Reader<'_> {
    /// The words of a text, if they are all creatures, and otherwise the text.
    pub(super) fn names_in<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let words: Vec<_> = text.split(' ').filter(|word| !["and", "&"].contains(word)).collect();
        let is_known = |name: &&str| find_creature(self.catalogue, name).is_some();
        let is_list = !words.is_empty() && !is_known(&text) && words.iter().all(is_known);
        if is_list { words } else { vec![text] }
    }

    /// What a line that names no creature was more likely meant to be.
    pub(super) fn remedy_for(&self, name: &str) -> Option<String> {
        if self.resembles_creature(name) {
            return None;
        }
        let options = self.catalogue.options(self.place?);
        let last_words = name.split_once(' ').map_or(name, |(_, rest)| rest);
        let close = |known: &[_]| {
            let found = [name, last_words].map(|name| suggest(name, trait_names(known)));
            found.into_iter().flatten().next().map(str::to_owned)
        };
        let meant = (suggest(name, attack_names(&options.attacks)).map(|it| format!("- {it}")))
            .or_else(|| close(&options.abilities).map(|it| format!("Ability: {it}")))
            .or_else(|| close(self.catalogue.items()).map(|it| format!("Item: {it}")));
        meant.map(|line| format!("did you mean \"{line}\"?"))
    }

    /// The creature and the item, if the line begins with a creature's very name.
    pub(super) fn exact_head<'t>(&self, line: &'t str) -> Option<(&'t str, Option<&'t str>)> {
        let splits = line.match_indices('@').map(|(at, _)| (&line[..at], Some(&line[at + 1..])));
        let is_item = |name| position(name, trait_names(self.catalogue.items())).is_some();
        [(line, None)].into_iter().chain(splits.take(MAX_TEAM)).find(|&(name, item)| {
            self.catalogue.place_of(name).is_some()
                && item.is_none_or(|item| !item.contains(SEPARATORS) || is_item(item))
        })
    }

    /// Brackets hold the creature after a nickname, or else a remark after the creature.
    pub(super) fn head<'t>(&self, text: &'t str) -> (&'t str, Option<&'t str>) {
        let Head { name, bracketed, item } = Head::read(text);
        let before = name.split('(').next().unwrap_or(name);
        let is_known = |name| find_creature(self.catalogue, name).is_some();
        let is_close = |name| suggest(name, creature_names(self.catalogue)).is_some();
        match bracketed {
            Some(inner) if is_known(inner) || is_close(inner) || !is_known(before) => (inner, item),
            Some(_) => (before, item),
            None => (name, item),
        }
    }

    pub(super) fn creature_in(&self, text: &str) -> Option<usize> {
        find_creature(self.catalogue, self.head(text).0)
    }

    pub(super) fn resembles_creature(&self, text: &str) -> bool {
        self.creature_in(text).is_some()
            || suggest(self.head(text).0, creature_names(self.catalogue)).is_some()
    }

    pub(super) fn is_attack(&self, name: &str) -> bool {
        let attacks = self.place.map(|place| attack_names(&self.catalogue.options(place).attacks));
        attacks.is_some_and(|attacks| position(name, attacks).is_some())
    }

    /// Whether a line with a bullet is a wrong attack, rather than the next in a list of creatures.
    pub(super) fn expects_attack(&self, name: &str) -> bool {
        let attacks = self.place.map(|place| attack_names(&self.catalogue.options(place).attacks));
        let is_close = attacks.is_some_and(|attacks| suggest(name, attacks).is_some());
        self.creature_in(name).is_none() && (is_close || !self.resembles_creature(name))
    }
}
