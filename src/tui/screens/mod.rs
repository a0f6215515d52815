//! The pages of the game. A new one is a file here, and an entry in the menu that opens it.

pub mod duel;
pub mod fight;
mod matchup;
mod settings;
mod title;

pub use matchup::Matchup;
pub use title::Title;
