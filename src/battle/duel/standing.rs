//! What standing effects do to the numbers and the rules.

use super::Battle;
use super::attack_facts::AttackFacts;
use super::hooks::Hooks;
use crate::battle::share;
use crate::model::limits::MAX_SCALE;
use crate::model::{Effect, EffectKind, Quantity, Side, SpecialRule};

/// What some standing effects do to one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Adjustment {
    added: u32,
    percent: u32,
}

impl Adjustment {
    const NONE: Self = Self { added: 0, percent: 100 };

    pub fn of(effects: &[Effect], number: Quantity) -> Self {
        effects.iter().fold(Self::NONE, |all, effect| {
            if let EffectKind::Scale { what, percent } = effect.kind
                && what == number
            {
                all.and(Self { percent, ..Self::NONE })
            } else if let EffectKind::Add { what, points } = effect.kind
                && what == number
            {
                all.and(Self { added: points, ..Self::NONE })
            } else {
                all
            }
        })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self {
            added: self.added + other.added,
            percent: share(self.percent, other.percent).min(MAX_SCALE),
        }
    }

    #[inline(always)]
    pub fn to(self, base: u32) -> u32 {
        share(base + self.added, self.percent)
    }
}

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    /// A number of a side's active creature, after its standing effects.
    #[inline(always)]
    pub(super) fn quantity(&self, side: Side, what: Quantity, base: u32) -> u32 {
        if self.may_have(side, what) {
            self.adjustment(side, what, AttackFacts::NONE).to(base)
        } else {
            base
        }
    }

    #[inline(always)]
    pub(super) fn has_rule(&self, side: Side, rule: SpecialRule) -> bool {
        self.may_have(side, rule) && self.rules(side, rule.into()).meets(rule)
    }

    #[inline(never)]
    pub(super) fn adjustment(&self, side: Side, what: Quantity, attack: AttackFacts) -> Adjustment {
        let ([adjustment], _) = self.standing(side, [what], what.into(), attack);
        adjustment
    }

    #[inline(never)]
    fn rules(&self, side: Side, wanted: Hooks) -> Hooks {
        self.standing(side, [], wanted, AttackFacts::NONE).1
    }

    /// What the standing effects with those hooks do to each of the numbers, and the rules that they make.
    #[inline(always)]
    pub(super) fn standing<const N: usize>(
        &self,
        side: Side,
        numbers: [Quantity; N],
        wanted: Hooks,
        attack: AttackFacts,
    ) -> ([Adjustment; N], Hooks) {
        let (mut adjustments, mut rules) = ([Adjustment::NONE; N], Hooks::NONE);
        for hooked in self.matching(side, wanted) {
            if self.applies(side, hooked, attack) {
                for place in 0..N {
                    adjustments[place] =
                        adjustments[place].and(hooked.adjustments[numbers[place] as usize]);
                }
                rules = rules | hooked.hooks;
            }
        }
        (adjustments, rules)
    }
}
