//! The order of a round: the hero's strike, rotation, the answer, a swap and recovery.

use super::state::Recovery;
use super::{Combatant, Event, HeldWeapon, Skirmish, Who};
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
    #[error("it is the horde's turn")]
    AwaitsCommand,
}

impl Skirmish {
    /// Whether the hero may strike that enemy.
    #[inline]
    pub fn check(&self, target: u8) -> Result<(), IllegalTarget> {
        if self.awaits_command() {
            Err(IllegalTarget::AwaitsCommand)
        } else {
            self.check_enemy(target)
        }
    }

    /// As [`Skirmish::check`], whoever's turn it is.
    #[inline(always)]
    pub(super) fn check_enemy(&self, target: u8) -> Result<(), IllegalTarget> {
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
        if self.is_plain() {
            self.apply_plain(target, dice, sink)
        } else {
            self.apply_with_mechanics(target, dice, sink)
        }
    }

    /// The same round with no place for mechanics or a commander, for a skirmish that [has none](Self::is_plain).
    #[inline(always)]
    pub(crate) fn apply_plain(
        &mut self,
        target: u8,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), IllegalTarget> {
        self.check_enemy(target)?;
        let mut rolls = dice.handful();
        if self.exchange_strikes(Who::Enemy(target), &mut rolls, sink)
            && self.is_on(Switch::Recovery)
        {
            self.recover(Who::Hero, self.numbers.recovery, &mut rolls, sink);
            drop(rolls);
            self.recover_enemies(dice, sink);
        }
        self.happen(Event::RoundEnded, sink);
        self.judge(sink);
        Ok(())
    }

    #[inline(never)]
    fn apply_with_mechanics(
        &mut self,
        target: u8,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), IllegalTarget> {
        self.check(target)?;
        self.chain(target, dice, sink, |chain| chain.exchange());
        if self.goes_on() && !self.is_commanded() && self.can_swap() {
            self.swap_at_random(dice, sink);
        }
        if self.goes_on() && self.is_on(Switch::Recovery) {
            self.recover(Who::Hero, self.numbers.recovery, dice, sink);
            self.recover_crowd(dice, sink);
        }
        self.happen(Event::RoundEnded, sink);
        self.judge(sink);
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
        self.rotate(sink);
        let goes_on = if survived {
            self.strike(enemy, Who::Hero, dice, sink)
        } else {
            !self.living.is_empty()
        };
        if goes_on && self.can_swap() {
            self.swap_at_random(dice, sink);
        }
        goes_on
    }

    #[inline(always)]
    pub(super) fn rotate(&mut self, sink: &mut (impl Sink<Event> + ?Sized)) {
        if self.numbers.rotates {
            let held = if self.held + 1 == self.weapons { 0 } else { self.held + 1 };
            self.happen(Event::Rotated { held }, sink);
        }
    }

    /// Whether two enemies can exchange weapons.
    #[inline(always)]
    pub(crate) fn can_swap(&self) -> bool {
        self.is_on(Switch::Swaps) && self.living.len() > 1
    }

    #[inline(always)]
    fn swap_at_random(&mut self, dice: &mut impl Dice, sink: &mut impl Sink<Event>) {
        let count = self.living.len() as u32;
        let (one, other) = (dice.roll(count), dice.roll(count - 1));
        let other = other + u32::from(other >= one);
        let enemies = [*self.living.at(one as usize), *self.living.at(other as usize)];
        self.happen(Event::Swapped { enemies }, sink);
    }

    /// Wears the weapon that a fighter has struck with.
    #[inline(always)]
    pub(super) fn wear(
        &mut self,
        who: Who,
        weapon: HeldWeapon,
        sink: &mut (impl Sink<Event> + ?Sized),
    ) {
        if self.is_on(Switch::Wear) {
            let thousandths = weapon.worn(self.numbers.wear, self.numbers.wear_floor);
            self.happen(Event::Worn { who, thousandths }, sink);
        }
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
        self.wear(by, held_weapon, sink);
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

    /// Whether both sides still stand.
    #[inline]
    pub(super) fn goes_on(&self) -> bool {
        !self.living.is_empty() && self.hero.vitals.is_standing()
    }

    /// Ends the skirmish, if it is decided.
    #[inline(always)]
    pub(super) fn judge(&mut self, sink: &mut impl Sink<Event>) {
        if let Some(outcome) = self.verdict() {
            self.happen(Event::Ended { outcome }, sink);
        }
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
