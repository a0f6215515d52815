//! Made-up positions, in which an opponent can try a pairing or a status on the rules themselves.

use super::chain::{Chain, NoLuck};
use super::statuses::Statuses;
use super::{Battle, Stun};
use crate::model::{Side, Stat, Trigger};

/// A copy of a battle with no stages and no statuses, in which anyone can be put against anyone.
#[derive(Clone, Copy)]
pub(crate) struct Probe<'a>(Battle<'a>);

/// What a moment did to a creature.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    /// Health and shield gained, or lost if below 0.
    pub vitals: i64,
    pub stages: [i8; Stat::ALL.len()],
}

impl<'a> Probe<'a> {
    pub fn new(battle: &Battle<'a>) -> Self {
        let mut probe = *battle;
        probe.position.field = Statuses::NONE;
        for side in Side::BOTH {
            let team = &mut probe.position.teams[side];
            (team.statuses, team.has_had_a_turn, team.is_leaving) = (Statuses::NONE, true, false);
            for fighter in &mut team.fighters {
                (fighter.statuses, fighter.stun) = (Statuses::NONE, Stun::Free);
                fighter.stages = [0; Stat::ALL.len()];
            }
        }
        Side::BOTH.into_iter().for_each(|side| probe.refresh(side));
        Self(probe)
    }

    pub fn battle(&self) -> &Battle<'a> {
        &self.0
    }

    /// Makes the creature in that slot the active one.
    #[inline]
    pub fn bring(&mut self, side: Side, slot: usize) {
        self.0.position.teams[side].active = slot as u8;
        self.0.refresh(side);
    }

    /// The same, with a side's active creature under the status at that place of the rules.
    pub fn under(mut self, side: Side, status: u8) -> Self {
        self.0.change(self.0.gaining(side, status));
        self
    }

    /// What is sure to happen to a side's active creature when `trigger` comes.
    pub fn change(&self, side: Side, trigger: Trigger) -> Change {
        if !self.0.may_have(side, trigger) {
            return Change::default();
        }
        let mut battle = self.0;
        // At three quarters of its health, both healing and harm have room to show.
        let health = (battle.creature(side).health * 3).div_ceil(4);
        battle.fighter_mut(side).vitals.health = health;
        let before = battle.fighter(side).vitals.total();
        battle.trigger(side, trigger, &mut Chain::new(&mut NoLuck, &mut ()));
        let after = battle.fighter(side);
        Change { vitals: i64::from(after.vitals.total()) - i64::from(before), stages: after.stages }
    }
}
