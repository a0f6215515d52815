//! Why one choice is better than another.
//!
//! Each choice is played on a copy of the position, which gives its prospect. Every cause that is
//! true of the two prospects is weighed, and the heaviest is the reason. Only the weights are
//! rules of thumb: the figures all come from the rules.

pub mod command;
pub mod duel;
mod kind;
pub mod round;

pub use kind::ReasonKind;

use crate::game::{Choice, Fight};

/// Why `better` is better than `played`.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Duel(Box<Comparison<duel::Prospect, duel::Cause>>),
    Round(Box<Comparison<round::Prospect, round::Cause>>),
    Command(Box<Comparison<command::Prospect, command::Cause>>),
    /// The rules refuse one of the choices.
    Refused,
}

/// What two choices would bring, and what most tells them apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison<P, C> {
    pub played: P,
    pub better: P,
    /// `None` if nothing that can be seen so near speaks for the better choice.
    pub cause: Option<C>,
}

impl Reason {
    /// It takes the word of its caller for which choice is the better.
    pub fn of(position: &Fight, played: Choice, better: Choice) -> Self {
        let reason = match (position, played, better) {
            (Fight::Duel(fight), Choice::Action(played), Choice::Action(better)) => {
                duel::compare(&fight.battle(), played, better).map(|it| Self::Duel(it.into()))
            }
            (Fight::Skirmish(fight), Choice::Target(played), Choice::Target(better)) => {
                round::compare(fight.skirmish(), played, better).map(|it| Self::Round(it.into()))
            }
            (Fight::Skirmish(fight), Choice::Command(played), Choice::Command(better)) => {
                let comparison = command::compare(fight.skirmish(), played, better);
                comparison.map(|it| Self::Command(it.into()))
            }
            _ => None,
        };
        reason.unwrap_or(Self::Refused)
    }

    pub fn kind(&self) -> ReasonKind {
        let kind = match self {
            Self::Duel(it) => it.cause.as_ref().map(duel::Cause::kind),
            Self::Round(it) => it.cause.map(round::Cause::kind),
            Self::Command(it) => it.cause.map(command::Cause::kind),
            Self::Refused => None,
        };
        kind.unwrap_or(ReasonKind::Other)
    }
}

/// Keeps the heaviest cause that is put on it, and the earliest of equal ones.
struct Scales<C> {
    weight: f64,
    heaviest: Option<C>,
}

impl<C> Scales<C> {
    /// A cause that weighs no more than `least` explains nothing.
    fn new(least: f64) -> Self {
        Self { weight: least, heaviest: None }
    }

    fn put(&mut self, cause: C, weight: f64) {
        if weight > self.weight {
            (self.weight, self.heaviest) = (weight, Some(cause));
        }
    }
}

/// By how much `one` exceeds `other`, or falls short of it.
fn lead(one: u32, other: u32) -> f64 {
    f64::from(one) - f64::from(other)
}
