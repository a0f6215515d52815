//! Many battles into statistics, by the same rules that the game plays.
//!
//! An [`Experiment`] says what to play, a [`Series`] says which battles, and [`run`] plays them on
//! the current `rayon` pool. The findings depend on the series alone, never on the threads.
//!
//! ```
//! use arena::ai::Level;
//! use arena::content::Catalogue;
//! use arena::lab::{self, Duels, Lineup, Series};
//! use arena::model::{PerSide, Side};
//!
//! let catalogue = Catalogue::builtin();
//! let pair = PerSide::new(catalogue.creature("Charizard")?, catalogue.creature("Machamp")?);
//! let lineups = pair.map(|creature| Lineup::Named(vec![creature.clone()]));
//! let levels = PerSide::new(Level::Random, Level::Random);
//! let duels = Duels::new(catalogue.classic_rules().clone(), &[], lineups, levels)?;
//!
//! let tally = lab::run(duels, Series::new(7, 10_000))?;
//! let rate = tally.win_rate(Side::First);
//! println!("Charizard wins {:.3}, give or take {:.3}", rate.value, rate.margin());
//! assert!((0.66..0.71).contains(&rate.value));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A strategy of your own is any [`Targeting`](crate::battle::skirmish::Targeting), such as a closure:
//!
//! ```
//! use arena::battle::Stream;
//! use arena::battle::skirmish::{Skirmish, Who};
//! use arena::content::Catalogue;
//! use arena::lab::{self, Series, Skirmishes};
//! use arena::model::Side;
//!
//! // Finish an enemy off if the next blow can; otherwise face the weakest weapon.
//! let finisher = |skirmish: &Skirmish, _: &mut Stream| {
//!     let blow = skirmish.held_weapon(Who::Hero).damage();
//!     skirmish.least(|enemy| {
//!         (skirmish.combatant(enemy).vitals.total() > blow, skirmish.held_weapon(enemy).thousandths())
//!     })
//! };
//! let skirmishes = Skirmishes::new(Catalogue::builtin().skirmish_rules().clone(), finisher)?;
//!
//! let tally = lab::run(skirmishes, Series::new(7, 10_000))?;
//! assert!(tally.win_rate(Side::First).low > 0.7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod duels;
mod estimate;
mod experiment;
mod mode;
mod pace;
mod runner;
mod skirmishes;
mod tally;
#[cfg(test)]
mod tests;

pub use duels::{Duels, Lineup};
pub use estimate::Estimate;
pub use experiment::{Error, Experiment, Series};
pub use runner::{Run, run};
pub use skirmishes::Skirmishes;
pub use tally::Tally;

pub(crate) mod balance;
pub(crate) mod bench;
pub(crate) mod builds;
pub(crate) mod calibration;
pub(crate) mod dominance;
pub(crate) mod play_out;
pub(crate) mod tournament;
pub(crate) use bots::{BotRunner, WithBots};
pub(crate) use mode::Mode;
