//! Gauntlet runs in the store: the unfinished ones, each in a file of its own, and the best runs.

use std::path::{Path, PathBuf};

use super::daily::streak;
use super::slot::game_of;
use super::{Slot, Store};
use crate::content::InvalidFile;
use crate::gauntlet::{BestRuns, BestRunsChange, Placing, Run, RunSetup};
use crate::host::Found;
use crate::text::printable_path;

const LARGEST_FILE: usize = 16 << 20;
const ENDED_ELSEWHERE: &str = "it has ended in another window";
const OFF_THE_BOARD: &str = "This run is off the board: another session has played your first try";

/// An unfinished run, as it was found.
#[derive(Clone)]
pub struct SavedRun {
    pub file: Found,
    pub run: Run,
}

/// Where a run is saved, once it has been. A run has one life: when one window ends it, the files
/// of all its copies go, and a slot that finds none left is written no more.
#[derive(Default)]
pub struct RunSlot {
    file: Option<Slot>,
    /// How often a first try had been saved when this session last saved it.
    saves: Option<u32>,
    /// Whether the board refused the last report of it.
    is_off_board: bool,
    notice: Option<String>,
}

impl RunSlot {
    /// What the player should hear of the board since this was last asked.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// The run with one more save counted, if it is a first try.
    fn count_save(&mut self, run: &Run) -> Run {
        let mut run = run.clone();
        if let Some(saves) = self.saves.or(run.first_try().map(|it| it.saves)) {
            run.set_saves(*self.saves.insert(saves.saturating_add(1)));
        }
        run
    }

    /// Takes note of the board's answer. A refusal is told once.
    fn note(&mut self, answer: Option<Result<bool, String>>) {
        let refusal = match answer {
            None | Some(Ok(true)) => None,
            Some(Ok(false)) => Some(OFF_THE_BOARD.to_owned()),
            Some(Err(cause)) => Some(format!("The board is not being kept: {cause}")),
        };
        let was_told = std::mem::replace(&mut self.is_off_board, refusal.is_some());
        self.notice = refusal.filter(|_| !was_told);
    }
}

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

    /// That date's unfinished daily run. Only the files that name the date are checked.
    pub fn daily_run(&self, date: &str) -> Option<SavedRun> {
        self.list(&self.folders.runs()).into_iter().find_map(|file| {
            let text = self.read(&file.path, LARGEST_FILE).ok().filter(|it| it.contains(date))?;
            let saved = SavedRun { run: Run::read(text.as_bytes()).ok()?, file };
            saved.is_daily_of(date).then_some(saved)
        })
    }

    /// A saved run as it now stands, where another window may have played on or taken it over.
    pub fn reread_run(&self, saved: SavedRun) -> SavedRun {
        let path = &saved.file.path;
        let copies = self.runs(drop).filter(|it| game_of(&it.file.path) == game_of(path));
        copies.min_by_key(|copy| copy.file.path != *path).unwrap_or(saved)
    }

    /// A new run with the starters that are open, and hints if the player has not finished one yet.
    pub fn new_run(&self, setup: &RunSetup) -> Run {
        let best = self.best_runs();
        let is_first = best.as_ref().is_ok_and(|best| best.runs == 0);
        let run = self.as_first_try(Run::new(setup).with_open_starters(&best.unwrap_or_default()));
        if is_first { run.teaching() } else { run }
    }

    /// Takes a saved run over, as [`Store::claim`] does a fight.
    pub fn claim_run(&self, saved: &Path) -> RunSlot {
        let _lock = self.files.lock(saved);
        RunSlot { file: Some(self.claim(saved)), ..RunSlot::default() }
    }

    pub fn save_run(&self, slot: &mut RunSlot, run: &Run) -> Result<(), String> {
        let run = slot.count_save(run);
        // The file is first, so that a kill never leaves it behind the board. The board hears even
        // of a move that could not be written, as the player has seen its dice.
        let written = self.write_run(&mut slot.file, &run);
        slot.note(self.report_try(&run, false));
        written
    }

    fn write_run(&self, slot: &mut Option<Slot>, run: &Run) -> Result<(), String> {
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
        slot: &mut RunSlot,
        run: &Run,
        mut notify: impl FnMut(String),
    ) -> BestRunsChange {
        let board = self.finish_try(slot, run);
        slot.take_notice().into_iter().for_each(&mut notify);
        let slot = &slot.file;
        let _lock = slot.as_ref().and_then(|slot| self.files.lock(&slot.0));
        let copies = slot.as_ref().map_or(Ok(Vec::new()), |slot| self.copies_of(slot));
        let filed = copies.and_then(|copies| {
            let change = self.enter_best_run(run, &mut notify)?;
            copies.iter().try_for_each(|copy| self.discard(&copy.path)).map(|()| change)
        });
        let change = filed.map_err(|cause| notify(format!("The run was not filed: {cause}")));
        BestRunsChange { board, ..change.unwrap_or_default() }
    }

    /// Ends a first try on its board. After any daily run, gives the player's place there.
    fn finish_try(&self, slot: &mut RunSlot, run: &Run) -> Option<Placing> {
        let answer = self.report_try(&slot.count_save(run), true);
        let is_this_run = answer == Some(Ok(true));
        slot.note(answer);
        let board = self.daily_board(run.course().daily.as_ref()?).ok()??;
        Some(Placing { place: board.own? + 1, among: board.entries.len(), is_this_run })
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
            change = best.enter(run.summary(), run.met());
            change.streak = run.course().daily.as_ref().map_or(0, |date| streak(&best, date));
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
    pub(super) fn load_checked<T>(
        &self,
        path: &Path,
        read: fn(&[u8]) -> Result<T, InvalidFile>,
    ) -> Result<Option<T>, String> {
        self.load(path, LARGEST_FILE, |text| {
            read(text.as_bytes()).map_err(|invalid| invalid.problems()[0].clone())
        })
    }
}
