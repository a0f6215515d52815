//! The order of a round: the hero's strike, rotation, the answer, a swap and recovery.

use super::state::Recovery;
use super::{Combatant, Event, Skirmish, Who};
use crate::battle::{CRITICAL_FACTOR, Dice, Outcome, Sink};
use crate::model::{Side, Switch};

/// Why a target is not allowed. A refused target changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum IllegalTarget {
    #[error("the skirmish is over")]
    Over,
    #[error("no living enemy has that number")]
    NoSuchEnemy,
}

impl Skirmish {
    /// Whether the hero may strike that enemy.
    #[inline(always)]
    pub fn check(&self, target: u8) -> Result<(), IllegalTarget> {
        match self.enemies.get(usize::from(target)) {
            _ if self.outcome.is_some() => Err(IllegalTarget::Over),
            Some(enemy) if enemy.body.vitals.is_standing() => Ok(()),
            _ => Err(IllegalTarget::NoSuchEnemy),
        }
    }

    /// Plays one round against that enemy, and reports what happened to `sink`.
    #[inline(always)]
    pub fn apply(
        &mut self,
        target: u8,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), IllegalTarget> {
        self.check(target)?;
        let mut rolls = dice.handful();
        if self.exchange_strikes(Who::Enemy(target), &mut rolls, sink)
            && self.is_on(Switch::Recovery)
        {
            self.recover(Who::Hero, self.numbers.recovery, &mut rolls, sink);
            drop(rolls);
            self.recover_enemies(dice, sink);
        }
        self.happen(Event::RoundEnded, sink);
        if let Some(outcome) = self.verdict() {
            self.happen(Event::Ended { outcome }, sink);
        }
        Ok(())
    }

    /// All that comes before recovery. Tells whether both sides still stand.
    #[inline(always)]
    fn exchange_strikes(
        &mut self,
        enemy: Who,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) -> bool {
        let survived = self.strike(Who::Hero, enemy, dice, sink);
        if self.numbers.rotates {
            let held = if self.held + 1 == self.weapons { 0 } else { self.held + 1 };
            self.happen(Event::Rotated { held }, sink);
        }
        let goes_on = if survived {
            self.strike(enemy, Who::Hero, dice, sink)
        } else {
            !self.living.is_empty()
        };
        if goes_on && self.is_on(Switch::Swaps) && self.living.len() > 1 {
            let count = self.living.len() as u32;
            let (one, other) = (dice.roll(count), dice.roll(count - 1));
            let other = other + u32::from(other >= one);
            let enemies = [*self.living.at(one as usize), *self.living.at(other as usize)];
            self.happen(Event::Swapped { enemies }, sink);
        }
        goes_on
    }

    /// Tells whether the target survived.
    #[inline(always)]
    fn strike(
        &mut self,
        by: Who,
        target: Who,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) -> bool {
        let held_weapon = self.held_weapon(by);
        let critical = self.is_on(Switch::Crits) && dice.chance(self.numbers.critical);
        let wound = self
            .combatant(target)
            .vitals
            .wound(held_weapon.damage() * if critical { CRITICAL_FACTOR } else { 1 });
        self.happen(Event::Struck { by, target, wound, critical }, sink);
        if self.is_on(Switch::Wear) {
            let thousandths = held_weapon.worn(self.numbers.wear, self.numbers.wear_floor);
            self.happen(Event::Worn { who: by, thousandths }, sink);
        }
        let survived = self.combatant(target).vitals.is_standing();
        if !survived {
            self.happen(Event::Fell { who: target }, sink);
        }
        survived
    }

    #[inline(always)]
    fn recover_enemies(&mut self, dice: &mut impl Dice, sink: &mut impl Sink<Event>) {
        let recovery = self.numbers.recovery;
        if self.living.len() <= recovery.per_handful {
            let mut rolls = dice.handful();
            for place in 0..self.living.len() {
                self.recover(Who::Enemy(*self.living.at(place)), recovery, &mut rolls, sink);
            }
        } else {
            self.recover_crowd(dice, sink);
        }
    }

    /// The same rolls for more enemies than one handful serves. Kept apart, it spares the usual
    /// round the outer loop.
    #[inline(never)]
    fn recover_crowd(&mut self, dice: &mut impl Dice, sink: &mut impl Sink<Event>) {
        let (recovery, living) = (self.numbers.recovery, self.living.len());
        for start in (0..living).step_by(recovery.per_handful) {
            let mut rolls = dice.handful();
            for place in start..living.min(start + recovery.per_handful) {
                self.recover(Who::Enemy(*self.living.at(place)), recovery, &mut rolls, sink);
            }
        }
    }

    #[inline(always)]
    fn recover(
        &mut self,
        who: Who,
        recovery: Recovery,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) {
        let Combatant { vitals, full } = *self.combatant(who);
        let heals = dice.chance(recovery.chance);
        let heal = dice.between_if(heals, recovery.heal);
        // In this order the subtractions cancel when nobody listens to the event.
        let health = (vitals.health + heal).min(full.health) - vitals.health;
        let shield = (vitals.shield + recovery.shield).min(full.shield) - vitals.shield;
        self.happen(Event::Recovered { who, health, shield }, sink);
    }

    #[inline(always)]
    pub(super) fn verdict(&self) -> Option<Outcome> {
        if self.living.is_empty() {
            Some(Outcome::Win(Side::First))
        } else if !self.hero.vitals.is_standing() {
            Some(Outcome::Win(Side::Second))
        } else {
            (self.rounds >= self.numbers.round_limit).then_some(Outcome::Draw)
        }
    }

    #[inline(always)]
    pub(super) fn is_on(&self, switch: Switch) -> bool {
        self.numbers.switches.is_on(switch)
    }
}
