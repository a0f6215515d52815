use std::cmp::Ordering;

use super::field::Kit;
use super::{Field, Fighter, Position, Team};
use crate::battle::Outcome;
use crate::model::limits::check;
use crate::model::{ArenaRules, Creature, OutOfRange, Side, Stat};

/// A duel or team battle under way: a [`Position`] on a [`Field`]. It is cheap to copy.
#[derive(Clone, Copy, Debug)]
pub struct Battle<'a> {
    pub(super) field: &'a Field,
    pub(super) position: Position,
}

impl<'a> Battle<'a> {
    /// The rules and creatures.
    #[inline]
    pub fn field(&self) -> &'a Field {
        self.field
    }

    /// The state alone, to keep without borrowing the field.
    #[inline]
    pub fn position(&self) -> Position {
        self.position
    }

    /// The side that chooses the next action.
    #[inline]
    pub fn mover(&self) -> Side {
        self.position.mover
    }

    /// The turns played. Replacing a fallen creature is no turn.
    #[inline]
    pub fn turns(&self) -> u32 {
        self.position.turns
    }

    /// The actions applied, replacements included.
    #[inline]
    pub fn steps(&self) -> u32 {
        self.position.steps
    }

    /// How the battle ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome
    }

    /// One side's team.
    #[inline]
    pub fn team(&self, side: Side) -> &Team {
        &self.position.teams[side]
    }

    /// The state of a side's active creature.
    #[inline]
    pub fn fighter(&self, side: Side) -> &Fighter {
        self.team(side).active()
    }

    /// A side's active creature.
    #[inline]
    pub fn creature(&self, side: Side) -> &'a Creature {
        self.creature_of(self.fighter(side))
    }

    /// The creature behind any fighter of this battle.
    #[inline]
    pub fn creature_of(&self, fighter: &Fighter) -> &'a Creature {
        &self.field.kit(fighter).creature
    }

    /// Whether the mover has to replace a fallen creature.
    #[inline]
    pub fn must_replace(&self) -> bool {
        !self.fighter(self.mover()).vitals.is_standing()
    }

    /// Whether the battle has gone on so long that nothing heals or shields any more.
    #[inline]
    pub fn is_fatigued(&self) -> bool {
        self.arena().is_some_and(|arena| self.turns() >= arena.fatigue_after)
    }

    /// The speed of a side's active creature, with its stages.
    pub fn speed(&self, side: Side) -> u32 {
        self.staged(self.creature(side).speed.into(), self.fighter(side).stage(Stat::Speed)) as u32
    }

    /// Sets up a position: gives the move to `side`.
    pub fn set_mover(&mut self, side: Side) {
        self.position.mover = side;
    }

    /// Sets up a position: the health and energy of the creature in `slot`.
    pub fn set_condition(
        &mut self,
        side: Side,
        slot: u8,
        health: u32,
        energy: u32,
    ) -> Result<(), OutOfRange> {
        let team = self.team(side);
        check("the slot", slot.into(), 0..=u32::from(team.size()) - 1)?;
        let creature = self.creature_of(&team.fighters[usize::from(slot)]);
        check("health", health, 1..=creature.health)?;
        check("energy", energy, 0..=creature.energy)?;
        let fighter = self.member_mut(side, slot);
        (fighter.vitals.health, fighter.energy) = (health, energy);
        Ok(())
    }

    #[inline]
    pub(super) fn arena(&self) -> Option<&'a ArenaRules> {
        self.field.rules().arena.as_ref()
    }

    #[inline]
    pub(super) fn kit(&self, side: Side) -> &'a Kit {
        self.field.kit(self.fighter(side))
    }

    #[inline]
    pub(super) fn fighter_mut(&mut self, side: Side) -> &mut Fighter {
        self.member_mut(side, self.team(side).active)
    }

    #[inline]
    pub(super) fn member_mut(&mut self, side: Side, slot: u8) -> &mut Fighter {
        &mut self.position.teams[side].fighters[usize::from(slot)]
    }

    /// The side with the faster active creature, unless they tie.
    #[inline]
    pub(super) fn faster(&self) -> Option<Side> {
        match self.speed(Side::First).cmp(&self.speed(Side::Second)) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        }
    }

    /// Stages up multiply, and as many stages down divide by the same amount.
    #[inline]
    pub(super) fn staged(&self, amount: u64, stages: i8) -> u64 {
        let Some(arena) = self.arena().filter(|_| stages != 0) else { return amount };
        let percent = u64::from(100 + arena.stage_step * u32::from(stages.unsigned_abs()));
        if stages > 0 { amount * percent / 100 } else { amount * 100 / percent }
    }
}
