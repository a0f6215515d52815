//! Keeps a game in the store as it is played, on the store's own thread.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::online::TableState;
use crate::game::{Fight, Occasion};
use crate::gauntlet::{BestRunsChange, Run};
use crate::host::{Host, Job, RunSlot, Slot, Store, is_stream, write_file};
use crate::record::Record;

/// A game at one moment.
pub enum Snapshot {
    /// A fight, with the run that it is a stage of.
    Fight { record: Record, run: Option<Run> },
    /// A run between its fights, or at its end.
    Run(Run),
}

/// Saves a game that has a person or a bot in it after each change, and files any game once it is over.
#[derive(Default)]
pub struct Autosave {
    /// Where `--record` wants the replay.
    pub recording: Option<PathBuf>,
    slots: Arc<Mutex<Slots>>,
    writes: VecDeque<Job<Written>>,
    /// Whether an unfinished game has been handed to the store.
    is_kept: bool,
    has_failed: bool,
    notices: Vec<String>,
    best_runs_change: Option<BestRunsChange>,
}

/// The game's files. Only the store's thread looks at them.
#[derive(Default)]
struct Slots {
    fight: Option<Slot>,
    run: RunSlot,
}

/// What came of a write.
#[derive(Default)]
struct Written {
    failure: Option<String>,
    ends_game: bool,
    notices: Vec<String>,
    best_runs_change: Option<BestRunsChange>,
}

impl Autosave {
    pub fn claim_fight(&mut self, path: PathBuf, host: &Host) {
        self.is_kept = true;
        self.with_slots(host, move |slots, store| slots.fight = Some(store.claim(&path)));
    }

    pub fn claim_run(&mut self, path: PathBuf, host: &Host) {
        self.with_slots(host, move |slots, store| slots.run = store.claim_run(&path));
    }

    /// Of a fight that the computer plays alone, only the end is worth writing. A server keeps those between people.
    /// A first fight that is skipped at once must not wait under Continue.
    pub fn wants(&self, fight: &Fight) -> bool {
        fight.occasion() != Occasion::Online
            && (fight.occasion() != Occasion::Lesson || fight.step_count() > 0)
            && (self.is_kept || fight.has_human() || fight.has_bot() || fight.outcome().is_some())
    }

    pub fn start(&mut self, snapshot: Snapshot, host: &Host) {
        self.is_kept = !snapshot.ends_game();
        let recording = self.recording.clone().filter(|_| self.is_kept);
        let job = self.with_slots(host, move |slots, store| {
            // A person may leave by a signal. A stream must get one replay only, and so has to wait.
            if let (Snapshot::Fight { record, .. }, Some(path)) = (&snapshot, recording)
                && !is_stream(&path)
            {
                // The last write is the one that reports.
                let _ = write_file(&path, record.to_json());
            }
            slots.write(snapshot, store)
        });
        self.writes.push_back(job);
    }

    fn with_slots<T: Send + 'static>(
        &self,
        host: &Host,
        work: impl FnOnce(&mut Slots, &Store) -> T + Send + 'static,
    ) -> Job<T> {
        let slots = Arc::clone(&self.slots);
        host.with_store(move |store| {
            work(&mut slots.lock().unwrap_or_else(PoisonError::into_inner), store)
        })
    }

    /// Takes note of the writes that have ended. Returns whether any is left.
    pub fn poll(&mut self) -> bool {
        while let Some(written) = self.writes.front_mut().and_then(Job::take_result) {
            self.writes.pop_front();
            self.note(written);
        }
        self.is_busy()
    }

    pub fn wait(&mut self) {
        while let Some(job) = self.writes.pop_front() {
            self.note(job.wait());
        }
    }

    /// A failure is told once, and again only after a write that worked or in another game.
    fn note(&mut self, Written { failure, ends_game, notices, best_runs_change }: Written) {
        let was_told = std::mem::replace(&mut self.has_failed, failure.is_some() && !ends_game);
        self.notices.extend(failure.filter(|_| !was_told).into_iter().chain(notices));
        self.best_runs_change = best_runs_change;
    }

    /// A server stores its own fights, and its players hear of a failure in the same way.
    pub fn note_table(&mut self, state: &TableState) {
        let failure = "This fight is not being saved: the server's database is full or has failed";
        self.note(Written {
            failure: state.is_unsaved.then(|| failure.into()),
            ..Written::default()
        });
    }

    pub fn is_busy(&self) -> bool {
        !self.writes.is_empty()
    }

    pub fn is_resumable(&self) -> bool {
        self.is_kept && !self.has_failed
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn best_runs_change(&self) -> Option<&BestRunsChange> {
        self.best_runs_change.as_ref()
    }
}

impl Snapshot {
    fn ends_game(&self) -> bool {
        match self {
            Self::Fight { record, run } => run.is_none() && record.fight.outcome().is_some(),
            Self::Run(run) => run.is_over(),
        }
    }
}

impl Slots {
    fn write(&mut self, snapshot: Snapshot, store: &Store) -> Written {
        let mut written = Written { ends_game: snapshot.ends_game(), ..Written::default() };
        let (game, outcome) = match snapshot {
            Snapshot::Fight { record, run } => {
                (if run.is_some() { "run" } else { "fight" }, self.write_fight(&record, run, store))
            }
            Snapshot::Run(run) if run.is_over() => {
                let change = store.file_run(&mut self.run, &run, |it| written.notices.push(it));
                return Written { best_runs_change: Some(change), ..written };
            }
            Snapshot::Run(run) => ("run", store.save_run(&mut self.run, &run)),
        };
        let failure = outcome.err().map(|cause| format!("This {game} is not being saved: {cause}"));
        Written { failure, notices: Vec::from_iter(self.run.take_notice()), ..written }
    }

    fn write_fight(
        &mut self,
        record: &Record,
        run: Option<Run>,
        store: &Store,
    ) -> Result<(), String> {
        let in_run = run.map(|mut run| {
            run.track(record.fight.clone());
            store.save_run(&mut self.run, &run)
        });
        let own_file = match record.fight.outcome() {
            Some(_) => store.file_fight(self.fight.take(), record),
            None if in_run.is_none() => store.save_fight(&mut self.fight, record),
            None => Ok(()),
        };
        in_run.unwrap_or(Ok(())).and(own_file.map_err(|error| error.to_string()))
    }
}
