//! Which statuses lie on whom, and for how long.

use super::hooks::{Hooks, Mechanics};
use super::setup::Prepared;
use super::{Battle, BattleSetup, Event, Position, Stun};
use crate::model::limits::MAX_STATUSES_HELD;
use crate::model::{Scope, Side, Status, StatusId};

/// What statuses lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Holder {
    /// The creature in that slot.
    Creature(Side, u8),
    /// A side, whoever fights for it.
    Side(Side),
    /// The field.
    Field,
}

/// A status as it lies on its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeldStatus<'a> {
    /// What it is.
    pub status: &'a Status,
    /// Its place in the rules' [statuses](crate::model::Rules::statuses), by which events name it.
    pub place: u8,
    /// The turns that it has left, if it counts them.
    pub turns: Option<u8>,
}

/// The statuses of one holder, oldest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Statuses {
    /// Each one's place and turns left. A stun has room beside the others, so nothing crowds it out.
    held: [(u8, u8); MAX_STATUSES_HELD + 1],
    count: u8,
}

/// The rules' statuses, with what turns need of them worked out once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StatusTable {
    pub mechanics: Vec<Mechanics>,
    /// Those that count turns.
    pub timed: Places,
    stun: Option<u8>,
    stun_proof: Option<u8>,
}

/// A set of places in the rules' statuses. It iterates from the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Places(pub u64);

/// What bears on a side's active creature. It follows from the position, and is kept to save time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct InForce {
    /// Its own statuses, its side's and the field's.
    pub statuses: Places,
    pub hooks: Hooks,
}

impl Statuses {
    pub const NONE: Self = Self { held: [(0, 0); MAX_STATUSES_HELD + 1], count: 0 };

    #[inline]
    fn held(&self) -> &[(u8, u8)] {
        &self.held[..self.count.into()]
    }

    #[inline]
    pub fn places(&self) -> Places {
        Places(self.held().iter().fold(0, |all, &(place, _)| all | 1 << place))
    }

    /// The turns that it has left if it is held; 0 if it counts none.
    pub fn turns(&self, place: u8) -> Option<u8> {
        self.held().iter().find(|held| held.0 == place).map(|held| held.1)
    }

    fn push(&mut self, place: u8, turns: Option<u8>) {
        self.held[usize::from(self.count)] = (place, turns.unwrap_or(0));
        self.count += 1;
    }

    fn retain(&mut self, stays: impl Fn(u8) -> bool) {
        let before = std::mem::take(self);
        let kept = before.held().iter().filter(|held| stays(held.0));
        kept.for_each(|&(place, turns)| self.push(place, Some(turns)));
    }
}

impl Places {
    pub fn of(statuses: &[Status], belongs: impl Fn(&Status) -> bool) -> Self {
        Self(statuses.iter().rev().fold(0, |all, status| all << 1 | u64::from(belongs(status))))
    }

    #[inline]
    pub fn has(self, place: u8) -> bool {
        self.0 >> place & 1 == 1
    }
}

impl Iterator for Places {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl StatusTable {
    pub fn new(statuses: &[Status]) -> Self {
        let place =
            |id| Places::of(statuses, |it| it.id == id && it.scope == Scope::Creature).next();
        let mechanics = (0..).zip(statuses).map(|(at, it)| Mechanics::of_status(at, &it.mechanics));
        Self {
            mechanics: mechanics.collect(),
            timed: Places::of(statuses, |status| status.turns.is_some()),
            stun: place(StatusId::STUN),
            stun_proof: place(StatusId::STUN_PROOF),
        }
    }

    /// The two statuses of the first release are still told, and shown on a fighter, as a [`Stun`].
    pub fn as_stun(&self, place: u8) -> Option<Stun> {
        [Stun::Stunned, Stun::Wary].into_iter().find(|&stun| self.place_of(stun) == Some(place))
    }

    fn place_of(&self, stun: Stun) -> Option<u8> {
        match stun {
            Stun::Free => None,
            Stun::Stunned => self.stun,
            Stun::Wary => self.stun_proof,
        }
    }
}

impl InForce {
    #[inline]
    pub fn new(setup: &BattleSetup, position: &Position, side: Side, active: &Prepared) -> Self {
        let team = &position.teams[side];
        let holders = [&team.active().statuses, &team.statuses, &position.field];
        let mut in_force = Self { statuses: Places(0), hooks: active.mechanics.hooks };
        if holders[0].count | holders[1].count | holders[2].count != 0 {
            in_force.statuses.0 = holders.iter().fold(0, |all, held| all | held.places().0);
            for place in active.feels(in_force.statuses) {
                in_force.hooks =
                    in_force.hooks | setup.statuses.mechanics[usize::from(place)].hooks;
            }
        }
        in_force
    }
}

impl<'a, const CLASSIC: bool> Battle<'a, CLASSIC> {
    /// The statuses that lie on a holder, oldest first.
    pub fn statuses(
        &self,
        holder: Holder,
    ) -> impl Iterator<Item = HeldStatus<'a>> + use<'a, CLASSIC> {
        let statuses = match holder {
            Holder::Creature(side, slot) => {
                self.team(side).member(slot).map_or(Statuses::NONE, |fighter| fighter.statuses)
            }
            Holder::Side(side) => self.team(side).statuses,
            Holder::Field => self.position.field,
        };
        let all = self.setup.rules().statuses();
        statuses.held.into_iter().take(statuses.count.into()).map(move |(place, turns)| {
            let turns = (turns > 0).then_some(turns);
            HeldStatus { status: &all[usize::from(place)], place, turns }
        })
    }

