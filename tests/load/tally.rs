//! What a group of clients has measured.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

#[derive(Default)]
pub struct Tally {
    /// From each move's key to the end of the first frame that shows the move.
    pub moves: Vec<Duration>,
    /// For each move, how long the screen said that the opponent was thinking.
    pub waits: Vec<Duration>,
    /// How many of the moves a real terminal has confirmed.
    pub checked: usize,
    pub frames: usize,
    pub bytes: usize,
    /// Why clients have stopped.
    pub faults: Vec<String>,
}

#[derive(Clone, Default)]
pub struct SharedTally(Arc<Mutex<Tally>>);

impl SharedTally {
    pub fn lock(&self) -> MutexGuard<'_, Tally> {
        self.0.lock().expect("a client has panicked")
    }

    /// Starts afresh, but forgets no fault.
    pub fn take(&self) -> Tally {
        let mut tally = self.lock();
        let fresh = Tally { faults: tally.faults.clone(), ..Tally::default() };
        std::mem::replace(&mut tally, fresh)
    }
}

pub fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| {
        let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
        times.get(rank).map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
    };
    format!(
        "p50 {:.1} ms, p99 {:.1} ms, worst {:.1} ms, of {}",
        at(50),
        at(99),
        at(100),
        times.len()
    )
}
