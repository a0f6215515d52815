//! Text as people really save and type it.

mod clean;
mod decode;
mod suggest;

pub use clean::{is_unsafe, printable};
pub use decode::{DecodeError, decode};
pub use suggest::{did_you_mean, fold_case, suggest};
