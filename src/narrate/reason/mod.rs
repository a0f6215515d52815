//! Why one choice is better than another, in a sentence. It is in the present tense and blames
//! nobody, so that it suits a review and a puzzle alike.

mod command;
mod duel;
mod round;
#[cfg(test)]
mod tests;

use super::capitalised;
use crate::game::Fight;
use crate::record::reason::Reason;

/// `position` is the fight as it stood before the choice.
pub fn sentence(position: &Fight, reason: &Reason) -> String {
    let words = match (position, reason) {
        (Fight::Duel(fight), Reason::Duel(it)) => duel::words(&fight.battle(), it),
        (Fight::Skirmish(fight), Reason::Round(it)) => round::words(fight, it),
        (Fight::Skirmish(fight), Reason::Command(it)) => command::words(fight, it),
        _ => "the rules allow only one of these moves".to_owned(),
    };
    format!("{}.", capitalised(&words))
}
