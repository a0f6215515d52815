use super::*;
use crate::ai::Level;
use crate::gauntlet::{ComputerPlayer, RunSetup};

/// Two windows on one store, each with the same run open.
fn two_windows() -> (Host, [Session; 2]) {
    let host = Host::in_memory();
    let mut first = Session::of_run(Run::new(&RunSetup::new(7, 1)), &host);
    first.decide(Some(Choice::Starter(0))).unwrap();
    first.save_now();
    let mut second = RunStart::Saved(host.store.runs(drop).next().unwrap()).session(&host);
    second.save_now();
    (host, [first, second])
}

fn lose(session: &mut Session) {
    let run = session.run.as_mut().unwrap();
    ComputerPlayer(Level::Random).finish(run).unwrap();
    assert_eq!(run.phase(), Phase::Lost);
    session.follow_run();
    session.save_now();
}

#[test]
fn a_run_that_is_lost_in_one_window_is_over_in_the_other() {
    for loser in 0..2 {
        let (host, mut windows) = two_windows();
        lose(&mut windows[loser]);
        let other = &mut windows[1 - loser];
        other.decide(other.run().unwrap().choices().first().copied()).unwrap();
        other.save_now();
        assert!(other.take_notices()[0].contains("ended in another window"));
        assert_eq!(host.store.runs(drop).count(), 0);
        lose(other);
        assert_eq!(host.store.best_runs().unwrap().runs, 1);
    }
}

#[test]
fn a_panic_in_a_job_reaches_only_the_session_that_asked_for_it() {
    let first = Host::new(crate::host::Store::in_memory());
    let second = first.share(crate::host::Store::in_memory());
    let faulty: Job<()> = first.work(|_| panic!("a fault"));
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| faulty.wait())).is_err());
    assert_eq!(second.work::<_, ()>(|_| 42).wait(), 42);
}
