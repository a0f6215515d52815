use std::cmp::Reverse;

use crate::battle::duel::{Action, Battle};

/// The affordable attack with the highest expected damage, the first listed on a tie;
/// failing that the next creature in line, or else a guard or a pass.
#[inline(always)]
pub(super) fn choose<const CLASSIC: bool>(battle: &Battle<CLASSIC>) -> Action {
    let worth = |&&number: &&u8| (battle.expected_damage(battle.mover(), number), Reverse(number));
    match battle.affordable().iter().max_by_key(worth) {
        Some(&number) => Action::Attack(number),
        None if battle.must_replace() => battle.bench().next().map_or(Action::Pass, Action::Switch),
        None => battle.idle(),
    }
}
