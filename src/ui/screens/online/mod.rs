//! The screens of a server: the lobby, and a table before its fight.

mod lists;
mod lobby;
mod secret_pick;
mod table;

pub use lobby::LobbyScreen;
pub use table::TableScreen;
