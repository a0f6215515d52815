//! The full-screen game.
//!
//! A [`Screen`] owns its state, takes an [`Input`] and returns a [`Step`]. It draws on a [`View`]
//! in true colour and Unicode; `finish` then suits the frame to the terminal. `app` keeps the
//! stack of screens and knows neither terminal nor clock: `terminal` supplies both.

mod app;
pub mod art;
mod context;
mod finish;
#[cfg(test)]
mod harness;
mod help;
mod job;
mod keys;
mod notices;
mod screen;
pub mod screens;
mod settings;
pub mod stage;
mod terminal;
#[cfg(test)]
mod tests;
pub mod text;
pub mod theme;
mod view;
pub mod widgets;

pub use app::App;
pub use context::{Context, Launch, fresh_seed};
pub use finish::Colours;
#[cfg(test)]
pub use harness::Harness;
pub use job::{Job, Task};
pub use keys::{Action, Control, Edit, Input};
pub use screen::{FRAME, Reply, Screen, Step};
pub use settings::Settings;
pub use terminal::run;
pub use theme::{Theme, ThemeName};
pub use view::View;
