//! What standing effects do to the numbers and the rules.

use super::Battle;
use super::attack_facts::AttackFacts;
use super::hooks::Hooks;
use crate::battle::share;
use crate::model::limits::MAX_SCALE;
use crate::model::{EffectKind, Quantity, Side, SpecialRule};

/// The sum of some of a creature's standing effects.
pub(super) struct Standing {
    added: [u32; Quantity::ALL.len()],
    scales: [u32; Quantity::ALL.len()],
    rules: Hooks,
}

impl Standing {
    const NONE: Self = Self {
        added: [0; Quantity::ALL.len()],
        scales: [100; Quantity::ALL.len()],
        rules: Hooks::NONE,
    };

    #[inline]
    pub fn change(&self, what: Quantity, base: u32) -> u32 {
        share(base + self.added[what as usize], self.scales[what as usize])
    }

    #[inline]
    pub fn has(&self, rule: SpecialRule) -> bool {
        self.rules.meets(rule)
    }

    #[inline]
    fn add(&mut self, effect: EffectKind) {
        if let EffectKind::Scale { what, percent } = effect {
            let scale = &mut self.scales[what as usize];
            *scale = share(*scale, percent).min(MAX_SCALE);
        } else if let EffectKind::Add { what, points } = effect {
            self.added[what as usize] += points;
        } else if let EffectKind::Rule { rule } = effect {
            self.rules = self.rules | rule;
        }
    }
}

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    /// A number of a side's active creature, after its standing effects.
    #[inline(always)]
    pub(super) fn quantity(&self, side: Side, what: Quantity, base: u32) -> u32 {
        if self.may_have(side, what) {
            self.sum(side, what.into()).change(what, base)
        } else {
            base
        }
    }

    #[inline(always)]
    pub(super) fn has_rule(&self, side: Side, rule: SpecialRule) -> bool {
        self.may_have(side, rule) && self.sum(side, rule.into()).has(rule)
    }

    #[inline(never)]
    fn sum(&self, side: Side, wanted: Hooks) -> Standing {
        self.standing(side, wanted, AttackFacts::NONE)
    }

    /// The standing effects with those hooks, and perhaps others.
    #[inline(always)]
    pub(super) fn standing(&self, side: Side, wanted: Hooks, attack: AttackFacts) -> Standing {
        let mut standing = Standing::NONE;
        if self.may_have(side, wanted) {
            for hooked in self.matching(side, wanted) {
                if self.applies(side, hooked, attack) {
                    hooked.mechanic.effects.iter().for_each(|effect| standing.add(effect.kind));
                }
            }
        }
        standing
    }
}
