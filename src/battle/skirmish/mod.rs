//! The skirmish: one hero against many enemies.
//!
//! ```
//! use arena::battle::Fate;
//! use arena::battle::skirmish::{Skirmish, Targeting, WeakestWeapon};
//! use arena::content::Catalogue;
//!
//! let fate = Fate::new(7);
//! let mut skirmish = Skirmish::new(Catalogue::builtin().skirmish_rules(), &mut fate.opening())?;
//! while skirmish.outcome().is_none() {
//!     let round = skirmish.rounds();
//!     let target = WeakestWeapon.choose(&skirmish, &mut fate.choices(round));
//!     skirmish.apply(target, &mut fate.combat(round), &mut ())?;
//! }
//! assert!(skirmish.rounds() >= 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod combatant;
mod event;
mod forecast;
mod ranks;
mod round;
mod state;
mod targeting;

pub use combatant::{Arm, Combatant, Who};
pub use event::Event;
pub use forecast::Forecast;
pub use round::Refusal;
pub use state::Skirmish;
pub use targeting::{LowestHealth, LowestTotal, RandomTarget, Targeting, WeakestWeapon};
