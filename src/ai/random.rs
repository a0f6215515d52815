use crate::battle::duel::{Action, Battle};
use crate::battle::{Dice, Stream};

/// Any affordable attack; failing that any replacement, or else a guard or a pass.
#[inline]
pub(super) fn choose(battle: &Battle, dice: &mut Stream) -> Action {
    let affordable = battle.affordable();
    if let Some(&number) = affordable.get(dice.roll(affordable.len() as u32) as usize) {
        return Action::Attack(number);
    }
    let choices = battle.choices();
    let place = if battle.must_replace() { dice.roll(choices.len() as u32) } else { 0 };
    choices.get(place as usize).copied().unwrap_or(Action::Pass)
}
