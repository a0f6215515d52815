//! The computer's players. None of them sees the combat dice.

mod greedy;
mod level;
mod random;
mod strategy;

pub use level::Level;
pub use strategy::Strategy;
