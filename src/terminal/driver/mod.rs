//! The loop that plays an [`App`] over one stream: events in, frames out.

#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::input::Parser;
use super::output::Output;
use super::throttle::{Limits, Throttle};
use super::{adapt, modes};
use crate::ui::keys::Key;
use crate::ui::{App, FRAME, Gesture};

/// The events that may wait. A flood of input then holds up its sender, and takes no more memory.
const BACKLOG: usize = 64;
/// How long a writer that is not ready gets to take the codes that give the screen back.
const PARTING: Duration = Duration::from_secs(1);

/// Everything that wakes a driver arrives on one channel, so that it can sleep on that alone.
pub enum Event {
    /// A few kilobytes of input at most, split anywhere, and when they arrived: a pause tells the
    /// Esc key from a sequence.
    #[cfg_attr(windows, allow(dead_code))]
    Bytes(Vec<u8>, Instant),
    /// Input from a console that has no bytes to give.
    #[cfg_attr(not(windows), allow(dead_code))]
    Gesture(Gesture),
    /// The window has this size, and what is on it can no longer be trusted.
    Resize(Size),
    /// A job has something to show, or the writer is ready again.
    Wake,
    Stop(Stop),
}

/// Why a driver gave the screen back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    End,
    /// Ctrl-Z, where there is job control.
    SuspendKey,
    #[cfg_attr(windows, allow(dead_code))]
    SuspendSignal,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Output(#[from] io::Error),
    #[error("the game panicked: {0}")]
    Panic(String),
}

pub fn channel() -> (SyncSender<Event>, Receiver<Event>) {
    mpsc::sync_channel(BACKLOG)
}

/// Wakes a driver from any thread, and never waits: any event in a full channel will do as well.
pub fn waker(sender: &SyncSender<Event>) -> impl Fn() + Clone + Send + Sync + use<> {
    let sender = sender.clone();
    move || _ = sender.try_send(Event::Wake)
}

/// One terminal's side of the game. What the terminal can show is the app's `cx.detected`.
///
/// A writer that is not ready fails with [`io::ErrorKind::WouldBlock`], in `write` or `flush`.
/// The game and its input then go on, and frames are skipped.
pub struct Driver<W> {
    /// Whether Ctrl-Z stops the driver. If not, it does nothing.
    pub has_job_control: bool,
    /// Turns the mouse on or off, and gives any codes that this takes.
    pub switch_mouse: fn(bool) -> &'static [u8],
    /// Hears how long the driver has worked before each of its waits, and may hold it back.
    pub after_work: Box<dyn FnMut(Duration) + Send>,
    events: Receiver<Event>,
    limits: Box<dyn Fn(Size) -> Limits + Send>,
    window: Size,
    parser: Parser,
    output: Output<W>,
    throttle: Throttle,
    has_mouse: bool,
    /// The moment up to which the app has been given time.
    ticked: Instant,
    /// Something has come since, so the app may have news.
    is_woken: bool,
    /// Why a new frame is needed, if it is.
    wanted: Option<Cause>,
    /// Why the one that is going out was.
    sending: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    Time,
    Input,
}

impl<W: Write> Driver<W> {
    /// `limits` gives those for a window of some size.
    pub fn new(
        events: Receiver<Event>,
        writer: W,
        window: Size,
        limits: impl Fn(Size) -> Limits + Send + 'static,
    ) -> Self {
        let now = Instant::now();
        Self {
            has_job_control: false,
            switch_mouse: modes::mouse,
            after_work: Box::new(drop),
            events,
            limits: Box::new(limits),
            window,
            parser: Parser::default(),
            output: Output::new(writer),
            throttle: Throttle::new(now),
            has_mouse: false,
            ticked: now,
            is_woken: false,
            wanted: None,
            sending: Cause::Input,
        }
    }

