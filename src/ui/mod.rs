//! The full-screen game.
//!
//! A [`Screen`] owns its state, takes an [`Input`] and returns a [`Transition`]. It draws on a [`View`]
//! in true colour and Unicode; `terminal` then suits the frame to the terminal. `app` keeps the
//! stack of screens and knows neither terminal nor clock: `terminal` supplies both.

mod abilities;
mod app;
pub mod art;
mod context;
mod frame;
#[cfg(test)]
mod harness;
mod help;
pub mod keys;
mod notices;
mod screen;
pub mod screens;
mod settings;
pub mod stage;
#[cfg(test)]
mod tests;
pub mod text;
pub mod theme;
mod view;
pub mod widgets;

pub use abilities::{Abilities, Colours, Motion};
pub use app::App;
pub use context::{Context, Launch};
pub use frame::{Frame, Picture};
#[cfg(test)]
pub use harness::Harness;
pub use keys::{Action, Control, Edit, Gesture, Input};
pub use screen::{FRAME, Reply, Screen, Transition};
pub use settings::{Aid, Settings};
pub use theme::{Theme, ThemeName};
pub use view::View;
