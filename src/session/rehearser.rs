//! Keeps a run's outlook up to date, on a worker.

use crate::gauntlet::{Outlook, Reach, Run};
use crate::host::{Host, Job};

#[derive(Default)]
pub struct Rehearser {
    pub outlook: Outlook,
    /// It stays when it has ended, so that nothing is started twice.
    job: Option<Job<(), Outlook>>,
}

impl Rehearser {
    /// Starts on what the run is waiting for, or takes what has been found since.
    pub fn poll(&mut self, run: &Run, host: &Host) {
        let job = self.job.get_or_insert_with(|| {
            let (run, mut outlook) = (run.clone(), self.outlook.clone());
            host.work(move |task| {
                outlook.extend(&run, Reach::Act, &|so_far| {
                    task.report(so_far.clone());
                    !task.is_cancelled()
                });
            })
        });
        job.take_result();
        if let Some(outlook) = job.take_progress() {
            self.outlook = outlook;
        }
    }

    /// Waits for all that a question in words tells of.
    pub fn wait(&mut self, run: &Run, host: &Host) {
        let (run, mut outlook) = (run.clone(), std::mem::take(&mut self.outlook));
        let job: Job<Outlook> = host.work(move |_| {
            outlook.extend(&run, Reach::Near, &|_| true);
            outlook
        });
        self.outlook = job.wait();
    }

    /// The run has moved on. What was found still holds if that has settled nothing.
    pub fn interrupt(&mut self, has_settled: bool) {
        self.job = None;
        if has_settled {
            self.outlook = Outlook::default();
        }
    }
}
