//! Triggers: how one thing that happens sets mechanics off, and those set off others.

use super::attack_facts::AttackFacts;
use super::conditions::Strike;
use super::hooks::{Hooked, Hooks, Origin};
use super::{Battle, Event, Source};
use crate::battle::{Dice, Sink};
use crate::model::limits::MAX_CHAIN;
use crate::model::{EffectKind, Scope, Side, SpecialRule, Status, Trigger};

/// All that follows from one action, or from the end of one turn.
///
/// The dice and the sink are behind pointers, so that the mechanics are compiled only once.
pub(super) struct Chain<'c> {
    dice: &'c mut dyn Dice,
    sink: Option<&'c mut dyn Sink<Event>>,
    pub strike: Option<Strike<'c>>,
    /// The side whose turn is ending, which its own mechanics can then knock out.
    pub ending: Option<Side>,
    /// How many more mechanics may act.
    left: u8,
}

/// What causes an effect.
pub(super) struct Cause {
    pub owner: Side,
    /// The trait or the status behind it.
    pub source: Option<Source>,
    /// Whether it has changed anything yet. Its source is named just before it first does.
    pub has_acted: bool,
}

/// Only what is certain happens.
pub(super) struct NoLuck;

impl Dice for NoLuck {
    fn roll(&mut self, sides: u32) -> u32 {
        sides.saturating_sub(1)
    }
}

impl<'c> Chain<'c> {
    #[inline(always)]
    pub fn new(dice: &'c mut dyn Dice, sink: &'c mut impl Sink<Event>) -> Self {
        let sink = if sink.is_listening() { Some(sink as _) } else { None };
        Self { dice, sink, strike: None, ending: None, left: MAX_CHAIN }
    }

    #[inline(always)]
    pub fn report(&mut self, event: Event) {
        if let Some(sink) = &mut self.sink {
            sink.report(event);
        }
    }

    /// The attack under way, as a side's conditions see it.
    #[inline(always)]
    pub fn facts_for(&self, side: Side) -> AttackFacts {
        match self.strike {
            Some(strike) if strike.by == side => strike.facts,
            Some(strike) => strike.facts.for_target(),
            None => AttackFacts::NONE,
        }
    }

    /// Counts one more mechanic, unless the chain is at its limit.
    #[inline]
    pub fn extend(&mut self) -> bool {
        self.left.checked_sub(1).map(|left| self.left = left).is_some()
    }

    #[inline]
    pub fn comes_up(&mut self, chance: u32) -> bool {
        chance == 100 || self.dice.chance(chance)
    }
}

impl Cause {
    /// An attack or a consumable, which the action has named already.
    #[inline]
    pub fn unnamed(owner: Side) -> Self {
        Self { owner, source: None, has_acted: false }
    }

