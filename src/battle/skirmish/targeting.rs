use super::{Skirmish, Who};
use crate::battle::{Dice, Stream};

/// A way to pick the hero's target. Any closure of the same shape is one too.
pub trait Targeting {
    /// The number of a [living](Skirmish::living) enemy. It is asked only while the skirmish goes on.
    /// `dice` are its own: they tell nothing of the combat to come.
    fn choose(&self, skirmish: &Skirmish, dice: &mut Stream) -> u8;
}

impl<F: Fn(&Skirmish, &mut Stream) -> u8> Targeting for F {
    #[inline]
    fn choose(&self, skirmish: &Skirmish, dice: &mut Stream) -> u8 {
        self(skirmish, dice)
    }
}

/// Picks any living enemy.
#[derive(Clone, Copy, Debug)]
pub struct RandomTarget;

/// Picks the enemy with the least health.
#[derive(Clone, Copy, Debug)]
pub struct LowestHealth;

/// Picks the enemy with the least health plus shield.
#[derive(Clone, Copy, Debug)]
pub struct LowestTotal;

/// Picks the enemy whose weapon has the least damage now.
#[derive(Clone, Copy, Debug)]
pub struct WeakestWeapon;

impl Targeting for RandomTarget {
    #[inline]
    fn choose(&self, skirmish: &Skirmish, dice: &mut Stream) -> u8 {
        let living = skirmish.living();
        living.get(dice.roll(living.len() as u32) as usize).copied().unwrap_or_default()
    }
}

impl Targeting for LowestHealth {
    #[inline]
    fn choose(&self, skirmish: &Skirmish, _: &mut Stream) -> u8 {
        skirmish.least(|enemy| skirmish.combatant(enemy).vitals.health)
    }
}

impl Targeting for LowestTotal {
    #[inline]
    fn choose(&self, skirmish: &Skirmish, _: &mut Stream) -> u8 {
        skirmish.least(|enemy| skirmish.combatant(enemy).vitals.total())
    }
}

impl Targeting for WeakestWeapon {
    #[inline]
    fn choose(&self, skirmish: &Skirmish, _: &mut Stream) -> u8 {
        skirmish.least(|enemy| skirmish.held_weapon(enemy).thousandths())
    }
}

impl Skirmish {
    /// The number of the living enemy with the least `key`; the first in the list on a tie, and 0 if none lives.
    #[inline]
    pub fn least<K: Ord>(&self, key: impl Fn(Who) -> K) -> u8 {
        let Some((&first, rest)) = self.living.split_first() else { return 0 };
        let mut least = (key(Who::Enemy(first)), first);
        for &number in rest {
            let next = (key(Who::Enemy(number)), number);
            if next.0 < least.0 {
                least = next;
            }
        }
        least.1
    }
}
