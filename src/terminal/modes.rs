//! Taking the terminal, and giving it back whatever happens.

use std::io::{self, stdout};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

static HELD: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode, until this is dropped or any thread panics.
pub struct FullScreen {
    mouse: bool,
}

impl FullScreen {
    pub fn take() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Holding the lock to the end keeps another thread's frame off the message.
            let _screen = stdout().lock();
            give_back();
            report(panic);
            std::process::exit(1);
        }));
        let hold = Self { mouse: false };
        enter()?;
        Ok(hold)
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Gives the terminal back for as long as `meanwhile` takes.
    #[cfg(unix)]
    pub fn lend(&mut self, meanwhile: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        give_back();
        self.mouse = false;
        meanwhile()?;
        enter()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    HELD.store(true, Ordering::SeqCst);
    // Without wrapping, a character wider than expected cannot scroll the screen.
    execute!(stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
    // The old Windows console has no bracketed paste, and is playable without it.
    _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

/// Every step is tried even if another fails, as on a terminal that has closed.
pub fn give_back() {
    if HELD.swap(false, Ordering::SeqCst) {
        _ = execute!(stdout(), DisableMouseCapture);
        _ = execute!(stdout(), DisableBracketedPaste);
        _ = execute!(
            stdout(),
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        );
        _ = terminal::disable_raw_mode();
    }
}
