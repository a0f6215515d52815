//! Everything that wakes the loop arrives on one channel, so the loop can sleep on that alone.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyEventKind, MouseEventKind};

#[cfg(unix)]
use super::signals::Stop;
use crate::ui::keys::Key;

const WATCH_EVERY: Duration = Duration::from_millis(400);
/// How long the loop has to end by itself before the process ends without it.
pub const GRACE: Duration = Duration::from_secs(1);

pub enum Event {
    Input(event::Event),
    /// A job has something to show.
    News,
    /// What is on the screen can no longer be trusted.
    Redraw,
    #[cfg(unix)]
    Suspend(Stop),
    End,
}

/// Starts the threads that read the terminal and watch for it closing.
pub fn listen(sender: Sender<Event>) {
    let watcher = sender.clone();
    thread::spawn(move || {
        while let Ok(input) = event::read() {
            if let Some(event) = sort(input) {
                _ = sender.send(event);
            }
        }
        _ = sender.send(Event::End);
    });
    // On a dead terminal crossterm's read spins and never returns (crossterm-rs/crossterm#793),
    // and SIGHUP may never come, so another thread has to notice.
    thread::spawn(move || {
        while is_terminal_open() {
            thread::sleep(WATCH_EVERY);
        }
        _ = watcher.send(Event::End);
        thread::sleep(GRACE);
        std::process::exit(1);
    });
}

pub fn is_terminal_open() -> bool {
    io::stdout().is_terminal()
}

/// Picks out what concerns the terminal rather than a screen, and drops what concerns nobody.
fn sort(input: event::Event) -> Option<Event> {
    match input {
        event::Event::Key(key) if key.kind == KeyEventKind::Release => None,
        event::Event::Key(key) => Some(match Key::from(key) {
            Key::INTERRUPT => Event::End,
            Key::REDRAW => Event::Redraw,
            #[cfg(unix)]
            Key::SUSPEND => Event::Suspend(Stop::Job),
            _ => Event::Input(input),
        }),
        event::Event::Mouse(mouse)
            if matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_)) =>
        {
            None
        }
        event::Event::Resize(..) => Some(Event::Redraw),
        _ => Some(Event::Input(input)),
    }
}
