//! Which of two teams has the advantage by types alone.
//!
//! One type against a member is the product of its factors against each of the member's types.
//! A member against a member is the better of the attacker's types. A team's strength is the sum
//! of that over every pair of an own member and an opposing member.
//!
//! [`attack`] answers for teams written as text, and [`compare`] for typings that you already hold.
//!
//! ```
//! let outcome = arena::attack(1, 2, "Water, Fire, Ground Rock")?;
//! assert_eq!((outcome.mine.value(), outcome.foe.value()), (6.0, 1.5));
//! # Ok::<(), arena::matchup::ListError>(())
//! ```

mod abilities;
mod call;
mod chart_file;
mod dex;
mod generation;
mod list;
mod member;
mod multiplier;
mod names;
mod outcome;
mod replacements;
mod report;
mod rows;
mod rule;
mod set;
pub(crate) mod showdown;
mod species;
pub(crate) mod spelling;
mod table;
mod team_text;
#[cfg(test)]
mod tests;

pub use dex::NameError;
pub use list::{ListError, attack};
pub use outcome::{Outcome, Strength, Verdict};
pub use rule::{best_factor, compare};

pub(crate) use {
    abilities::Ability,
    call::Call,
    chart_file::ChartFile,
    dex::Dex,
    generation::Generation,
    list::{compare_list, read_list},
    member::{Blow, Member},
    multiplier::Multiplier,
    replacements::{After, Replacement},
    report::{Coverage, Report},
    set::{MoveError, Scoring, Set},
    table::{Kind, Kinds, Table},
    team_text::{MAX_TEAM_BYTES, Sheet, TeamError, WrittenMember, read_sheets},
};
