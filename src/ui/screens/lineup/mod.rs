//! The screens before a duel or a team battle: who plays, and with which creatures.
//!
//! [`Modes`] settles a [`Plan`]. A duel goes on to the [`Picker`] and the face-off. A team battle
//! gets its teams from the computer, from the picker as a draft, or from the saved teams and the
//! builder, and then shows the preview.

mod builder;
mod chance;
mod cover;
mod face_off;
mod file;
mod modes;
mod picker;
mod plan;
mod preview;
mod saved;
mod seeking;
mod shelf;
mod summary;
mod supply;
#[cfg(test)]
mod tests;
mod workbench;

pub use modes::Modes;
pub use picker::{Picker, draw_slots};
pub use plan::{Plan, members};
pub use seeking::Seeking;
pub use workbench::{Purpose, Wish, Workbench};
