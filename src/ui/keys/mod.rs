//! From keys to meanings. A screen lists its [`Control`]s and receives [`Input`]s.

mod action;
mod control;
mod key;
mod keymap;

use ratatui::layout::Position;

pub use action::Action;
pub use control::{Control, Controls};
pub use key::{Key, KeyCode};
pub use keymap::Keymap;

/// What the player did, before any screen has given it a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    Key(Key),
    /// A press of the left button on that cell.
    Click(Position),
    /// A notch of the wheel: -1 is up and 1 is down.
    Wheel(isize),
    Paste(String),
}

/// What the player did, as the screen in use understands it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key of one of the screen's controls.
    Action(Action),
    /// A digit of [`Control::digits`], as an index: the key `1` gives 0.
    Pick(usize),
    /// A key for the text field, while the screen is typing.
    Edit(Edit),
    /// Pasted text. It may hold several lines, and anything else.
    Paste(String),
    /// A click on a named thing, such as a list, and the index within it.
    Click(&'static str, usize),
    /// A notch of the wheel: -1 is up and 1 is down.
    Wheel(isize),
    /// A key or click that means nothing here. It still skips an animation.
    Other,
}

/// A key in a text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(char),
    Backspace,
    Delete,
    DeleteWord,
    Clear,
    Left,
    Right,
    Home,
    End,
}
