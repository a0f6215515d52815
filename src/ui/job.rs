//! Slow work, kept off the drawing thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use super::Context;

/// How jobs reach the loop. Each running job holds a clone.
#[derive(Clone)]
pub struct Jobs {
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Jobs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake) }
    }

    #[cfg(test)]
    pub fn any_running(&self) -> bool {
        Arc::strong_count(&self.wake) > 1
    }
}

impl Default for Jobs {
    fn default() -> Self {
        Self::new(|| {})
    }
}

/// Work on another thread that ends in a `T`, with reports of `P` on the way.
///
/// Each report and the end bring a call of `Screen::tick`, which is the place to ask for them.
/// Dropping the job cancels it.
pub struct Job<T, P = ()> {
    shared: Arc<Shared<P>>,
    result: mpsc::Receiver<T>,
}

/// The worker's side of a [`Job`].
pub struct Task<P = ()> {
    shared: Arc<Shared<P>>,
    jobs: Jobs,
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
    pub fn spawn(cx: &Context, work: impl FnOnce(&Task<P>) -> T + Send + 'static) -> Self {
        let shared = Arc::new(Shared { cancelled: false.into(), progress: None.into() });
        let task = Task { shared: Arc::clone(&shared), jobs: cx.jobs.clone() };
        let (sender, result) = mpsc::channel();
        thread::spawn(move || {
            if sender.send(work(&task)).is_ok() {
                (task.jobs.wake)();
            }
        });
        Self { shared, result }
    }

    /// The latest report, if there is a new one.
    pub fn take_progress(&mut self) -> Option<P> {
        self.shared.swap_progress(None)
    }

    /// The result, once, when the work has ended.
    pub fn take_result(&mut self) -> Option<T> {
        self.result.try_recv().ok()
    }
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
            (self.jobs.wake)();
        }
    }

    /// Whether nobody wants the result any more.
    pub fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Ordering::Relaxed)
    }
}
