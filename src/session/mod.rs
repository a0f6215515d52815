//! A game in progress. A [`Session`] owns a fight or a run, with its seats, its saving and its
//! advice. The full screen and plain mode are two views of it.

mod adviser;
mod autosave;
mod chances;
mod live_fight;
mod mistakes;
mod odds;
pub mod online;
mod opening;
pub mod puzzle;
mod race;
mod rehearser;
mod run_start;
mod seat;
mod stand_in;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::rc::Rc;

pub use adviser::Aids;
pub use chances::{Chance, Chances};
pub use live_fight::LiveFight;
pub use mistakes::{Reviewing, find_mistake};
pub use odds::Odds;
pub use opening::OpeningChance;
pub use race::Race;
pub use run_start::{RunStart, give_up};
pub use stand_in::StandIn;

use self::autosave::{Autosave, Snapshot};
use self::rehearser::Rehearser;
use crate::battle::Impossible;
use crate::content::Catalogue;
use crate::game::Fight;
use crate::gauntlet::{BestRunsChange, Choice, Modifier, Outlook, Phase, Run};
use crate::host::{Host, Job, SavedFight, SavedRun, Unfinished, WriteError, write_file};
use crate::record::{Record, Review};

/// A fight of its own, a run between its fights, or a run in one of them.
pub struct Session {
    host: Host,
    catalogue: Catalogue,
    /// While it has a fight under way, that fight is in `fight` and not in here.
    run: Option<Run>,
    fight: Option<LiveFight>,
    autosave: Autosave,
    rehearser: Rehearser,
    /// Whether the run has changed since it was last handed to the autosave.
    has_run_changed: bool,
}

impl Session {
    /// A new fight. `catalogue` has the pictures that its file must carry.
    pub fn of_fight(fight: impl Into<Fight>, catalogue: &Catalogue, host: &Host) -> Self {
        Self::of_live(LiveFight::new(fight.into(), host), catalogue, host)
    }

    /// The fight at a table on a server, if it has begun.
    pub fn at_table(
        table: &Rc<dyn online::Table>,
        catalogue: &Catalogue,
        host: &Host,
    ) -> Option<Self> {
        Some(Self::of_live(LiveFight::at_table(table, host)?, catalogue, host))
    }

    fn of_live(live: LiveFight, catalogue: &Catalogue, host: &Host) -> Self {
        Self {
            host: host.clone(),
            catalogue: catalogue.clone(),
            run: None,
            fight: Some(live),
            rehearser: Rehearser::default(),
            autosave: Autosave::default(),
            has_run_changed: false,
        }
    }

    /// Goes on with a saved game. `catalogue` gains the pictures that a fight's file carries.
    pub fn resume(game: Unfinished, catalogue: &mut Catalogue, host: &Host) -> Self {
        let SavedFight { file, record } = match game {
            Unfinished::Fight(saved) => saved,
            Unfinished::Run(saved) => return Self::resume_run(saved, host),
        };
        let mut session = Self::of_fight(record.unpack(catalogue), catalogue, host);
        session.autosave.claim_fight(file.path, host);
        session
    }

    /// A run that has not been saved before. Nothing is written until it has a starter.
    pub fn of_run(run: Run, host: &Host) -> Self {
        let mut session = Self {
            host: host.clone(),
            catalogue: Catalogue::builtin().clone(),
            run: Some(run),
            fight: None,
            rehearser: Rehearser::default(),
            autosave: Autosave::default(),
            has_run_changed: false,
        };
        session.follow_run();
        session
    }

    fn resume_run(SavedRun { file, mut run }: SavedRun, host: &Host) -> Self {
        // The game may have been left on the result of a fight.
        run.settle();
        let mut session = Self::of_run(run, host);
        session.autosave.claim_run(file.path, host);
        session
    }

    /// The fight under way, or on its result.
    pub fn fight(&self) -> Option<&LiveFight> {
        self.fight.as_ref()
    }

