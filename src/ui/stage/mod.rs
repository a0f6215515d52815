//! What every kind of fight is shown with.
//!
//! The rules settle an action at once. A screen then lays its events and their [`Effect`]s on a
//! [`Timeline`], follows each event as it falls due, and draws the moment on a [`Stage`].

mod board;
mod brush;
mod card;
mod chances;
mod cue;
mod effects;
mod lettering;
mod log;
mod meter;
mod motion;
mod pace;
mod picture;
mod pose;
mod scenery;
mod smooth;
mod table;
#[cfg(test)]
mod tests;
mod timeline;

pub use board::{Board, Moment, Staging};
pub use card::ResultCard;
pub use cue::{Callout, Effect};
pub use effects::Aura;
pub use effects::looks::is_weather;
pub use log::{Log, tone_style};
pub use meter::Meter;
pub use pace::Pace;
pub use picture::{Spot, Stage};
pub use scenery::backdrop_for;
pub use table::{draw_header_row, draw_remarks, nameplates};
pub use timeline::Timeline;
