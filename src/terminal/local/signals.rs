//! Signals become events, so that the terminal is given back before they take effect.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use crate::terminal::{Event, Stop};

const ENDINGS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
/// How long the driver has to end by itself before the process ends without it.
const GRACE: Duration = Duration::from_secs(1);
/// Long enough for a signal to reach whichever thread is to handle it.
pub const MOMENT: Duration = Duration::from_millis(20);

/// The signal that is ending the game, or 0.
static ENDING: AtomicI32 = AtomicI32::new(0);
/// While the shell has the terminal there is nothing to give back, so an ending takes effect at once.
static SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The next SIGTSTP is the game's own, on its way to the rest of the job.
static STOPPING_JOB: AtomicBool = AtomicBool::new(false);

/// Whether a shell could bring the game back. In the group that leads its session, as under
/// `ssh -t` or `xterm -e`, none can.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

pub fn is_playing() -> bool {
    !SUSPENDED.load(Ordering::SeqCst)
}

pub fn set_playing(playing: bool) {
    SUSPENDED.store(!playing, Ordering::SeqCst);
}

pub fn listen(sender: SyncSender<Event>) -> io::Result<()> {
    for signal in ENDINGS {
        flag::register_conditional_default(signal, Arc::clone(&SUSPENDED))?;
    }
    let mut signals = Signals::new(ENDINGS.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP if STOPPING_JOB.swap(false, Ordering::SeqCst) || !has_job_control() => {}
                SIGTSTP => _ = sender.try_send(Event::Stop(Stop::SuspendSignal)),
                SIGCONT | SIGWINCH => {
                    _ = super::window().map(|size| sender.send(Event::Resize(size)))
                }
                _ => end(signal, sender.clone()),
            }
        }
    });
    Ok(())
}

fn end(signal: i32, sender: SyncSender<Event>) {
    ENDING.store(signal, Ordering::SeqCst);
    thread::spawn(move || sender.send(Event::Stop(Stop::End)));
    thread::sleep(GRACE);
    // The driver is stuck, perhaps writing to a terminal that reads nothing: tidy up, but do not wait.
    thread::spawn(super::rescue);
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

/// Stops the process until the shell's `fg`. After `bg` it stops again.
pub fn suspend(cause: Stop) -> io::Result<()> {
    set_playing(false);
    // The shell only takes over once a script that started the game has stopped too. A signal's
    // sender has already chosen who gets it.
    if cause == Stop::SuspendKey {
        STOPPING_JOB.store(true, Ordering::SeqCst);
        _ = kill_current_process_group(Signal::TSTP);
    }
    loop {
        low_level::raise(SIGSTOP)?;
        // `kill %1` continues the process to deliver its signal, which any thread may be handling.
        thread::sleep(MOMENT);
        if !tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp()) {
            // Continuing discards a SIGTSTP that had not arrived yet.
            STOPPING_JOB.store(false, Ordering::SeqCst);
            return Ok(());
        }
    }
}
