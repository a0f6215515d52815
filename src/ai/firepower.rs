//! How fast one creature can wear another down, in damage a turn.

use super::weights::Weights;
use crate::battle::duel::Battle;
use crate::model::limits::MAX_ATTACKS;
use crate::model::{Attack, EffectKind, Factor, Side};

/// One creature's damage against one other.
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
    /// That of a side's active creature against the one that it faces.
    pub fn new(battle: &Battle, side: Side) -> Self {
        let (regain, attacker) = (battle.regain(side) as f32, battle.creature(side));
        let dearest = battle.dearest_allowed(side).map(|cost| cost.min(attacker.energy));
        let mut blows = [(0.0, 0.0); MAX_ATTACKS];
        let (mut steady, mut best, mut per_energy) = (0.0_f32, 0.0_f32, 0.0_f32);
        for (number, (blow, attack)) in (0..).zip(blows.iter_mut().zip(&attacker.attacks)) {
            if Some(attack.difficulty) <= dearest {
                let damage = harm(battle, side, number, attack);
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

    /// What it deals in an average turn.
    #[inline]
    pub fn usual(self, weights: &Weights) -> f32 {
        self.steady + weights.surge * self.surge
    }

    /// About the most that it deals in one turn with that much energy.
    #[inline]
    pub fn best_with(self, energy: f32) -> f32 {
        self.steady + self.surge.min(energy * self.per_energy)
    }
}

/// The mean damage of one use. Damage over time counts for one turn, as it does not stack.
#[inline]
fn harm(battle: &Battle, side: Side, number: u8, attack: &Attack) -> f32 {
    let mut hundredths = battle.expected_damage(side, number) as f32;
    for effect in attack.effects.iter().filter(|effect| !effect.reversed) {
        if let EffectKind::Afflict { percent, .. } = effect.kind
            && let Some(forecast) = battle.forecast(side, number)
            && forecast.factor != Factor::IMMUNE
        {
            let share = (percent * effect.chance * forecast.accuracy) as f32 / 10_000.0;
            hundredths += battle.creature(!side).health as f32 * share;
        }
    }
    hundredths / 100.0
}
