//! What conditions can ask about an attack, as bits, so that one test answers them all.

use crate::model::limits::{HEAVY, LIGHT, MAX_ATTACKS};
use crate::model::{Attack, AttackFact, AttackState, Condition, Factor, Type};

/// A bit for each type, for each [`AttackFact`], and for each number that an attack can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AttackFacts(u64);

const FIRST_FACT: usize = Type::ALL.len();
const FIRST_NUMBER: usize = FIRST_FACT + AttackFact::ALL.len();
const _: () = assert!(FIRST_NUMBER + MAX_ATTACKS <= u64::BITS as usize);

impl AttackFacts {
    /// When no attack is under way.
    pub const NONE: Self = Self(0);

    /// What is true of an attack whomever it is aimed at.
    pub fn of(number: u8, attack: &Attack) -> Self {
        Self(attack.kind.map_or(0, |kind| 1 << kind as u8))
            .numbered(number)
            .with(AttackFact::Light, attack.difficulty <= LIGHT)
            .with(AttackFact::Heavy, attack.difficulty >= HEAVY)
    }

    /// Those that the conditions ask about.
    pub fn asked_by(conditions: &[Condition]) -> Self {
        conditions.iter().fold(Self::NONE, |all, condition| match *condition {
            Condition::AttackIs(AttackState::Type(kind)) => Self(all.0 | 1 << kind as u8),
            Condition::AttackIs(AttackState::Fact(fact)) => all.with(fact, true),
            Condition::Is(_) | Condition::FoeIs(_) => all,
        })
    }

    pub fn numbered(self, number: u8) -> Self {
        Self(self.0 | 1 << FIRST_NUMBER << number)
    }

    #[inline(always)]
    pub fn with(self, fact: AttackFact, holds: bool) -> Self {
        Self(self.0 | u64::from(holds) << (FIRST_FACT + fact as usize))
    }

    #[inline(always)]
    pub fn with_factor(self, factor: Factor) -> Self {
        self.with(AttackFact::Effective, factor > Factor::NEUTRAL)
            .with(AttackFact::Resisted, factor < Factor::NEUTRAL)
    }

    /// Without its number, which would wake the mechanics of the target's own attack.
    #[inline(always)]
    pub fn for_target(self) -> Self {
        Self(self.0 & ((1 << FIRST_NUMBER) - 1))
    }

    #[inline(always)]
    pub fn fit(self, all_of: Self, none_of: Self) -> bool {
        (!self.0 & all_of.0) | (self.0 & none_of.0) == 0
    }
}
