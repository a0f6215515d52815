//! The rules of every fight. A fight changes only by applying an action, which reports events.

mod dice;
pub mod duel;
mod fate;
mod outcome;
mod sink;
pub mod skirmish;
mod vitals;

use dice::HANDFUL_BITS;
pub use dice::{Dice, Stream};
pub use fate::Fate;
pub use outcome::Outcome;
pub use sink::{Impossible, Sink};
pub use vitals::{Vitals, Wound};

/// What a critical hit multiplies damage by.
const CRITICAL_FACTOR: u32 = 2;

/// `percent` of `whole`, rounded down.
#[inline]
fn share(whole: u32, percent: u32) -> u32 {
    (u64::from(whole) * u64::from(percent) / 100) as u32
}
