//! The pages of the game. A new one is a file here, and an entry in the menu that opens it.

mod bestiary;
pub mod duel;
pub mod fight;
pub mod gauntlet;
mod history;
mod lab;
pub mod lineup;
mod matchup;
mod recorded;
mod review;
pub mod saved;
mod settings;
pub mod skirmish;
mod skirmish_setup;
mod title;
mod viewer;

pub use bestiary::Bestiary;
pub use history::HistoryScreen;
pub use matchup::Matchup;
pub use review::ReviewScreen;
pub use title::Title;
pub use viewer::Viewer;
