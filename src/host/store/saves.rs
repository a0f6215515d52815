//! Fights in the store: the unfinished ones, and the replays that they become.

use std::path::Path;

use super::slot::game_of;
use super::{HistoryEntry, SavedRun, Slot, Store};
use crate::content::{InvalidFile, MAX_BYTES};
use crate::game::Occasion;
use crate::host::{Found, ReadError, WriteError, input_name, read_input};
use crate::model::Side;
use crate::record::{Digest, Record};

/// A save or a replay that cannot be used. The file is left as it is.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{file}: {invalid}")]
    Invalid { file: String, invalid: InvalidFile },
}

impl RecordError {
    /// The file and its first problem, on one line.
    pub fn in_brief(&self) -> String {
        match self {
            Self::Invalid { file, invalid } => format!("{file}: {}", invalid.problems()[0]),
            Self::Unreadable(error) => error.to_string(),
        }
    }
}

/// An unfinished fight, as it was found.
pub struct SavedFight {
    pub file: Found,
    pub record: Record,
}

/// A fight or a run that can be resumed.
pub enum Unfinished {
    Fight(SavedFight),
    Run(SavedRun),
}

/// A file among the saves, with its fight unless it is damaged.
pub struct Save {
    pub file: Found,
    pub record: Result<Record, RecordError>,
}

impl Save {
    pub fn into_entry(self) -> HistoryEntry {
        let digest = self.record.map(|record| Digest::of(&record.fight));
        HistoryEntry { file: self.file, digest: digest.map_err(|error| error.in_brief()) }
    }

    pub fn into_fight(self) -> Result<SavedFight, RecordError> {
        Ok(SavedFight { record: self.record?, file: self.file })
    }
}

/// Reads a save or a replay that the player has named, or standard input for `-`.
pub fn read_record(path: &Path) -> Result<Record, RecordError> {
    parse(&read_input(path, MAX_BYTES)?, path)
}

fn parse(text: &str, path: &Path) -> Result<Record, RecordError> {
    Record::read(text.as_bytes())
        .map_err(|invalid| RecordError::Invalid { file: input_name(path), invalid })
}

impl Store {
    /// A fight between people is seen from the owner's side.
    pub fn record(&self, path: &Path) -> Result<Record, RecordError> {
        let mut record = parse(&self.read(path, MAX_BYTES)?, path)?;
        if self.owner.is_some() && record.fight.occasion() == Occasion::Online {
            let is_own = |&side: &Side| record.fight.names()[side] == self.owner;
            record.fight.view_from(Side::BOTH.into_iter().find(is_own));
        }
        Ok(record)
    }

    /// Writes an unfinished fight to its slot, which is made if it has none.
    pub fn save_fight(&self, slot: &mut Option<Slot>, record: &Record) -> Result<(), WriteError> {
        let Slot(path) = slot.get_or_insert_with(|| Slot::new(&self.folders.saves()));
        self.write(path, &record.to_json())
    }

    /// Puts a finished fight among the replays, and takes its save away in the same step.
    pub fn file_fight(&self, slot: Option<Slot>, record: &Record) -> Result<(), WriteError> {
        let text = record.to_json();
        let Some(Slot(path)) = slot else {
            return self.write(&Slot::new(&self.folders.replays()).0, &text);
        };
        match self.write(&path, &text) {
            Ok(()) => self.move_to_replays(&path),
            Err(error) => self.write(&self.among_replays(&path), &text).and(Err(error)),
        }
    }

    /// The saves, the latest first. Each is read only when it is reached.
    ///
    /// A fight that was killed between its last action and its move to the replays is moved now.
    pub fn saves(&self) -> impl Iterator<Item = Save> {
        self.list(&self.folders.saves()).into_iter().filter_map(|file| {
            let save = self.read_save(file)?;
            if save.record.as_ref().is_ok_and(|record| record.fight.outcome().is_some()) {
                // If this fails, the file stays for the next time.
                let _ = self.move_to_replays(&save.file.path);
                return None;
            }
            Some(save)
        })
    }

    /// Whether any fight has been finished. It is quick however many have.
    pub fn has_replays(&self) -> bool {
        self.files.has_any(&self.folders.replays())
    }

    /// Moves every such fight, before the replays are looked at.
    pub fn file_finished_saves(&self) {
        self.saves().for_each(drop);
    }

    fn read_save(&self, file: Found) -> Option<Save> {
        match self.record(&file.path) {
            // Another process has just resumed it, and so renamed it.
            Err(RecordError::Unreadable(error)) if error.is_missing() => {
                let mut files = self.list(&self.folders.saves()).into_iter();
                let file = files.find(|other| game_of(&other.path) == game_of(&file.path))?;
                Some(Save { record: Ok(self.record(&file.path).ok()?), file })
            }
            record => Some(Save { file, record }),
        }
    }

    /// The fight or run that was played last. `damaged` hears of each file that is passed over,
    /// with `save` or `run` for its kind.
    pub fn latest_unfinished(&self, mut damaged: impl FnMut(&str, String)) -> Option<Unfinished> {
        let run = self.runs(|damage| damaged("run", damage)).next();
        self.latest_fight_or(run, |damage| damaged("save", damage))
    }

    /// The latest unfinished fight, or that run if it was played later.
    pub fn latest_fight_or(
        &self,
        run: Option<SavedRun>,
        mut damaged: impl FnMut(String),
    ) -> Option<Unfinished> {
        let mut fights = self.saves().map(Save::into_fight);
        let fight = fights.find_map(|it| it.map_err(|it| damaged(it.in_brief())).ok());
        match (fight, run) {
            (Some(fight), Some(run)) if fight.file.modified > run.file.modified => {
                Some(Unfinished::Fight(fight))
            }
            (fight, run) => run.map(Unfinished::Run).or(fight.map(Unfinished::Fight)),
        }
    }
}
