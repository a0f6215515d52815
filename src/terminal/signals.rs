//! Signals become events, so that the terminal is given back before they take effect.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread;

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::events::{Event, GRACE};
use super::modes;

const ENDINGS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// The signal that is ending the game, or 0.
static ENDING: AtomicI32 = AtomicI32::new(0);
/// While the game is suspended there is nothing to give back, so an ending takes effect at once.
static SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// The next SIGTSTP is the game's own, on its way to the rest of the job.
static STOPPING_JOB: AtomicBool = AtomicBool::new(false);

/// What to suspend.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// For a signal, whose sender has chosen who gets it.
    Process,
    /// For Ctrl-Z: the shell only takes over once a script that started the game has stopped too.
    Job,
}

pub fn listen(sender: Sender<Event>) -> io::Result<()> {
    for signal in ENDINGS {
        flag::register_conditional_default(signal, Arc::clone(&SUSPENDED))?;
    }
    // crossterm reports resizes too, but can lose one that arrives together with a key.
    let mut signals = Signals::new(ENDINGS.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP if STOPPING_JOB.swap(false, Ordering::SeqCst) => {}
                SIGTSTP => _ = sender.send(Event::Suspend(Stop::Process)),
                SIGCONT | SIGWINCH => _ = sender.send(Event::Redraw),
                _ => end(signal, &sender),
            }
        }
    });
    Ok(())
}

fn end(signal: i32, sender: &Sender<Event>) {
    ENDING.store(signal, Ordering::SeqCst);
    _ = sender.send(Event::End);
    thread::sleep(GRACE);
    // The loop is stuck, perhaps writing to a terminal that reads nothing: tidy up, but do not wait.
    thread::spawn(modes::give_back);
    thread::sleep(GRACE / 4);
    pass_on();
}

/// If a signal ended the game, dies of it, as the parent process expects.
pub fn pass_on() {
    let signal = ENDING.load(Ordering::SeqCst);
    if signal != 0 {
        _ = low_level::emulate_default_handler(signal);
    }
}

/// Stops the process until the shell's `fg`.
pub fn stop(what: Stop) -> io::Result<()> {
    SUSPENDED.store(true, Ordering::SeqCst);
    if what == Stop::Job {
        STOPPING_JOB.store(true, Ordering::SeqCst);
        _ = kill_current_process_group(Signal::TSTP);
    }
    let stopped = low_level::raise(SIGSTOP);
    // `kill %1` continues the process to deliver its signal, which any thread may be handling.
    thread::sleep(GRACE / 50);
    SUSPENDED.store(false, Ordering::SeqCst);
    // Continuing discards a SIGTSTP that had not arrived yet.
    STOPPING_JOB.store(false, Ordering::SeqCst);
    stopped
}
