use crate::battle::duel::{Action, Battle};
use crate::battle::{Dice, Stream};

/// Any affordable attack; failing that any replacement, or else a guard or a pass.
#[inline(always)]
pub(super) fn choose<const CLASSIC: bool>(battle: &Battle<CLASSIC>, dice: &mut Stream) -> Action {
    let affordable = battle.affordable();
    if let Some(&number) = affordable.get(dice.roll(affordable.len() as u32) as usize) {
        return Action::Attack(number);
    }
    if battle.must_replace() {
        let switches = battle.switches();
        let place = dice.roll(switches.len() as u32);
        return switches.get(place as usize).copied().unwrap_or(Action::Pass);
    }
    battle.idle()
}
