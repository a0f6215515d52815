//! Plays the lab's fights with bots, each on the thread that asks.

use super::{Messages, end};
use crate::battle::Outcome;
use crate::game::Fight;
use crate::host::{BotError, Bots};
use crate::lab::{BotRunner, Error};
use crate::model::{PerSide, Side};

impl BotRunner for Bots {
    fn play_out(&self, fight: &mut Fight) -> Result<Outcome, Error> {
        let seed = fight.dice_seed().seed();
        let failed = |error: BotError| {
            // A screen that has this run on a worker must learn of it too.
            self.fail(error.clone());
            Error::Bot { seed, reason: error.to_string() }
        };
        let mut seats = PerSide::from_fn(|_| None);
        for side in Side::BOTH {
            let process = fight.bot(side).map(|bot| self.take(bot)).transpose().map_err(failed)?;
            seats[side] = process.map(|process| (process, Messages::default()));
        }
        while let Some(side) = fight.mover() {
            let choice = match &mut seats[side] {
                Some((process, messages)) => {
                    let decide = messages.decide(fight);
                    Some(process.ask(&decide.line, |it| decide.read(it)).map_err(failed)?)
                }
                None => fight.computer_choice(),
            };
            choice.and_then(|choice| fight.apply(choice).ok()).ok_or_else(|| {
                Error::refused(fight.dice_seed(), fight.step_count() as u32, "it is not allowed")
            })?;
        }
        let outcome = fight.outcome().expect("a fight with no mover is over");
        for (side, seat) in Side::BOTH.into_iter().zip(seats.0) {
            if let Some((mut process, _)) = seat {
                process.tell(&end(outcome, side)).map_err(failed)?;
                self.give_back(process);
            }
        }
        Ok(outcome)
    }
}
