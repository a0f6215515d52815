//! The computer's players, and the win chances that they see. None of them sees the combat dice.
//!
//! All are bounded by work and use only arithmetic that IEEE 754 fixes to the last digit,
//! so a seed gives the same game on any machine.
//!
//! A [`Level`] plays duels and team battles, a [`Strategy`] picks a skirmish's targets, and a [`Commander`] leads its horde.
//! [`assess`] and [`assess_skirmish`] tell how a position stands.
//!
//! ```
//! use arena::ai::{Level, Solver, assess};
//! use arena::battle::DiceSeed;
//! use arena::battle::duel::BattleSetup;
//! use arena::content::Catalogue;
//! use arena::model::{PerSide, Side};
//!
//! let catalogue = Catalogue::builtin();
//! let setup = BattleSetup::new(catalogue.classic_rules().clone(), catalogue.creatures().to_vec())?;
//! let (dice_seed, solver) = (DiceSeed::new(7), Solver::default());
//! let battle = setup.start(PerSide::new(&[0], &[1]), &mut dice_seed.opening())?;
//!
//! let assessment = assess(&battle, &solver);
//! println!("The first side wins {:.0}%", 100.0 * assessment.win_chance(Side::First));
//! let choice = Level::Master.choose(&battle, &solver, &mut dice_seed.choices(0));
//! assert_eq!(assessment.best(), Some(choice));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assessment;
mod commander;
mod evaluation;
mod firepower;
mod greedy;
mod habits;
mod influence;
mod level;
mod master;
mod outcomes;
mod planner;
mod playouts;
mod quick_level;
mod random;
mod search;
mod solver;
mod strategy;
mod survivors;
mod tactician;
#[cfg(test)]
mod tests;
mod weights;

pub use assessment::{Assessment, Rated};
pub use commander::Commander;
pub use level::Level;
pub use master::assess;
pub(crate) use master::{assess_roughly, look_ahead};
pub use planner::{assess_command, assess_skirmish};
pub(crate) use planner::{assess_command_roughly, assess_skirmish_roughly};
pub(crate) use quick_level::QuickLevel;
pub use solver::Solver;
pub use strategy::Strategy;
