//! The files that the game reads and keeps.

mod folders;
mod read;
mod write;

pub use folders::Folders;
pub use read::{ReadError, read_file, read_input};
pub use write::{WriteError, write_file};