    /// Takes the screen, plays, and gives the screen back whatever happens.
    /// After a suspension it can be called again.
    pub fn play(&mut self, app: &mut App) -> Result<Stop, Fault> {
        self.output.push(modes::ENTER);
        (self.has_mouse, self.ticked, self.wanted) = (false, Instant::now(), Some(Cause::Input));
        let played = panic::catch_unwind(AssertUnwindSafe(|| self.run(app)));
        let left = self.leave();
        let stop = played.map_err(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            Fault::Panic(text.or(panic.downcast_ref().copied()).unwrap_or_default().into())
        })??;
        Ok(left.map(|()| stop)?)
    }

    fn leave(&mut self) -> io::Result<()> {
        let started = Instant::now();
        self.output.forget();
        self.output.push(modes::LEAVE);
        while !self.output.is_done() && started.elapsed() < PARTING {
            self.output.send()?;
            thread::sleep(self.output.retry_in().unwrap_or_default());
        }
        Ok(())
    }

    fn run(&mut self, app: &mut App) -> io::Result<Stop> {
        let mut awoke = Instant::now();
        while app.is_running() {
            let limits = (self.limits)(self.window);
            let show_in = self.show(app, limits)?;
            (self.after_work)(awoke.elapsed());
            let key_in =
                self.parser.deadline().map(|at| at.saturating_duration_since(Instant::now()));
            let wait = [show_in, key_in, self.tick_in(app, limits)].into_iter().flatten().min();
            let first = match self.events.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                Ok(event) => Some(event),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            awoke = Instant::now();
            if let Some(stop) = self.catch_up(app, first) {
                return Ok(stop);
            }
            if self.tick_in(app, limits) == Some(Duration::ZERO) {
                self.tick(app, Cause::Time);
            }
        }
        Ok(Stop::End)
    }

    /// Draws a frame and sends a piece, as far as either is due. Returns how soon there is more to do.
    fn show(&mut self, app: &mut App, limits: Limits) -> io::Result<Option<Duration>> {
        if self.draw_in() == Some(Duration::ZERO) {
            self.draw(app, limits);
        }
        if (self.output.retry_in().is_some() || self.send_in() == Some(Duration::ZERO))
            && let Some(piece) = self.output.send()?
        {
            self.throttle.sent(piece, limits, Instant::now());
        }
        Ok(self.output.retry_in().or(self.draw_in().into_iter().chain(self.send_in()).min()))
    }

    /// Only the answer to input takes over from a frame that is still going out.
    fn draw_in(&self) -> Option<Duration> {
        let answers_input = self.wanted? == Cause::Input;
        let may_draw = self.output.is_done() || (answers_input && self.output.retry_in().is_none());
        may_draw.then(|| self.throttle.frame_in(answers_input, Instant::now()))
    }

    fn send_in(&self) -> Option<Duration> {
        let answers_input = self.sending == Cause::Input;
        (!self.output.is_done()).then(|| self.throttle.piece_in(answers_input, Instant::now()))
    }

    /// However busy a job is, it gets no more frames than an animation.
    fn tick_in(&self, app: &App, limits: Limits) -> Option<Duration> {
        let due = if self.is_woken { Duration::ZERO } else { app.next_frame()? };
        Some(due.max(limits.frame).saturating_sub(self.ticked.elapsed()))
    }

    fn draw(&mut self, app: &mut App, limits: Limits) {
        if self.has_mouse != app.cx.settings.mouse {
            self.has_mouse = app.cx.settings.mouse;
            self.output.push((self.switch_mouse)(self.has_mouse));
        }
        let Size { width, height } = limits.largest;
        let size = Size::new(self.window.width.min(width), self.window.height.min(height));
        app.cx.detected.motion = self.throttle.motion(limits, size, Instant::now());
        adapt::draw(app, self.output.new_frame(size));
        self.sending = self.wanted.take().unwrap_or(Cause::Time);
    }

    fn tick(&mut self, app: &mut App, cause: Cause) {
        let last = std::mem::replace(&mut self.ticked, Instant::now());
        (self.is_woken, self.wanted) = (false, self.wanted.max(Some(cause)));
        app.tick(self.ticked - last);
    }

    /// Input that has piled up shares a frame, but never holds one back for long.
    fn catch_up(&mut self, app: &mut App, first: Option<Event>) -> Option<Stop> {
        let started = Instant::now();
        let Some(mut event) = first else {
            let gestures = self.parser.feed(&[], started);
            return self.act(app, gestures);
        };
        loop {
            self.is_woken = true;
            let gestures = match event {
                Event::Bytes(bytes, at) => self.parser.feed(&bytes, at),
                Event::Gesture(gesture) => vec![gesture],
                Event::Resize(size) => {
                    self.window = size;
                    vec![Gesture::Key(Key::REDRAW)]
                }
                Event::Wake => {
                    if app.is_waiting() {
                        self.tick(app, Cause::Input);
                    }
                    Vec::new()
                }
                Event::Stop(stop) => return Some(stop),
            };
            let stop = self.act(app, gestures);
            if stop.is_some() || started.elapsed() > FRAME {
                return stop;
            }
            event = self.events.try_recv().ok()?;
        }
    }

    fn act(&mut self, app: &mut App, gestures: Vec<Gesture>) -> Option<Stop> {
        for gesture in gestures {
            self.tick(app, Cause::Input);
            match gesture {
                Gesture::Key(Key::INTERRUPT) => return Some(Stop::End),
                Gesture::Key(Key::SUSPEND) if self.has_job_control => {
                    return Some(Stop::SuspendKey);
                }
                Gesture::Key(Key::SUSPEND) => {}
                Gesture::Key(Key::REDRAW) => self.output.forget(),
                gesture => app.handle(gesture),
            }
        }
        None
    }
}
