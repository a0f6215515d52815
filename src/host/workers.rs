//! A bounded pool of threads.
//!
//! It is not rayon's, whose waiting threads take on other work: a quick job would then wait for a
//! slow one, or for a solved table that its own thread is filling.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

type Work = Box<dyn FnOnce() + Send>;

/// Does work in the order given. Clones share the threads, which last only while there is work.
#[derive(Clone)]
pub struct Workers {
    most_threads: usize,
    on_start: fn(),
    queue: Arc<Mutex<Queue>>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Work>,
    threads: usize,
}

impl Workers {
    /// With no threads, work is done at once by whoever asks.
    pub fn new(most_threads: usize) -> Self {
        Self { most_threads, on_start: || {}, queue: Arc::default() }
    }

    /// Has each thread call `on_start` first.
    pub fn starting_with(self, on_start: fn()) -> Self {
        Self { on_start, ..self }
    }

    /// `work` must not panic.
    pub(super) fn run(&self, work: Work) {
        if self.most_threads == 0 {
            return work();
        }
        let mut queue = self.queue();
        queue.waiting.push_back(work);
        if queue.threads < self.most_threads {
            queue.threads += 1;
            drop(queue);
            let workers = self.clone();
            thread::spawn(move || {
                (workers.on_start)();
                std::iter::from_fn(|| workers.next()).for_each(|work| work());
            });
        }
    }

    /// `None` ends the calling thread.
    fn next(&self) -> Option<Work> {
        let mut queue = self.queue();
        let work = queue.waiting.pop_front();
        queue.threads -= usize::from(work.is_none());
        work
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.queue().threads > 0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn more_work_takes_no_more_threads() {
        let (workers, gate) = (Workers::new(2), Arc::new(Mutex::new(())));
        let (closed, (sender, threads)) = (gate.lock(), mpsc::channel());
        for _ in 0..20 {
            let (gate, sender) = (Arc::clone(&gate), sender.clone());
            workers.run(Box::new(move || {
                drop(gate.lock());
                sender.send(thread::current().id()).unwrap();
            }));
        }
        drop(closed);
        assert!(threads.iter().take(20).collect::<HashSet<_>>().len() <= 2);
    }
}
