//! An attack's numbers before any dice. The attack and its forecast both read them here.

use super::Battle;
use super::attack_facts::AttackFacts;
use super::hooks::Hooks;
use crate::battle::{CRITICAL_FACTOR, Vitals, share};
use crate::model::limits::MAX_SCALE;
use crate::model::{Attack, Factor, Quantity, Side, SpecialRule, Stat};

/// One attack against the creature that it faces.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub accuracy: u32,
    pub factor: Factor,
    /// The chance of a critical hit, if it can be one.
    pub critical: u32,
    /// The user's attack stages, less the target's defence stages.
    pub stages: i8,
    /// What its user's type and standing effects multiply the damage by, in per cent.
    scale: u32,
    /// The most that the hit deals.
    pub cap: u32,
    /// What stands in its way: the target's health, and its shield unless that is pierced.
    pub target: Vitals,
    /// Whether the target keeps its last point of health.
    pub is_endured: bool,
}

impl Aim {
    #[inline(always)]
    pub fn user_hooks() -> Hooks {
        let numbers = Hooks::from(Quantity::Damage) | Quantity::Accuracy | Quantity::Critical;
        numbers | SpecialRule::Pierces | SpecialRule::IgnoresStages
    }

    #[inline(always)]
    pub fn target_hooks() -> Hooks {
        let rules = Hooks::from(SpecialRule::Immune) | SpecialRule::Endures;
        rules | SpecialRule::IgnoresStages | Quantity::DamageTaken
    }

    /// The damage that is left of a hit once its target has endured it.
    #[inline(always)]
    pub fn endured(&self, damage: u32) -> u32 {
        if self.is_endured { damage.min(self.target.total().saturating_sub(1)) } else { damage }
    }
}

impl<'a, const CLASSIC: bool> Battle<'a, CLASSIC> {
    #[inline(always)]
    pub(super) fn aim(&self, side: Side, number: u8, attack: &'a Attack) -> Aim {
        let mut aim = Aim {
            accuracy: attack.accuracy,
            factor: Factor::NEUTRAL,
            critical: 0,
            stages: 0,
            scale: 100,
            cap: u32::MAX,
            target: self.vitals(!side),
            is_endured: false,
        };
        let Some(arena) = self.arena() else { return aim };
        let target = self.prepared(!side);
        (aim.factor, aim.cap, aim.critical) =
            (target.factor_of(attack.kind), target.blow_cap, arena.critical);
        aim.stages =
            self.fighter(side).stage(Stat::Attack) - self.fighter(!side).stage(Stat::Defence);
        aim.scale = self.prepared(side).scales[usize::from(number)];
        let facts = self.facts(side, number, aim.factor);
        if self.may_have(side, Aim::user_hooks()) {
            self.adjust_for_user(side, facts, &mut aim);
        }
        if self.may_have(!side, Aim::target_hooks()) {
            self.adjust_for_target(!side, facts.for_target(), &mut aim);
        }
        aim
    }

    /// What is known of an attack before it hits.
    #[inline(always)]
    pub(super) fn facts(&self, side: Side, number: u8, factor: Factor) -> AttackFacts {
        self.prepared(side).facts[usize::from(number)].with_factor(factor)
    }

    #[inline(never)]
    fn adjust_for_user(&self, side: Side, facts: AttackFacts, aim: &mut Aim) {
        let numbers = [Quantity::Accuracy, Quantity::Critical, Quantity::Damage];
        let ([accuracy, critical, damage], rules) =
            self.standing(side, numbers, Aim::user_hooks(), facts);
        aim.accuracy = accuracy.to(aim.accuracy).min(100);
        aim.critical = critical.to(aim.critical).min(100);
        aim.scale = share(aim.scale, damage.to(100)).min(MAX_SCALE);
        if rules.meets(SpecialRule::Pierces) {
            aim.target.shield = 0;
        }
        if rules.meets(SpecialRule::IgnoresStages) {
            aim.stages = 0;
        }
    }

    #[inline(never)]
    fn adjust_for_target(&self, side: Side, facts: AttackFacts, aim: &mut Aim) {
        let ([taken], rules) =
            self.standing(side, [Quantity::DamageTaken], Aim::target_hooks(), facts);
        aim.scale = share(aim.scale, taken.to(100)).min(MAX_SCALE);
        aim.is_endured = rules.meets(SpecialRule::Endures);
        if rules.meets(SpecialRule::Immune) {
            aim.factor = Factor::IMMUNE;
        }
        if rules.meets(SpecialRule::IgnoresStages) {
            aim.stages = 0;
        }
    }

    #[inline(always)]
    pub(super) fn can_be_critical(&self, attack: &Attack, aim: &Aim) -> bool {
        self.arena().is_some() & (attack.power > 0) & (aim.factor != Factor::IMMUNE)
    }

    /// What a roll deals, before the shield and before the target endures it.
    #[inline(always)]
    pub(super) fn damage(&self, aim: &Aim, rolled: u32, critical: bool) -> u32 {
        let damage = self.scaled(aim, rolled.into()) as u32;
        (damage * if critical { CRITICAL_FACTOR } else { 1 }).min(aim.cap)
    }

    /// An amount of damage after types, stages and standing effects.
    #[inline(always)]
    pub(super) fn scaled(&self, aim: &Aim, amount: u64) -> u64 {
        if self.arena().is_none() {
            return amount;
        }
        self.staged(amount * u64::from(aim.factor.quarters()), aim.stages) * u64::from(aim.scale)
            / u64::from(100 * Factor::NEUTRAL.quarters())
    }
}
