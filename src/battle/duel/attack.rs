//! One attack: its cost, whether it hits, its damage, and what that sets off.

use super::aim::Aim;
use super::chain::{Cause, Chain};
use super::conditions::Strike;
use super::hooks::Hooks;
use super::{Battle, Event};
use crate::battle::{Dice, Sink};
use crate::model::{AttackFact, EffectKind, Factor, Quantity, Side, SpecialRule, Stat, Trigger};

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
        // Before the cost is paid, so that conditions are as the forecast saw them.
        let aim = self.aim(side, number, attack);

        let mut rolls = dice.handful();
        let hits = rolls.chance(aim.accuracy);
        let strikes = hits & (CLASSIC || !attack.is_effect_only());
        let rolled = rolls.between_if(strikes, prepared.damage[usize::from(number)]);
        let critical = rolls.chance_if(strikes & self.can_be_critical(attack, &aim), aim.critical);
        drop(rolls);

        // A miss is applied as a hit of nothing: no processor can predict a branch on the dice.
        let damage = self.damage(&aim, rolled, critical);
        let wound = aim.target.wound(aim.endured(damage));
        let attacked = Event::Attacked { side, attack: number, cost: attack.difficulty };
        sink.report(attacked);
        let to_name = if sink.is_listening() { Trigger::Always.into() } else { Hooks::ONCE };
        if self.may_have(side, to_name) | self.may_have(!side, to_name) {
            let mut chain = Chain::new(dice, sink);
            let facts = self.facts(side, number, self.prepared(!side).factor_of(attack.kind));
            chain.strike = Some(Strike { by: side, attack, facts, wound });
            self.name_standing_effects(&aim, hits.then_some((damage, critical)), &mut chain);
        }
        self.change(attacked);
        let hit = Event::Hit { side: !side, wound, factor: aim.factor, critical };
        self.change(hit);
        if strikes {
            sink.report(hit);
        } else if !hits {
            sink.report(Event::Missed { side });
        }

        let user = Hooks::from(Trigger::Hits) | Trigger::KnocksOut | Trigger::Misses;
        let target = Hooks::from(Trigger::Struck) | Trigger::Falls | Trigger::Immune;
        let has_effects = self.arena().is_some() & !attack.effects.is_empty();
        if has_effects | self.may_have(side, user) | self.may_have(!side, target) {
            let health = self.fighter(!side).vitals.health;
            let wounding =
                self.is_wounded_at(!side, health) & !self.is_wounded_at(!side, health + wound.lost);
            let facts = self
                .facts(side, number, aim.factor)
                .with(AttackFact::Critical, critical)
                .with(AttackFact::Wounding, wounding);
            let mut chain = Chain::new(dice, sink);
            chain.strike = Some(Strike { by: side, attack, facts, wound });
            self.follow_up(hits, aim.factor, &mut chain);
        }
        if !self.fighter(!side).vitals.is_standing() {
            self.happen(Event::Fell { side: !side }, sink);
        }
    }

    /// Names the standing effects that shaped an attack. `hit` is its damage, and whether it was critical.
    #[inline(never)]
    fn name_standing_effects(&mut self, aim: &Aim, hit: Option<(u32, bool)>, chain: &mut Chain) {
        let Some(Strike { by: side, attack, .. }) = chain.strike else { return };
        let Some((damage, critical)) = hit else {
            let spoils =
                |it| matches!(it, EffectKind::Scale { what: Quantity::Accuracy, percent: ..100 });
            self.invoke(side, Quantity::Accuracy.into(), &spoils, chain);
            return;
        };
        if aim.factor != self.prepared(!side).factor_of(attack.kind) && attack.is_hostile() {
            self.invoke_rule(!side, SpecialRule::Immune, chain);
        }
        if aim.factor == Factor::IMMUNE || attack.power == 0 {
            return;
        }
        let (user, target) = (self.fighter(side), self.fighter(!side));
        let only_if = |matters, hook: Hooks| if matters { hook } else { Hooks::NONE };
        let is_staged = user.stage(Stat::Attack) != target.stage(Stat::Defence);
        let both = only_if(is_staged, SpecialRule::IgnoresStages.into());
        let of_user = both
            | Quantity::Damage
            | only_if(critical, Quantity::Critical.into())
            | only_if(target.vitals.shield > 0, SpecialRule::Pierces.into());
        let of_target = both
            | Quantity::DamageTaken
            | only_if(damage >= aim.target.total(), SpecialRule::Endures.into());
        for (side, hooks) in [(side, of_user), (!side, of_target)] {
            self.invoke(side, hooks, &|kind| hooks.meets(kind), chain);
        }
    }

    /// What comes after the damage: the attack's own effects, then the triggers of both creatures.
    #[inline(never)]
    fn follow_up(&mut self, hits: bool, factor: Factor, chain: &mut Chain) {
        let Some(Strike { by: side, attack, wound, .. }) = chain.strike else { return };
        if !hits {
            return self.trigger(side, Trigger::Misses, chain);
        }
        let is_out_of_reach = factor == Factor::IMMUNE || !self.fighter(!side).vitals.is_standing();
        let mut cause = Cause::unnamed(side);
        for &effect in &attack.effects {
            let is_blocked =
                effect.is_hostile() && is_out_of_reach && !self.outlasts_creatures(effect.kind);
            let fails = is_blocked
                || chain.comes_up(effect.chance) && !self.cause(effect, &mut cause, chain);
            if fails && attack.is_effect_only() {
                let side = if effect.is_hostile() { !side } else { side };
                chain.report(Event::Unaffected { side });
            }
        }
        if wound.total() > 0 {
            self.trigger(side, Trigger::Hits, chain);
            self.trigger(!side, Trigger::Struck, chain);
            if !self.fighter(!side).vitals.is_standing() {
                self.trigger(side, Trigger::KnocksOut, chain);
                self.trigger(!side, Trigger::Falls, chain);
            }
        } else if factor == Factor::IMMUNE && attack.is_hostile() {
            self.trigger(!side, Trigger::Immune, chain);
        }
    }
}
