//! The order of a turn: the action, the mover's upkeep, the other side's rest, and who moves next.

use std::hint::select_unpredictable;

use super::{Action, Battle, Event, Harm, IllegalAction, Stun};
use crate::battle::{Dice, Outcome, Sink, share};
use crate::model::Side;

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
        let was_turn = !self.must_replace();
        match action {
            Action::Attack(number) => self.attack(side, number, dice, sink),
            Action::Guard => self.guard(side, sink),
            Action::Pass => self.happen(Event::Passed { side }, sink),
            Action::Switch(slot) => {
                self.happen(Event::Switched { side, slot }, sink);
                self.enter(side, sink);
            }
        }
        if was_turn {
            if self.arena().is_some() {
                self.upkeep(side, action, sink);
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
        let shield = self.shield_gain(side, arena.guard_shield + creature.perks.bulwark);
        (
            shield,
            share(creature.energy, arena.guard_energy)
                .min(creature.energy - self.fighter(side).energy),
        )
    }

    #[inline(always)]
    fn guard(&mut self, side: Side, sink: &mut impl Sink<Event>) {
        let (shield, energy) = self.guard_gains();
        self.happen(Event::Guarded { side }, sink);
        self.raise_shield(side, shield, sink);
        self.happen(Event::Energised { side, amount: energy }, sink);
    }

    #[inline(always)]
    pub(super) fn enter(&mut self, side: Side, sink: &mut impl Sink<Event>) {
        let percent = self.creature(side).perks.entrance;
        if percent > 0 {
            self.raise_shield(side, self.shield_gain(side, percent), sink);
        }
    }

    /// What the passing of its own turn does to a side. A creature that has just come in is spared.
    #[inline(always)]
    fn upkeep(&mut self, side: Side, action: Action, sink: &mut impl Sink<Event>) {
        if self.setup.has_perks {
            self.repose(side, sink);
        }
        if matches!(action, Action::Switch(_)) {
            return;
        }
        let fighter = *self.fighter(side);
        match fighter.stun {
            Stun::Stunned => self.happen(Event::StunChanged { side, stun: Stun::Wary }, sink),
            Stun::Wary => self.happen(Event::StunChanged { side, stun: Stun::Free }, sink),
            Stun::Free => {}
        }
        // The blow that wins the battle ends it, so both teams never fall together.
        if fighter.affliction.turns > 0 && !self.team(!side).is_beaten() {
            let lost = fighter.affliction.damage.min(fighter.vitals.health);
            self.happen(Event::Hurt { side, lost, cause: Harm::Affliction }, sink);
            if lost == fighter.vitals.health {
                return self.happen(Event::Fell { side }, sink);
            }
        }
        let regrowth = self.creature(side).perks.regrowth;
        if regrowth > 0 {
            self.heal_by_percent(side, self.team(side).active, regrowth, sink);
        }
    }

    fn repose(&mut self, side: Side, sink: &mut impl Sink<Event>) {
        for slot in 0..self.size(side) {
            let percent =
                self.creature_of(&self.team(side).fighters[usize::from(slot)]).perks.repose;
            if percent > 0 && self.is_on_bench(side, slot) {
                self.heal_by_percent(side, slot, percent, sink);
            }
        }
    }

    #[inline(always)]
    fn rest(&mut self, side: Side, sink: &mut impl Sink<Event>) {
        for slot in 0..self.size(side) {
            let fighter = &self.team(side).fighters[usize::from(slot)];
            let prepared = if CLASSIC { self.prepared(side) } else { self.setup.prepared(fighter) };
            let rests = (slot == self.active_slot(side)) | fighter.vitals.is_standing();
            let amount = prepared.regain.min(prepared.creature.energy - fighter.energy);
            let amount = select_unpredictable(rests, amount, 0);
            self.happen(Event::Rested { side, slot, amount }, sink);
        }
    }

    #[inline(always)]
    fn hand_over(&mut self, side: Side, was_turn: bool, sink: &mut impl Sink<Event>) {
        let fallen = first_of(!side, |side| !self.fighter(side).vitals.is_standing());
        let next = match fallen {
            Some(replacing) => replacing,
            None if was_turn => !side,
            None => self.faster().unwrap_or(side),
        };
        self.happen(Event::Handover { next, was_turn }, sink);
        let may_be_over = fallen.is_some() || self.is_out_of_turns();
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
