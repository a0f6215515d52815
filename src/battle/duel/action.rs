use std::ops::Deref;

use super::attack_facts::AttackFacts;
use super::hooks::{Hooks, Origin};
use super::{Battle, Source, Stun};
use crate::model::limits::{HEAVY, MAX_ATTACKS, MAX_TEAM};
use crate::model::{Side, SpecialRule};

/// What a side does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Uses the attack with that number, counted from 0. One that cannot be paid for loses the turn.
    Attack(u8),
    /// Trades the attack for shield and energy.
    Guard,
    /// Sends in the creature in that slot. It costs the turn, unless it replaces one that fell or is leaving.
    Switch(u8),
    /// Does nothing. Allowed in a classic duel when no attack can be paid for.
    Pass,
    /// Uses the consumable with that number, and keeps the turn. It is never among the
    /// [allowed](Battle::allowed) actions or the [choices](Battle::choices), so no opponent weighs it.
    Use(u8),
}

/// Why an action is not allowed. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum IllegalAction {
    #[error("the fight is over")]
    Over,
    #[error("a creature that has fallen or is leaving must be replaced first")]
    MustReplace,
    #[error("there is no such attack")]
    NoSuchAttack,
    #[error("a stunned creature can only guard or switch")]
    Stunned,
    #[error("classic rules have no guarding or switching")]
    Classic,
    #[error("that creature is not waiting on the bench")]
    NotOnBench,
    #[error("a side may pass only when it can do nothing else")]
    NeedlessPass,
    #[error("a status, an ability or an item bars that")]
    Barred,
    #[error("that consumable is not in the pouch")]
    NotHeld,
}

/// A short list of actions that needs no allocation. It reads as a slice.
#[derive(Clone, Copy, Debug)]
pub struct Choices {
    actions: [Action; MAX_ATTACKS + MAX_TEAM],
    count: usize,
}

impl Choices {
    const EMPTY: Self = Self { actions: [Action::Pass; MAX_ATTACKS + MAX_TEAM], count: 0 };

    #[inline(always)]
    fn push(&mut self, action: Action) {
        self.actions[self.count] = action;
        self.count += 1;
    }
}

impl Deref for Choices {
    type Target = [Action];

    #[inline(always)]
    fn deref(&self) -> &[Action] {
        &self.actions[..self.count]
    }
}

