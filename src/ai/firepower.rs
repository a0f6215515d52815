//! How fast one creature can wear another down, in damage a turn.

use crate::battle::duel::{Battle, Fighter};
use crate::model::limits::MAX_ATTACKS;
use crate::model::{Attack, Creature, EffectKind, Factor, Rules};

/// One creature's damage against one other, with types but no stages.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Firepower {
    /// What it keeps up on the energy that it regains.
    pub steady: f32,
    /// How much more its best attack deals, whatever the cost.
    pub surge: f32,
    /// The extra damage that a stored point of energy buys.
    pub per_energy: f32,
}

impl Firepower {
    #[inline]
    pub fn new(battle: &Battle, attacker: &Fighter, target: &Fighter) -> Self {
        let regain = battle.regain(attacker) as f32;
        let (attacker, target) = (battle.creature_of(attacker), battle.creature_of(target));
        let mut blows = [(0.0, 0.0); MAX_ATTACKS];
        let (mut steady, mut best, mut per_energy) = (0.0_f32, 0.0_f32, 0.0_f32);
        for (blow, attack) in blows.iter_mut().zip(&attacker.attacks) {
            if attack.difficulty <= attacker.energy {
                let damage = harm(attack, target, battle.setup().rules());
                let cost = attack.difficulty as f32;
                steady = steady.max(if cost > regain { damage * regain / cost } else { damage });
                best = best.max(damage);
                *blow = (damage, cost);
            }
        }
        for &(damage, cost) in &blows[..attacker.attacks.len()] {
            if damage > steady {
                per_energy = per_energy.max((damage - steady) / (cost - regain));
            }
        }
        Self { steady, surge: best - steady, per_energy }
    }
}

/// The mean damage of one use. Damage over time counts for one turn, as it does not stack.
#[inline]
fn harm(attack: &Attack, target: &Creature, rules: &Rules) -> f32 {
    let factor = match (&rules.arena, attack.kind) {
        (Some(arena), Some(kind)) => arena.chart.factor(kind, target.typing),
        _ => Factor::NEUTRAL,
    };
    let mut damage = attack.power as f32 * factor.value() as f32;
    for effect in &attack.effects {
        if let EffectKind::Afflict { percent, .. } = effect.kind
            && factor != Factor::IMMUNE
        {
            damage += target.health as f32 * (percent * effect.chance) as f32 / 10_000.0;
        }
    }
    damage * attack.accuracy as f32 / 100.0
}
