//! Shares a series out among threads, and adds up what they find.

use std::fmt;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::{Error, Experiment, Series};
use crate::battle::DiceSeed;

/// Enough of the fastest battles to make the cost of taking a batch vanish.
const LARGEST_BATCH: u64 = 1 << 14;
/// A batch is at most this small a part of a thread's battles so far, and of its battles to come.
/// So it is short in time whatever a battle costs, and the threads finish together.
const BATCHES_A_THREAD: u64 = 32;

/// Plays a whole series on the current `rayon` pool. A panic in the experiment is passed on.
pub fn run<E: Experiment>(experiment: E, series: Series) -> Result<E::Findings, Error> {
    let run = Run::new(experiment, series);
    run.work()?;
    Ok(run.so_far().1)
}

/// A series under way, which other threads can watch and stop.
///
/// ```
/// use arena::ai::Strategy;
/// use arena::content::Catalogue;
/// use arena::lab::{Run, Series, Skirmishes};
///
/// let rules = Catalogue::builtin().skirmish_rules().clone();
/// let run = Run::new(Skirmishes::new(rules, Strategy::Random)?, Series::new(7, u64::MAX));
/// std::thread::scope(|scope| {
///     scope.spawn(|| run.work());
///     while run.so_far().0.battles() < 1000 {
///         std::thread::yield_now();
///     }
///     run.stop();
/// });
/// let (played, tally) = run.so_far();
/// assert_eq!(played.numbers, 0..tally.battles());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Run<E: Experiment> {
    experiment: E,
    series: Series,
    stopped: AtomicBool,
    batches: Mutex<Batches<E::Findings>>,
}

struct Batches<F> {
    /// The first battle that no thread has taken.
    next: u64,
    /// Finished stretches in order. Neighbours are joined, so there is at most one more than there are threads.
    stretches: Vec<(Range<u64>, F)>,
}

impl<E: Experiment> Run<E> {
    /// A run that has played nothing yet.
    pub fn new(experiment: E, series: Series) -> Self {
        let first = series.numbers.start;
        let batches = Batches { next: first, stretches: vec![(first..first, Default::default())] };
        Self { experiment, series, stopped: AtomicBool::new(false), batches: Mutex::new(batches) }
    }

    /// Plays on the current `rayon` pool until the series is done, or the run is stopped or fails.
    pub fn work(&self) -> Result<(), Error> {
        on_every_thread(&|threads| {
            let _halt = HaltOnPanic(&self.stopped);
            self.play_batches(threads).inspect_err(|_| self.stop())
        })
    }

    /// Makes [`Run::work`] return as soon as the battles under way have ended.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// The start of the series that has been played without a gap, and its findings.
    pub fn so_far(&self) -> (Series, E::Findings) {
        let (numbers, findings) = self.batches().stretches[0].clone();
        (Series { seed: self.series.seed, numbers }, findings)
    }

    fn play_batches(&self, threads: u64) -> Result<(), Error> {
        while let Some(batch) = self.take_batch(threads) {
            let mut played = batch.start..batch.start;
            let mut dice_seeds = batch.take_while(|_| !self.is_stopped()).map(|number| {
                played.end = number + 1;
                DiceSeed::nth(self.series.seed, number)
            });
            // As a trait object, so that an experiment is compiled once, however it is held.
            let findings = self.experiment.play(&mut dice_seeds as &mut dyn Iterator<Item = _>)?;
            self.add_stretch(played, findings);
        }
        Ok(())
    }

    fn take_batch(&self, threads: u64) -> Option<Range<u64>> {
        let (mut batches, all) = (self.batches(), &self.series.numbers);
        let start = batches.next;
        if start >= all.end || self.is_stopped() {
            return None;
        }
        let nearer_end = (start - all.start).min(all.end - start);
        batches.next += (nearer_end / (threads * BATCHES_A_THREAD)).clamp(1, LARGEST_BATCH);
        Some(start..batches.next)
    }

    fn add_stretch(&self, played: Range<u64>, findings: E::Findings) {
        let stretches = &mut self.batches().stretches;
        let place = stretches.partition_point(|(numbers, _)| numbers.start <= played.start);
        stretches.insert(place, (played, findings));
        stretches.dedup_by(|later, earlier| {
            let touch = earlier.0.end == later.0.start;
            if touch {
                earlier.0.end = later.0.end;
                earlier.1 += &later.1;
            }
            touch
        });
    }

    fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    fn batches(&self) -> MutexGuard<'_, Batches<E::Findings>> {
        self.batches.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<E: Experiment> fmt::Debug for Run<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("series", &self.series).finish_non_exhaustive()
    }
}

/// Calls `work` once for each thread of the pool, with their number. It is not generic, so that
/// rayon's code is compiled once and not for each experiment.
fn on_every_thread(work: &(dyn Fn(u64) -> Result<(), Error> + Sync)) -> Result<(), Error> {
    let threads = rayon::current_num_threads();
    (0..threads).into_par_iter().with_max_len(1).try_for_each(|_| work(threads as u64))
}

/// Without it, a strategy's panic would surface only once the other threads had played all the rest.
struct HaltOnPanic<'a>(&'a AtomicBool);

impl Drop for HaltOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(std::thread::panicking(), Ordering::Relaxed);
    }
}
