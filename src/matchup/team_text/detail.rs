//! What a label or a line says about a member, in whatever kind of text it stands.

use super::WrittenMember;
use crate::matchup::names::{ABILITIES, MOVES};
use crate::matchup::species::SPECIES;
use crate::matchup::spelling::{key, words};
use crate::model::Type;

const NATURES: &str = "adamant bashful bold brave calm careful docile gentle hardy hasty impish \
    jolly lax lonely mild modest naive naughty quiet quirky rash relaxed sassy serious timid";
const STATS: &str =
    "hp atk def spa spd spe satk sdef spatk spdef spc speed evs ivs dvs l lv lvl level";
const ROLES: &str = "my the lead back core starter wall tank sweeper attacker support pivot cleric spinner \
    wallbreaker revenge killer setter hazard physical special mixed bulky offensive defensive";
/// The labels that change no figure, of Showdown, of save editors and of trading bots.
const IDLE_LABELS: &str = "level lv lvl shiny happiness friendship evs ivs dvs avs gvs sps statpoints \
    nature statnature statalignment item helditem gender sex teratype tera gigantamax dynamaxlevel \
    pokeball ball ot otgender tid sid language alpha nickname nick role stats";
const TEAM_LABELS: &str =
    "title author trainer player note notes source description date http https";

/// What the value after a label, under a heading or at a JSON key is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Species,
    /// The species, unless that is given too.
    Name,
    Form,
    /// A form, if the species has one of that name.
    Variant,
    Ability,
    /// One move, of which the first is taken if there is a choice.
    Move,
    Moves,
    HiddenPower,
    /// Types that the species is said to have.
    Types,
    /// A part of a set that changes no figure.
    Idle,
    /// The format of the team, such as `gen4ou`.
    Format,
    /// Something about the team that changes no figure.
    Remark,
}

impl Label {
    /// Numbers are passed over, as in `Move 1`.
    pub fn read(text: &str) -> Option<Self> {
        Some(match key(text).trim_end_matches(char::is_numeric) {
            "species" | "speciesid" | "speciesname" | "pokemon" | "pokemonname" | "mon"
            | "slot" | "member" => Self::Species,
            "name" => Self::Name,
            "form" | "forme" | "formname" => Self::Form,
            "variant" | "region" | "regionalform" => Self::Variant,
            "ability" | "trait" => Self::Ability,
            "move" => Self::Move,
            "moves" | "moveset" | "attacks" => Self::Moves,
            "hiddenpower" | "hptype" => Self::HiddenPower,
            "types" | "typing" => Self::Types,
            "format" | "tier" => Self::Format,
            label if is_among(label, IDLE_LABELS) => Self::Idle,
            label if is_among(label, TEAM_LABELS) => Self::Remark,
            _ => return None,
        })
    }

    /// Whether it describes a member that is named elsewhere.
    pub fn is_of_set(self) -> bool {
        !matches!(self, Self::Species | Self::Name | Self::Format | Self::Remark)
    }
}

/// The label and the value of `Label: value`.
pub(super) fn labelled(text: &str) -> Option<(&str, &str)> {
    let (label, value) = text.split_once([':', '：'])?;
    let is_label = (1..=32).contains(&label.len()) && !label.contains(['(', ',', ';', '@']);
    is_label.then(|| (label, value.trim()))
}

/// What a line says, if its shape alone tells. A move does not, as it can look like a member.
pub(super) fn shape(text: &str) -> Option<(Label, &str)> {
    let parted = || [" - ", " = ", "\t"].iter().find_map(|sign| text.split_once(sign));
    let ability = || text.split_once(' ').filter(|it| it.0 == "Ability" && is_ability(it.1));
    if let Some((label, value)) = labelled(text).or_else(parted).or_else(ability)
        && let Some(label) = Label::read(label)
    {
        return Some((label, value));
    }
    // A save editor's commands, such as `.Version=50` and `~=Location=12`.
    if let Some(command) = text.strip_prefix(['.', '=', '!', '<', '>'])
        && let Some((property, value)) = command.split_once('=')
    {
        return match Label::read(property) {
            Some(Label::Form) => Some((Label::Form, value)),
            Some(Label::Species) if text.starts_with('.') => None,
            _ => Some((Label::Idle, value)),
        };
    }
    // The newer export puts the ability in square brackets, with the item after it.
    let before_item = text.split('@').next().unwrap_or_default().trim_end();
    match before_item.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(ability) => Some((Label::Ability, ability)),
        None => (before_item.is_empty() || is_idle(text)).then_some((Label::Idle, text)),
    }
}

