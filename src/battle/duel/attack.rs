//! One attack: its cost, whether it hits, and its damage.

use super::{Battle, Event};
use crate::battle::{CRITICAL_FACTOR, Dice, Sink};
use crate::model::{Attack, Factor, Side, Stat};

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    #[inline(always)]
    pub(super) fn attack(
        &mut self,
        side: Side,
        number: u8,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) {
        let prepared = self.prepared(side);
        let attack = &prepared.creature.attacks[usize::from(number)];
        if attack.difficulty > self.fighter(side).energy {
            return self.happen(Event::Exhausted { side, attack: number }, sink);
        }
        self.happen(Event::Attacked { side, attack: number, cost: attack.difficulty }, sink);

        let mut rolls = dice.handful();
        let hits = rolls.chance(attack.accuracy);
        let strikes = hits & (CLASSIC || !attack.is_effect_only());
        let factor = self.factor(side, attack);
        let rolled = rolls.between_if(strikes, prepared.damage[usize::from(number)]);
        let critical = rolls
            .chance_if(strikes & self.can_be_critical(attack, factor), self.critical_chance(side));
        drop(rolls);

        // A miss is applied as a hit of nothing: no processor can predict a branch on the dice.
        let wound = self.vitals(!side).wound(self.damage(side, rolled, factor, critical));
        let hit = Event::Hit { side: !side, wound, factor, critical };
        self.change(hit);
        if strikes {
            sink.report(hit);
        } else if !hits {
            sink.report(Event::Missed { side });
        }

        if self.arena().is_some() && (!attack.effects.is_empty() | self.setup.has_perks) & hits {
            self.apply_effects(side, attack, factor, wound, dice, sink);
        }
        if !self.fighter(!side).vitals.is_standing() {
            self.happen(Event::Fell { side: !side }, sink);
        }
    }

    /// The matchup factor of an attack of `side` against the creature that it faces.
    #[inline(always)]
    pub(super) fn factor(&self, side: Side, attack: &Attack) -> Factor {
        if CLASSIC { Factor::NEUTRAL } else { self.prepared(!side).factor_of(attack.kind) }
    }

    #[inline(always)]
    pub(super) fn can_be_critical(&self, attack: &Attack, factor: Factor) -> bool {
        self.arena().is_some() & (attack.power > 0) & (factor != Factor::IMMUNE)
    }

    #[inline(always)]
    pub(super) fn critical_chance(&self, side: Side) -> u32 {
        self.arena().map_or(0, |arena| (arena.critical + self.creature(side).perks.keen).min(100))
    }

    /// What a roll deals, before the shield.
    #[inline(always)]
    pub(super) fn damage(&self, side: Side, rolled: u32, factor: Factor, critical: bool) -> u32 {
        self.scaled(side, rolled.into(), factor) as u32 * if critical { CRITICAL_FACTOR } else { 1 }
    }

    /// An amount of damage after types and stages.
    #[inline(always)]
    pub(super) fn scaled(&self, side: Side, amount: u64, factor: Factor) -> u64 {
        if self.arena().is_none() {
            return amount;
        }
        let stages =
            self.fighter(side).stage(Stat::Attack) - self.fighter(!side).stage(Stat::Defence);
        self.staged(amount * u64::from(factor.quarters()), stages)
            / u64::from(Factor::NEUTRAL.quarters())
    }
}
