//! Which mechanics a creature has, and whether their conditions hold.

use std::slice;

use super::Battle;
use super::attack_facts::AttackFacts;
use super::hooks::{Hooked, Hooks, Mechanics};
use super::statuses::Places;
use crate::battle::Wound;
use crate::model::{Attack, Condition, Fact, Side, State};

/// The attack under way.
#[derive(Clone, Copy)]
pub(super) struct Strike<'a> {
    pub by: Side,
    pub attack: &'a Attack,
    /// As its user sees them.
    pub facts: AttackFacts,
    pub wound: Wound,
}

/// A creature's mechanics that have one of some hooks: those of its statuses, then its own.
pub(super) struct Matching<'a> {
    wanted: Hooks,
    now: slice::Iter<'a, Hooked>,
    statuses: Places,
    of_statuses: &'a [Mechanics],
    own: &'a [Hooked],
}

impl<'a> Iterator for Matching<'a> {
    type Item = &'a Hooked;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a Hooked> {
        loop {
            if let Some(hooked) = self.now.next() {
                if hooked.hooks.meets(self.wanted) {
                    return Some(hooked);
                }
            } else if let Some(place) = self.statuses.next() {
                self.now = self.of_statuses[usize::from(place)].with(self.wanted).iter();
            } else if self.own.is_empty() {
                return None;
            } else {
                self.now = std::mem::take(&mut self.own).iter();
            }
        }
    }
}

impl<'a, const CLASSIC: bool> Battle<'a, CLASSIC> {
    /// False if no mechanic of a side's active creature has one of those hooks.
    #[inline(always)]
    pub(super) fn may_have(&self, side: Side, wanted: impl Into<Hooks>) -> bool {
        !CLASSIC && self.in_force[side].hooks.meets(wanted)
    }

    #[inline(always)]
    pub(super) fn matching(&self, side: Side, wanted: Hooks) -> Matching<'a> {
        let (statuses, of_statuses) = (self.felt(side), &self.setup.statuses.mechanics[..]);
        let own = self.prepared(side).mechanics.with(wanted);
        Matching { wanted, now: [].iter(), statuses, of_statuses, own }
    }

    /// Whether a side's active creature has not used the mechanic up, and its conditions hold.
    #[inline(always)]
    pub(super) fn applies(&self, side: Side, hooked: &Hooked, attack: AttackFacts) -> bool {
        (self.fighter(side).spent & hooked.trait_bit == 0) & hooked.suits(attack)
            && (!hooked.asks_about_creatures || self.creatures_suit(side, hooked))
    }

    #[inline(never)]
    fn creatures_suit(&self, side: Side, hooked: &Hooked) -> bool {
        let holds = |condition: &Condition| match *condition {
            Condition::Is(state) => Some(self.is(side, state)),
            Condition::FoeIs(state) => Some(self.is(!side, state)),
            Condition::AttackIs(_) => None,
        };
        hooked.mechanic.conditions.iter().all(|it| holds(it) != Some(false))
            && hooked.mechanic.exceptions.iter().all(|it| holds(it) != Some(true))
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
