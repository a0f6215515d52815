use crate::game::Fight;
use crate::host::Job;
use crate::record::Review;
use crate::session::start_review;
use crate::ui::Context;

/// A review, on its way from another thread or ready.
pub enum Analysis {
    Running { job: Job<Option<Review>, usize>, done: usize },
    Done(Review),
}

impl Analysis {
    pub fn start(fight: &Fight, cx: &Context) -> Self {
        Self::Running { job: start_review(fight, &cx.host), done: 0 }
    }

    /// Takes the job's progress or result. Returns whether the review has just arrived.
    pub fn poll(&mut self) -> bool {
        let Self::Running { job, done } = self else { return false };
        *done = job.take_progress().unwrap_or(0).max(*done);
        let Some(review) = job.take_result().flatten() else { return false };
        *self = Self::Done(review);
        true
    }

    pub fn review(&self) -> Option<&Review> {
        if let Self::Done(review) = self { Some(review) } else { None }
    }
}
