use std::cmp::Reverse;

use crate::battle::duel::{Action, Battle};

/// The affordable attack with the highest expected damage, the first listed on a tie;
/// failing that the next creature in line, or else a guard or a pass.
#[inline]
pub(super) fn choose(battle: &Battle) -> Action {
    let worth = |&&number: &&u8| (battle.expected_damage(battle.mover(), number), Reverse(number));
    match battle.affordable().iter().max_by_key(worth) {
        Some(&number) => Action::Attack(number),
        None => battle.choices().first().copied().unwrap_or(Action::Pass),
    }
}
