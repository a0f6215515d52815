//! Gauntlet runs on disk: the unfinished ones, each in a file of its own, and the records.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use crate::content::InvalidFile;
use crate::gauntlet::{BestRuns, BestRunsChange, Phase, Run, RunSetup};
use crate::text::printable_path;

use super::{
    Folders, Found, Recorder, Save, Slot, WriteError, discard, read_kept, set_aside, write_file,
};

const LARGEST_FILE: usize = 16 << 20;

/// An unfinished run, as it was found.
#[derive(Clone)]
pub struct SavedRun {
    pub file: Found,
    pub run: Run,
}

/// A run that is being played, with the file that follows it.
#[derive(Clone)]
pub struct KeptRun {
    pub run: Run,
    slot: Rc<Slot>,
    folders: Folders,
}

/// The date in UTC, such as `2026-12-25`.
pub fn today() -> String {
    let now = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH));
    now.to_string().chars().take_while(|&letter| letter != 'T').collect()
}

impl SavedRun {
    /// The unfinished runs, the latest first. Each is read only when it is reached.
    /// `passed` hears of the damaged ones, which are left as they are.
    pub fn all<F: FnMut(String)>(
        folders: &Folders,
        mut passed: F,
    ) -> impl Iterator<Item = Self> + use<F> {
        Found::all_in(&folders.runs()).into_iter().filter_map(move |file| {
            let run = load(&file.path, Run::read).map_err(&mut passed);
            Some(Self { run: run.ok()??, file })
        })
    }

    /// The latest unfinished game, if it is a run and not a single fight.
    pub fn latest_game(folders: &Folders, passed: impl FnMut(String)) -> Option<Self> {
        let saved = Self::all(folders, passed).next()?;
        let fight = Save::latest(folders, drop);
        fight.is_none_or(|fight| fight.file.modified <= saved.file.modified).then_some(saved)
    }

    pub fn is_daily_of(&self, date: &str) -> bool {
        self.run.course().daily.as_deref() == Some(date)
    }
}

impl KeptRun {
    /// A new run, which teaches if none has ended yet. Nothing is written until it has a starter.
    pub fn new(setup: &RunSetup, folders: &Folders) -> Self {
        let is_first = read_best_runs(folders).is_ok_and(|records| records.runs == 0);
        let run = if is_first { Run::new(setup).teaching() } else { Run::new(setup) };
        Self { run, slot: Rc::new(Slot::new(&folders.runs())), folders: folders.clone() }
    }

    pub fn resume(SavedRun { file, mut run }: SavedRun, folders: &Folders) -> Self {
        // The game may have been left on the result of a fight.
        run.settle();
        Self { run, slot: Rc::new(Slot::claim(&file.path)), folders: folders.clone() }
    }

    pub fn save(&self) -> Result<(), WriteError> {
        if self.run.phase() == Phase::Starter {
            Ok(())
        } else {
            self.slot.write(&self.run.to_json())
        }
    }

    /// Makes a recorder save the run after each action of its fight.
    pub fn watch(&self, recorder: Recorder) -> Recorder {
        let mut kept = self.clone();
        recorder.in_run(move |record| {
            kept.run.track(record.fight.clone());
            kept.save()
        })
    }

    /// Enters the run in the records, ended or given up, and then deletes its file.
    pub fn close(&self, mut notify: impl FnMut(String)) -> BestRunsChange {
        let entered = self.enter_in_records(&mut notify);
        let closed = entered.and_then(|change| discard(self.slot.path()).map(|()| change));
        closed.unwrap_or_else(|error| {
            notify(format!("The run was not filed: {error}"));
            BestRunsChange::default()
        })
    }

    fn enter_in_records(&self, notify: &mut impl FnMut(String)) -> Result<BestRunsChange, String> {
        let path = records_path(&self.folders);
        let mut records = read_best_runs(&self.folders).or_else(|damage| {
            let kept = set_aside(&path).map_err(|_| damage)?;
            notify(format!("The damaged records are kept as {}", printable_path(&kept)));
            Ok::<_, String>(BestRuns::default())
        })?;
        let change = records.enter(self.run.summary());
        write_file(&path, records.to_json()).map_err(|error| error.to_string())?;
        Ok(change)
    }
}

/// The best runs and the open tiers, or what is wrong with their file.
pub fn read_best_runs(folders: &Folders) -> Result<BestRuns, String> {
    load(&records_path(folders), BestRuns::read).map(Option::unwrap_or_default)
}

fn records_path(folders: &Folders) -> PathBuf {
    folders.data("best-runs.json")
}

/// What a file holds if it exists, or its name and its first problem.
fn load<T>(path: &Path, read: fn(&[u8]) -> Result<T, InvalidFile>) -> Result<Option<T>, String> {
    read_kept(path, LARGEST_FILE, |text| {
        read(text.as_bytes()).map_err(|refusal| refusal.problems()[0].clone())
    })
}
