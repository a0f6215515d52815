use super::position::Claim;
use super::{Affliction, Battle, Stun};
use crate::battle::{Impossible, Outcome, Sink, Wound};
use crate::model::limits::{MAX_AMOUNT, MAX_STAGE};
use crate::model::{Factor, Side, Stat};

/// One thing that happened. `side` names whose active creature it happened to, or who did it.
///
/// The events of an action hold every change that it made, so a battle can be followed from them alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// It paid `cost` and used the attack with that number.
    Attacked { side: Side, attack: u8, cost: u32 },
    /// It had too little energy for the attack, and lost the turn.
    Exhausted { side: Side, attack: u8 },
    /// It did nothing.
    Passed { side: Side },
    /// It guarded.
    Guarded { side: Side },
    /// The creature in `slot` came in. The one that left lost its stages, and the statuses that end so.
    Switched { side: Side, slot: u8 },
    /// Its attack missed.
    Missed { side: Side },
    /// It was hit.
    Hit { side: Side, wound: Wound, factor: Factor, critical: bool },
    /// It lost health to something other than a hit.
    Hurt { side: Side, lost: u32, cause: Harm },
    /// The creature in `slot` regained health.
    Healed { side: Side, slot: u8, amount: u32 },
    /// It gained shield.
    Shielded { side: Side, amount: u32 },
    /// It gained energy, by guarding or by an effect.
    Energised { side: Side, amount: u32 },
    /// The creature in `slot` regained energy during the other side's turn.
    Rested { side: Side, slot: u8, amount: u32 },
    /// It lost `lost` energy, and the attacker gained `gained`.
    Drained { side: Side, lost: u32, gained: u32 },
    /// It began to suffer damage over time; or, if that has no turns, was cured of it.
    Afflicted { side: Side, affliction: Affliction },
    /// It was stunned, or moved a step towards recovery.
    StunChanged { side: Side, stun: Stun },
    /// A stat rose or fell by `change` stages.
    Staged { side: Side, stat: Stat, change: i8 },
    /// An effect on it came to nothing.
    Unaffected { side: Side },
    /// It was knocked out.
    Fell { side: Side },
    /// Nothing heals or shields from now on.
    Fatigued,
    /// The action is over and `next` moves. `was_turn` is false for a replacement.
    Handover { next: Side, was_turn: bool },
    /// The battle is over.
    Ended { outcome: Outcome },
    /// A trait or a status of the creature in `slot` acts. What it does follows.
    Acted { side: Side, slot: u8, source: Source },
    /// Its trait with that number is used up.
    Spent { side: Side, number: u8 },
    /// Its item, the trait with that number, was knocked away.
    Disarmed { side: Side, number: u8 },
    /// It, its side or the field gained the status at that place of the rules' list, as the
    /// status's scope says. A stun is told by [`StunChanged`](Self::StunChanged) instead.
    StatusGained { side: Side, status: u8 },
    /// That status has one turn less to run.
    StatusWaned { side: Side, status: u8 },
    /// That status ended.
    StatusEnded { side: Side, status: u8 },
    /// It is to be replaced, at no cost, before anyone takes another turn.
    Leaving { side: Side },
    /// Its side takes the next turn.
    Hurried { side: Side },
    /// It used the consumable with that number. What that does follows, and no handover.
    Used { side: Side, number: u8 },
}

/// What a creature has a mechanic from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Its trait with that number.
    Trait(u8),
    /// The status at that place of the rules' [list](crate::model::Rules::statuses).
    Status(u8),
}

