use crate::battle::{Vitals, share};
use crate::model::Side;

/// The hero, or an enemy by its number, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    /// The hero.
    Hero,
    /// That enemy.
    Enemy(u8),
}

impl Who {
    /// The side that it fights on.
    #[inline]
    pub const fn side(self) -> Side {
        match self {
            Self::Hero => Side::First,
            Self::Enemy(_) => Side::Second,
        }
    }
}

/// The hero or an enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Combatant {
    /// Its health and shield now.
    pub vitals: Vitals,
    /// What it started with, and can recover to.
    pub full: Vitals,
}

impl Combatant {
    /// How much health and shield it lacks.
    #[inline]
    pub(super) const fn missing(&self) -> Vitals {
        Vitals {
            health: self.full.health - self.vitals.health,
            shield: self.full.shield - self.vitals.shield,
        }
    }
}

/// A weapon in a fight, which wears with use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeldWeapon {
    pub(super) thousandths: u32,
    /// Its new damage above the low byte, and its origin in that byte. Two words are quick to swap.
    pub(super) packed: u32,
}

impl HeldWeapon {
    #[inline]
    pub(super) const fn new(damage: u32, origin: u8) -> Self {
        Self { thousandths: damage * 1000, packed: damage << 8 | origin as u32 }
    }

    /// What a strike deals now: the current damage, rounded half up.
    #[inline]
    pub const fn damage(self) -> u32 {
        (self.thousandths + 500) / 1000
    }

    /// The current damage in thousandths of a point.
    #[inline]
    pub const fn thousandths(self) -> u32 {
        self.thousandths
    }

    /// The damage that it had when new.
    #[inline]
    pub const fn new_damage(self) -> u32 {
        self.packed >> 8
    }

    /// Its place in the hero's inventory, or the number of the enemy that first held it.
    pub(crate) const fn origin(self) -> u8 {
        self.packed as u8
    }

    /// Its thousandths after one more strike.
    #[inline]
    pub(super) fn worn(self, wear: u32, floor: u32) -> u32 {
        share(self.thousandths, 100 - wear).max(self.new_damage() * 10 * floor)
    }
}
