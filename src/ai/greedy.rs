use crate::battle::duel::{Action, Battle};

/// The affordable attack with the highest expected damage, the first listed on a tie;
/// failing that the next creature in line, or else a guard or a pass.
#[inline(always)]
pub(super) fn choose<const CLASSIC: bool>(battle: &Battle<CLASSIC>) -> Action {
    // With the attack's number inverted in the low byte, a plain maximum breaks ties with no branch.
    let (side, mut best) = (battle.mover(), None);
    for &number in battle.affordable() {
        let rank = battle.expected_damage(side, number) << 8 | u64::from(!number);
        best = best.max(Some(rank));
    }
    match best {
        Some(best) => Action::Attack(!(best as u8)),
        None if battle.must_replace() => battle.switches().first().copied().unwrap_or(Action::Pass),
        None => battle.idle(),
    }
}
