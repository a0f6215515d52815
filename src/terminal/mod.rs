//! Between the game and a terminal: bytes become input, and frames become bytes.
//!
//! A [`Driver`] plays an [`App`](crate::ui::App) over any stream, and has no global state.
//! [`run`] gives it the process's own terminal.

pub mod adapt;
mod driver;
mod encode;
mod input;
mod local;
mod modes;
mod output;
mod throttle;

pub use driver::{Driver, Event, Fault, Stop, channel, waker};
pub use local::{run, survive_file_size_limit};
pub use throttle::Limits;
