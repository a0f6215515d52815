//! Fights in which bots play. Running a program is left to the application.

use std::fmt::Debug;
use std::sync::Arc;

use super::{Error, Experiment, Mode, Tally};
use crate::battle::{DiceSeed, Outcome};
use crate::game::{Bot, Fight};
use crate::model::{PerSide, Side};

pub trait BotRunner: Debug + Send + Sync {
    /// Plays a fight between bots and the computer to its end.
    fn play_out(&self, fight: &mut Fight) -> Result<Outcome, Error>;
}

/// A mode's fights, with bots in place of its players on some sides.
#[derive(Clone, Debug)]
pub struct WithBots {
    pub mode: Mode,
    pub bots: PerSide<Option<Bot>>,
    pub runner: Arc<dyn BotRunner>,
}

impl Experiment for WithBots {
    type Findings = Tally;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tally, Error> {
        if self.bots == PerSide::default() {
            return self.mode.play(dice_seeds);
        }
        let mut tally = Tally::default();
        for dice_seed in dice_seeds {
            let mut fight = seated(self.mode.fight(dice_seed)?, self.bots);
            let opener = fight.mover().unwrap_or(Side::First);
            let outcome = self.runner.play_out(&mut fight)?;
            let turns = match &fight {
                Fight::Duel(fight) => fight.battle().turns(),
                Fight::Skirmish(fight) => fight.skirmish().rounds(),
            };
            tally.record(outcome, opener, turns);
        }
        Ok(tally)
    }
}

pub(super) fn seated(mut fight: Fight, bots: PerSide<Option<Bot>>) -> Fight {
    for side in Side::BOTH.into_iter().filter(|&side| bots[side].is_some()) {
        fight.seat_bot(side, bots[side]);
    }
    fight
}
