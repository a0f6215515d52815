//! Fights as lines of text, for pipes and screen readers.

mod ask;
mod choose;
mod gauntlet;
mod summary;
pub mod transcript;

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use crate::game::{DuelGame, Game, SkirmishGame};
pub use choose::creature as choose_creature;

use crate::cli::{Options, Result, warn, write_json};
use crate::host::Recorder;

/// Where a plain fight is told, and at what pace.
pub struct Console<'a> {
    out: &'a mut dyn Write,
    json: bool,
    tick: Duration,
    /// How many questions have been asked since anything last happened.
    asked: u32,
}

impl<'a> Console<'a> {
    pub fn new(options: &Options, out: &'a mut dyn Write) -> Self {
        Self { out, json: options.json, tick: options.tick(), asked: 0 }
    }

    /// Tells what has happened so far, then plays until the fight or the input ends.
    pub fn play(&mut self, mut game: Game, mut recorder: Recorder) -> Result {
        self.fight(&mut game, &mut recorder)?;
        self.close(&game)?;
        if recorder.is_saved() {
            self.tell(&["It is saved: `arena resume` goes on with it.".to_owned()])?;
        }
        self.out.flush()?;
        Ok(recorder.write_copy()?)
    }

    fn fight(&mut self, game: &mut Game, recorder: &mut Recorder) -> Result {
        // Each step is saved before it is told, so that whatever was seen outlasts a kill.
        recorder.keep(game).into_iter().for_each(warn);
        self.tell(&transcript::so_far(game))?;
        while game.outcome().is_none() {
            let told = match game {
                Game::Duel(game) => self.take_turn(game)?,
                Game::Skirmish(game) => self.fight_round(game)?,
            };
            let Some(lines) = told else { break };
            recorder.keep(game).into_iter().for_each(warn);
            self.tell(&lines)?;
        }
        Ok(())
    }

    /// Tells a recorded fight in the lines that it had live.
    pub fn retell(&mut self, game: &Game) -> Result {
        self.tell(&transcript::so_far(game))?;
        self.close(game)
    }

    fn close(&mut self, game: &Game) -> Result {
        self.tell(&[transcript::closing(game)])?;
        if self.json { write_json(self.out, &summary::of(game)) } else { Ok(()) }
    }

    /// The lines of one more step, or `None` if the player has gone.
    fn take_turn(&mut self, game: &mut DuelGame) -> Result<Option<Vec<String>>> {
        let action = match game.computer_choice() {
            Some(action) => Some(self.wait().map(|()| action)?),
            None => choose::action(self, &game.battle())?,
        };
        let before = game.battle().position();
        let Some(step) = action.and_then(|action| game.play(action).ok().cloned()) else {
            return Ok(None);
        };
        Ok(Some(transcript::turn(game.battle().field().resume(before), &step, &game.battle())))
    }

    /// The lines of one more round, or `None` if the player has gone.
    fn fight_round(&mut self, game: &mut SkirmishGame) -> Result<Option<Vec<String>>> {
        let target = match game.computer_choice() {
            Some(target) => Some(self.wait().map(|()| target)?),
            None => choose::target(self, game)?,
        };
        let before = game.skirmish().clone();
        let Some(step) = target.and_then(|target| game.play(target).ok().cloned()) else {
            return Ok(None);
        };
        Ok(Some(transcript::round(game, before, &step, game.skirmish())))
    }

    /// Under `--json` the standard output is kept for the result.
    fn tell(&mut self, lines: &[String]) -> io::Result<()> {
        self.asked = 0;
        lines.iter().filter(|_| !self.json).try_for_each(|line| writeln!(self.out, "{line}"))
    }

    fn wait(&mut self) -> io::Result<()> {
        self.out.flush()?;
        thread::sleep(self.tick);
        Ok(())
    }
}
