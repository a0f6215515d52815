//! Which mechanics a creature has, and whether their conditions hold.

use std::slice;

use super::hooks::{Hooked, Hooks, Mechanics, Origin};
use super::statuses::Places;
use super::{Battle, Source};
use crate::battle::Wound;
use crate::model::limits::{HEAVY, LIGHT};
use crate::model::{Attack, AttackFact, AttackState, Condition, Fact, Factor, Side, State};

/// The attack under way.
#[derive(Clone, Copy)]
pub(super) struct Strike<'a> {
    pub by: Side,
    pub number: u8,
    pub attack: &'a Attack,
    pub factor: Factor,
    pub critical: bool,
    pub wound: Wound,
    /// Whether it took its target below half health.
    pub wounding: bool,
}

/// A creature's mechanics that have one of some hooks: those of its statuses, then its own.
pub(super) struct Matching<'a> {
    wanted: Hooks,
    now: slice::Iter<'a, Hooked>,
    statuses: Places,
    of_statuses: &'a [Mechanics],
    own: Option<&'a [Hooked]>,
}

impl<'a> Iterator for Matching<'a> {
    type Item = &'a Hooked;

    #[inline]
    fn next(&mut self) -> Option<&'a Hooked> {
        loop {
            if let Some(found) = self.now.find(|it| it.hooks.meets(self.wanted)) {
                return Some(found);
            }
            self.now = match self.statuses.next() {
                Some(place) => self.of_statuses[usize::from(place)].list.iter(),
                None => self.own.take()?.iter(),
            };
        }
    }
}

impl<'a, const CLASSIC: bool> Battle<'a, CLASSIC> {
    /// False if no mechanic of a side's active creature has one of those hooks.
    #[inline(always)]
    pub(super) fn may_have(&self, side: Side, wanted: impl Into<Hooks>) -> bool {
        !CLASSIC && self.in_force[side].hooks.meets(wanted)
    }

    #[inline]
    pub(super) fn matching(&self, side: Side, wanted: Hooks) -> Matching<'a> {
        let (statuses, of_statuses) = (self.felt(side), &self.setup.statuses.mechanics[..]);
        let own = Some(&self.prepared(side).mechanics.list[..]);
        Matching { wanted, now: [].iter(), statuses, of_statuses, own }
    }

    /// Whether a side's active creature still has the mechanic, and its conditions hold.
    #[inline]
    pub(super) fn applies(&self, side: Side, hooked: &Hooked, strike: Option<&Strike>) -> bool {
        let is_had = match hooked.origin {
            Origin::Named(Source::Trait(number)) => !self.fighter(side).has_spent(number),
            Origin::Named(Source::Status(place)) => self.in_force[side].statuses.has(place),
            Origin::Attack(number) => strike.is_some_and(|it| it.by == side && it.number == number),
            Origin::Perk => true,
        };
        let holds = |condition| self.holds(side, condition, strike);
        is_had
            && hooked.mechanic.conditions.iter().all(holds)
            && !hooked.mechanic.exceptions.iter().any(holds)
    }

    fn holds(&self, side: Side, condition: &Condition, strike: Option<&Strike>) -> bool {
        match *condition {
            Condition::Is(state) => self.is(side, state),
            Condition::FoeIs(state) => self.is(!side, state),
            Condition::AttackIs(state) => strike.is_some_and(|strike| strike.is(state)),
        }
    }

    fn is(&self, side: Side, state: State) -> bool {
        let (fighter, creature) = (self.fighter(side), self.creature(side));
        match state {
            State::Type(kind) => creature.typing.iter().any(|own| own == kind),
            State::Under(id) => { self.in_force[side].statuses }.any(|it| self.status(it).id == id),
            State::Fact(Fact::Unhurt) => fighter.vitals.health == creature.health,
            State::Fact(Fact::Wounded) => self.is_wounded_at(side, fighter.vitals.health),
            State::Fact(Fact::Tired) => fighter.energy * 2 < creature.energy,
            State::Fact(Fact::Shielded) => fighter.vitals.shield > 0,
            State::Fact(Fact::Ailing) => {
                fighter.affliction.turns > 0
                    || fighter.statuses.places().any(|place| !self.status(place).helpful)
            }
            State::Fact(Fact::Boosted) => fighter.stages.iter().any(|&stage| stage > 0),
            State::Fact(Fact::Fresh) => !self.team(side).has_had_a_turn,
            State::Fact(Fact::Alone) => self.team(side).bench().next().is_none(),
        }
    }

    #[inline]
    pub(super) fn is_wounded_at(&self, side: Side, health: u32) -> bool {
        health * 2 < self.creature(side).health
    }
}

impl Strike<'_> {
    fn is(&self, state: AttackState) -> bool {
        match state {
            AttackState::Type(kind) => self.attack.kind == Some(kind),
            AttackState::Fact(AttackFact::Light) => self.attack.difficulty <= LIGHT,
            AttackState::Fact(AttackFact::Heavy) => self.attack.difficulty >= HEAVY,
            AttackState::Fact(AttackFact::Effective) => self.factor > Factor::NEUTRAL,
            AttackState::Fact(AttackFact::Resisted) => self.factor < Factor::NEUTRAL,
            AttackState::Fact(AttackFact::Critical) => self.critical,
            AttackState::Fact(AttackFact::Wounding) => self.wounding,
        }
    }
}
