//! The fights that were left unfinished, and reading any fight from its file.

use std::path::Path;

use crate::content::{InvalidFile, MAX_BYTES};
use crate::record::{Digest, Record};

use super::slot::{game_of, move_to};
use super::{Entry, Folders, Found, ReadError, input_name, read_input};

/// A save or a replay that cannot be used. The file is left as it is.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{file}: {refusal}")]
    Refused { file: String, refusal: InvalidFile },
}

impl RecordError {
    /// The file and its first problem, on one line.
    pub fn in_brief(&self) -> String {
        match self {
            Self::Refused { file, refusal } => format!("{file}: {}", refusal.problems()[0]),
            Self::Unreadable(error) => error.to_string(),
        }
    }

    fn is_missing(&self) -> bool {
        matches!(self, Self::Unreadable(error) if error.is_missing())
    }
}

/// Reads a save or a replay, or standard input for `-`.
pub fn read_record(path: &Path) -> Result<Record, RecordError> {
    Record::read(read_input(path, MAX_BYTES)?.as_bytes())
        .map_err(|refusal| RecordError::Refused { file: input_name(path), refusal })
}

/// A file among the saves, with its fight unless it is damaged.
pub struct Save {
    pub file: Found,
    pub record: Result<Record, RecordError>,
}

impl Save {
    /// The saves, the latest first. Each is read only when it is reached.
    ///
    /// A fight that was killed between its last action and its move to the replays is moved now.
    pub fn all(folders: &Folders) -> impl Iterator<Item = Self> + use<> {
        let (saves, replays) = (folders.saves(), folders.replays());
        Found::all_in(&saves).into_iter().filter_map(move |file| {
            let save = Self::read(file, &saves)?;
            if save.record.as_ref().is_ok_and(|record| record.fight.outcome().is_some()) {
                // If this fails, the file stays for the next time.
                let _ = move_to(&replays, &save.file.path);
                return None;
            }
            Some(save)
        })
    }

    /// Moves every such fight, before the replays are looked at.
    pub fn file_finished(folders: &Folders) {
        Self::all(folders).for_each(drop);
    }

    fn read(file: Found, folder: &Path) -> Option<Self> {
        match read_record(&file.path) {
            // Another copy of the game has just resumed it, and so renamed it.
            Err(error) if error.is_missing() => {
                let mut files = Found::all_in(folder).into_iter();
                let file = files.find(|other| game_of(&other.path) == game_of(&file.path))?;
                Some(Self { record: Ok(read_record(&file.path).ok()?), file })
            }
            record => Some(Self { file, record }),
        }
    }

    /// The latest fight that can go on. `passed` hears of each damaged file that is later still.
    pub fn latest(folders: &Folders, mut passed: impl FnMut(RecordError)) -> Option<Unfinished> {
        Self::all(folders).find_map(|save| save.unfinished().map_err(&mut passed).ok())
    }

    pub fn into_entry(self) -> Entry {
        let digest = self.record.map(|record| Digest::of(&record.fight));
        Entry { file: self.file, digest: digest.map_err(|error| error.in_brief()) }
    }

    pub fn unfinished(self) -> Result<Unfinished, RecordError> {
        Ok(Unfinished { record: self.record?, file: self.file })
    }
}

/// A fight that can go on.
pub struct Unfinished {
    pub file: Found,
    pub record: Record,
}
