//! The gauntlet: a run of fights in which wounds and winnings carry over.
//!
//! The [`GauntletData`] is the data in `assets/gauntlet`. A seed deals a [`Course`] from it, which holds
//! every stage and prize by value, so a saved run needs nothing else. A [`Run`] is a course and
//! the way made along it. It changes only by a [`Choice`] or by the end of a fight.

mod best_runs;
mod change;
mod checked;
mod choice;
mod collection;
mod computer;
mod consequence;
mod consumable;
mod course;
mod data;
mod deal;
mod event;
mod experiment;
mod fight;
mod file;
mod first_try;
mod hint;
mod modifier;
mod offers;
mod outlook;
mod party;
mod phase;
mod preview;
mod rehearsal;
mod reward;
mod route;
mod run;
mod shop;
mod stop;
mod stored;
mod story;
#[cfg(test)]
mod tests;
mod unlocks;

pub use best_runs::{BestRuns, BestRunsChange, Placing, Summary};
pub use choice::Choice;
pub use collection::{Collection, Find, Shelf};
pub use computer::ComputerPlayer;
pub use consequence::{Consequence, Possession};
pub use consumable::Consumable;
pub use course::{Act, Course, Horde, Kind, Stage, Starter};
pub use data::GauntletData;
pub use deal::RunSetup;
pub use event::{Answer, Event, Need};
pub use experiment::{FOREGONE, GauntletRuns, RunTally};
pub use modifier::{Modifier, Rarity, RunSetting};
pub use outlook::{Outlook, Reach};
pub use party::{Member, Party, Until};
pub use phase::Phase;
pub use preview::{Measure, Preview, Trial};
pub use rehearsal::Odds;
pub use reward::{Prize, Reward};
pub use run::Run;
pub use shop::Belonging;
pub use stop::Stop;
pub use stored::Stored;
pub use story::Met;
pub use unlocks::{Deed, Feat};

use crate::battle::Dice;
use crate::model::limits::{MAX_AMOUNT, MAX_CONSUMABLES};

/// The most creatures on the player's team.
pub const TEAM_SIZE: usize = 4;
/// The most attacks that a creature can be taught to hold.
pub const ATTACK_SLOTS: usize = 5;
/// The most weapons that the team carries.
pub const RACK_SIZE: usize = 3;
/// The most consumables that it carries.
pub const CONSUMABLE_SLOTS: usize = MAX_CONSUMABLES;

/// `percent` of an amount, rounded down and kept within the limits of the rules.
fn scaled(amount: u32, percent: u32) -> u32 {
    (u64::from(amount) * u64::from(percent) / 100).min(MAX_AMOUNT.into()) as u32
}

/// The first of the items that are worth the most.
fn best<T>(items: impl IntoIterator<Item = T>, worth: impl Fn(&T) -> f64) -> Option<T> {
    let rated = items.into_iter().map(|item| (worth(&item), item));
    rated.min_by(|one, other| other.0.total_cmp(&one.0)).map(|(_, item)| item)
}

/// Takes one item at random, unless there are none.
fn draw<T>(items: &mut Vec<T>, dice: &mut impl Dice) -> Option<T> {
    (!items.is_empty()).then(|| items.remove(dice.roll(items.len() as u32) as usize))
}
