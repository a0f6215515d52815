//! Gauntlet runs in the store: the unfinished ones, each in a file of its own, and the best runs.

use std::path::{Path, PathBuf};

use super::slot::game_of;
use super::{Slot, Store};
use crate::content::InvalidFile;
use crate::gauntlet::{BestRuns, BestRunsChange, Run, RunSetup};
use crate::host::Found;
use crate::text::printable_path;

const LARGEST_FILE: usize = 16 << 20;
const ENDED_ELSEWHERE: &str = "it has ended in another window";

/// An unfinished run, as it was found.
#[derive(Clone)]
pub struct SavedRun {
    pub file: Found,
    pub run: Run,
}

/// Where a run is saved, once it has been. A run has one life: when one window ends it, the files
/// of all its copies go, and a slot that finds none left is written no more.
#[derive(Default)]
pub struct RunSlot(Option<Slot>);

impl SavedRun {
    pub fn is_daily_of(&self, date: &str) -> bool {
        self.run.course().daily.as_deref() == Some(date)
    }
}

impl Store {
    /// The unfinished runs, the latest first. Each is read only when it is reached.
    /// `damaged` hears of those that cannot be read, which are left as they are.
    pub fn runs(&self, mut damaged: impl FnMut(String)) -> impl Iterator<Item = SavedRun> {
        self.list(&self.folders.runs()).into_iter().filter_map(move |file| {
            let run = self.load_checked(&file.path, Run::read).map_err(&mut damaged);
            Some(SavedRun { run: run.ok()??, file })
        })
    }

    /// A new run, with hints if the player has not finished one yet.
    pub fn new_run(&self, setup: &RunSetup) -> Run {
        let is_first = self.best_runs().is_ok_and(|best| best.runs == 0);
        if is_first { Run::new(setup).teaching() } else { Run::new(setup) }
    }

    /// Takes a saved run over, as [`Store::claim`] does a fight.
    pub fn claim_run(&self, saved: &Path) -> RunSlot {
        let _lock = self.files.lock(saved);
        RunSlot(Some(self.claim(saved)))
    }

    pub fn save_run(&self, RunSlot(slot): &mut RunSlot, run: &Run) -> Result<(), String> {
        let write =
            |Slot(path): &Slot| self.write(path, &run.to_json()).map_err(|it| it.to_string());
        let Some(slot) = slot else {
            let new = Slot::new(&self.folders.runs());
            return write(&new).map(|()| *slot = Some(new));
        };
        let _lock = self.files.lock(&slot.0);
        self.copies_of(slot).and_then(|_| write(slot))
    }

    /// Enters a run among the best runs, ended or given up, and then deletes its files.
    pub fn file_run(
        &self,
        RunSlot(slot): &RunSlot,
        run: &Run,
        mut notify: impl FnMut(String),
    ) -> BestRunsChange {
        let _lock = slot.as_ref().and_then(|slot| self.files.lock(&slot.0));
        let copies = slot.as_ref().map_or(Ok(Vec::new()), |slot| self.copies_of(slot));
        let filed = copies.and_then(|copies| {
            let change = self.enter_best_run(run, &mut notify)?;
            copies.iter().try_for_each(|copy| self.discard(&copy.path)).map(|()| change)
        });
        filed.unwrap_or_else(|cause| {
            notify(format!("The run was not filed: {cause}"));
            BestRunsChange::default()
        })
    }

    fn copies_of(&self, Slot(path): &Slot) -> Result<Vec<Found>, String> {
        let mut files = self.list(&self.folders.runs());
        files.retain(|file| game_of(&file.path) == game_of(path));
        if files.is_empty() { Err(ENDED_ELSEWHERE.to_owned()) } else { Ok(files) }
    }

    fn enter_best_run(
        &self,
        run: &Run,
        notify: &mut impl FnMut(String),
    ) -> Result<BestRunsChange, String> {
        let mut change = BestRunsChange::default();
        let set_aside = self.update(&self.best_runs_file(), Self::best_runs, |mut best| {
            change = best.enter(run.summary());
            best.to_json()
        });
        if let Some(path) = set_aside.map_err(|error| error.to_string())? {
            notify(format!("The damaged records are kept as {}", printable_path(&path)));
        }
        Ok(change)
    }

    /// The best runs and the open tiers, or what is wrong with their file.
    pub fn best_runs(&self) -> Result<BestRuns, String> {
        self.load_checked(&self.best_runs_file(), BestRuns::read).map(Option::unwrap_or_default)
    }

    fn best_runs_file(&self) -> PathBuf {
        self.folders.data("best-runs.json")
    }

    /// What a file holds if it exists, or its name and its first problem.
    fn load_checked<T>(
        &self,
        path: &Path,
        read: fn(&[u8]) -> Result<T, InvalidFile>,
    ) -> Result<Option<T>, String> {
        self.load(path, LARGEST_FILE, |text| {
            read(text.as_bytes()).map_err(|invalid| invalid.problems()[0].clone())
        })
    }
}
