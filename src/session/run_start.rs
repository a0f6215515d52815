//! The ways into a run, and the way out without playing it.

use super::Session;
use crate::gauntlet::{Run, RunSetup};
use crate::host::{Host, SavedRun, Store};

/// The run that a set-up leads to: the day's unfinished daily run, or else a new one.
pub enum RunStart {
    New(Run),
    Saved(SavedRun),
}

impl RunStart {
    /// `damaged` hears of the runs that cannot be read.
    pub fn find(setup: &RunSetup, store: &Store, damaged: impl FnMut(String)) -> Self {
        let saved = setup
            .daily
            .as_ref()
            .and_then(|date| store.runs(damaged).find(|it| it.is_daily_of(date)));
        saved.map_or_else(|| Self::New(store.new_run(setup)), Self::Saved)
    }

    pub fn session(self, host: &Host) -> Session {
        match self {
            Self::New(run) => Session::of_run(run, host),
            Self::Saved(saved) => Session::resume_run(saved, host),
        }
    }
}

/// Ends a saved run as a loss. Gives what the player should hear of it.
pub fn give_up(saved: SavedRun, store: &Store) -> Vec<String> {
    let SavedRun { file, mut run } = store.reread_run(saved);
    let (mut slot, mut notices) = (store.claim_run(&file.path), Vec::new());
    run.settle();
    store.file_run(&mut slot, &run, |notice| notices.push(notice));
    notices
}
