//! The screens of a server: the lobby, and a table before its fight.

mod lists;
mod lobby;
mod secret_pick;
mod table;
#[cfg(all(test, feature = "server"))]
mod tests;

pub use lobby::LobbyScreen;
pub use table::TableScreen;
