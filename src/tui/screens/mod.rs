//! The pages of the game. A new one is a file here, and an entry in the menu that opens it.

mod bestiary;
pub mod duel;
pub mod fight;
pub mod lineup;
mod matchup;
mod settings;
pub mod skirmish;
mod skirmish_setup;
mod title;

pub use bestiary::Bestiary;
pub use matchup::Matchup;
pub use title::Title;
