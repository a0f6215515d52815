//! Events into words. The screens and the plain mode tell a fight in the same sentences.

pub mod briefing;
pub mod duel;
pub mod figures;
pub mod gauntlet;
pub mod history;
pub mod horde;
pub mod inspect;
pub mod lesson;
pub mod matchup;
pub mod mechanics;
mod numbers;
pub mod profile;
pub mod questions;
pub mod reason;
pub mod review;
pub mod review_lines;
pub mod skirmish;
pub mod threat;
pub mod transcript;

pub use crate::text::plural;
pub use mechanics::effects;
pub use numbers::{percent, win_chance};

use crate::battle::Wound;
use crate::game::{Fight, Forfeit, ForfeitCause};
use crate::model::PerSide;

/// One sentence of a fight's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub text: String,
    pub tone: Tone,
}

/// What a sentence is about, so that a screen can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Action,
    Damage,
    Critical,
    Miss,
    Healing,
    Shield,
    Energy,
    Status,
    Knockout,
}

impl Tone {
    fn says(self, text: impl Into<String>) -> Sentence {
        Sentence { text: text.into(), tone: self }
    }
}

/// Sentences as one line of text.
pub fn line(sentences: &[Sentence]) -> String {
    sentences.iter().map(|sentence| sentence.text.as_str()).collect::<Vec<_>>().join(" ")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Such as `rain, burn and Prism`.
pub fn listed(names: &[&str]) -> String {
    match names {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => names.concat(),
    }
}

/// How a fight ended, or that it has not.
pub fn result(fight: &Fight) -> String {
    match (fight, fight.outcome()) {
        (Fight::Duel(fight), Some(outcome)) => duel::result(fight, outcome),
        (Fight::Skirmish(fight), Some(outcome)) => skirmish::result(fight, outcome),
        (_, None) => "The fight is unfinished.".to_owned(),
    }
}

/// Why a fight ended early.
fn forfeit(names: &PerSide<Option<String>>, Forfeit { side, cause }: Forfeit) -> String {
    let name = names[side].clone().unwrap_or_else(|| format!("Player {}", side.number()));
    match cause {
        ForfeitCause::Resigned => format!("{name} resigned."),
        ForfeitCause::Time => format!("{name} ran out of time."),
        ForfeitCause::Absent => format!("{name} did not come back."),
    }
}

/// What a blow did to `name`, who had `shield` before it.
fn blow(name: &str, wound: Wound, shield: u32, critical: bool) -> Sentence {
    let Wound { absorbed, lost, .. } = wound;
    let text = match (absorbed, lost) {
        (0, _) => format!("{name} lost {lost}."),
        (_, 0) if absorbed < shield => format!("{name}'s shield absorbed {absorbed}."),
        (_, 0) => format!("{name}'s shield absorbed {absorbed} and broke."),
        _ => format!("{name}'s shield absorbed {absorbed} and broke; {name} lost {lost}."),
    };
    if critical {
        Tone::Critical.says(format!("Critical! {text}"))
    } else {
        Tone::Damage.says(text)
    }
}
