//! The skirmish: one hero against many enemies.
//!
//! ```
//! use arena::battle::DiceSeed;
//! use arena::battle::skirmish::{Skirmish, Targeting, WeakestWeapon};
//! use arena::content::Catalogue;
//!
//! let dice_seed = DiceSeed::new(7);
//! let mut skirmish = Skirmish::new(Catalogue::builtin().skirmish_rules(), &mut dice_seed.opening())?;
//! while skirmish.outcome().is_none() {
//!     let round = skirmish.rounds();
//!     let target = WeakestWeapon.choose(&skirmish, &mut dice_seed.choices(round));
//!     skirmish.apply(target, &mut dice_seed.combat(round), &mut ())?;
//! }
//! assert!(skirmish.rounds() >= 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod combatant;
mod command;
mod event;
mod forecast;
mod per_enemy;
mod round;
mod standing;
mod state;
mod targeting;
#[cfg(test)]
mod tests;
mod traits;

pub use combatant::{Combatant, HeldWeapon, Who};
pub use command::{Command, IllegalCommand};
pub use event::Event;
pub use forecast::Forecast;
pub use round::IllegalTarget;
pub(crate) use standing::Standing;
pub use state::Skirmish;
pub use targeting::{LowestHealth, LowestTotal, RandomTarget, Targeting, WeakestWeapon};

// A type alias would not let a program import the variants.
#[deprecated(note = "renamed to `IllegalTarget`")]
pub use IllegalTarget as Refusal;

/// The earlier name of [`HeldWeapon`].
#[deprecated(note = "renamed to `HeldWeapon`")]
pub type Arm = HeldWeapon;

impl Skirmish {
    /// The earlier name of [`Skirmish::held_weapon`].
    #[deprecated(note = "renamed to `held_weapon`")]
    pub fn arm(&self, who: Who) -> HeldWeapon {
        self.held_weapon(who)
    }
}
