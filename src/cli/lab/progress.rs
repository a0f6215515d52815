//! Waits for a series of battles, with progress on standard error and an early end by Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};
use signal_hook::consts::SIGINT;

use super::{Failure, Finished, Result};
use crate::lab::{Experiment, Run, Series};
use crate::narrate::figures::grouped;

const POLL: Duration = Duration::from_millis(100);
/// A series that ends sooner shows no progress.
const QUIET: Duration = Duration::from_millis(500);
/// When a log gets its first line of progress. The gaps then double, up to the longest.
const FIRST_LINE: Duration = Duration::from_secs(2);
const LONGEST_GAP: Duration = Duration::from_secs(60);
const BAR: &str =
    "{wide_bar} {percent:>3}%  {human_pos} of {human_len}, {eta} left  (Ctrl-C stops)";

/// Plays a series to its end or to Ctrl-C.
pub(super) fn run<E: Experiment + Send + 'static>(
    experiment: E,
    series: Series,
    threads: Option<u16>,
) -> Result<Finished<E::Findings>> {
    let interrupt = Arc::new(AtomicBool::new(false));
    // The handler stays for good, so that a second Ctrl-C cannot cut off the result.
    signal_hook::flag::register(SIGINT, Arc::clone(&interrupt))?;
    let pool = thread_pool(threads)?;

    let mut progress = ProgressDisplay::new(series.battles());
    let run = Arc::new(Run::new(experiment, series.clone()));
    let (worker, (sender, done)) = (Arc::clone(&run), mpsc::channel());
    // Nobody joins this thread: after Ctrl-C a slow battle is left behind, not waited for.
    std::thread::spawn(move || sender.send(pool.install(|| worker.work())));
    while !interrupt.load(Ordering::Relaxed) {
        match done.recv_timeout(POLL) {
            Ok(ended) => {
                ended.map_err(Failure::failed)?;
                break;
            }
            Err(RecvTimeoutError::Timeout) => progress.show(run.so_far().0.battles()),
            Err(RecvTimeoutError::Disconnected) => {
                return Err(Failure::failed("a battle broke off"));
            }
        }
    }
    run.stop();
    drop(progress);

    let (played, findings) = run.so_far();
    let interrupted = played != series;
    if interrupted {
        let (seed, next, left) =
            (played.seed, played.numbers.end, series.battles() - played.battles());
        note(&format!(
            "Interrupted. To play the rest: --seed {seed} --first {next} --battles {left}"
        ));
    }
    Ok(Finished { series: played, interrupted, findings })
}

/// So many threads, or else one for each core.
pub fn thread_pool(threads: Option<u16>) -> Result<ThreadPool> {
    let builder = ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    builder
        .build()
        .map_err(|error| Failure::failed(format!("{error}; ask for fewer with --threads")))
}

/// A failed write is ignored, as the battles can go on without showing their progress.
fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A bar on a terminal, and an occasional line anywhere else.
pub struct ProgressDisplay {
    started: Instant,
    total: u64,
    bar: Option<ProgressBar>,
    next_line: Duration,
}

impl ProgressDisplay {
    pub fn new(total: u64) -> Self {
        let style = ProgressStyle::with_template(BAR).ok().filter(|_| io::stderr().is_terminal());
        let bar =
            style.map(|style| ProgressBar::new(total).with_style(style.progress_chars("=> ")));
        Self { started: Instant::now(), total, bar, next_line: FIRST_LINE }
    }

    pub fn show(&mut self, done: u64) {
        let elapsed = self.started.elapsed();
        match self.bar.as_ref().filter(|bar| !bar.is_hidden()) {
            Some(bar) if elapsed >= QUIET => bar.set_position(done),
            None if elapsed >= self.next_line => {
                let percent = done * 100 / self.total;
                note(&format!("{percent:>3}%  {} of {}", grouped(done), grouped(self.total)));
                self.next_line = elapsed + elapsed.min(LONGEST_GAP);
            }
            _ => {}
        }
    }
}

impl Drop for ProgressDisplay {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.as_ref().filter(|_| self.started.elapsed() >= QUIET) {
            bar.finish_and_clear();
        }
    }
}
