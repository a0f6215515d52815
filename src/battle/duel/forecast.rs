use super::Battle;
use super::aim::Aim;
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
    /// The damage of an ordinary hit after types, stages and mechanics, before the shield.
    pub damage: Span,
    /// The matchup factor.
    pub factor: Factor,
    /// On how many hits in a hundred it deals double.
    pub critical: u32,
    /// The chance, from 0 to 1, that using it knocks the target out, misses and criticals counted.
    pub knockout: f64,
    /// Whether a critical hit could knock the target out, and no other.
    pub needs_critical: bool,
}

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    /// The forecast for an attack of a side's active creature, or `None` if it has no such attack.
    pub fn forecast(&self, side: Side, number: u8) -> Option<Forecast> {
        let attack = self.creature(side).attacks.get(usize::from(number))?;
        let rolls = self.prepared(side).damage[usize::from(number)];
        let aim = self.aim(side, number, attack);
        let critical = if self.can_be_critical(attack, &aim) { aim.critical } else { 0 };
        let damage = |rolled| aim.endured(self.damage(&aim, rolled, false));
        let lethal = |critical| f64::from(self.lethal_rolls(&aim, rolls, critical));
        let ordinary = lethal(false);
        let lethal_rolls =
            ordinary * f64::from(100 - critical) + lethal(true) * f64::from(critical);
        Some(Forecast {
            cost: attack.difficulty,
            shortfall: attack.difficulty.saturating_sub(self.fighter(side).energy),
            accuracy: aim.accuracy,
            damage: Span::new(damage(rolls.low()), damage(rolls.high())),
            factor: aim.factor,
            critical,
            knockout: f64::from(aim.accuracy) * lethal_rolls
                / (10_000.0 * f64::from(rolls.count())),
            needs_critical: ordinary == 0.0 && lethal_rolls > 0.0 && critical < 100,
        })
    }

    /// The chance that an attack of the mover hits, and the share of its ordinary hits that knock out.
    /// `None` if it cannot be paid for.
    #[inline]
    pub(crate) fn odds(&self, number: u8) -> Option<(f32, f32)> {
        let side = self.mover();
        let attack = self.creature(side).attacks.get(usize::from(number))?;
        (attack.difficulty <= self.fighter(side).energy).then(|| {
            let (aim, rolls) =
                (self.aim(side, number, attack), self.prepared(side).damage[usize::from(number)]);
            let lethal = self.lethal_rolls(&aim, rolls, false);
            (aim.accuracy as f32 / 100.0, lethal as f32 / rolls.count() as f32)
        })
    }

    #[inline]
    fn lethal_rolls(&self, aim: &Aim, rolls: Span, critical: bool) -> u32 {
        let is_lethal =
            |rolled| aim.endured(self.damage(aim, rolled, critical)) >= aim.target.total();
        if is_lethal(rolls.high()) { count_from(rolls, is_lethal) } else { 0 }
    }

    /// Power times accuracy after types, stages and mechanics, in hundredths of a point; 0 if there is no such attack.
    #[inline(always)]
    pub fn expected_damage(&self, side: Side, number: u8) -> u64 {
        let Some(attack) = self.creature(side).attacks.get(usize::from(number)) else { return 0 };
        let aim = self.aim(side, number, attack);
        let most = u64::from(aim.cap) * u64::from(aim.accuracy);
        self.scaled(&aim, (attack.power * aim.accuracy).into()).min(most)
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
