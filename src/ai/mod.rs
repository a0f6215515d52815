//! The computer's players, and the win chances that they see. None of them sees the combat dice.
//!
//! All are bounded by work and use only arithmetic that IEEE 754 fixes to the last digit,
//! so a seed gives the same game on any machine.

mod assessment;
mod evaluation;
mod firepower;
mod greedy;
mod level;
mod master;
mod outcomes;
mod planner;
mod playouts;
mod random;
mod reflex;
mod search;
mod solver;
mod strategy;
mod tactician;

pub use assessment::{Assessment, Rated};
pub use level::Level;
pub use master::assess;
pub use planner::assess_skirmish;
pub(crate) use reflex::Reflex;
pub use solver::Solver;
pub use strategy::Strategy;