/// A cause of lost health that passes through shields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Harm {
    /// The recoil of its own attack.
    Recoil,
    /// The thorns of the creature that it hit.
    Thorns,
    /// One turn of damage over time.
    Affliction,
    /// An effect, such as that of a trap or a poison.
    Effect,
}

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    /// Makes the change that an event tells of, without asking the rules or the dice.
    /// This is how a screen shows an action piece by piece, and how a replay outlives the rules.
    pub(crate) fn follow(&mut self, event: Event) -> Result<(), Impossible> {
        if self.outcome().is_some() || !self.admits(event) {
            return Err(Impossible);
        }
        self.happen(event, &mut ());
        Ok(())
    }

    /// Whether followed events have left a position that a whole action could leave.
    pub(crate) fn is_between_actions(&self) -> bool {
        let other_is_ready = !self.needs_replacing(!self.mover());
        self.outcome() == self.verdict()
            && (self.outcome().is_some() || other_is_ready || self.must_replace())
    }

    #[inline(always)]
    pub(super) fn happen(&mut self, event: Event, sink: &mut impl Sink<Event>) {
        self.change(event);
        if !matches!(event, Event::Rested { amount: 0, .. } | Event::Energised { amount: 0, .. }) {
            sink.report(event);
        }
    }

    /// The one place where an action changes the position. Inlining leaves just the arm that applies.
    #[inline(always)]
    pub(super) fn change(&mut self, event: Event) {
        match event {
            Event::Attacked { side, cost, .. } => self.fighter_mut(side).energy -= cost,
            Event::Switched { side, slot } => {
                self.fighter_mut(side).stages = [0; Stat::ALL.len()];
                self.shed_statuses(side);
                if !self.needs_replacing(side) {
                    self.position.teams[side].retreated = self.turns() as u16 + 1;
                }
                let team = &mut self.position.teams[side];
                (team.active, team.is_leaving, team.has_had_a_turn) = (slot, false, false);
                self.refresh(side);
            }
            Event::Hit { side, wound, .. } => self.fighter_mut(side).vitals.suffer(wound),
            Event::Hurt { side, lost, cause } => {
                let fighter = self.fighter_mut(side);
                fighter.vitals.health -= lost;
                fighter.affliction.turns -= u8::from(cause == Harm::Affliction);
            }
            Event::Healed { side, slot, amount } => {
                self.member_mut(side, slot).vitals.health += amount
            }
            Event::Shielded { side, amount } => self.fighter_mut(side).vitals.shield += amount,
            Event::Energised { side, amount } => self.fighter_mut(side).energy += amount,
            Event::Rested { side, slot, amount } => self.member_mut(side, slot).energy += amount,
            Event::Drained { side, lost, gained } => {
                self.fighter_mut(side).energy -= lost;
                self.fighter_mut(!side).energy += gained;
            }
            Event::Afflicted { side, affliction } => self.fighter_mut(side).affliction = affliction,
            Event::StunChanged { side, stun } => self.set_stun(side, stun),
            Event::StatusGained { side, status } => self.add_status(side, status),
            Event::StatusWaned { side, status } => self.count_status_down(side, status),
            Event::StatusEnded { side, status } => self.remove_status(side, status),
            Event::Spent { side, number } | Event::Disarmed { side, number } => {
                self.fighter_mut(side).spent |= 1 << number
            }
            Event::Leaving { side } => {
                self.position.teams[side].is_leaving = true;
                self.position.claim = self.position.claim.after_leaving(self.mover());
            }
            Event::Hurried { side } => self.position.claim = Claim::Extra(side),
            Event::Used { number, .. } => {
                self.position.used |= 1 << number;
                self.position.steps += 1;
            }
            Event::Fell { .. } if !CLASSIC => {
                self.position.claim = self.position.claim.after_knockout()
            }
            Event::Staged { side, stat, change } => {
                self.fighter_mut(side).stages[stat as usize] += change
            }
            Event::Handover { next, was_turn } => {
                let last = std::mem::replace(&mut self.position.mover, next);
                if !CLASSIC {
                    let team = &mut self.position.teams[last];
                    let has_stayed = u32::from(team.retreated) != self.position.turns + 1;
                    team.has_had_a_turn |= was_turn & has_stayed;
                    if self.position.claim != Claim::None {
                        self.position.claim =
                            self.position.claim.after_handover(self.must_replace());
                    }
                }
                self.position.turns += u32::from(was_turn);
                self.position.steps += 1;
            }
            Event::Ended { outcome } => self.position.outcome = Some(outcome),
            Event::Exhausted { .. }
            | Event::Passed { .. }
            | Event::Guarded { .. }
            | Event::Missed { .. }
            | Event::Unaffected { .. }
            | Event::Fell { .. }
            | Event::Acted { .. }
            | Event::Fatigued => {}
        }
    }

    /// Whether the event keeps every number within its bounds.
    fn admits(&self, event: Event) -> bool {
        let has_attack = |side, attack: u8| usize::from(attack) < self.creature(side).attacks.len();
        let energy_fits = |side, slot, amount| {
            self.team(side)
                .member(slot)
                .is_some_and(|fighter| amount <= self.creature_of(fighter).energy - fighter.energy)
        };
        let active = |side| self.team(side).active;
        let is_status = |place| usize::from(place) < self.setup.rules().statuses().len();
        let is_no_stun = |place| is_status(place) && self.setup.statuses.as_stun(place).is_none();
        match event {
            Event::Attacked { side, attack, cost } => {
                has_attack(side, attack) && cost <= self.fighter(side).energy
            }
            Event::Exhausted { side, attack } => has_attack(side, attack),
            Event::Switched { side, slot } => self.team(side).is_on_bench(slot),
            Event::Hit { side, wound, .. } => self.fighter(side).vitals.can_suffer(wound),
            Event::Hurt { side, lost, cause } => {
                let fighter = self.fighter(side);
                lost <= fighter.vitals.health
                    && (cause != Harm::Affliction || fighter.affliction.turns > 0)
            }
            Event::Healed { side, slot, amount } => {
                self.team(side).member(slot).is_some_and(|fighter| {
                    fighter.vitals.is_standing()
                        && amount <= self.creature_of(fighter).health - fighter.vitals.health
                })
            }
            Event::Shielded { side, amount } => {
                amount <= self.creature(side).health - self.fighter(side).vitals.shield
            }
            Event::Energised { side, amount } => energy_fits(side, active(side), amount),
            Event::Rested { side, slot, amount } => energy_fits(side, slot, amount),
            Event::Drained { side, lost, gained } => {
                lost <= self.fighter(side).energy && energy_fits(!side, active(!side), gained)
            }
            Event::Afflicted { affliction, .. } => affliction.damage <= MAX_AMOUNT,
            Event::Staged { side, stat, change } => (-MAX_STAGE..=MAX_STAGE)
                .contains(&self.fighter(side).stage(stat).saturating_add(change)),
            Event::Fell { side } => !self.fighter(side).vitals.is_standing(),
            Event::Handover { was_turn, .. } => {
                !was_turn || self.turns() < self.setup.rules().turn_limit
            }
            Event::Ended { outcome } => self.verdict() == Some(outcome),
            Event::Acted { side, slot, source } => self.source_name(side, slot, source).is_some(),
            Event::Spent { side, number } | Event::Disarmed { side, number } => {
                usize::from(number) < self.creature(side).traits.len()
            }
            Event::StatusGained { side, status } => {
                is_no_stun(status) && self.has_room_for(side, status)
            }
            Event::StatusWaned { side, status } => {
                is_status(status) && self.holder(side, status).turns(status) > Some(1)
            }
            Event::StatusEnded { status, .. } => is_no_stun(status),
            Event::Used { side, number } => self.holds(side, number),
            Event::Leaving { side } => self.team(side).bench().next().is_some(),
            Event::Passed { .. }
            | Event::Hurried { .. }
            | Event::Guarded { .. }
            | Event::Missed { .. }
            | Event::StunChanged { .. }
            | Event::Unaffected { .. }
            | Event::Fatigued => true,
        }
    }
}