impl<'a, const CLASSIC: bool> Battle<'a, CLASSIC> {
    /// Whether the mover may take that action.
    #[inline(always)]
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        let side = self.mover();
        let classic = self.arena().is_none();
        let bars = Hooks::from(SpecialRule::NoAttacks)
            | SpecialRule::NoHeavyAttacks
            | SpecialRule::NoSwitching;
        let illegal = match action {
            _ if self.outcome().is_some() => IllegalAction::Over,
            Action::Switch(slot) if !self.is_on_bench(side, slot) => IllegalAction::NotOnBench,
            Action::Switch(_) if self.must_replace() => return Ok(()),
            _ if self.must_replace() => IllegalAction::MustReplace,
            Action::Use(number) if !self.holds(side, number) => IllegalAction::NotHeld,
            Action::Attack(number) if usize::from(number) >= self.creature(side).attacks.len() => {
                IllegalAction::NoSuchAttack
            }
            Action::Attack(_) | Action::Switch(_)
                if self.may_have(side, bars) && self.is_barred(action) =>
            {
                let is_stunned = self.fighter(side).stun == Stun::Stunned;
                match action {
                    Action::Attack(_) if is_stunned => IllegalAction::Stunned,
                    Action::Attack(_)
                    | Action::Guard
                    | Action::Switch(_)
                    | Action::Pass
                    | Action::Use(_) => IllegalAction::Barred,
                }
            }
            Action::Guard | Action::Switch(_) if classic => IllegalAction::Classic,
            Action::Pass if !classic || !self.affordable().is_empty() => {
                IllegalAction::NeedlessPass
            }
            Action::Attack(_)
            | Action::Guard
            | Action::Switch(_)
            | Action::Pass
            | Action::Use(_) => return Ok(()),
        };
        Err(illegal)
    }

    /// The numbers of the attacks that the mover can pay for and use, cheapest first.
    #[inline(always)]
    pub fn affordable(&self) -> &'a [u8] {
        let side = self.mover();
        match self.dearest_allowed(side) {
            Some(cost) if !self.must_replace() => {
                self.prepared(side).affordable(self.fighter(side).energy.min(cost))
            }
            Some(_) | None => &[],
        }
    }

    /// The trait or the status that keeps the mover from that action, if one does.
    pub fn barred_by(&self, action: Action) -> Option<Source> {
        let side = self.mover();
        let rules = match action {
            _ if self.must_replace() || !self.is_barred(action) => return None,
            Action::Switch(_) => SpecialRule::NoSwitching,
            _ if self.has_rule(side, SpecialRule::NoAttacks) => SpecialRule::NoAttacks,
            Action::Attack(_) | Action::Guard | Action::Pass | Action::Use(_) => {
                SpecialRule::NoHeavyAttacks
            }
        };
        let bar = self
            .matching(side, rules.into())
            .find(|it| self.applies(side, it, AttackFacts::NONE))?;
        if let Origin::Named(source) = bar.origin { Some(source) } else { None }
    }

    #[inline(never)]
    fn is_barred(&self, action: Action) -> bool {
        let side = self.mover();
        match action {
            Action::Attack(number) => {
                self.creature(side).attacks.get(usize::from(number)).is_some_and(|attack| {
                    self.dearest_allowed(side).is_none_or(|cost| attack.difficulty > cost)
                })
            }
            Action::Switch(_) => self.has_rule(side, SpecialRule::NoSwitching),
            Action::Guard | Action::Pass | Action::Use(_) => false,
        }
    }

    /// The greatest cost of an attack that a side may use; `None` if it may use none.
    #[inline(always)]
    pub(crate) fn dearest_allowed(&self, side: Side) -> Option<u32> {
        if !self.may_have(side, Hooks::from(SpecialRule::NoAttacks) | SpecialRule::NoHeavyAttacks) {
            Some(u32::MAX)
        } else if self.has_rule(side, SpecialRule::NoAttacks) {
            None
        } else {
            Some(if self.has_rule(side, SpecialRule::NoHeavyAttacks) {
                HEAVY - 1
            } else {
                u32::MAX
            })
        }
    }

    /// The switches to the creatures on the mover's bench. It is a plain loop because a filter
    /// would be a call, which keeps the simulator from holding the battle in registers.
    #[inline(always)]
    pub(crate) fn switches(&self) -> Choices {
        let mut switches = Choices::EMPTY;
        for slot in 0..self.size(self.mover()) {
            if self.is_on_bench(self.mover(), slot) {
                switches.push(Action::Switch(slot));
            }
        }
        switches
    }

    /// What a creature that stays in does when it has no attack to use.
    #[inline(always)]
    pub(crate) fn idle(&self) -> Action {
        if self.check(Action::Guard).is_ok() { Action::Guard } else { Action::Pass }
    }

    /// Every action that [`check`](Self::check) allows, consumables aside, in menu order.
    pub fn allowed(&self) -> impl Iterator<Item = Action> {
        let attacks = (0..MAX_ATTACKS as u8).map(Action::Attack);
        let switches = (0..self.size(self.mover())).map(Action::Switch);
        let all = attacks.chain([Action::Guard]).chain(switches).chain([Action::Pass]);
        all.filter(|&action| self.check(action).is_ok())
    }

    /// Every allowed action but the attacks that cannot be paid for, in menu order.
    /// It is empty only when the battle is over.
    pub fn choices(&self) -> Choices {
        let mut choices = Choices::EMPTY;
        let affordable = self.affordable();
        let attacks =
            (0..MAX_ATTACKS as u8).filter(|number| affordable.contains(number)).map(Action::Attack);
        let switches = (0..self.size(self.mover())).map(Action::Switch);
        attacks.chain([Action::Guard]).chain(switches).chain([Action::Pass]).for_each(|action| {
            if self.check(action).is_ok() {
                choices.push(action);
            }
        });
        choices
    }
}
