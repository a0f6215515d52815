//! What a session needs from outside: a store, a clock, workers and bots.

mod bots;
mod clock;
mod disk;
mod files;
mod folders;
mod job;
mod memory;
mod packs;
mod profile;
mod read;
mod store;
mod temporary;
mod workers;
mod write;

use std::sync::Arc;
use std::thread;

pub use bots::{BotError, Bots, Process};
pub use clock::Clock;
pub use disk::create_private_folder_for;
pub use files::{Files, Found};
pub use folders::Folders;
pub use job::{Job, Task};
pub use memory::Memory;
pub use packs::{PackError, PackLoader};
#[cfg(test)]
pub use profile::tests as profile_tests;
pub use profile::{Habit, OwnFight, Profile, PuzzleStanding};
pub use read::{ReadError, input_name, read_file, read_input};
pub use store::daily::{BoardEntry, DailyBoard, streak};
#[cfg(any(test, feature = "server"))]
pub use store::daily::{Boards, TryReport};
pub use store::{
    History, HistoryEntry, RunSlot, Save, SavedFight, SavedRun, Slot, Store, Unfinished, game_of,
    read_record,
};
pub use workers::Workers;
pub use write::{WriteError, check_writable, is_stream, write_file};

use crate::ai::Solver;

/// A fight keeps two workers busy, and a cancelled job may still be running beside them.
const FEWEST_WORKERS: usize = 4;

/// Tells a session's thread that something has finished.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// One player's store, clock and workers. Hosts may share their workers and their solver.
#[derive(Clone)]
pub struct Host {
    /// It starts none until it is given ones that may.
    pub bots: Bots,
    pub clock: Clock,
    /// The solved duels, under one limit of memory.
    pub solver: Solver,
    /// Reached through [`Host::with_store`] wherever waiting would hold up a screen.
    pub store: Store,
    workers: Workers,
    /// For work that is long enough to report on its way. They may be the same ones.
    long_workers: Workers,
    /// One thread, so that a read sees every write that was asked for before it.
    store_worker: Workers,
    waker: Waker,
}

impl Host {
    /// A host with workers of its own. Its jobs unpark the calling thread.
    pub fn new(store: Store) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self::with_workers(store, Workers::new(cores.max(FEWEST_WORKERS)), Workers::new(1))
    }

    /// `store_worker` must have one thread at most.
    pub fn with_workers(store: Store, workers: Workers, store_worker: Workers) -> Self {
        let (clock, solver) = (Clock::system(), Solver::default());
        let (bots, long_workers) = (Bots::default(), workers.clone());
        Self { bots, clock, solver, store, workers, long_workers, store_worker, waker: unparker() }
    }

    /// Gives reviews and the like workers of their own, so that no move waits for them.
    #[cfg(feature = "server")]
    pub fn with_long_workers(self, long_workers: Workers) -> Self {
        Self { long_workers, ..self }
    }

    /// A host for another player on the calling thread, with the same workers and solver.
    pub fn share(&self, store: Store) -> Self {
        Self { bots: Bots::default(), store, waker: unparker(), ..self.clone() }
    }

    /// Sets what the jobs that start from now on call when they have progress or a result.
    pub fn wake_with(&mut self, waker: impl Fn() + Send + Sync + 'static) {
        self.waker = Arc::new(waker);
    }

    /// Starts slow work, which is cancelled when its job is dropped.
    pub fn work<T: Send + 'static, P: Send + 'static>(
        &self,
        work: impl FnOnce(&Task<P>) -> T + Send + 'static,
    ) -> Job<T, P> {
        let reports = size_of::<P>() > 0;
        let workers = if reports { &self.long_workers } else { &self.workers };
        Job::start(workers, &self.waker, move |task| (!task.is_cancelled()).then(|| work(task)))
    }

    /// Reads or writes the store, after all that was asked before. It is done even if its job is
    /// dropped.
    pub fn with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Job<T> {
        let store = self.store.clone();
        Job::start(&self.store_worker, &self.waker, move |_| Some(work(&store)))
    }

    /// Waits until the store has done all that it was asked.
    pub fn flush(&self) {
        self.with_store(|_| ()).wait();
    }

    /// A random seed that is short enough to type.
    pub fn fresh_seed(&self) -> u64 {
        fresh_seed()
    }

    /// Whether a job of any host with these workers has still to end.
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.workers.is_busy() || self.store_worker.is_busy()
    }

    /// A host whose files are in memory, and are read and written with no delay.
    pub fn in_memory() -> Self {
        Self::with_workers(Store::in_memory(), Workers::new(FEWEST_WORKERS), Workers::new(0))
    }
}

/// A random seed that is short enough to type.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

fn unparker() -> Waker {
    let thread = thread::current();
    Arc::new(move || thread.unpark())
}
