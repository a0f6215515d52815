//! An experiment that runs while its page is on show, in growing portions.

use std::sync::Arc;
use std::time::Duration;

use crate::battle::DiceSeed;
use crate::host::Job;
use crate::lab::{self, Error, Experiment, Series};
use crate::narrate::figures::{counted, grouped};
use crate::ui::Context;

/// Portions start no more often than this, so that even a fast experiment is seen to converge.
const BEAT: Duration = Duration::from_millis(50);
/// Portions stop growing once one takes this long.
const SLOW: Duration = Duration::from_millis(250);
/// Each portion is the battles played so far, divided by about this.
const GROWTH: u64 = 6;

pub struct LiveExperiment<E: Experiment> {
    pub experiment: Arc<E>,
    pub findings: E::Findings,
    /// What the goal counts, such as `battle`.
    noun: &'static str,
    seed: u64,
    done: u64,
    goal: u64,
    portion: u64,
    job: Option<Job<Result<E::Findings, Error>>>,
    /// The time since the last portion started.
    waited: Duration,
    /// How many battles have been opened to watch.
    watched: u64,
}

impl<E: Experiment + Send + 'static> LiveExperiment<E> {
    pub fn new(experiment: E, goal: u64, noun: &'static str, seed: u64) -> Self {
        let (experiment, findings) = (Arc::new(experiment), Default::default());
        Self {
            experiment,
            findings,
            noun,
            seed,
            done: 0,
            goal,
            portion: 0,
            job: None,
            waited: BEAT,
            watched: 0,
        }
    }

    /// Keeps the work going, and tells whether the findings have changed.
    pub fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> bool {
        self.waited += elapsed;
        let news = self.job.as_mut().and_then(Job::take_result);
        match &news {
            Some(Ok(findings)) => {
                self.findings += findings;
                self.done += self.portion;
            }
            Some(Err(error)) => {
                cx.notify(error);
                self.goal = self.done;
            }
            None => {}
        }
        self.job.take_if(|_| news.is_some());
        if self.next_frame().is_some_and(|wait| wait.is_zero()) {
            self.start_portion(cx);
        }
        news.is_some()
    }

    fn start_portion(&mut self, cx: &Context) {
        if self.waited < SLOW {
            self.portion = self.done / GROWTH;
        }
        self.portion = self.portion.max(2).min(self.goal - self.done);
        self.waited = Duration::ZERO;
        let series = Series::new(self.seed, self.portion).starting_at(self.done);
        let experiment = Arc::clone(&self.experiment);
        self.job = Some(cx.host.work(move |_| lab::run(&*experiment, series)));
    }

    /// How many battles or rounds the findings hold.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// The dice of the first battle of the series that has not been watched.
    pub fn next_to_watch(&mut self) -> DiceSeed {
        self.watched += 1;
        DiceSeed::nth(self.seed, self.watched - 1)
    }
}

/// How far an experiment of any kind has come.
pub trait Progress {
    /// When the next portion is due. One that is under way wakes the screen by itself.
    fn next_frame(&self) -> Option<Duration>;

    /// Such as `1,200 of 4,000 rounds · seed 7`.
    fn status(&self) -> String;
}

impl<E: Experiment> Progress for LiveExperiment<E> {
    fn next_frame(&self) -> Option<Duration> {
        (self.job.is_none() && self.done < self.goal).then(|| BEAT.saturating_sub(self.waited))
    }

    fn status(&self) -> String {
        let done = if self.done < self.goal {
            format!("{} of ", grouped(self.done))
        } else {
            String::new()
        };
        format!("{done}{} · seed {}", counted(self.goal, self.noun), self.seed)
    }
}
