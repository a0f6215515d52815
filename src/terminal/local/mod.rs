//! The process's own terminal: raw mode, signals and the keyboard, around a [`Driver`].

#[cfg(any(windows, test))]
#[cfg_attr(not(windows), allow(dead_code))]
mod console;
#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod tty;

use std::io::{self, IsTerminal, Write, stdout};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal;
use ratatui::layout::Size;

use super::{Driver, Fault, Limits, Stop, adapt, channel, modes, waker};

use crate::ui::{App, Context, FRAME, Transition};

/// The terminal is in raw mode, and the game has its screen.
static HELD: AtomicBool = AtomicBool::new(false);

/// Plays until the player quits. `first` is the step to take from the title; if it fails, the
/// terminal is never touched. Gives the lines to print afterwards.
pub fn run<E: From<io::Error>>(
    mut cx: Context,
    first: impl FnOnce(&mut Context) -> Result<Transition, E>,
) -> Result<Vec<String>, E> {
    let (sender, events) = channel();
    cx.host.wake_with(waker(&sender));
    cx.detected = adapt::detect(|name| std::env::var(name).ok());
    let first = first(&mut cx)?;
    let mut app = App::new(cx, first);

    let mut driver = Driver::new(events, stdout(), window()?, limits);
    #[cfg(unix)]
    tty::attach(&mut driver, sender)?;
    #[cfg(windows)]
    console::attach(&mut driver, sender);
    end_on_panic();
    let outcome = play(&mut driver, &mut app);
    let parting = app.close();
    #[cfg(unix)]
    signals::pass_on();
    // A terminal that has been closed is an ordinary way to stop.
    outcome.or_else(|error| if stdout().is_terminal() { Err(error) } else { Ok(()) })?;
    Ok(parting)
}

fn play(driver: &mut Driver<impl Write>, app: &mut App) -> io::Result<()> {
    loop {
        terminal::enable_raw_mode()?;
        HELD.store(true, Ordering::SeqCst);
        #[cfg(unix)]
        signals::set_playing(true);
        let stop = driver.play(app);
        release();
        match stop {
            Ok(Stop::End) => return Ok(()),
            Ok(_stop @ (Stop::SuspendKey | Stop::SuspendSignal)) => {
                #[cfg(unix)]
                signals::suspend(_stop)?;
            }
            Err(Fault::Output(error)) => return Err(error),
            Err(panic @ Fault::Panic(_)) => return Err(io::Error::other(panic)),
        }
    }
}

fn window() -> io::Result<Size> {
    terminal::size().map(Size::from)
}

fn limits(window: Size) -> Limits {
    // No screen is this large; a terminal that claims more must not take all the memory.
    let largest = Size::new(1000, 400);
    let cells = u32::from(window.width) * u32::from(window.height);
    Limits {
        frame: FRAME,
        bytes_per_second: cells.saturating_mul(40).saturating_add(64_000),
        burst: std::time::Duration::from_millis(400),
        largest,
    }
}

/// Makes a write past `ulimit -f` fail like any other, where it would kill the process.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::<AtomicBool>::default(),
    );
}

/// A message written on the game's screen would vanish with it, whichever thread panics.
fn end_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Holding the lock to the end keeps another thread's frame off the message.
        let _screen = stdout().lock();
        rescue();
        report(panic);
        std::process::exit(1);
    }));
}

/// Gives the terminal back when the driver cannot.
fn rescue() {
    if HELD.load(Ordering::SeqCst) {
        // Line mode comes first, as the write may never end.
        release();
        _ = stdout().write_all(modes::LEAVE).and_then(|()| stdout().flush());
    }
}

fn release() {
    HELD.store(false, Ordering::SeqCst);
    #[cfg(windows)]
    console::switch_mouse(false);
    _ = terminal::disable_raw_mode();
}