    /// Whether any status lies on the creature in that slot, on its side or on the field.
    #[inline]
    pub(crate) fn has_statuses(&self, side: Side, slot: usize) -> bool {
        let team = self.team(side);
        team.fighters[slot].statuses.count | team.statuses.count | self.position.field.count != 0
    }

    #[inline]
    pub(super) fn status(&self, place: u8) -> &'a Status {
        &self.setup.rules().statuses()[usize::from(place)]
    }

    pub(super) fn place_of(&self, id: StatusId) -> Option<u8> {
        self.setup.rules().statuses().iter().position(|it| it.id == id).map(|place| place as u8)
    }

    /// The statuses that act on a side's active creature.
    #[inline]
    pub(super) fn felt(&self, side: Side) -> Places {
        self.prepared(side).feels(self.in_force[side].statuses)
    }

    /// Where that status would lie for a side.
    pub(super) fn holder(&self, side: Side, place: u8) -> &Statuses {
        match self.status(place).scope {
            Scope::Creature => &self.fighter(side).statuses,
            Scope::Side => &self.team(side).statuses,
            Scope::Field => &self.position.field,
        }
    }

    /// Whether its holder lacks that status and has room for it.
    pub(super) fn has_room_for(&self, side: Side, place: u8) -> bool {
        let is_stun = |place| self.setup.statuses.as_stun(place).is_some();
        let held = self.holder(side, place).places();
        let others = held.filter(|&place| !is_stun(place)).count();
        !held.has(place) && (others < MAX_STATUSES_HELD || is_stun(place))
    }

    pub(super) fn gaining(&self, side: Side, status: u8) -> Event {
        let stun = self.setup.statuses.as_stun(status);
        stun.map_or(Event::StatusGained { side, status }, |stun| Event::StunChanged { side, stun })
    }

    pub(super) fn ending(&self, side: Side, status: u8) -> Event {
        match self.setup.statuses.as_stun(status) {
            Some(_) => Event::StunChanged { side, stun: Stun::Free },
            None => Event::StatusEnded { side, status },
        }
    }

    pub(super) fn add_status(&mut self, side: Side, place: u8) {
        let status = self.status(place);
        self.change_holder(side, place, |held| {
            held.retain(|_| status.scope != Scope::Field);
            held.push(place, status.turns);
        });
    }

    pub(super) fn remove_status(&mut self, side: Side, place: u8) {
        self.change_holder(side, place, |held| held.retain(|other| other != place));
    }

    pub(super) fn count_status_down(&mut self, side: Side, place: u8) {
        let held = self.holder_mut(side, place).held.iter_mut().find(|held| held.0 == place);
        held.into_iter().for_each(|(_, turns)| *turns -= 1);
    }

    pub(super) fn set_stun(&mut self, side: Side, stun: Stun) {
        let before = std::mem::replace(&mut self.fighter_mut(side).stun, stun);
        if let Some(place) = self.setup.statuses.place_of(before) {
            self.remove_status(side, place);
        }
        if let Some(place) = self.setup.statuses.place_of(stun) {
            self.add_status(side, place);
        }
    }

    /// Ends what a side's active creature loses by leaving.
    #[inline]
    pub(super) fn shed_statuses(&mut self, side: Side) {
        if self.fighter(side).statuses.count > 0 {
            self.set_stun(side, Stun::Free);
            let all = self.setup.rules().statuses();
            self.fighter_mut(side).statuses.retain(|place| !all[usize::from(place)].ends_on_switch);
        }
    }

    /// Works out anew what is kept about a side's active creature.
    #[inline]
    pub(super) fn refresh(&mut self, side: Side) {
        self.prepared[side] = self.setup.prepared(self.fighter(side));
        self.in_force[side] = InForce::new(self.setup, &self.position, side, self.prepared[side]);
    }

    fn change_holder(&mut self, side: Side, place: u8, change: impl FnOnce(&mut Statuses)) {
        change(self.holder_mut(side, place));
        Side::BOTH.into_iter().for_each(|side| self.refresh(side));
    }

    fn holder_mut(&mut self, side: Side, place: u8) -> &mut Statuses {
        match self.status(place).scope {
            Scope::Creature => &mut self.fighter_mut(side).statuses,
            Scope::Side => &mut self.position.teams[side].statuses,
            Scope::Field => &mut self.position.field,
        }
    }
}
