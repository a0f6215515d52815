use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::keys::Key;
use super::{Context, Control, Input, View};
use crate::host::Job;

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_micros(16_667);

/// What the player sees and acts on. Only the screen on top of the stack gets input and time.
pub trait Screen {
    /// The keys in use just now. They decide what a key means (the first match wins), and they
    /// make the footer and the help.
    fn controls(&self, cx: &Context) -> Vec<Control>;

    /// The rules that help shows under the keys: a paragraph a line, with `# ` before a heading.
    fn rules(&self, cx: &Context) -> String;

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition;

    /// Draws on `view.area`, which is at least 80×23: the footer has the window's last row.
    fn draw(&self, view: &mut View);

    /// Time has passed. Called before every input and frame, and when a job has news.
    /// Time stands still under help, another screen or too small a window.
    fn tick(&mut self, _elapsed: Duration, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called instead of [`tick`](Self::tick) while its time stands still, for what must go on.
    fn tick_covered(&mut self, _cx: &mut Context) {}

    /// Whether it waits for the store. Input is held until it no longer does.
    fn is_waiting(&self) -> bool {
        false
    }

    /// How soon the picture changes by itself: [`FRAME`] while something moves, `None` at rest.
    fn next_frame(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// The screen above has closed, perhaps after giving a [`Reply`].
    fn resume(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Whether a text field has the keyboard, so that letters arrive as [`Input::Edit`].
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether this is a pop-up, drawn over the screen beneath.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Takes a key before it is given a meaning, as rebinding must. Returns whether it did.
    fn capture(&mut self, _key: Key, _cx: &mut Context) -> bool {
        false
    }
}

/// What should happen next.
#[must_use]
pub enum Transition {
    Stay,
    /// Opens a screen above this one.
    Push(Box<dyn Screen>),
    /// Opens a screen in this one's place.
    Replace(Box<dyn Screen>),
    /// Closes this screen.
    Back,
    /// Holds the input until a job has ended, and then takes the transition that the closure gives.
    Wait(Pending),
    /// Calls this screen's [`resume`](Screen::resume), as what it shows is out of date.
    Refresh,
    Quit,
}

pub type Pending = Box<dyn FnMut(&mut Context) -> Option<Transition>>;

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// Goes on with what a job brings, such as something from the store.
    pub fn after<T: Send + 'static>(
        mut job: Job<T>,
        then: impl FnOnce(T, &mut Context) -> Self + 'static,
    ) -> Self {
        let mut then = Some(then);
        Self::Wait(Box::new(move |cx| job.take_result().and_then(|it| Some(then.take()?(it, cx)))))
    }
}

/// Where a screen leaves its answer for the one beneath, which keeps a clone.
pub struct Reply<T>(Rc<Cell<Option<T>>>);

impl<T> Reply<T> {
    /// Closes the screen with that answer.
    pub fn give(&self, answer: T) -> Transition {
        self.0.set(Some(answer));
        Transition::Back
    }

    pub fn take(&self) -> Option<T> {
        self.0.take()
    }
}

impl<T> Default for Reply<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Clone for Reply<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}
