//! Questions, and the answers from the input.

use std::io::ErrorKind;

use super::fight::Finishing;
use super::{Console, table};
use crate::battle::duel::Battle;
use crate::battle::skirmish::IllegalCommand;
use crate::failure::{Failure, Result};
use crate::game::{Choice, Fight};
use crate::narrate::questions::{Answer, Question};
use crate::narrate::{briefing, horde};
use crate::session::online::Request;
use crate::session::{LiveFight, Session};
use crate::text::{LineError, fold_case};

/// Nobody mistypes this often, so that many wrong answers are an endless stream.
const MOST_TRIES: u32 = 10_000;
const INSTRUCTION: &str = "Type a number from the list, or q to quit.";

impl Console<'_> {
    /// Asks until an answer is chosen. `None` means that the player quit or the input ended.
    pub fn ask<T: Copy>(&mut self, question: &Question<T>) -> Result<Option<T>> {
        self.ask_during(None, question)
    }

    /// As [`ask`](Self::ask), in a game that has to be saved before the question is seen.
    pub(super) fn ask_during<T: Copy>(
        &mut self,
        session: Option<&mut Session>,
        question: &Question<T>,
    ) -> Result<Option<T>> {
        self.ask_about(None, session, question)
    }

    /// The player may inspect the `position`, or else the session's fight.
    pub(super) fn ask_about<T: Copy>(
        &mut self,
        position: Option<&Fight>,
        mut session: Option<&mut Session>,
        Question { heading, answers }: &Question<T>,
    ) -> Result<Option<T>> {
        self.prompt(heading);
        for Answer { number, name, detail, .. } in answers {
            self.prompt(format_args!("  {number}. {name}: {detail}"));
        }
        let notes = battle_of(position, session.as_deref()).map(|battle| briefing::notes(&battle));
        notes.into_iter().flatten().for_each(|note| self.prompt(note));
        let mut doubted: Option<&Answer<T>> = None;
        loop {
            self.prompt(doubted.and_then(|it| it.warning.as_deref()).unwrap_or(INSTRUCTION));
            let Some(line) = self.next_line(session.as_deref_mut())? else { return Ok(None) };
            let chosen = find(answers, &line).or(doubted.filter(|_| matches!(&*line, "y" | "yes")));
            if chosen.is_none() && line == "finish" && self.finishing == Finishing::Offered {
                (self.finishing, self.is_overtaken) = (Finishing::Accepted, true);
                return Ok(None);
            }
            let battle = battle_of(position, session.as_deref()).filter(|_| chosen.is_none());
            let trick = session.as_deref().and_then(Session::trick);
            if let Some(lines) = battle.and_then(|battle| briefing::answer(&line, &battle, trick)) {
                lines.into_iter().for_each(|line| self.prompt(line));
                continue;
            }
            let live = session.as_deref_mut().and_then(Session::fight_mut);
            match live.filter(|_| chosen.is_none()).and_then(|live| command_unlisted(&line, live)) {
                Some(Ok(())) => {
                    self.is_overtaken = true;
                    return Ok(None);
                }
                Some(Err(cause)) => {
                    self.prompt(format_args!("Not now: {cause}."));
                    continue;
                }
                None => {}
            }
            match (chosen, doubted.map(|it| it.number)) {
                (Some(answer), before)
                    if answer.warning.is_none() || before == Some(answer.number) =>
                {
                    return Ok(Some(answer.value));
                }
                (None, None) => self.prompt("That is not on the list."),
                _ => doubted = chosen,
            }
        }
    }

    /// The next line, in lower case. `None` means that the player quit, the input ended, or the
    /// fight has overtaken the question.
    pub(super) fn next_line(
        &mut self,
        mut session: Option<&mut Session>,
    ) -> Result<Option<String>> {
        self.asked += 1;
        if self.asked > MOST_TRIES {
            return Err(Failure::refused(format!(
                "standard input gave {MOST_TRIES} answers in a row that chose nothing; give numbers from the list"
            )));
        }
        loop {
            match session.as_deref_mut() {
                _ if self.answers.is_ready() && !self.is_holding_much() => {}
                Some(session) => self.save_and_release(session)?,
                None => self.release()?,
            }
            // Before every read, as a wake-up is dropped while the input is full.
            self.is_overtaken = self.has_table_moved(session.as_deref_mut());
            if self.is_overtaken {
                return Ok(None);
            }
            return match self.answers.next().transpose() {
                Ok(line) => {
                    let line = line.map(|it| fold_case(&it));
                    let live = session.as_deref_mut().and_then(Session::fight_mut);
                    let table = live.as_ref().and_then(|live| live.table());
                    match table.zip(line.as_deref().and_then(table::request)) {
                        Some((_, Request::Resign)) => {
                            live.into_iter().for_each(LiveFight::resign);
                            self.is_overtaken = true;
                            Ok(None)
                        }
                        Some((table, request)) => {
                            table.send(request);
                            continue;
                        }
                        None => Ok(line.filter(|it| !matches!(&**it, "q" | "quit"))),
                    }
                }
                Err(LineError::Io(error)) if error.kind() == ErrorKind::WouldBlock => continue,
                Err(error @ LineError::NotText) => {
                    self.prompt(format_args!("That is {error}."));
                    Ok(Some(String::new()))
                }
                Err(LineError::TooLong) => Err(Failure::refused(
                    "standard input has a line of over 1 MiB; give one number a line",
                )),
                Err(LineError::Io(error)) => Err(Failure::refused(format!(
                    "cannot read standard input: {error}; give one number a line"
                ))),
            };
        }
    }
}

/// Plays the command that a line spells out, if it spells one. A crowd has too many to list.
fn command_unlisted(line: &str, live: &mut LiveFight) -> Option<Result<(), IllegalCommand>> {
    let command = horde::typed(line)?;
    let checked = live.fight().skirmish()?.skirmish().check_command(command);
    Some(checked.map(|()| live.choose(Choice::Command(command))))
}

fn battle_of<'a>(position: Option<&'a Fight>, session: Option<&'a Session>) -> Option<Battle<'a>> {
    Some(position.or_else(|| Some(session?.fight()?.fight()))?.duel()?.battle())
}

/// The answer that a line names.
fn find<'a, T>(answers: &'a [Answer<T>], line: &str) -> Option<&'a Answer<T>> {
    let number = line.parse().ok();
    let by_number = answers.iter().find(|answer| Some(answer.number) == number);
    by_number.or_else(|| answers.iter().find(|answer| fold_case(&answer.name) == line))
}
