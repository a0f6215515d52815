//! Work that is kept off a session's own thread.

use std::any::Any;
use std::marker::PhantomData;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::{Waker, Workers};

/// Work on another thread that ends in a `T`, with reports of `P` on the way.
///
/// Each report and the end wake the session. A panic in the work is raised again on the thread that
/// takes the result, so that it ends that session alone.
pub struct Job<T, P = ()> {
    shared: Arc<Shared<P>>,
    result: mpsc::Receiver<Ended>,
    ends_in: PhantomData<fn() -> T>,
}

/// A job's result. It hides its type, as a channel for each type would add seconds to the build.
type Ended = thread::Result<Box<dyn Any + Send>>;

/// The worker's side of a [`Job`].
pub struct Task<P = ()> {
    shared: Arc<Shared<P>>,
    waker: Waker,
    started: Instant,
}

struct Shared<P> {
    cancelled: AtomicBool,
    progress: Mutex<Option<P>>,
}

impl<P> Shared<P> {
    fn swap_progress(&self, new: Option<P>) -> Option<P> {
        std::mem::replace(&mut self.progress.lock().unwrap_or_else(PoisonError::into_inner), new)
    }
}

impl<T: Send + 'static, P: Send + 'static> Job<T, P> {
    /// `work` may give `None` only once it has been cancelled.
    pub(super) fn start(
        workers: &Workers,
        waker: &Waker,
        work: impl FnOnce(&Task<P>) -> Option<T> + Send + 'static,
    ) -> Self {
        let shared = Arc::new(Shared { cancelled: false.into(), progress: None.into() });
        let (sender, result) = mpsc::sync_channel(1);
        let job = Self { shared: Arc::clone(&shared), result, ends_in: PhantomData };
        let waker = Arc::clone(waker);
        workers.run(Box::new(move || {
            let task = Task { shared, waker, started: Instant::now() };
            if let Some(outcome) = panic::catch_unwind(AssertUnwindSafe(|| work(&task))).transpose()
                && sender.send(outcome.map(|result| Box::new(result) as _)).is_ok()
            {
                (task.waker)();
            }
        }));
        job
    }

    /// The latest report, if there is a new one.
    pub fn take_progress(&mut self) -> Option<P> {
        self.shared.swap_progress(None)
    }

    /// The result, once, when the work has ended.
    pub fn take_result(&mut self) -> Option<T> {
        self.result.try_recv().ok().map(unwrap_or_resume)
    }

    /// The result of the job in `place`, which is then emptied.
    pub fn take_finished(place: &mut Option<Self>) -> Option<T> {
        place.as_mut()?.take_result().inspect(|_| *place = None)
    }

    /// Blocks until the work ends. Its result must not have been taken.
    pub fn wait(self) -> T {
        unwrap_or_resume(self.result.recv().expect("a job that is held is never cancelled"))
    }
}

fn unwrap_or_resume<T: 'static>(outcome: Ended) -> T {
    let result = outcome.unwrap_or_else(|cause| panic::resume_unwind(cause));
    *result.downcast().expect("a job sends its own type")
}

impl<T, P> Drop for Job<T, P> {
    fn drop(&mut self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<P> Task<P> {
    /// Replaces the last report. Cheap enough to call often.
    pub fn report(&self, progress: P) {
        if self.shared.swap_progress(Some(progress)).is_none() {
            (self.waker)();
        }
    }

    /// Whether nobody wants the result any more.
    pub fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Ordering::Relaxed)
    }

    /// How long the work has been running.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
