//! Fights as lines of text, for pipes and screen readers.

mod ask;
mod choose;
mod gauntlet;
mod summary;
pub mod transcript;

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use crate::game::{DuelFight, Fight, SkirmishFight};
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
    pub fn play(&mut self, mut fight: Fight, mut recorder: Recorder) -> Result {
        self.fight(&mut fight, &mut recorder)?;
        self.close(&fight)?;
        if recorder.is_saved() {
            self.tell(&["It is saved: `arena resume` goes on with it.".to_owned()])?;
        }
        self.out.flush()?;
        Ok(recorder.write_copy()?)
    }

    fn fight(&mut self, fight: &mut Fight, recorder: &mut Recorder) -> Result {
        // Each step is saved before it is told, so that whatever was seen outlasts a kill.
        recorder.keep(fight).into_iter().for_each(warn);
        self.tell(&transcript::so_far(fight))?;
        while fight.outcome().is_none() {
            let told = match fight {
                Fight::Duel(fight) => self.take_turn(fight)?,
                Fight::Skirmish(fight) => self.fight_round(fight)?,
            };
            let Some(lines) = told else { break };
            recorder.keep(fight).into_iter().for_each(warn);
            self.tell(&lines)?;
        }
        Ok(())
    }

    /// Tells a recorded fight in the lines that it had live.
    pub fn retell(&mut self, fight: &Fight) -> Result {
        self.tell(&transcript::so_far(fight))?;
        self.close(fight)
    }

    fn close(&mut self, fight: &Fight) -> Result {
        self.tell(&[transcript::closing(fight)])?;
        if self.json { write_json(self.out, &summary::of(fight)) } else { Ok(()) }
    }

    /// The lines of one more step, or `None` if the player has gone.
    fn take_turn(&mut self, fight: &mut DuelFight) -> Result<Option<Vec<String>>> {
        let action = match fight.computer_choice() {
            Some(action) => Some(self.wait().map(|()| action)?),
            None => choose::action(self, &fight.battle())?,
        };
        let before = fight.battle().position();
        let Some(step) = action.and_then(|action| fight.play(action).ok().cloned()) else {
            return Ok(None);
        };
        Ok(Some(transcript::turn(fight.battle().setup().resume(before), &step, &fight.battle())))
    }

    /// The lines of one more round, or `None` if the player has gone.
    fn fight_round(&mut self, fight: &mut SkirmishFight) -> Result<Option<Vec<String>>> {
        let target = match fight.computer_choice() {
            Some(target) => Some(self.wait().map(|()| target)?),
            None => choose::target(self, fight)?,
        };
        let before = fight.skirmish().clone();
        let Some(step) = target.and_then(|target| fight.play(target).ok().cloned()) else {
            return Ok(None);
        };
        Ok(Some(transcript::round(fight, before, &step, fight.skirmish())))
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
