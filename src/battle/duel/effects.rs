//! What a hit does under arena rules beyond its damage: the attack's effects, and both creatures' perks.

use super::{Affliction, Battle, Event, Harm, Stun};
use crate::battle::{Dice, Sink, Wound, share};
use crate::model::limits::MAX_STAGE;
use crate::model::{Attack, EffectKind, Factor, Side, Stat};

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    #[inline]
    pub(super) fn apply_effects(
        &mut self,
        side: Side,
        attack: &Attack,
        factor: Factor,
        wound: Wound,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) {
        let immune = factor == Factor::IMMUNE;
        let target_stands = self.fighter(!side).vitals.is_standing();
        for effect in &attack.effects {
            let reaches = !effect.kind.is_hostile() || target_stands && !immune;
            if !reaches {
                if attack.is_effect_only() {
                    self.happen(Event::Unaffected { side: !side }, sink);
                }
            } else if effect.chance == 100 || dice.chance(effect.chance) {
                let took_hold = self.cause(side, effect.kind, attack, wound, sink);
                if !took_hold && attack.is_effect_only() {
                    let subject = if effect.kind.is_hostile() { !side } else { side };
                    self.happen(Event::Unaffected { side: subject }, sink);
                }
            }
        }
        if self.setup.has_perks {
            self.trigger_perks(side, wound, sink);
        }
    }

    /// Causes one effect of an attack by `side`, and tells whether it changed anything.
    fn cause(
        &mut self,
        side: Side,
        effect: EffectKind,
        attack: &Attack,
        wound: Wound,
        sink: &mut impl Sink<Event>,
    ) -> bool {
        let slot = self.team(side).active;
        match effect {
            EffectKind::Heal { percent } => self.heal_by_percent(side, slot, percent, sink),
            EffectKind::Leech { percent } => {
                self.heal(side, slot, share(wound.lost, percent), sink)
            }
            EffectKind::Shield { percent } => {
                self.raise_shield(side, self.shield_gain(side, percent), sink)
            }
            EffectKind::Recoil { percent } => {
                self.hurt(side, share(wound.total(), percent), Harm::Recoil, sink)
            }
            EffectKind::Raise { stat, stages } => self.shift(side, stat, stages as i8, sink),
            EffectKind::Lower { stat, stages } => self.shift(!side, stat, -(stages as i8), sink),
            EffectKind::Drain { percent } => {
                let lost = share(self.fighter(!side).energy, percent);
                let gained = lost.min(self.creature(side).energy - self.fighter(side).energy);
                self.happen_if(lost > 0, Event::Drained { side: !side, lost, gained }, sink)
            }
            EffectKind::Afflict { percent, turns } => {
                let damage = share(self.creature(!side).health, percent).max(1);
                let affliction = Affliction { damage, turns: turns as u8, kind: attack.kind };
                let remaining =
                    |affliction: Affliction| affliction.damage * u32::from(affliction.turns);
                let worse = remaining(affliction) > remaining(self.fighter(!side).affliction);
                self.happen_if(worse, Event::Afflicted { side: !side, affliction }, sink)
            }
            EffectKind::Stun => {
                let stunned = Event::StunChanged { side: !side, stun: Stun::Stunned };
                self.happen_if(self.fighter(!side).stun == Stun::Free, stunned, sink)
            }
        }
    }

    #[inline]
    fn trigger_perks(&mut self, side: Side, wound: Wound, sink: &mut impl Sink<Event>) {
        let (target, health) = (self.creature(!side), self.fighter(!side).vitals.health);
        if target.perks.thorns > 0 {
            self.hurt(side, share(wound.total(), target.perks.thorns), Harm::Thorns, sink);
        }
        let below_half = |health: u32| health * 2 < target.health;
        if target.perks.rage && health > 0 && below_half(health) && !below_half(health + wound.lost)
        {
            self.shift(!side, Stat::Attack, 1, sink);
        }
        if self.creature(side).perks.momentum && health == 0 {
            self.shift(side, Stat::Attack, 1, sink);
        }
    }

    /// The greatest shield that a side's active creature can have.
    #[inline]
    pub fn shield_cap(&self, side: Side) -> u32 {
        self.arena().map_or(0, |arena| share(self.creature(side).health, arena.shield_cap))
    }

    /// How much of a shield of `percent` of full health there is room for.
    #[inline]
    pub(super) fn shield_gain(&self, side: Side, percent: u32) -> u32 {
        if self.is_fatigued() {
            return 0;
        }
        let room = self.shield_cap(side).saturating_sub(self.fighter(side).vitals.shield);
        share(self.creature(side).health, percent).min(room)
    }

    #[inline]
    pub(super) fn raise_shield(
        &mut self,
        side: Side,
        amount: u32,
        sink: &mut impl Sink<Event>,
    ) -> bool {
        self.happen_if(amount > 0, Event::Shielded { side, amount }, sink)
    }

    pub(super) fn heal_by_percent(
        &mut self,
        side: Side,
        slot: u8,
        percent: u32,
        sink: &mut impl Sink<Event>,
    ) -> bool {
        let full = self.creature_of(&self.team(side).fighters[usize::from(slot)]).health;
        self.heal(side, slot, share(full, percent), sink)
    }

    fn heal(&mut self, side: Side, slot: u8, amount: u32, sink: &mut impl Sink<Event>) -> bool {
        let fighter = &self.team(side).fighters[usize::from(slot)];
        let amount = amount.min(self.creature_of(fighter).health - fighter.vitals.health);
        self.happen_if(
            amount > 0 && !self.is_fatigued(),
            Event::Healed { side, slot, amount },
            sink,
        )
    }

    /// Never takes the last point of health, so that an attack cannot end in a draw.
    fn hurt(&mut self, side: Side, amount: u32, cause: Harm, sink: &mut impl Sink<Event>) -> bool {
        let lost = amount.min(self.fighter(side).vitals.health - 1);
        self.happen_if(lost > 0, Event::Hurt { side, lost, cause }, sink)
    }

    fn shift(&mut self, side: Side, stat: Stat, stages: i8, sink: &mut impl Sink<Event>) -> bool {
        let stage = self.fighter(side).stage(stat);
        let change = (stage + stages).clamp(-MAX_STAGE, MAX_STAGE) - stage;
        self.happen_if(change != 0, Event::Staged { side, stat, change }, sink)
    }

    #[inline(always)]
    fn happen_if(&mut self, condition: bool, event: Event, sink: &mut impl Sink<Event>) -> bool {
        if condition {
            self.happen(event, sink);
        }
        condition
    }
}
