//! A creature as the solver sees it: the few numbers that the rules give for it.

use crate::battle::duel::Battle;
use crate::model::{Side, Span};

/// Two creatures with the same numbers are the same duelist, whatever their names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Duelist {
    pub health: u32,
    pub energy: u32,
    pub regain: u32,
    /// By the number of the attack.
    pub blows: Vec<Blow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Blow {
    pub cost: u32,
    pub accuracy: u32,
    least: u32,
    most: u32,
}

impl Blow {
    /// A turn in which nothing happens.
    pub const PASS: Self = Self { cost: 0, accuracy: 0, least: 0, most: 0 };

    pub fn damage(self) -> Span {
        Span::new(self.least, self.most)
    }

    pub fn is_harmful(self) -> bool {
        self.accuracy > 0 && self.most > 0
    }

    fn mean_damage(self) -> f32 {
        (self.least + self.most) as f32 * self.accuracy as f32 / 200.0
    }
}

impl Duelist {
    pub fn new(battle: &Battle, side: Side) -> Self {
        let creature = battle.creature(side);
        let forecasts = (0..).map_while(|number| battle.forecast(side, number));
        let blows = forecasts.map(|forecast| Blow {
            cost: forecast.cost,
            accuracy: forecast.accuracy,
            least: forecast.damage.low(),
            most: forecast.damage.high(),
        });
        Self {
            health: creature.health,
            energy: creature.energy,
            regain: battle.regain(side),
            blows: blows.collect(),
        }
    }

    /// What `energy` has become by its next move.
    pub fn rested(&self, energy: u32) -> u32 {
        (energy + self.regain).min(self.energy)
    }

    /// The attacks that it can pay for with `energy`.
    pub fn affordable(&self, energy: u32) -> impl Iterator<Item = Blow> + Clone {
        self.blows.iter().copied().filter(move |blow| blow.cost <= energy)
    }

    /// The attacks that can ever take health.
    pub fn harmful(&self) -> impl Iterator<Item = Blow> + Clone {
        self.affordable(self.energy).filter(|blow| blow.is_harmful())
    }

    /// Whether it can go on doing harm for ever, from any energy.
    pub fn is_relentless(&self) -> bool {
        let Some(needed) = self.harmful().map(|blow| blow.cost).min() else { return false };
        // It must use what it can pay for, so a harmless attack can keep it from saving up.
        let cheapest = self.blows.iter().map(|blow| blow.cost).fold(needed, u32::min);
        needed == 0 || self.regain > 0 && (cheapest == needed || cheapest < self.regain)
    }

    /// The mean damage a turn that its best attack keeps up on regained energy.
    pub fn steady_damage(&self) -> f32 {
        let rate = |blow: Blow| match blow.cost {
            cost if cost > self.regain => blow.mean_damage() * self.regain as f32 / cost as f32,
            _ => blow.mean_damage(),
        };
        self.harmful().map(rate).fold(0.0, f32::max)
    }

    /// The damage of a middling hit, if it can do harm at all.
    pub fn typical_hit(&self) -> Option<u32> {
        let sum: u32 = self.harmful().map(|blow| blow.least + blow.most).sum();
        sum.checked_div(2 * self.harmful().count() as u32)
    }
}
