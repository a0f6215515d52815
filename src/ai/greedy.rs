use crate::battle::duel::{Action, Battle};

/// The affordable attack with the highest expected damage, the first listed on a tie;
/// failing that the next creature in line, or else a guard or a pass.
#[inline(always)]
pub(super) fn choose<const CLASSIC: bool>(battle: &Battle<CLASSIC>) -> Action {
    // With the attack's number inverted in the low byte, a plain maximum breaks ties with no branch.
    let rank = |&number| battle.expected_damage(battle.mover(), number) << 8 | u64::from(!number);
    match battle.affordable().iter().map(rank).max() {
        Some(best) => Action::Attack(!(best as u8)),
        None if battle.must_replace() => battle.bench().next().map_or(Action::Pass, Action::Switch),
        None => battle.idle(),
    }
}
