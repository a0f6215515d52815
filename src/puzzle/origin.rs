//! Where a puzzle of the book comes from: who fought, with which dice, and the moves so far.

use std::fmt;

use serde_json::Value;

use super::moves;
use crate::ai::Level;
use crate::battle::{DiceSeed, Stream};
use crate::content::Catalogue;
use crate::game::{Contest, DuelFight, Fight, Occasion, Player, SkirmishFight};
use crate::model::{PerSide, Side};
use crate::record::{FightFile, Mode, Record};

/// A move is one digit: its place among those on offer.
const RADIX: u32 = 36;
/// The signs of an id. None is easily read as another, and with no vowel they spell no word.
const ID_SIGNS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const ID_LENGTH: usize = 4;
/// The fields of a fight's file that can change while its position stays the same.
const NOT_OF_THE_POSITION: [&str; 3] = ["format", "blurb", "order"];

/// A game of the built-in roster and rules, up to some move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// `Charizard v Machamp`, two teams with commas between their members, or a skirmish's preset.
    pub cast: String,
    pub seed: u64,
    moves: String,
}

impl Origin {
    /// The start of a classic duel, or of a team battle in standard sets.
    pub fn of_teams(teams: PerSide<Vec<&str>>, seed: u64) -> Self {
        Self { cast: teams.0.map(|team| team.join(", ")).join(" v "), seed, moves: String::new() }
    }

    /// The start of a skirmish.
    pub fn of_preset(name: &str, seed: u64) -> Self {
        Self { cast: name.to_owned(), seed, moves: String::new() }
    }

    /// From the three fields that it is written as.
    pub fn read([cast, seed, moves]: [&str; 3]) -> Option<Self> {
        Some(Self { cast: cast.to_owned(), seed: seed.parse().ok()?, moves: moves.to_owned() })
    }

    /// Goes on with the move at that place among those on offer.
    pub fn push(&mut self, place: usize) {
        self.moves.extend(char::from_digit(place as u32, RADIX));
    }

    pub fn mode(&self) -> Mode {
        match (self.cast.contains(" v "), self.cast.contains(", ")) {
            (true, true) => Mode::Teams,
            (true, false) => Mode::Duel,
            (false, _) => Mode::Skirmish,
        }
    }

    /// The mode's initial and a digest, so that a position keeps its id in every book.
    pub fn id(&self) -> String {
        let mut dice = Stream::new(mix(0, &self.to_string()));
        let mut sign = || char::from(ID_SIGNS[(dice.word() % ID_SIGNS.len() as u64) as usize]);
        let initial = match self.mode() {
            Mode::Duel => 'd',
            Mode::Teams | Mode::Gauntlet => 't',
            Mode::Skirmish => 's',
        };
        std::iter::once(initial).chain((0..ID_LENGTH).map(|_| sign())).collect()
    }

    /// Plays the game again, with a person on the first side. `None` if the roster cannot.
    pub fn fight(&self) -> Option<Fight> {
        let mut fight = self.start()?;
        for digit in self.moves.chars() {
            let choice = *moves::offered(&fight).get(digit.to_digit(RADIX)? as usize)?;
            fight.apply(choice).ok()?;
        }
        Some(fight)
    }

    fn start(&self) -> Option<Fight> {
        let (catalogue, dice_seed) = (Catalogue::builtin(), DiceSeed::new(self.seed));
        let Some((first, second)) = self.cast.split_once(" v ") else {
            let preset =
                catalogue.skirmish_presets().into_iter().find(|it| it.name == self.cast)?;
            let mut fight = SkirmishFight::new(preset.rules, Player::Human, dice_seed).ok()?;
            fight.occasion = Occasion::Practice;
            return Some(fight.into());
        };
        let team = |names: &str| -> Option<Vec<_>> {
            names.split(", ").map(|name| catalogue.creature(name).ok().cloned()).collect()
        };
        let teams = PerSide::new(team(first)?, team(second)?);
        let contest = match teams[Side::First].len() {
            1 => Contest::ClassicDuel,
            size => Contest::Teams { size },
        };
        let players = PerSide::new(Player::Human, Player::Computer(Level::Master));
        let rules = contest.rules(catalogue).clone();
        let mut fight = DuelFight::new(rules, teams, players, dice_seed).ok()?;
        fight.occasion = Occasion::Practice;
        Some(fight.into())
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.cast, self.seed, self.moves)
    }
}

/// A digest of a fight's creatures, rules and events, which tells when a puzzle is out of date.
pub fn fingerprint(fight: &Fight) -> u32 {
    let file = FightFile::from(&Record::new(fight.clone(), Catalogue::builtin()));
    mix_value(0, &serde_json::to_value(file).unwrap_or_default()) as u32
}

fn mix_value(digest: u64, value: &Value) -> u64 {
    match value {
        Value::Array(items) => items.iter().fold(digest, mix_value),
        Value::Object(fields) => fields
            .iter()
            .filter(|(key, _)| !NOT_OF_THE_POSITION.contains(&key.as_str()))
            .fold(digest, |digest, (key, value)| mix_value(mix(digest, key), value)),
        plain => mix(digest, &plain.to_string()),
    }
}

/// The standard hasher may change between releases, and the dice do not.
fn mix(digest: u64, text: &str) -> u64 {
    text.bytes().fold(digest, |digest, byte| Stream::new(digest ^ u64::from(byte)).word())
}
