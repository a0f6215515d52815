//! What the game keeps for one player: settings, teams, saves, runs and replays.

pub(super) mod daily;
mod findings;
mod history;
mod puzzles;
mod runs;
mod saves;
mod slot;
mod teams;

use std::cmp::Reverse;
use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use history::{History, HistoryEntry};
pub use runs::{RunSlot, SavedRun};
pub use saves::{Save, SavedFight, Unfinished, read_record};
pub use slot::{Slot, game_of};

use super::disk::Disk;
use super::read::read_opened;
use super::write::in_words;
use super::{Files, Folders, Found, ReadError, WriteError};
use crate::text::printable_path;

/// A player's files. Every method may wait for a disk.
#[derive(Clone)]
pub struct Store {
    pub folders: Folders,
    /// The player's name, on a server.
    pub owner: Option<String>,
    /// The boards of the daily run, on a server.
    pub boards: Option<Arc<dyn daily::Boards>>,
    files: Arc<dyn Files>,
}

impl Store {
    pub fn on_disk(folders: Folders) -> Self {
        Self { folders, owner: None, boards: None, files: Arc::new(Disk) }
    }

    /// A store that is not on this machine's disk, so that messages with its paths reveal nothing
    /// about the machine.
    pub fn in_files(files: impl Files + 'static) -> Self {
        Self { folders: Folders::at(""), owner: None, boards: None, files: Arc::new(files) }
    }

    pub fn in_memory() -> Self {
        Self::in_files(super::Memory::new(usize::MAX))
    }

    /// What a file holds: `None` if it is not there, or else its name and its fault.
    pub fn load<T, E: Display>(
        &self,
        path: &Path,
        limit: usize,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        match self.read(path, limit) {
            Ok(text) => {
                parse(&text).map(Some).map_err(|fault| format!("{}: {fault}", printable_path(path)))
            }
            Err(error) if error.is_missing() => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    /// Changes a file as it now stands, where another window may have changed it. `change` gives
    /// the new text. A file that `load` finds damaged is moved aside first, and its new name returned.
    pub fn update<T: Default, E>(
        &self,
        path: &Path,
        load: impl FnOnce(&Self) -> Result<T, E>,
        change: impl FnOnce(T) -> String,
    ) -> Result<Option<PathBuf>, WriteError> {
        let _lock = self.files.lock(path);
        let (old, set_aside) = match load(self) {
            Ok(old) => (old, None),
            Err(_) => (T::default(), Some(self.set_aside(path)?)),
        };
        self.write(path, &change(old)).map(|()| set_aside)
    }

    pub fn write(&self, path: &Path, text: &str) -> Result<(), WriteError> {
        self.files.write(path, text.as_bytes()).map_err(|cause| WriteError::at(path, cause))
    }

    /// Deletes a file, or says why it cannot. One that is gone already is no failure.
    pub fn discard(&self, path: &Path) -> Result<(), String> {
        match self.files.remove(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                let (file, cause) = (printable_path(path), in_words(&error));
                Err(format!("cannot delete {file}: {cause}; check its folder's permissions"))
            }
            _ => Ok(()),
        }
    }

    /// The files of a folder, the latest first.
    pub fn list(&self, folder: &Path) -> Vec<Found> {
        let mut all = self.files.list(folder);
        all.sort_by_cached_key(|found| Reverse((found.modified, found.name().into_owned())));
        all
    }

    pub fn read(&self, path: &Path, limit: usize) -> Result<String, ReadError> {
        read_opened(self.files.open(path), path, limit)
    }

    fn exists(&self, path: &Path) -> bool {
        !self.files.open(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
    }

    fn set_aside(&self, path: &Path) -> Result<PathBuf, WriteError> {
        let mut names =
            (1..u16::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
        let free = names.find(|name| !self.exists(name)).ok_or(io::ErrorKind::AlreadyExists.into());
        free.and_then(|free| self.files.rename(path, &free).map(|()| free))
            .map_err(|cause| WriteError::at(path, cause))
    }
}
