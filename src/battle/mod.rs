//! The rules of every fight. A fight changes only by applying an action, which reports events.
//!
//! [`duel`] and [`skirmish`] hold the two kinds of fight. They share what is here: [`Vitals`], the
//! [`Outcome`], a [`Sink`] for events, and [`Dice`], which a [`DiceSeed`] deals out from one seed.
//!
//! ```
//! use arena::battle::{Dice, DiceSeed};
//! use arena::model::Span;
//!
//! // Each step has dice of its own, so a seed gives them again in any order.
//! let damage = |step| DiceSeed::new(7).combat(step).between(Span::new(80, 120));
//! let (first, second) = (damage(0), damage(1));
//! assert_eq!((damage(1), damage(0)), (second, first));
//! assert!((80..=120).contains(&first));
//! ```

mod dice;
mod dice_seed;
pub mod duel;
mod outcome;
mod sink;
pub mod skirmish;
#[cfg(test)]
pub(crate) mod tests;
mod vitals;

use dice::HANDFUL_BITS;
pub use dice::{Dice, Stream};
pub use dice_seed::DiceSeed;
pub use outcome::Outcome;
pub(crate) use sink::Impossible;
pub use sink::Sink;
pub use vitals::{Vitals, Wound};

/// What a critical hit multiplies damage by.
const CRITICAL_FACTOR: u32 = 2;

/// `percent` of `whole`, rounded down.
#[inline]
fn share(whole: u32, percent: u32) -> u32 {
    (u64::from(whole) * u64::from(percent) / 100) as u32
}

/// The earlier name of [`DiceSeed`].
#[deprecated(note = "renamed to `DiceSeed`")]
pub type Fate = DiceSeed;
