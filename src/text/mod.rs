//! Text as people really save and type it.

mod clean;
mod decode;
mod lines;
mod name;
mod suggest;
mod wording;

pub use clean::{is_unsafe, printable, printable_path};
pub use decode::{DecodeError, decode};
pub use lines::{LineError, Lines};
pub use name::check_name;
pub use suggest::{did_you_mean, fold_case, suggest};
pub use wording::{cut_short, noun_for, plural};
