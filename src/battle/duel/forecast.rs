use super::Battle;
use crate::model::{Factor, Side, Span};

/// What an attack would do to the creature that it faces now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The energy that it costs.
    pub cost: u32,
    /// How much more energy it needs; 0 when it can be paid for.
    pub shortfall: u32,
    /// On how many uses in a hundred it hits.
    pub accuracy: u32,
    /// The damage of an ordinary hit after types and stages, before the shield.
    pub damage: Span,
    /// The matchup factor.
    pub factor: Factor,
    /// On how many hits in a hundred it deals double.
    pub critical: u32,
    /// The chance, from 0 to 1, that using it knocks the target out, misses and criticals counted.
    pub knockout: f64,
}

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    /// The forecast for an attack of a side's active creature, or `None` if it has no such attack.
    pub fn forecast(&self, side: Side, number: u8) -> Option<Forecast> {
        let attack = self.creature(side).attacks.get(usize::from(number))?;
        let rolls = self.prepared(side).damage[usize::from(number)];
        let factor = self.factor(side, attack);
        let critical =
            if self.can_be_critical(attack, factor) { self.critical_chance(side) } else { 0 };
        let damage = |rolled, critical| self.damage(side, rolled, factor, critical);

        let needed = self.fighter(!side).vitals.total();
        let lethal =
            |critical| f64::from(count_from(rolls, |rolled| damage(rolled, critical) >= needed));
        let lethal_rolls =
            lethal(false) * f64::from(100 - critical) + lethal(true) * f64::from(critical);
        Some(Forecast {
            cost: attack.difficulty,
            shortfall: attack.difficulty.saturating_sub(self.fighter(side).energy),
            accuracy: attack.accuracy,
            damage: Span::new(damage(rolls.low(), false), damage(rolls.high(), false)),
            factor,
            critical,
            knockout: f64::from(attack.accuracy) * lethal_rolls
                / (10_000.0 * f64::from(rolls.count())),
        })
    }

    /// Power times accuracy after types and stages, in hundredths of a point; 0 if there is no such attack.
    #[inline(always)]
    pub fn expected_damage(&self, side: Side, number: u8) -> u64 {
        self.creature(side).attacks.get(usize::from(number)).map_or(0, |attack| {
            self.scaled(side, (attack.power * attack.accuracy).into(), self.factor(side, attack))
        })
    }
}

/// How many numbers of the span pass a test that, once passed, every greater number passes too.
#[inline]
fn count_from(span: Span, passes: impl Fn(u32) -> bool) -> u32 {
    let end = span.high() + 1;
    let (mut low, mut high) = (span.low(), end);
    while low < high {
        let middle = low.midpoint(high);
        if passes(middle) { high = middle } else { low = middle + 1 }
    }
    end - low
}
