//! The gauntlet: a run of fights in which wounds and winnings carry over.
//!
//! The [`GauntletData`] is the data in `assets/gauntlet`. A seed deals a [`Course`] from it, which holds
//! every stage and prize by value, so a saved run needs nothing else. A [`Run`] is a course and
//! the way made along it. It changes only by a [`Choice`] or by the end of a fight.

mod best_runs;
mod change;
mod checked;
mod choice;
mod computer;
mod course;
mod data;
mod deal;
mod experiment;
mod fight;
mod file;
mod hint;
mod modifier;
mod offers;
mod party;
mod phase;
mod rehearsal;
mod reward;
mod run;
mod stored;
#[cfg(test)]
mod tests;

pub use best_runs::{BestRuns, BestRunsChange, Summary};
pub use choice::Choice;
pub use computer::ComputerPlayer;
pub use course::{Act, Course, Horde, Kind, Stage, Starter};
pub use data::GauntletData;
pub use deal::RunSetup;
pub use experiment::{GauntletRuns, RunTally};
pub use modifier::{Modifier, RunSetting};
pub use party::{Member, Party};
pub use phase::Phase;
pub use reward::{Prize, Reward};
pub use run::Run;
pub use stored::Stored;

use crate::battle::Dice;
use crate::model::limits::MAX_AMOUNT;

/// The most creatures on the player's team.
pub const TEAM_SIZE: usize = 4;
/// The most attacks that a creature can be taught to hold.
pub const ATTACK_SLOTS: usize = 5;
/// The most weapons that the team carries.
pub const RACK_SIZE: usize = 3;

/// `percent` of an amount, rounded down and kept within the limits of the rules.
fn scaled(amount: u32, percent: u32) -> u32 {
    (u64::from(amount) * u64::from(percent) / 100).min(MAX_AMOUNT.into()) as u32
}

/// Takes one item at random, unless there are none.
fn draw<T>(items: &mut Vec<T>, dice: &mut impl Dice) -> Option<T> {
    (!items.is_empty()).then(|| items.remove(dice.roll(items.len() as u32) as usize))
}
