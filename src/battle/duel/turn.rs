//! The order of a turn: the action, the mover's upkeep, the other side's rest, and who moves next.

use std::hint::select_unpredictable;

use super::chain::Chain;
use super::hooks::Hooks;
use super::{Action, Battle, Event, IllegalAction};
use crate::battle::{Dice, Outcome, Sink, share};
use crate::model::{Quantity, Side, Trigger};

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    /// Plays the mover's action, and reports what happened to `sink`.
    pub fn apply(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), IllegalAction> {
        self.apply_inlined(action, dice, sink)
    }

    /// As [`apply`](Self::apply), compiled into its caller: quicker to run, and slower to build.
    #[inline(always)]
    pub(crate) fn apply_inlined(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), IllegalAction> {
        self.check(action)?;
        let side = self.mover();
        let (was_turn, running) = (!self.must_replace(), self.running_statuses());
        match action {
            Action::Attack(number) => self.attack(side, number, dice, sink),
            Action::Guard => self.guard(side, dice, sink),
            Action::Pass => self.happen(Event::Passed { side }, sink),
            Action::Switch(slot) => self.switch(side, slot, dice, sink),
            Action::Use(number) => {
                // The check has refused it in a classic duel, whose battle must stay in registers.
                if !CLASSIC {
                    self.use_consumable(number, &mut Chain::new(dice, sink));
                }
                return Ok(());
            }
        }
        if was_turn {
            if self.arena().is_some() {
                self.upkeep(!matches!(action, Action::Switch(_)), running, dice, sink);
            }
            self.rest(!side, sink);
        }
        self.hand_over(side, was_turn, sink);
        Ok(())
    }

    /// The shield and the energy that a guard would give the mover.
    #[inline(always)]
    pub fn guard_gains(&self) -> (u32, u32) {
        let Some(arena) = self.arena() else { return (0, 0) };
        let (side, creature) = (self.mover(), self.creature(self.mover()));
        let shield =
            self.shield_gain(side, self.quantity(side, Quantity::GuardShield, arena.guard_shield));
        (
            shield,
            share(creature.energy, arena.guard_energy)
                .min(creature.energy - self.fighter(side).energy),
        )
    }

    #[inline(always)]
    fn guard(&mut self, side: Side, dice: &mut impl Dice, sink: &mut impl Sink<Event>) {
        let (shield, energy) = self.guard_gains();
        self.happen(Event::Guarded { side }, sink);
        if shield > 0 {
            let hooks = Hooks::from(Quantity::GuardShield);
            if self.may_have(side, hooks) {
                self.invoke(side, hooks, &|kind| hooks.meets(kind), &mut Chain::new(dice, sink));
            }
            self.happen(Event::Shielded { side, amount: shield }, sink);
        }
        self.happen(Event::Energised { side, amount: energy }, sink);
        self.begin_chain(side, Trigger::Guards, dice, sink);
    }

    #[inline(always)]
    fn switch(&mut self, side: Side, slot: u8, dice: &mut impl Dice, sink: &mut impl Sink<Event>) {
        self.begin_chain(side, Trigger::Leaves, dice, sink);
        self.happen(Event::Switched { side, slot }, sink);
        self.begin_chain(side, Trigger::Enters, dice, sink);
    }

    #[inline(always)]
    fn rest(&mut self, side: Side, sink: &mut impl Sink<Event>) {
        let of_active = self.regain(side);
        for slot in 0..self.size(side) {
            let fighter = &self.team(side).fighters[usize::from(slot)];
            let prepared = if CLASSIC { self.prepared(side) } else { self.setup.prepared(fighter) };
            let rests = (slot == self.active_slot(side)) | fighter.vitals.is_standing();
            let regain =
                select_unpredictable(slot == self.active_slot(side), of_active, prepared.regain);
            let amount = regain.min(prepared.creature.energy - fighter.energy);
            let amount = select_unpredictable(rests, amount, 0);
            self.happen(Event::Rested { side, slot, amount }, sink);
        }
    }

    #[inline(always)]
    fn hand_over(&mut self, side: Side, was_turn: bool, sink: &mut impl Sink<Event>) {
        let replacing = first_of(!side, |side| self.needs_replacing(side));
        let next = match replacing.or(if CLASSIC { None } else { self.position.claim.side() }) {
            Some(next) => next,
            None if was_turn => !side,
            None => self.faster().unwrap_or(side),
        };
        self.happen(Event::Handover { next, was_turn }, sink);
        let may_be_over = replacing.is_some() || self.is_out_of_turns();
        if may_be_over && let Some(outcome) = self.verdict() {
            self.happen(Event::Ended { outcome }, sink);
        } else if was_turn && self.arena().is_some_and(|arena| self.turns() == arena.fatigue_after)
        {
            self.happen(Event::Fatigued, sink);
        }
    }

    #[inline(always)]
    pub(super) fn verdict(&self) -> Option<Outcome> {
        let beaten = first_of(Side::First, |side| self.is_beaten(side));
        beaten.map(|side| Outcome::Win(!side)).or(self.is_out_of_turns().then_some(Outcome::Draw))
    }

    #[inline(always)]
    fn is_out_of_turns(&self) -> bool {
        self.turns() >= self.setup.rules().turn_limit
    }
}

/// `side` if it passes the test, or else the other side if that does.
#[inline(always)]
fn first_of(side: Side, test: impl Fn(Side) -> bool) -> Option<Side> {
    if test(side) { Some(side) } else { test(!side).then_some(!side) }
}
