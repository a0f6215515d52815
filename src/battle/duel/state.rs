use std::cmp::Ordering;

use super::setup::Prepared;
use super::statuses::InForce;
use super::{BattleSetup, Fighter, Position, Source, Team};
use crate::battle::{Dice, Outcome, Vitals, share};
use crate::model::limits::check;
use crate::model::{ArenaRules, Creature, InPlay, OutOfRange, PerSide, Quantity, Side, Stat};

/// A duel or team battle under way: a [`Position`] on a [`BattleSetup`]. It is cheap to copy.
///
/// Leave `CLASSIC` at its default. The lab sets it for a classic duel, so that the same rules are
/// compiled a second time with no bench and no extras to ask about.
#[derive(Clone, Copy, Debug)]
pub struct Battle<'a, const CLASSIC: bool = false> {
    pub(super) setup: &'a BattleSetup,
    pub(super) position: Position,
    /// Those of the two active creatures, which nearly every rule needs.
    pub(super) prepared: PerSide<&'a Prepared>,
    pub(super) in_force: PerSide<InForce>,
}

impl<'a, const CLASSIC: bool> Battle<'a, CLASSIC> {
    /// The rules and creatures.
    #[inline(always)]
    pub fn setup(&self) -> &'a BattleSetup {
        self.setup
    }

    /// The state alone, to keep without borrowing the setup.
    #[inline(always)]
    pub fn position(&self) -> Position {
        self.position
    }

    /// The side that chooses the next action.
    #[inline(always)]
    pub fn mover(&self) -> Side {
        self.position.mover
    }

    /// The turns played. A replacement is no turn.
    #[inline(always)]
    pub fn turns(&self) -> u32 {
        self.position.turns
    }

    /// The actions applied, replacements included.
    #[inline(always)]
    pub fn steps(&self) -> u32 {
        self.position.steps
    }

    /// How the battle ended, once it has.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome
    }

    /// One side's team.
    #[inline(always)]
    pub fn team(&self, side: Side) -> &Team {
        &self.position.teams[side]
    }

    /// The state of a side's active creature.
    #[inline(always)]
    pub fn fighter(&self, side: Side) -> &Fighter {
        &self.team(side).fighters[usize::from(self.active_slot(side))]
    }

    /// A side's active creature.
    #[inline(always)]
    pub fn creature(&self, side: Side) -> &'a Creature {
        &self.prepared(side).creature
    }

    /// The creature behind any fighter of this battle.
    ///
    /// # Panics
    ///
    /// It may, if the fighter is from a battle with another setup.
    #[inline(always)]
    pub fn creature_of(&self, fighter: &Fighter) -> &'a Creature {
        &self.setup.prepared(fighter).creature
    }

    /// A side's creatures, fallen or not, by slot.
    pub fn members(&self, side: Side) -> impl Iterator<Item = &'a Creature> + Clone {
        self.team(side).fighters().iter().map(|fighter| self.creature_of(fighter))
    }

    /// Whether each side has a single creature.
    #[inline]
    pub fn is_duel(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.size(side) == 1)
    }

    pub(crate) fn in_play(&self) -> InPlay {
        InPlay { bench: !self.is_duel(), ..self.setup.rules().in_play() }
    }

    /// Whether the mover has to replace a creature that has fallen or is leaving.
    #[inline(always)]
    pub fn must_replace(&self) -> bool {
        self.needs_replacing(self.mover())
    }

    /// The name of a trait of the creature in `slot`, or of a status, if there is such a one.
    pub fn source_name(&self, side: Side, slot: u8, source: Source) -> Option<&'a str> {
        let creature = self.creature_of(self.team(side).member(slot)?);
        Some(match source {
            Source::Trait(number) => &creature.traits.get(usize::from(number))?.name,
            Source::Status(place) => &self.setup.rules().statuses().get(usize::from(place))?.name,
        })
    }

    /// Whether the battle has gone on so long that nothing heals or shields any more.
    #[inline(always)]
    pub fn is_fatigued(&self) -> bool {
        self.arena().is_some_and(|arena| self.turns() >= arena.fatigue_after)
    }

    /// The speed of a side's active creature, with its stages and standing effects.
    #[inline(always)]
    pub fn speed(&self, side: Side) -> u32 {
        let speed = self.quantity(side, Quantity::Speed, self.creature(side).speed);
        self.staged(speed.into(), self.fighter(side).stage(Stat::Speed)) as u32
    }

    /// Whether the mover spent its last turn on a switch.
    #[inline]
    pub(crate) fn has_just_switched(&self) -> bool {
        let retreated = u32::from(self.team(self.mover()).retreated);
        retreated > 0 && retreated + 1 >= self.turns()
    }

    /// The energy that a side's active creature regains during each turn of the other side, up to full.
    #[inline(always)]
    pub(crate) fn regain(&self, side: Side) -> u32 {
        if !self.may_have(side, Quantity::Regain) {
            return self.prepared(side).regain;
        }
        let percent = self.quantity(side, Quantity::Regain, self.setup.rules().regain);
        share(self.creature(side).energy, percent.min(100))
    }

    /// Sets up a position: gives the move to `side`.
    #[inline(always)]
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

    #[inline(always)]
    pub(super) fn arena(&self) -> Option<&'a ArenaRules> {
        if CLASSIC { None } else { self.setup.rules().arena.as_ref() }
    }

    #[inline(always)]
    pub(super) fn needs_replacing(&self, side: Side) -> bool {
        !self.fighter(side).vitals.is_standing() | (!CLASSIC && self.team(side).is_leaving)
    }

    #[inline(always)]
    pub(super) fn size(&self, side: Side) -> u8 {
        if CLASSIC { 1 } else { self.team(side).size() }
    }

    #[inline(always)]
    pub(super) fn active_slot(&self, side: Side) -> u8 {
        if CLASSIC { 0 } else { self.team(side).active }
    }

    #[inline(always)]
    pub(super) fn vitals(&self, side: Side) -> Vitals {
        let vitals = self.fighter(side).vitals;
        if CLASSIC { Vitals { shield: 0, ..vitals } } else { vitals }
    }

    #[inline(always)]
    pub(super) fn is_beaten(&self, side: Side) -> bool {
        if CLASSIC { !self.fighter(side).vitals.is_standing() } else { self.team(side).is_beaten() }
    }

    #[inline(always)]
    pub(super) fn is_on_bench(&self, side: Side, slot: u8) -> bool {
        !CLASSIC && self.team(side).is_on_bench(slot)
    }

    #[inline(always)]
    pub(super) fn prepared(&self, side: Side) -> &'a Prepared {
        self.prepared[side]
    }

    #[inline(always)]
    pub(super) fn fighter_mut(&mut self, side: Side) -> &mut Fighter {
        self.member_mut(side, self.active_slot(side))
    }

    #[inline(always)]
    pub(super) fn member_mut(&mut self, side: Side, slot: u8) -> &mut Fighter {
        &mut self.position.teams[side].fighters[usize::from(slot)]
    }

    /// Gives the first move to the faster lead. A coin decides a tie.
    #[inline(always)]
    pub(super) fn choose_opener(&mut self, dice: &mut impl Dice) {
        self.position.mover = self.faster().unwrap_or_else(|| Side::BOTH[dice.roll(2) as usize]);
    }

    /// The side with the faster active creature, unless they tie.
    #[inline(always)]
    pub(super) fn faster(&self) -> Option<Side> {
        match self.speed(Side::First).cmp(&self.speed(Side::Second)) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        }
    }

    /// Stages up multiply, and as many stages down divide by the same amount.
    #[inline(always)]
    pub(super) fn staged(&self, amount: u64, stages: i8) -> u64 {
        let Some(arena) = self.arena().filter(|_| stages != 0) else { return amount };
        let percent = u64::from(100 + arena.stage_step * u32::from(stages.unsigned_abs()));
        if stages > 0 { amount * percent / 100 } else { amount * 100 / percent }
    }
}
