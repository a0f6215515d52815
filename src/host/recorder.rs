//! Keeps one fight on disk as it is played.

use std::path::PathBuf;

use crate::content::Catalogue;
use crate::game::Fight;
use crate::record::Record;

use super::write::is_stream;
use super::{Folders, Slot, WriteError, write_file};

/// Saves the run that a fight belongs to.
type RunSaver = Box<dyn FnMut(&Record) -> Result<(), WriteError>>;

/// Saves a fight that has a person in it after each action, and files any fight once it is over.
pub struct Recorder {
    folders: Folders,
    catalogue: Catalogue,
    keeping: Keeping,
    copy: Option<Export>,
    has_failed: bool,
}

enum Keeping {
    /// Nobody plays, or not yet, so only the end is worth writing.
    Watched,
    Saved(Slot),
    InRun(RunSaver),
    /// The fight is over. Whatever unfinished one comes next is a rematch.
    Filed,
}

/// The replay that `--record` asks for.
struct Export {
    path: PathBuf,
    latest: Option<Record>,
}

impl Recorder {
    pub fn new(folders: Folders, catalogue: Catalogue) -> Self {
        Self { folders, catalogue, keeping: Keeping::Watched, copy: None, has_failed: false }
    }

    /// Goes on with a saved fight.
    #[must_use]
    pub fn in_slot(mut self, slot: Slot) -> Self {
        self.keeping = Keeping::Saved(slot);
        self
    }

    /// Leaves the saving to a run: `save` is called at the start and after each action.
    #[must_use]
    pub fn in_run(mut self, save: impl FnMut(&Record) -> Result<(), WriteError> + 'static) -> Self {
        self.keeping = Keeping::InRun(Box::new(save));
        self
    }

    /// Also writes the replay to a path, at the latest when the fight ends or is left.
    #[must_use]
    pub fn copying_to(mut self, path: Option<PathBuf>) -> Self {
        self.copy = path.map(|path| Export { path, latest: None });
        self
    }

    /// Call it at the start and after each action. Only the first failure gives a notice.
    #[must_use]
    pub fn keep(&mut self, fight: &Fight) -> Option<String> {
        let is_over = fight.outcome().is_some();
        if !is_over && matches!(self.keeping, Keeping::Watched | Keeping::Filed) {
            self.keeping = match fight.has_human() {
                true => Keeping::Saved(Slot::new(&self.folders.saves())),
                false => Keeping::Watched,
            };
        }
        if !is_over && matches!(self.keeping, Keeping::Watched) && self.copy.is_none() {
            return None;
        }
        let record = Record::new(fight.clone(), &self.catalogue);
        let failure = self.store(&record).err();
        if let Some(copy) = &mut self.copy {
            // A person may leave by a signal. A pipe must get one replay only, and so has to wait.
            if fight.has_human() && !is_stream(&copy.path) {
                // The last write is the one that reports.
                let _ = write_file(&copy.path, record.to_json());
            }
            copy.latest = Some(record);
        }
        let failure = failure.filter(|_| !self.has_failed)?;
        self.has_failed = true;
        Some(format!("This fight is not being saved: {failure}"))
    }

    fn store(&mut self, record: &Record) -> Result<(), WriteError> {
        let replays = self.folders.replays();
        if record.fight.outcome().is_none() {
            return match &mut self.keeping {
                Keeping::Saved(slot) => slot.write(&record.to_json()),
                Keeping::InRun(save) => save(record),
                Keeping::Watched | Keeping::Filed => Ok(()),
            };
        }
        match std::mem::replace(&mut self.keeping, Keeping::Filed) {
            Keeping::Watched => Slot::new(&replays).write(&record.to_json()),
            Keeping::Saved(slot) => slot.finish(&record.to_json(), &replays),
            Keeping::InRun(mut save) => {
                save(record).and(Slot::new(&replays).write(&record.to_json()))
            }
            Keeping::Filed => Ok(()),
        }
    }

    /// Whether the fight could be resumed if it were left now.
    pub fn is_saved(&self) -> bool {
        matches!(self.keeping, Keeping::Saved(_) | Keeping::InRun(_)) && !self.has_failed
    }

    /// Writes the copy that was asked for, as the fight now stands.
    pub fn write_copy(&mut self) -> Result<(), WriteError> {
        match self.copy.take() {
            Some(Export { path, latest: Some(record) }) => write_file(&path, record.to_json()),
            _ => Ok(()),
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        // The path was tried before the fight began, and nobody is left to tell.
        let _ = self.write_copy();
    }
}
