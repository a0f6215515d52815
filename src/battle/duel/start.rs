//! From a setup to a battle.

use super::chain::NoLuck;
use super::statuses::InForce;
use super::{Battle, BattleSetup, Event, Fighter, Position, Team};
use crate::battle::{Dice, DiceSeed, Sink};
use crate::model::limits::{MAX_TEAM, check_count};
use crate::model::{OutOfRange, PerSide, Side, Trigger};

impl BattleSetup {
    /// Starts a battle between two teams, given as places in [`BattleSetup::creatures`] with the lead first.
    /// The faster lead moves first, and a coin decides a tie.
    #[inline]
    pub fn start(
        &self,
        teams: PerSide<&[usize]>,
        dice: &mut impl Dice,
    ) -> Result<Battle<'_>, OutOfRange> {
        let mut battle = self.line_up(teams)?;
        battle.enter_leads(&mut ());
        battle.choose_opener(dice);
        Ok(battle)
    }

    /// The teams before their leads have come in.
    #[inline(always)]
    pub(crate) fn line_up(&self, teams: PerSide<&[usize]>) -> Result<Battle<'_>, OutOfRange> {
        let mut position = Position::EMPTY;
        for side in Side::BOTH {
            self.fill_team(teams[side], &mut position.teams[side])?;
        }
        Ok(self.resume(position))
    }

    /// Goes on from a position of a battle that was started with this setup.
    ///
    /// # Panics
    ///
    /// With a position from another setup, this or the battle's methods may panic.
    #[inline]
    pub fn resume(&self, position: Position) -> Battle<'_> {
        let prepared = PerSide::from_fn(|side| self.prepared(position.teams[side].active()));
        let in_force = PerSide::from_fn(|side| InForce::new(self, &position, side, prepared[side]));
        Battle { setup: self, position, prepared, in_force }
    }

    #[inline]
    fn fill_team(&self, members: &[usize], team: &mut Team) -> Result<(), OutOfRange> {
        check_count("the size of a team", members.len(), 1..=MAX_TEAM)?;
        for &place in members {
            check_count("a creature's number", place.saturating_add(1), 1..=self.prepared.len())?;
            let prepared = &self.prepared[place];
            let mut fighter = Fighter::fresh(place, &prepared.creature);
            if let Some(item) = prepared.item {
                // A team has one of each item, so a second holder comes without it.
                let holds_it =
                    |other| self.prepared(other).item.is_some_and(|it| it.kind == item.kind);
                fighter.spent = u32::from(team.fighters().iter().any(holds_it)) << item.number;
            }
            team.heals_on_bench |= prepared.mechanics.hooks.meets(Trigger::Benched);
            team.push(fighter);
        }
        Ok(())
    }
}

impl<'a> Battle<'a> {
    /// Brings the leads in, the faster first. No dice are rolled, so that a stored battle starts alike
    /// in every release.
    #[inline]
    pub(crate) fn enter_leads(&mut self, sink: &mut impl Sink<Event>) {
        if Side::BOTH.into_iter().any(|side| self.may_have(side, Trigger::Enters)) {
            let first = self.faster().unwrap_or(Side::First);
            for side in [first, !first] {
                self.begin_chain(side, Trigger::Enters, &mut NoLuck, sink);
            }
        }
    }

    /// If this is a classic duel, a way to start it anew with the rules compiled for that alone.
    /// Each start is built from constants, so that the compiler can keep the battle in registers.
    pub(crate) fn classic_rematch(
        &self,
    ) -> Option<impl Fn(DiceSeed) -> Battle<'a, true> + use<'a>> {
        let (setup, prepared) = (self.setup, self.prepared);
        let places = PerSide::from_fn(|side| self.fighter(side).creature());
        (self.is_duel() && self.arena().is_none()).then_some(
            #[inline(always)]
            move |dice_seed: DiceSeed| {
                let mut battle = Battle {
                    setup,
                    position: Position::EMPTY,
                    prepared,
                    in_force: PerSide::default(),
                };
                for side in Side::BOTH {
                    battle.position.teams[side]
                        .push(Fighter::fresh(places[side], &prepared[side].creature));
                }
                battle.choose_opener(&mut dice_seed.opening());
                battle
            },
        )
    }
}