    #[inline]
    pub fn new(owner: Side, origin: Origin) -> Self {
        let source = if let Origin::Named(source) = origin { Some(source) } else { None };
        Self { owner, source, has_acted: false }
    }
}

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    /// Sets off the mechanics of a side's active creature, as the start of a chain.
    #[inline(always)]
    pub(super) fn begin_chain(
        &mut self,
        side: Side,
        trigger: Trigger,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) {
        if self.may_have(side, trigger) {
            self.set_off(side, trigger, &mut Chain::new(dice, sink));
        }
    }

    #[inline(always)]
    pub(super) fn trigger(&mut self, side: Side, trigger: Trigger, chain: &mut Chain) {
        if self.may_have(side, trigger) {
            self.set_off(side, trigger, chain);
        }
    }

    #[inline(never)]
    fn set_off(&mut self, side: Side, trigger: Trigger, chain: &mut Chain) {
        for hooked in self.matching(side, trigger.into()) {
            self.act(side, hooked, chain);
        }
    }

    /// Lets one mechanic act, if it applies.
    #[inline(always)]
    pub(super) fn act(&mut self, side: Side, hooked: &Hooked, chain: &mut Chain) {
        let mechanic = &hooked.mechanic;
        let answers_a_hit = matches!(mechanic.when, Trigger::Struck | Trigger::Falls);
        if !(self.fighter(side).vitals.is_standing() || answers_a_hit)
            || !self.applies(side, hooked, chain.facts_for(side))
            || matches!(hooked.origin, Origin::Named(Source::Status(it)) if !self.status_acts(side, it, mechanic.when, chain))
            || !chain.extend()
        {
            return;
        }
        let mut cause = Cause::new(side, hooked.origin);
        for &effect in &mechanic.effects {
            if chain.comes_up(effect.chance) {
                self.cause(effect, &mut cause, chain);
            }
        }
        if mechanic.once && cause.has_acted {
            self.use_up(&cause, chain);
        }
    }

    /// A status does not act if an earlier link of the chain has ended it, or if it is a trap that is avoided.
    #[inline]
    fn status_acts(&mut self, side: Side, place: u8, when: Trigger, chain: &mut Chain) -> bool {
        let is_trap = |status: &Status| status.scope == Scope::Side && !status.helpful;
        self.in_force[side].statuses.has(place)
            && !(when == Trigger::Enters
                && is_trap(self.status(place))
                && self.invoke_rule(side, SpecialRule::AvoidsTraps, chain))
    }

    /// Whether a side's active creature has that rule, which then counts as having acted.
    #[inline]
    pub(super) fn invoke_rule(&mut self, side: Side, rule: SpecialRule, chain: &mut Chain) -> bool {
        self.may_have(side, rule)
            && self.invoke(side, rule.into(), &|kind| kind == EffectKind::Rule { rule }, chain)
    }

    /// Names each of a creature's standing effects that `matters` now, and tells whether there is one.
    pub(super) fn invoke(
        &mut self,
        side: Side,
        hooks: Hooks,
        matters: &dyn Fn(EffectKind) -> bool,
        chain: &mut Chain,
    ) -> bool {
        if !self.may_have(side, hooks) {
            return false;
        }
        let mut last = None;
        for hooked in self.matching(side, hooks) {
            if hooked.mechanic.effects.iter().any(|effect| matters(effect.kind))
                && self.applies(side, hooked, chain.facts_for(side))
            {
                let mut cause = Cause::new(side, hooked.origin);
                cause.has_acted = last.replace(hooked.origin) == Some(hooked.origin);
                self.announce(&mut cause, chain);
                if hooked.mechanic.once {
                    self.use_up(&cause, chain);
                }
            }
        }
        last.is_some()
    }

    /// Names the cause, the first time that it acts. A stun has its own events, and needs no name.
    #[inline(always)]
    pub(super) fn announce(&self, cause: &mut Cause, chain: &mut Chain) {
        let is_stun = |source| matches!(source, Source::Status(place) if self.setup.statuses.as_stun(place).is_some());
        if !std::mem::replace(&mut cause.has_acted, true)
            && chain.sink.is_some()
            && let Some(source) = cause.source.filter(|&source| !is_stun(source))
        {
            let (side, slot) = (cause.owner, self.active_slot(cause.owner));
            chain.report(Event::Acted { side, slot, source });
        }
    }

    fn use_up(&mut self, cause: &Cause, chain: &mut Chain) {
        let side = cause.owner;
        match cause.source {
            Some(Source::Trait(number)) if !self.fighter(side).has_spent(number) => {
                self.tell(Event::Spent { side, number }, chain);
            }
            Some(Source::Status(place)) if self.in_force[side].statuses.has(place) => {
                self.tell(self.ending(side, place), chain);
            }
            Some(Source::Trait(_) | Source::Status(_)) | None => {}
        }
    }

    /// As [`happen`](Self::happen), for an event that is not known until it happens.
    #[inline(never)]
    pub(super) fn tell(&mut self, event: Event, chain: &mut Chain) {
        self.change(event);
        chain.report(event);
    }
}
