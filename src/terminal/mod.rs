//! The real terminal and the real clock: the loop that drives the [`App`].

pub mod adapt;
mod events;
mod modes;
mod output;
#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::ui::job::Jobs;
use crate::ui::{App, Context, FRAME, Transition};
use adapt::Abilities;
use events::Event;
use modes::FullScreen;
use output::Output;

/// Plays until the player quits. `first` is the step to take from the title; if it fails, the
/// terminal is never touched.
pub fn run<E: From<io::Error>>(
    mut cx: Context,
    first: impl FnOnce(&mut Context) -> Result<Transition, E>,
) -> Result<(), E> {
    let (sender, events) = mpsc::channel();
    let waker = sender.clone();
    cx.jobs = Jobs::new(move || _ = waker.send(Event::News));
    cx.detected = Abilities::detect(|name| std::env::var(name).ok());
    let first = first(&mut cx)?;
    let app = App::new(cx, first);

    #[cfg(unix)]
    signals::listen(sender.clone())?;
    let hold = FullScreen::take()?;
    events::listen(sender);
    let session = Session { hold, app, events, output: Output::default(), ticked: Instant::now() };
    let outcome = session.play();
    #[cfg(unix)]
    signals::pass_on();
    // A terminal that has been closed is an ordinary way to stop.
    Ok(outcome.or_else(|error| if events::is_terminal_open() { Err(error) } else { Ok(()) })?)
}

struct Session {
    hold: FullScreen,
    app: App,
    events: Receiver<Event>,
    output: Output,
    /// The moment up to which the app has been given time.
    ticked: Instant,
}

impl Session {
    fn play(mut self) -> io::Result<()> {
        while self.app.is_running() {
            self.hold.set_mouse(self.app.cx.settings.mouse)?;
            self.output.show(|buffer| self.app.draw(buffer))?;
            let mut event = self.wait();
            self.tick();
            // Input that has piled up shares a frame, but never holds one back for long.
            while let Some(next) = event {
                if !self.handle(next)? {
                    return Ok(());
                }
                event =
                    (self.ticked.elapsed() < FRAME).then(|| self.events.try_recv().ok()).flatten();
            }
        }
        Ok(())
    }

    /// Sleeps until there is an event, or until a frame is due.
    fn wait(&self) -> Option<Event> {
        let mut due = self.app.next_frame().map(|wait| wait.max(FRAME));
        loop {
            let wait = due.map_or(Duration::MAX, |due| due.saturating_sub(self.ticked.elapsed()));
            match self.events.recv_timeout(wait).ok()? {
                // However busy a job is, it gets no more frames than an animation.
                Event::News => due = Some(FRAME),
                event => return Some(event),
            }
        }
    }

    fn tick(&mut self) {
        let last = std::mem::replace(&mut self.ticked, Instant::now());
        self.app.tick(self.ticked - last);
    }

    /// Returns whether to go on.
    fn handle(&mut self, event: Event) -> io::Result<bool> {
        match event {
            Event::Input(input) => self.app.handle(input),
            Event::News => self.app.tick(Duration::ZERO),
            Event::Redraw => self.output.forget(),
            #[cfg(unix)]
            Event::Suspend(what) => {
                self.hold.lend(|| signals::stop(what))?;
                self.output.forget();
                self.ticked = Instant::now();
            }
            Event::End => return Ok(false),
        }
        Ok(true)
    }
}
