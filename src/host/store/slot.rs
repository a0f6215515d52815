//! Save files, each written by one process only.
//!
//! A slot is named `GAME.json` when its game begins, and `GAME+COPY.json` once it is resumed. Each
//! process thus writes under a name of its own, and the name still tells which files are the same
//! game.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::Store;
use crate::host::WriteError;

const COPY_MARK: char = '+';

/// Where one game is saved.
#[derive(Debug)]
pub struct Slot(pub(super) PathBuf);

impl Slot {
    /// For a new game. Nothing is written yet.
    pub(super) fn new(folder: &Path) -> Self {
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Self(folder.join(format!("{seconds}-{}.json", token())))
    }
}

impl Store {
    /// Takes a saved game over by renaming it. A process that still plays it writes its own file
    /// again.
    pub fn claim(&self, saved: &Path) -> Slot {
        let path = saved.with_file_name(format!("{}{COPY_MARK}{}.json", game_of(saved), token()));
        // If another process was quicker, or the folder is read-only, the first write finds out.
        let _ = self.files.rename(saved, &path);
        Slot(path)
    }

    /// Moves a finished fight from the saves to the replays.
    pub(super) fn move_to_replays(&self, file: &Path) -> Result<(), WriteError> {
        let target = self.among_replays(file);
        match self.files.rename(file, &target) {
            // Another process found the finished fight, and moved it first.
            Err(error) if error.kind() == io::ErrorKind::NotFound && self.exists(&target) => Ok(()),
            moved => moved.map_err(|cause| WriteError::at(&target, cause)),
        }
    }

    pub(super) fn among_replays(&self, file: &Path) -> PathBuf {
        self.folders.replays().join(file.file_name().unwrap_or_default())
    }
}

/// The part of a file's name that all copies of its game share.
pub fn game_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_token = |it: &str| it.len() == 8 && it.bytes().all(|digit| digit.is_ascii_hexdigit());
    let copied = stem.rsplit_once(COPY_MARK).filter(|(_, copy)| is_token(copy));
    copied.map_or(&*stem, |(game, _)| game).to_owned()
}

fn token() -> String {
    format!("{:08x}", rand::random::<u32>())
}
