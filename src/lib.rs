//! The rules of Terminal Arena, with no terminal, clock or files.

#![warn(missing_docs)]

pub mod ai;
pub mod battle;
pub mod content;
pub mod lab;
pub mod matchup;
pub mod model;

pub use matchup::attack;

// The game's own binary needs these; they are not part of the library's promise.
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod gauntlet;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod text;
