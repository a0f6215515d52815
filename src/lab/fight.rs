//! One duel or team battle from start to end, with the dice that the game would use.

use super::Error;
use crate::battle::duel::{Action, Battle};
use crate::battle::{DiceSeed, Outcome, Stream};
use crate::model::Side;

/// Plays a battle to its end. `players` chooses for whichever side is to move.
#[inline(always)]
pub(super) fn fight<const CLASSIC: bool>(
    battle: &mut Battle<CLASSIC>,
    players: &mut impl FnMut(&Battle<CLASSIC>, &mut Stream) -> Action,
    dice_seed: DiceSeed,
) -> Result<Outcome, Error> {
    loop {
        if let Some(outcome) = offer_move(Side::First, battle, players, dice_seed)? {
            return Ok(outcome);
        }
        if let Some(outcome) = offer_move(Side::Second, battle, players, dice_seed)? {
            return Ok(outcome);
        }
    }
}

/// Plays one action, if `side` is to move. Each side gets a copy of this code, with fixed addresses.
#[inline(always)]
fn offer_move<const CLASSIC: bool>(
    side: Side,
    battle: &mut Battle<CLASSIC>,
    players: &mut impl FnMut(&Battle<CLASSIC>, &mut Stream) -> Action,
    dice_seed: DiceSeed,
) -> Result<Option<Outcome>, Error> {
    if battle.mover() != side {
        return Ok(None);
    }
    // This changes nothing, but the compiler can now treat the mover as a constant.
    battle.set_mover(side);
    let step = battle.steps();
    let action = players(battle, &mut dice_seed.choices(step));
    match battle.apply(action, &mut dice_seed.combat(step), &mut ()) {
        Ok(()) => Ok(battle.outcome()),
        Err(refusal) => Err(Error::refused(dice_seed, step, refusal)),
    }
}
