use std::any::Any;
use std::time::Duration;

use super::keys::Key;
use super::{Context, Control, Input, View};

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_micros(16_667);

/// One page of the game. Only the screen on top of the stack gets input and time.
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

    /// How soon the picture changes by itself: [`FRAME`] while something moves, `None` at rest.
    fn next_frame(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// The screen above has closed, perhaps with something to say.
    fn resume(&mut self, _reply: Reply, _cx: &mut Context) -> Transition {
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
    /// Closes this screen and hands something to the one beneath.
    Reply(Reply),
    /// Closes everything above the title.
    Home,
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub fn reply(value: impl Any) -> Self {
        Self::Reply(Reply(Some(Box::new(value))))
    }
}

/// What a closing screen handed down, if anything.
#[derive(Default)]
pub struct Reply(Option<Box<dyn Any>>);

impl Reply {
    /// The value, if it is a `T`.
    pub fn take<T: Any>(&mut self) -> Option<T> {
        self.0.take_if(|value| value.is::<T>())?.downcast().ok().map(|value| *value)
    }
}
