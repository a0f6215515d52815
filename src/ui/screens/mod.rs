//! The screens of the game. A new one is a file here, and an entry in the menu that opens it.

mod bestiary;
mod board;
mod duel;
pub mod gauntlet;
mod history;
mod lab;
pub mod lineup;
mod matchup;
mod online;
mod play;
mod profile;
pub mod puzzle;
mod review;
mod settings;
mod skirmish;
mod skirmish_setup;
mod title;
mod viewer;

pub use bestiary::Bestiary;
pub use history::HistoryScreen;
pub use matchup::Matchup;
pub use online::{LobbyScreen, TableScreen};
pub use play::{PlayScreen, busy_frame};
pub use profile::ProfileScreen;
pub use review::ReviewScreen;
pub use skirmish::RaceScreen;
pub use title::Title;
pub use viewer::Viewer;