/// Whether the text is a nature, perhaps with a note, a level, a spread of stats or the like.
pub(super) fn is_idle(text: &str) -> bool {
    let words = words(text);
    let is_stat = |word: &String| {
        let name = word.trim_matches(char::is_numeric);
        name.is_empty() || is_among(name, STATS)
    };
    let is_nature = |word| is_among(word, NATURES);
    match words.as_slice() {
        [_, second, ..] if second == "nature" => !text.contains('@'),
        [first, ..] if is_nature(first) && words.iter().any(|word| word == "nature") => true,
        [first, second, ..] if first == "nature" => is_nature(second),
        [first, second] if second == "mint" => is_nature(first),
        [first, kind] | [kind, first, ..] if first == "tera" && Type::from_name(kind).is_some() => {
            !text.contains(['@', '(', ',', ';'])
        }
        [only] if is_among(only, "shiny gigantamax alpha") => true,
        [first, rest @ ..] if is_nature(first) => rest.iter().all(is_stat),
        all => {
            all.iter().all(is_stat)
                && text.contains(char::is_numeric)
                && text.contains(char::is_alphabetic)
        }
    }
}

/// Whether the text only tells what a member is for.
pub(super) fn is_role(text: &str) -> bool {
    let words = words(text);
    let is_one = |word: &str| is_among(word.strip_suffix('s').unwrap_or(word), ROLES);
    !words.is_empty() && words.iter().all(|word| is_one(word))
}

/// The moves of `Surf, Rest / Toxic`.
pub(super) fn split_moves(list: &str) -> impl Iterator<Item = &str> {
    // One move has commas in its name.
    let is_one = !list.contains(['/', '|']) && MOVES.exactly(list).is_some();
    let parts = list.split(move |it| !is_one && matches!(it, ',' | ';' | '/' | '|' | '\n'));
    parts.flat_map(|it| it.split(" - ")).map(str::trim)
}

/// Whether the text stands for nothing, as in `- (No Move)`.
fn is_nothing(text: &str) -> bool {
    let wanted = key(text);
    wanted.is_empty() || is_among(&wanted, "none null na empty nomove noability")
}

pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|known| known == word)
}

impl WrittenMember {
    pub(super) fn take(&mut self, label: Label, value: &str, line: usize) {
        let is_form = || SPECIES.find(&format!("{} {value}", self.name)).is_some();
        let is_in_name = || key(&self.name).contains(&key(value)) && key(value).len() > 2;
        match label {
            Label::Species | Label::Name | Label::Idle | Label::Format | Label::Remark => {}
            _ if is_nothing(value) => {}
            Label::Form if is_among(&key(value), "0 normal base default regular standard") => {}
            Label::Form if is_in_name() && !is_form() => {}
            Label::Variant if !is_form() => {}
            Label::Form | Label::Variant => self.name = format!("{} {value}", self.name),
            Label::Ability => self.set.ability = Some(value.to_owned()),
            Label::Move => self.set.moves.push((line, value.to_owned())),
            Label::Moves => split_moves(value).for_each(|it| self.take(Label::Move, it, line)),
            Label::HiddenPower => self.set.hidden_power = Type::from_name(value),
            Label::Types => {
                let types = words(value).into_iter().filter_map(|it| Type::from_name(&it));
                self.set.types.extend(types.map(|kind| (line, kind)));
            }
        }
    }
}

/// Whether the text is the name of an ability.
pub(super) fn is_ability(text: &str) -> bool {
    ABILITIES.exactly(text).is_some()
}
