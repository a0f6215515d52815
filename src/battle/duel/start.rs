//! From a setup to a battle.

use super::{Battle, BattleSetup, Fighter, Position, Team};
use crate::battle::{Dice, DiceSeed};
use crate::model::limits::{MAX_TEAM, check_count};
use crate::model::{OutOfRange, PerSide, Side};

impl BattleSetup {
    /// Starts a battle between two teams, given as places in [`BattleSetup::creatures`] with the lead first.
    /// The faster lead moves first, and a coin decides a tie.
    #[inline]
    pub fn start(
        &self,
        teams: PerSide<&[usize]>,
        dice: &mut impl Dice,
    ) -> Result<Battle<'_>, OutOfRange> {
        let mut position = Position::EMPTY;
        for side in Side::BOTH {
            self.fill_team(teams[side], &mut position.teams[side])?;
        }
        let mut battle = self.resume(position);
        for side in Side::BOTH {
            battle.enter(side, &mut ());
        }
        battle.choose_opener(dice);
        Ok(battle)
    }

    /// Goes on from a position of a battle that was started with this setup.
    ///
    /// # Panics
    ///
    /// With a position from another setup, this or the battle's methods may panic.
    #[inline]
    pub fn resume(&self, position: Position) -> Battle<'_> {
        let prepared = PerSide::from_fn(|side| self.prepared(position.teams[side].active()));
        Battle { setup: self, position, prepared }
    }

    #[inline]
    fn fill_team(&self, members: &[usize], team: &mut Team) -> Result<(), OutOfRange> {
        check_count("the size of a team", members.len(), 1..=MAX_TEAM)?;
        for &place in members {
            check_count("a creature's number", place.saturating_add(1), 1..=self.prepared.len())?;
            team.push(Fighter::fresh(place, &self.prepared[place].creature));
        }
        Ok(())
    }
}

impl<'a> Battle<'a> {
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
                let mut battle = Battle { setup, position: Position::EMPTY, prepared };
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
