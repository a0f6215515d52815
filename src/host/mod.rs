//! The files that the game reads and keeps.

mod draft;
mod folders;
mod history;
mod packs;
mod read;
mod recorder;
mod runs;
mod saves;
mod slot;
mod teams;
mod write;

pub use folders::Folders;
pub use history::{Entry, History};
pub use packs::{PackError, PackLoader};
pub use read::{ReadError, input_name, read_file, read_input, read_kept};
pub use recorder::Recorder;
pub use runs::{KeptRun, SavedRun, read_best_runs, today};
pub use saves::{Save, Unfinished, read_record};
pub use slot::{Found, Slot};
pub use teams::SavedTeam;
pub use write::{WriteError, check_writable, discard, set_aside, write_file};
