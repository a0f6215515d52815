//! Sessions as lines of text, for pipes and screen readers, on any reader and writer.

mod ask;
mod bot;
mod fight;
mod pick;
mod puzzle;
mod race;
mod review;
mod run;
mod summary;
mod table;

use std::fmt::Display;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;

use crate::bot::{Messages, resume_options};
use crate::failure::{Result, warning};
use crate::host::Host;
use crate::model::Side;
use crate::session::online::Table;
use crate::session::{LiveFight, Session};
use crate::text::Lines;

/// While answers are waiting, this much text is held back before the game is saved. A save for each
/// move would make a long fight cost the square of its length.
const MOST_HELD: usize = 8 << 20;

/// A program's three streams.
pub struct Streams<'a> {
    /// A read that would block means that the session has news.
    pub input: Box<dyn Read + 'a>,
    pub out: Box<dyn Write + 'a>,
    pub err: Box<dyn Write + 'a>,
}

/// How a game is told.
pub struct Telling {
    /// Whether the output is kept for the result, and the questions go to the error stream.
    pub json: bool,
    /// The time before each move of a computer.
    pub tick: Duration,
    /// Where to write each fight's replay.
    pub record: Option<PathBuf>,
    /// The command that goes on with a saved game. A guest on a server has none.
    pub resume: Option<&'static str>,
}

/// Where a game is told in lines of text.
pub struct Console<'a> {
    host: Host,
    answers: Lines<'a>,
    out: &'a mut dyn Write,
    err: &'a mut dyn Write,
    telling: Telling,
    /// What has been told, for the output and for the error stream, but may not be seen yet.
    held_out: String,
    held_err: String,
    /// How many questions have been asked since anything last happened.
    asked: u32,
    /// The fight or its table went on while a question was open.
    is_overtaken: bool,
    finishing: fight::Finishing,
    /// The table for which a team is being picked.
    picking_at: Option<Rc<dyn Table>>,
    told: table::Told,
    /// The side of the bot at the other end of the streams, if there is one, and what it is told.
    bot: Option<(Side, Messages)>,
}

impl<'a> Console<'a> {
    /// `host` must wake the calling thread by unparking it.
    pub fn new(host: &Host, streams: &'a mut Streams<'_>, telling: Telling) -> Self {
        Self {
            host: host.clone(),
            answers: Lines::new(&mut streams.input),
            out: &mut streams.out,
            err: &mut streams.err,
            telling,
            held_out: String::new(),
            held_err: String::new(),
            asked: 0,
            is_overtaken: false,
            finishing: Default::default(),
            picking_at: None,
            told: Default::default(),
            bot: None,
        }
    }

    /// Plays until the game or the input ends.
    pub fn play(&mut self, mut session: Session) -> Result {
        match session.run() {
            Some(_) => self.play_run(&mut session),
            None => self.play_fight(&mut session),
        }
    }

    /// Tells what has happened, unless the output is kept for the result.
    pub fn tell(&mut self, lines: impl IntoIterator<Item = String>) {
        self.asked = 0;
        if !self.telling.json {
            self.held_out.extend(lines.into_iter().map(|line| line + "\n"));
        }
    }

    /// Says what a player has to know, even under `--json`.
    pub fn prompt(&mut self, line: impl Display) {
        if self.telling.json { self.aside(line) } else { self.held_out += &format!("{line}\n") }
    }

    fn aside(&mut self, line: impl Display) {
        self.held_err += &format!("{line}\n");
    }

    /// Ends with the result for programs, if that was asked for.
    fn give_result(&mut self, result: &impl Serialize) -> Result {
        if self.telling.json {
            self.held_out += &(serde_json::to_string(result).map_err(std::io::Error::from)? + "\n");
        }
        self.release()
    }

    /// Saves the game, and only then lets the player see how far it has got.
    fn save_and_release(&mut self, session: &mut Session) -> Result {
        session.save_now();
        if let Some(table) = session.fight().and_then(LiveFight::table) {
            self.tell_of_table(&table.state());
        }
        for notice in session.take_notices() {
            self.aside(warning(notice));
        }
        self.release()
    }

    /// How to go on with a game that is left, if it is saved.
    fn way_back(&self, session: &Session) -> Option<String> {
        let command = self.telling.resume.filter(|_| session.is_resumable())?;
        let bots = session.fight().map(|live| resume_options(live.fight()));
        Some(format!("It is saved: `{command}{}` goes on with it.", bots.unwrap_or_default()))
    }

    fn is_holding_much(&self) -> bool {
        self.held_out.len() + self.held_err.len() > MOST_HELD
    }

    pub fn release(&mut self) -> Result {
        // A program that does not listen to the questions still gets its result.
        let _ = self.err.write_all(std::mem::take(&mut self.held_err).as_bytes());
        self.out.write_all(std::mem::take(&mut self.held_out).as_bytes())?;
        Ok(self.out.flush()?)
    }
}
