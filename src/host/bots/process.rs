//! One running bot: a line to it, and a line back in time.

use std::process::ExitStatus;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::group::{Group, Pipes};
use super::{BotError, GRACE};
use crate::game::Bot;

/// What the first answer may take beyond its own time.
const START_UP: Duration = Duration::from_secs(10);
const LONGEST_ANSWER: usize = 64 << 10;

/// How often to see whether it still runs, as a child of its own may keep the pipes open.
const GLANCE: Duration = Duration::from_millis(100);

/// Dropping it closes the bot's input, which asks the bot to end.
#[derive(Debug)]
pub struct Process {
    bot: Bot,
    group: Arc<Group>,
    pipes: Pipes,
    time: Duration,
    /// What it has written since its last answer.
    unread: Vec<u8>,
    /// Empty until it has answered.
    last_answer: String,
}

enum Fault {
    Closed,
    Late,
    Unasked,
    TooLong,
    Nonsense(String),
}

impl Process {
    pub(super) fn new(bot: Bot, group: Arc<Group>, pipes: Pipes, time: Duration) -> Self {
        Self { bot, group, pipes, time, unread: Vec::new(), last_answer: String::new() }
    }

    pub(super) fn bot(&self) -> Bot {
        self.bot
    }

    /// Sends a line, and gives what `read` makes of the line that comes back.
    pub fn ask<T>(
        &mut self,
        line: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, BotError> {
        let answer = self.exchange(line).and_then(|()| {
            let answer = read(&self.last_answer).map_err(Fault::Nonsense)?;
            self.check_silence().map(|()| answer)
        });
        answer.map_err(|fault| self.give_up(fault))
    }

    /// Sends a line that needs no answer. A bot that has gone is missed only when it is next asked.
    pub fn tell(&mut self, line: &str) -> Result<(), BotError> {
        match self.send(line, self.deadline()) {
            Ok(()) | Err(Fault::Closed) => Ok(()),
            Err(fault) => Err(self.give_up(fault)),
        }
    }

    fn deadline(&self) -> Instant {
        let start_up = if self.last_answer.is_empty() { START_UP } else { Duration::ZERO };
        Instant::now() + self.time + start_up
    }

    fn exchange(&mut self, line: &str) -> Result<(), Fault> {
        let deadline = self.deadline();
        self.receive(Duration::ZERO)?;
        self.check_silence()?;
        self.send(line, deadline)?;
        loop {
            let before = self.unread.len();
            self.receive(wait_for(deadline))?;
            let text = self.unread.trim_ascii_start();
            if let Some(end) = text.iter().position(|&byte| byte == b'\n') {
                self.last_answer = String::from_utf8_lossy(&text[..end]).into();
                self.unread.drain(..=self.unread.len() - text.len() + end);
                return Ok(());
            }
            self.keep_waiting(self.unread.len() > before, deadline)?;
        }
    }

    fn send(&mut self, line: &str, deadline: Instant) -> Result<(), Fault> {
        let mut left = line.as_bytes();
        loop {
            self.pipes.write(&mut left, wait_for(deadline)).map_err(|_| Fault::Closed)?;
            if left.is_empty() {
                return Ok(());
            }
            self.keep_waiting(false, deadline)?;
        }
    }

    fn receive(&mut self, wait: Duration) -> Result<(), Fault> {
        self.pipes.read(&mut self.unread, wait).map_err(|_| Fault::Closed)?;
        if self.unread.len() > LONGEST_ANSWER { Err(Fault::TooLong) } else { Ok(()) }
    }

    fn keep_waiting(&self, has_written: bool, deadline: Instant) -> Result<(), Fault> {
        let now = Instant::now();
        if !has_written && self.group.wait_until(now).is_some() {
            return Err(Fault::Closed);
        }
        if now < deadline { Ok(()) } else { Err(Fault::Late) }
    }

    /// A line that nobody asked for would pass for the next answer.
    fn check_silence(&self) -> Result<(), Fault> {
        if self.unread.trim_ascii().is_empty() { Ok(()) } else { Err(Fault::Unasked) }
    }

    /// Kills the bot, and says why.
    fn give_up(&mut self, fault: Fault) -> BotError {
        let is_about_answer = matches!(fault, Fault::Nonsense(_));
        // A flood is read only so far, which may be to the middle of a line.
        if matches!(fault, Fault::Unasked)
            && let Some(end) = self.unread.trim_ascii_start().iter().rposition(|&it| it == b'\n')
        {
            self.unread = self.unread.trim_ascii_start()[..end].to_vec();
        }
        let cause = match fault {
            Fault::Closed => {
                let status = self.group.wait_until(Instant::now() + GRACE);
                _ = self.receive(Duration::ZERO);
                status.map_or("closed its input or output".into(), ending)
            }
            Fault::Late => format!(
                "took longer than {} ms to answer; end each answer with a newline and flush it, \
                 or raise --bot-time",
                self.time.as_millis()
            ),
            Fault::Unasked => "wrote a line that was not asked for; answer each \"decide\" once, \
                and print all else on standard error"
                .into(),
            Fault::TooLong => {
                format!("flooded its output: over {} KiB with no answer", LONGEST_ANSWER >> 10)
            }
            Fault::Nonsense(cause) => cause,
        };
        self.group.kill();
        let unread = String::from_utf8_lossy(&self.unread);
        let later = unread.trim().lines().last().filter(|_| !is_about_answer);
        BotError::after(self.bot, &cause, later.unwrap_or(&self.last_answer))
    }
}

fn wait_for(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now()).min(GLANCE)
}

fn ending(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exited with status {code}"),
        None => format!("crashed, by {status}"),
    }
}
