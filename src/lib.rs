//! The rules, opponents and statistics of Terminal Arena, with no terminal, clock or files.
//!
//! | Module | What it holds |
//! |---|---|
//! | [`model`] | Creatures, attacks, weapons, types and the numbers of the rules |
//! | [`content`] | The built-in roster and rules, and JSON packs that add to them |
//! | [`battle`] | Duels, team battles and skirmishes, played one action at a time |
//! | [`ai`] | The computer's players, and win chances |
//! | [`lab`] | Many battles into statistics, with strategies of your own too |
//! | [`matchup`] | Which of two teams has the advantage by types; [`attack`] is the short way |
//!
//! A duel between two of the computer's levels:
//!
//! ```
//! use arena::ai::{Level, Solver};
//! use arena::battle::DiceSeed;
//! use arena::battle::duel::BattleSetup;
//! use arena::content::Catalogue;
//! use arena::model::PerSide;
//!
//! let catalogue = Catalogue::builtin();
//! let pair = [catalogue.creature("Charizard")?, catalogue.creature("Machamp")?];
//! let setup = BattleSetup::new(catalogue.classic_rules().clone(), pair.map(Clone::clone).into())?;
//! let (levels, solver) = (PerSide::new(Level::Tactician, Level::Greedy), Solver::default());
//!
//! let dice_seed = DiceSeed::new(7);
//! let mut battle = setup.start(PerSide::new(&[0], &[1]), &mut dice_seed.opening())?;
//! let mut events = Vec::new();
//! while battle.outcome().is_none() {
//!     let step = battle.steps();
//!     let action = levels[battle.mover()].choose(&battle, &solver, &mut dice_seed.choices(step));
//!     battle.apply(action, &mut dice_seed.combat(step), &mut events)?;
//! }
//! println!("{:?} after {} turns", battle.outcome(), battle.turns());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Depending on it
//!
//! The package is `terminal-arena`, and its library is `arena`. The default feature `app` builds
//! the game itself; `default-features = false` leaves it out, with every terminal dependency.
//!
//! # What is promised
//!
//! A program that uses only what these pages show keeps working with every release of the same
//! major version. The wording of errors, the roster's numbers and the computer's choices may
//! change. Types marked `#[non_exhaustive]` will gain fields or variants, and
//! [limits](model::limits) may rise.
//!
//! Numbers that the rules do not accept are errors. The few functions that can panic say when.

#![warn(missing_docs)]
// Some parts serve only the game or only its server, and a smaller build leaves those out.
#![cfg_attr(not(feature = "server"), allow(dead_code, unused_imports))]

pub mod ai;
pub mod battle;
pub mod content;
pub mod lab;
pub mod matchup;
pub mod model;

pub use matchup::attack;

mod game;
mod gauntlet;
mod puzzle;
mod record;
#[cfg(test)]
mod testing;
mod text;

#[cfg(feature = "app")]
mod bot;
#[cfg(feature = "app")]
mod failure;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "app")]
mod session;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod commentary;
#[cfg(feature = "app")]
mod host;
#[cfg(feature = "app")]
mod narrate;
#[cfg(feature = "app")]
mod plain;
#[cfg(feature = "app")]
mod terminal;
#[cfg(feature = "app")]
mod ui;

#[cfg(feature = "app")]
pub use cli::main;
