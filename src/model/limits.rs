//! The ranges that the rules accept. They keep the arithmetic from overflowing and every fight finite.
//!
//! ```
//! use arena::model::Creature;
//! use arena::model::limits::MAX_AMOUNT;
//!
//! let titan = Creature::new("Titan", MAX_AMOUNT + 1, 100, 10, Vec::new());
//! let refusal = titan.check().unwrap_err();
//! assert_eq!((refusal.what, refusal.allowed), ("health", 1..=MAX_AMOUNT));
//! ```

use std::ops::RangeInclusive;

use super::Span;

/// The greatest health, energy, shield, speed, power or weapon damage.
pub const MAX_AMOUNT: u32 = 1_000_000;
/// The most attacks that one creature has.
pub const MAX_ATTACKS: usize = 8;
/// The most effects that one attack or mechanic carries.
pub const MAX_EFFECTS: usize = 4;
/// The most conditions of one mechanic, and the most exceptions.
pub const MAX_CONDITIONS: usize = 4;
/// The most mechanics of one trait, status or attack.
pub const MAX_MECHANICS: usize = 6;
/// The most traits of one creature.
pub const MAX_TRAITS: usize = 32;
/// The most statuses that one set of rules has.
pub const MAX_STATUSES: usize = 64;
/// The most statuses that lie on one creature, or on one side, at once. A stun is not counted.
pub const MAX_STATUSES_HELD: usize = 4;
/// The most turns that a status counts.
pub const MAX_STATUS_TURNS: u8 = 12;
/// The most mechanics that an attack, a guard, a leaving, an entering or a turn's end sets off. So no chain can loop.
pub const MAX_CHAIN: u8 = 32;
/// The most that standing effects multiply a number by, in per cent, alone or together.
pub const MAX_SCALE: u32 = 1000;
/// The dearest attack that counts as light.
pub const LIGHT: u32 = 20;
/// The cheapest attack that counts as heavy.
pub const HEAVY: u32 = 40;
/// The most creatures on one team.
pub const MAX_TEAM: usize = 6;
/// The most consumables that a side brings to a battle.
pub const MAX_CONSUMABLES: usize = 3;
/// The most enemies in a skirmish.
pub const MAX_ENEMIES: usize = 100;
/// The most weapons that the hero carries.
pub const MAX_WEAPONS: usize = 8;
/// The longest pattern of roles in a skirmish.
pub const MAX_ROLES: usize = 16;
/// The most events that mechanics cause in one round of a skirmish, or one order. So its file stays within bounds.
pub const MAX_SKIRMISH_CHAIN: u32 = 100;
/// What one stage adds to a stat in a skirmish, in per cent.
pub const SKIRMISH_STAGE_STEP: u32 = 50;
/// The greatest limit on turns or rounds.
pub const MAX_TURNS: u32 = 10_000;
/// How many stages a stat can be raised or lowered.
pub const MAX_STAGE: i8 = 3;
/// The most that one stage adds to a stat, in per cent.
pub const MAX_STAGE_STEP: u32 = 50;
/// The greatest share of its energy that one drain takes from a creature, in per cent.
pub const MAX_DRAIN: u32 = 50;
/// The most turns that damage over time lasts.
pub const MAX_AFFLICTION_TURNS: u32 = 9;

pub(super) const AMOUNT: RangeInclusive<u32> = 0..=MAX_AMOUNT;
pub(super) const HEALTH: RangeInclusive<u32> = 1..=MAX_AMOUNT;
pub(super) const PERCENT: RangeInclusive<u32> = 0..=100;

/// A number that the rules do not accept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} is {value}, but must be from {} to {}", .allowed.start(), .allowed.end())]
#[non_exhaustive]
pub struct OutOfRange {
    /// What the number stands for.
    pub what: &'static str,
    /// The number given.
    pub value: u64,
    /// The numbers accepted.
    pub allowed: RangeInclusive<u32>,
}

#[inline]
pub(crate) fn check(
    what: &'static str,
    value: u32,
    allowed: RangeInclusive<u32>,
) -> Result<(), OutOfRange> {
    if allowed.contains(&value) {
        Ok(())
    } else {
        Err(OutOfRange { what, value: value.into(), allowed })
    }
}

#[inline]
pub(crate) fn check_count(
    what: &'static str,
    count: usize,
    allowed: RangeInclusive<usize>,
) -> Result<(), OutOfRange> {
    let narrow = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    check(what, narrow(count), narrow(*allowed.start())..=narrow(*allowed.end()))
}

pub(super) fn check_span(
    what: &'static str,
    span: Span,
    allowed: RangeInclusive<u32>,
) -> Result<(), OutOfRange> {
    check(what, span.low(), allowed.clone())?;
    check(what, span.high(), allowed)
}
