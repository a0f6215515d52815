//! What each effect does, whether an attack or a mechanic causes it.

use super::chain::{Cause, Chain};
use super::hooks::Hooks;
use super::position::Claim;
use super::{Affliction, Battle, Event, Harm, Source, Stun};
use crate::battle::{Wound, share};
use crate::model::limits::{MAX_SCALE, MAX_STAGE};
use crate::model::{
    Effect, EffectKind, Quantity, Scope, Side, SpecialRule, Stat, StatusId, Trigger,
};

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    /// Causes one effect, and tells whether it changed anything.
    pub(super) fn cause(&mut self, effect: Effect, cause: &mut Cause, chain: &mut Chain) -> bool {
        let subject = if effect.is_hostile() { !cause.owner } else { cause.owner };
        if !self.fighter(subject).vitals.is_standing() && !self.outlasts_creatures(effect.kind) {
            return false;
        }
        let wards = Hooks::RESIST | SpecialRule::Sheltered | SpecialRule::Steadfast;
        let answers = Hooks::from(Trigger::Weakened) | Trigger::Afflicted;
        let mut has_changed = false;
        while let Some(event) = self.next_change(subject, effect, cause, chain) {
            if self.may_have(subject, wards) && self.is_warded_off(event, effect.kind, cause, chain)
            {
                break;
            }
            self.announce(cause, chain);
            self.tell(event, chain);
            if matches!(event, Event::Hurt { .. }) && !self.fighter(subject).vitals.is_standing() {
                self.tell(Event::Fell { side: subject }, chain);
            } else if self.may_have(subject, answers) {
                self.answer(event, effect.kind, cause, chain);
            }
            has_changed = true;
            if !matches!(
                effect.kind,
                EffectKind::Cure { .. } | EffectKind::Sweep | EffectKind::Reset
            ) {
                break;
            }
        }
        has_changed
    }

    /// Whether it is aimed at a side or at the field, so that no creature's state stands in its way.
    #[cold]
    pub(super) fn outlasts_creatures(&self, kind: EffectKind) -> bool {
        if let EffectKind::Inflict { status } | EffectKind::Gain { status } = kind {
            self.setup.rules().status(status).is_some_and(|it| it.scope != Scope::Creature)
        } else {
            matches!(kind, EffectKind::Sweep | EffectKind::Priority)
        }
    }

    /// The next change that an effect makes to `side`, if it has any left to make.
    #[inline(never)] // Inlined, the arithmetic of every arm is hoisted out of the caller's loop.
    fn next_change(
        &self,
        side: Side,
        effect: Effect,
        cause: &Cause,
        chain: &Chain,
    ) -> Option<Event> {
        let (fighter, creature) = (self.fighter(side), self.creature(side));
        let wound = chain.strike.map_or(Wound::default(), |strike| strike.wound);
        let hurt = |lost: u32, cause| (lost > 0).then_some(Event::Hurt { side, lost, cause });
        // An attack cannot end in a draw, nor a creature fall outside its own turn or a hit.
        let spared = |amount: u32| amount.min(fighter.vitals.health - 1);
        match effect.kind {
            EffectKind::Heal { percent } => {
                self.healing(side, share(creature.health, percent), chain)
            }
            EffectKind::Leech { percent } => self.healing(side, share(wound.lost, percent), chain),
            EffectKind::Shield { percent } => {
                let amount = self.shield_gain(side, percent);
                (amount > 0).then_some(Event::Shielded { side, amount })
            }
            EffectKind::Recoil { percent } => {
                let harm = if effect.reversed { Harm::Thorns } else { Harm::Recoil };
                hurt(spared(share(wound.total(), percent)), harm)
            }
            EffectKind::Hurt { percent } => {
                let amount = share(creature.health, percent).max(percent.min(1));
                let can_fall =
                    chain.ending == Some(side) && cause.owner == side && !self.is_beaten(!side);
                hurt(
                    if can_fall { amount.min(fighter.vitals.health) } else { spared(amount) },
                    Harm::Effect,
                )
            }
            EffectKind::Raise { stat, stages } => self.shift(side, stat, stages as i8),
            EffectKind::Lower { stat, stages } => self.shift(side, stat, -(stages as i8)),
            EffectKind::Reset => Stat::ALL
                .iter()
                .find_map(|&stat| self.shift(side, stat, -fighter.stage(stat).max(0))),
            EffectKind::Energise { percent } => {
                let amount = share(creature.energy, percent).min(creature.energy - fighter.energy);
                (amount > 0).then_some(Event::Energised { side, amount })
            }
            EffectKind::Drain { percent } => {
                let lost = share(fighter.energy, percent);
                let gained = lost.min(self.creature(!side).energy - self.fighter(!side).energy);
                (lost > 0).then_some(Event::Drained { side, lost, gained })
            }
            EffectKind::Afflict { percent, turns } => {
                let damage = share(creature.health, percent).max(1);
                let kind = chain.strike.and_then(|strike| strike.attack.kind);
                let affliction = Affliction { damage, turns: turns as u8, kind };
                let remaining = |it: Affliction| it.damage * u32::from(it.turns);
                let is_worse = remaining(affliction) > remaining(fighter.affliction);
                is_worse.then_some(Event::Afflicted { side, affliction })
            }
            EffectKind::Stun => self.gain(side, StatusId::STUN),
            EffectKind::Inflict { status } | EffectKind::Gain { status } => self.gain(side, status),
            EffectKind::Cure { status: Some(id) } => {
                let held = self.place_of(id).filter(|&it| self.in_force[side].statuses.has(it));
                held.map(|place| self.ending(side, place))
            }
            EffectKind::Cure { status: None } => {
                let harmful = fighter.statuses.places().find(|&it| !self.status(it).helpful);
                let healed = Event::Afflicted { side, affliction: Affliction::default() };
                let ended = harmful.map(|place| self.ending(side, place));
                ended.or((fighter.affliction.turns > 0).then_some(healed))
            }
            EffectKind::Sweep => {
                let traps =
                    self.team(side).statuses.places().filter(|&it| !self.status(it).helpful);
                traps.chain(self.position.field.places()).next().map(|it| self.ending(side, it))
            }
            EffectKind::Disarm => {
                let item = self.prepared(side).item.filter(|item| !fighter.has_spent(item.number));
                item.map(|item| Event::Disarmed { side, number: item.number })
            }
            EffectKind::Switch => {
                let team = self.team(side);
                let can_leave = !team.is_leaving && team.bench().next().is_some();
                (chain.strike.is_some() && can_leave).then_some(Event::Leaving { side })
            }
            EffectKind::Priority => {
                let is_free = self.position.claim == Claim::None;
                (chain.strike.is_some() && is_free).then_some(Event::Hurried { side })
            }
            EffectKind::Strike { .. }
            | EffectKind::Scale { .. }
            | EffectKind::Add { .. }
            | EffectKind::Rule { .. }
            | EffectKind::Resist { .. } => None,
        }
    }

    /// Whether a standing effect of the creature stops the change.
    #[inline(never)]
    fn is_warded_off(
        &mut self,
        event: Event,
        kind: EffectKind,
        cause: &Cause,
        chain: &mut Chain,
    ) -> bool {
        let names_it = |it| it == EffectKind::Resist { status: kind.status() };
        if let Event::Hurt { side, .. } = event {
            self.invoke_rule(side, SpecialRule::Sheltered, chain)
        } else if let Some(side) = self.weakened_by(event, kind, cause) {
            self.invoke_rule(side, SpecialRule::Steadfast, chain)
        } else if let Some(side) = self.afflicted_by(event) {
            let resists = |it| it == EffectKind::Resist { status: None } || names_it(it);
            self.invoke(side, Hooks::RESIST, &resists, chain)
                || kind.status().is_none() && self.invoke_rule(side, SpecialRule::Sheltered, chain)
        } else if let Event::StatusGained { side, .. } = event {
            self.invoke(side, Hooks::RESIST, &names_it, chain)
        } else {
            false
        }
    }

    /// Sets off what the change leads to.
    #[inline(never)]
    fn answer(&mut self, event: Event, kind: EffectKind, cause: &Cause, chain: &mut Chain) {
        if let Some(side) = self.weakened_by(event, kind, cause) {
            self.trigger(side, Trigger::Weakened, chain);
        } else if let Some(side) = self.afflicted_by(event) {
            self.trigger(side, Trigger::Afflicted, chain);
        }
    }

    /// Whose stat the foe lowers in this change, directly or through a harmful status.
    fn weakened_by(&self, event: Event, kind: EffectKind, cause: &Cause) -> Option<Side> {
        let (Event::Staged { side, .. }, EffectKind::Lower { .. }) = (event, kind) else {
            return None;
        };
        let by_status =
            matches!(cause.source, Some(Source::Status(it)) if !self.status(it).helpful);
        (cause.owner != side || by_status).then_some(side)
    }

    /// Which creature gains a harmful status of its own in this change.
    fn afflicted_by(&self, event: Event) -> Option<Side> {
        if let Event::StatusGained { side, status } = event {
            let status = self.status(status);
            (status.scope == Scope::Creature && !status.helpful).then_some(side)
        } else if let Event::StunChanged { side, stun: Stun::Stunned }
        | Event::Afflicted { side, affliction: Affliction { turns: 1.., .. } } = event
        {
            Some(side)
        } else {
            None
        }
    }

    fn gain(&self, side: Side, id: StatusId) -> Option<Event> {
        let place = self.place_of(id)?;
        let is_immune =
            self.status(place).scope == Scope::Creature && self.prepared(side).spared.has(place);
        (!is_immune && self.has_room_for(side, place)).then(|| self.gaining(side, place))
    }

    fn healing(&self, side: Side, amount: u32, chain: &Chain) -> Option<Event> {
        let percent =
            self.adjustment(side, Quantity::Healing, chain.facts_for(side)).to(100).min(MAX_SCALE);
        self.healing_of(side, self.active_slot(side), share(amount, percent))
    }

    pub(super) fn healing_of(&self, side: Side, slot: u8, amount: u32) -> Option<Event> {
        let fighter = self.team(side).member(slot)?;
        let amount = amount.min(self.creature_of(fighter).health - fighter.vitals.health);
        (amount > 0 && !self.is_fatigued()).then_some(Event::Healed { side, slot, amount })
    }

    fn shift(&self, side: Side, stat: Stat, stages: i8) -> Option<Event> {
        let stage = self.fighter(side).stage(stat);
        let change = (stage + stages).clamp(-MAX_STAGE, MAX_STAGE) - stage;
        (change != 0).then_some(Event::Staged { side, stat, change })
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
        share(self.creature(side).health, percent.min(100)).min(room)
    }
}
