//! The loops that play a fight from where it stands to its end, with no events.

use super::Error;
use crate::battle::duel::{Action, Battle};
use crate::battle::skirmish::{Command, Skirmish};
use crate::battle::{DiceSeed, Outcome, Stream};
use crate::model::Side;

/// The dice of one fight that is played out.
pub struct FightDice {
    seed: DiceSeed,
    combat: Stream,
    is_seeded_each_step: bool,
}

impl FightDice {
    /// The dice that the game would roll for that seed, so that the fight can be watched.
    #[inline]
    pub fn as_in_game(seed: DiceSeed) -> Self {
        Self { is_seeded_each_step: true, ..Self::one_stream(seed) }
    }

    /// One stream for all the combat, as the gauntlet's seeded results require.
    #[inline]
    pub fn one_stream(seed: DiceSeed) -> Self {
        Self { seed, combat: seed.combat(0), is_seeded_each_step: false }
    }

    #[inline]
    fn combat(&mut self, step: u32) -> &mut Stream {
        if self.is_seeded_each_step {
            self.combat = self.seed.combat(step);
        }
        &mut self.combat
    }
}

/// Plays a duel or a team battle out. `players` chooses for whichever side is to move.
///
/// It is not generic, because each copy of the loop holds all the rules and is slow to compile.
pub fn battle(
    battle: &mut Battle,
    players: &mut dyn FnMut(&Battle, &mut Stream) -> Action,
    dice: FightDice,
) -> Result<Outcome, Error> {
    battle_inlined(battle, players, dice)
}

/// As [`battle`], compiled into its caller.
#[inline(always)]
pub(super) fn battle_inlined<const CLASSIC: bool>(
    battle: &mut Battle<CLASSIC>,
    mut players: impl FnMut(&Battle<CLASSIC>, &mut Stream) -> Action,
    mut dice: FightDice,
) -> Result<Outcome, Error> {
    loop {
        if let Some(outcome) = offer_move(Side::First, battle, &mut players, &mut dice)? {
            return Ok(outcome);
        }
        if let Some(outcome) = offer_move(Side::Second, battle, &mut players, &mut dice)? {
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
    dice: &mut FightDice,
) -> Result<Option<Outcome>, Error> {
    if battle.mover() != side {
        return Ok(None);
    }
    // This changes nothing, but the compiler can now treat the mover as a constant.
    battle.set_mover(side);
    let step = battle.steps();
    let action = players(battle, &mut dice.seed.choices(step));
    match battle.apply_inlined(action, dice.combat(step), &mut ()) {
        Ok(()) => Ok(battle.outcome()),
        Err(illegal) => Err(Error::refused(dice.seed, step, illegal)),
    }
}

/// Plays a skirmish out. `targeting` chooses the enemy to strike, and any commander waits.
pub fn skirmish(
    skirmish: &mut Skirmish,
    mut targeting: impl FnMut(&Skirmish, &mut Stream) -> u8,
    dice: FightDice,
) -> Result<Outcome, Error> {
    commanded_skirmish(skirmish, &mut targeting, &mut |_, _| Command::Wait, dice)
}

/// As [`skirmish`], where `commander` takes the horde's turns.
pub fn commanded_skirmish(
    skirmish: &mut Skirmish,
    targeting: &mut dyn FnMut(&Skirmish, &mut Stream) -> u8,
    commander: &mut dyn FnMut(&Skirmish, &mut Stream) -> Command,
    mut dice: FightDice,
) -> Result<Outcome, Error> {
    loop {
        let (round, seed) = (skirmish.rounds(), dice.seed);
        if let Some(outcome) = skirmish.outcome() {
            return Ok(outcome);
        } else if skirmish.awaits_command() {
            let command = commander(skirmish, &mut seed.commander(round));
            (skirmish.command(command, &mut seed.command(round), &mut ()))
                .map_err(|illegal| Error::refused(seed, round, illegal))?;
        } else {
            let target = targeting(skirmish, &mut seed.choices(round));
            (skirmish.apply(target, dice.combat(round), &mut ()))
                .map_err(|illegal| Error::refused(seed, round, illegal))?;
        }
    }
}

/// As [`skirmish`], for one that [is plain](Skirmish::is_plain), compiled into its caller.
#[inline]
pub(super) fn plain_skirmish(
    skirmish: &mut Skirmish,
    mut targeting: impl FnMut(&Skirmish, &mut Stream) -> u8,
    mut dice: FightDice,
) -> Result<Outcome, Error> {
    loop {
        if let Some(outcome) = skirmish.outcome() {
            return Ok(outcome);
        }
        let round = skirmish.rounds();
        let target = targeting(skirmish, &mut dice.seed.choices(round));
        skirmish
            .apply_plain(target, dice.combat(round), &mut ())
            .map_err(|illegal| Error::refused(dice.seed, round, illegal))?;
    }
}
