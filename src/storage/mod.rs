//! The files that the game reads and keeps.

mod folders;
mod packs;
mod read;
mod teams;
mod write;

pub use folders::Folders;
pub use packs::{PackError, PackLoader};
pub use read::{ReadError, read_file, read_input};
pub use teams::SavedTeam;
pub use write::{WriteError, set_aside, write_file};