    pub fn fight_mut(&mut self) -> Option<&mut LiveFight> {
        self.fight.as_mut()
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The trick of the foes at the run's stage.
    pub fn trick(&self) -> Option<&Modifier> {
        self.run.as_ref()?.stage()?.trick.as_ref()
    }

    /// What has been rehearsed for the choice that the run waits for.
    pub fn outlook(&self) -> &Outlook {
        &self.rehearser.outlook
    }

    /// Rehearses for that choice on a worker, and takes what has been found so far.
    pub fn look_ahead(&mut self) {
        if let (Some(run), None) = (&self.run, &self.fight) {
            self.rehearser.poll(run, &self.host);
        }
    }

    /// As [`look_ahead`](Self::look_ahead), but waits for the nearest rehearsals.
    pub fn wait_for_outlook(&mut self) {
        if let Some(run) = &self.run {
            self.rehearser.wait(run, &self.host);
        }
    }

    /// Makes the choice that the run waits for; `None` takes the last one back.
    pub fn decide(&mut self, choice: Option<Choice>) -> Result<(), Impossible> {
        let run = self.run.as_mut().filter(|_| self.fight.is_none()).ok_or(Impossible)?;
        match choice {
            Some(choice) => run.choose(choice)?,
            None => run.go_back(),
        }
        self.rehearser.interrupt(choice.is_some() && !run.can_go_back());
        self.follow_run();
        Ok(())
    }

    /// Goes on with the run after its fight, if that is over.
    pub fn end_fight(&mut self) {
        self.save();
        if let Some(run) = &mut self.run
            && let Some(live) = self.fight.take_if(|live| live.fight().outcome().is_some())
        {
            run.track(live.into_fight());
            run.settle();
            self.follow_run();
        }
    }

    /// Starts the fight that the run has come to, if it has.
    fn follow_run(&mut self) {
        let fight = self.run.as_mut().and_then(Run::take_fight);
        self.has_run_changed = fight.is_none();
        self.fight = fight.map(|fight| LiveFight::new(fight, &self.host));
    }

    /// Does all that can be done without waiting: saves, takes the other side's moves, and gathers
    /// advice. A fight that is only watched moves when its view calls [`LiveFight::advance`].
    pub fn update(&mut self) {
        loop {
            self.save();
            let Some(live) = &mut self.fight else { return };
            live.poll();
            if live.is_watched() || self.autosave.is_busy() || !live.advance() {
                return;
            }
        }
    }

    /// Hands what has changed to the store, and takes note of what the store has finished.
    fn save(&mut self) {
        if let Some(snapshot) = self.take_snapshot() {
            self.autosave.start(snapshot, &self.host);
        }
        if !self.autosave.poll()
            && let Some(live) = &mut self.fight
        {
            live.mark_saved();
        }
    }

    /// Saves what has changed, and waits for the store.
    pub fn save_now(&mut self) {
        self.save();
        self.autosave.wait();
        self.save();
    }

    fn take_snapshot(&mut self) -> Option<Snapshot> {
        let Some(live) = &mut self.fight else {
            let run = self.run.as_ref().filter(|run| run.phase() != Phase::Starter)?;
            return std::mem::take(&mut self.has_run_changed).then(|| Snapshot::Run(run.clone()));
        };
        let is_wanted = live.take_change() && self.autosave.wants(live.fight());
        let record = is_wanted.then(|| Record::new(live.fight().clone(), &self.catalogue))?;
        Some(Snapshot::Fight { record, run: self.run.clone() })
    }

    /// Whether the store is still at work, so that the latest change must not be shown yet.
    pub fn is_saving(&self) -> bool {
        self.autosave.is_busy()
    }

    /// Whether the game could be resumed if it were left now.
    pub fn is_resumable(&self) -> bool {
        self.autosave.is_resumable()
    }

    /// What the player should hear of the store's work since this was last asked.
    pub fn take_notices(&mut self) -> Vec<String> {
        let table = self.fight.as_ref().and_then(LiveFight::table);
        table.into_iter().for_each(|table| self.autosave.note_table(&table.state()));
        self.autosave.take_notices()
    }

    /// What the run did to the best runs, once it has ended and been entered there.
    pub fn best_runs_change(&self) -> Option<&BestRunsChange> {
        self.autosave.best_runs_change()
    }

    /// Also writes the replay of the fight under way to a path, as `--record` asks.
    pub fn record_to(&mut self, path: Option<PathBuf>) {
        self.autosave.recording = path;
    }

    /// Writes that replay for the last time. Dropping the session does so too.
    pub fn finish_recording(&mut self) -> Option<Job<Result<(), WriteError>>> {
        let path = self.autosave.recording.take()?;
        let record = Record::new(self.fight.as_ref()?.fight().clone(), &self.catalogue);
        Some(self.host.with_store(move |_| write_file(&path, record.to_json())))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.save();
            self.finish_recording();
        }
    }
}

/// Starts to review a fight. Its reports count the positions that are done.
pub fn start_review(fight: &Fight, host: &Host) -> Job<Option<Review>, usize> {
    let mut fight = fight.clone();
    fight.use_solver(&host.solver);
    host.work(move |task| {
        Review::of(&fight, |done| {
            task.report(done);
            !task.is_cancelled()
        })
    })
}
