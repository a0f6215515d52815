//! A `Label: value` within a set whose label is not known, and may yet bear on the species.

use super::detail::{Label, is_ability, is_among, split_moves};
use crate::matchup::Dex;
use crate::matchup::names::MOVES;
use crate::matchup::species::SPECIES;
use crate::matchup::spelling::{form_words, key, words};
use crate::text::suggest;

/// Words that tell a form, whatever the species.
const FORM_WORDS: &str = "alola galar hisui paldea regional mega primal";

/// What the line says about the member called `name`, or `None` if it must be refused.
pub(super) fn read<'a>(
    dex: &Dex,
    name: &str,
    label: &'a str,
    value: &'a str,
) -> Option<(Label, &'a str)> {
    let own = dex.named(name);
    let form = |words: &str| SPECIES.find(&format!("{} {words}", own?.0));
    let changes_types = |words| form(words).zip(own).is_some_and(|(it, own)| it.typing != own.1);
    let is_form_word =
        matches!(form_words(&words(label))[..], [word] if is_among(word, FORM_WORDS));
    if is_form_word || changes_types(label) {
        let is_already = form(label).zip(own).is_some_and(|(it, own)| it.name == own.0);
        return match key(value).as_str() {
            "yes" | "y" | "true" | "1" => Some((Label::Form, label)),
            "no" | "n" | "false" | "0" | "none" if !is_already => Some((Label::Idle, value)),
            _ => None,
        };
    }
    if changes_types(value) || is_misspelt_member(label, value) {
        return None;
    }
    Some((if is_ability(value) { Label::Ability } else { Label::Idle }, value))
}

/// The value must fit too, as many a plain word is near some species' name.
fn is_misspelt_member(label: &str, value: &str) -> bool {
    (is_ability(value) || split_moves(value).any(|it| MOVES.find(it).is_some()))
        && suggest(label, SPECIES.forms.iter().map(|form| form.name.as_str())).is_some()
}
