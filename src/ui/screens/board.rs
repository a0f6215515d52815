//! The one place where the screens tell the kinds of fight apart.

use super::duel::DuelBoard;
use super::skirmish::SkirmishBoard;
use crate::game::Fight;
use crate::ui::Context;
use crate::ui::stage::{Board, Staging};

/// A fight as it stood after its first `steps` steps.
pub fn board_of(fight: &Fight, steps: usize, staging: &Staging, cx: &Context) -> Box<dyn Board> {
    match fight {
        Fight::Duel(fight) => Box::new(DuelBoard::new(fight, steps, staging, cx)),
        Fight::Skirmish(fight) => Box::new(SkirmishBoard::new(fight, steps, staging)),
    }
}
