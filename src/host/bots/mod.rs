//! The programs that play as bots: started on demand, kept between fights, and stopped at the end.

mod diagnostics;
mod group;
#[cfg(unix)]
mod pipes;
#[cfg(any(not(unix), test))]
mod portable_pipes;
mod process;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

pub use process::Process;

use self::diagnostics::Diagnostics;
use self::group::Group;
use crate::game::Bot;
use crate::text::{cut_short, printable};

/// How long a bot has to end by itself once its input is closed, as it may have notes to write.
const GRACE: Duration = Duration::from_secs(1);
/// How many characters of a bot's last line a report quotes.
const QUOTED: usize = 200;

/// Why a bot cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {cause}", bot.as_typed())]
pub struct BotError {
    bot: Bot,
    cause: String,
}

impl BotError {
    /// What a bot did, with the last line that it wrote.
    pub fn after(bot: Bot, cause: &str, last_line: &str) -> Self {
        let last = match last_line.trim() {
            "" => "It wrote no line on standard output.".into(),
            line => format!("Its last line: {}", printable(&cut_short(line, QUOTED))),
        };
        Self { bot, cause: format!("{cause}\n{last}") }
    }
}

/// One command's bots. Clones share them. The default, which is all that a server has, starts none.
#[derive(Clone, Debug, Default)]
pub struct Bots(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    /// The time for one answer, if bots may run at all.
    time: Option<Duration>,
    /// The processes that are between two fights.
    idle: Mutex<Vec<Process>>,
    /// A group that is held nowhere else has no use any more.
    groups: Mutex<Vec<Arc<Group>>>,
    diagnostics: Diagnostics,
    failure: OnceLock<BotError>,
}

impl Bots {
    /// Bots that have `time` for each answer.
    pub fn allowed(time: Duration) -> Self {
        Self(Arc::new(Shared { time: Some(time), ..Shared::default() }))
    }

    /// A process of that bot for one fight: an idle one, or else a new one.
    pub fn take(&self, bot: Bot) -> Result<Process, BotError> {
        let mut idle = lock(&self.0.idle);
        if let Some(place) = idle.iter().position(|process| process.bot() == bot) {
            return Ok(idle.remove(place));
        }
        drop(idle);
        let refusal = |cause| BotError { bot, cause };
        let time = self.0.time.ok_or_else(|| refusal("cannot run here".into()))?;
        let (group, pipes) = Group::start(bot.words(), &self.0.diagnostics).map_err(|error| {
            refusal(format!("could not be started: {error}; check the command"))
        })?;
        let (group, mut groups) = (Arc::new(group), lock(&self.0.groups));
        groups.retain(|group| Arc::strong_count(group) > 1);
        groups.push(Arc::clone(&group));
        Ok(Process::new(bot, group, pipes, time))
    }

    /// Keeps a process whose fight has ended for the next one.
    pub fn give_back(&self, process: Process) {
        lock(&self.0.idle).push(process);
    }

    /// Notes that the command has to stop. The first reason counts.
    pub fn fail(&self, error: BotError) {
        _ = self.0.failure.set(error);
    }

    /// Whether the command may go on.
    pub fn check(&self) -> Result<(), BotError> {
        self.0.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Keeps the bots' standard error off the terminal until they are stopped.
    pub fn hold_diagnostics(&self) {
        self.0.diagnostics.hold();
    }

    /// Ends every process, with all that it has started.
    pub fn stop(&self) {
        lock(&self.0.idle).clear();
        let deadline = Instant::now() + GRACE;
        for group in std::mem::take(&mut *lock(&self.0.groups)) {
            // One that is still in a fight has its input open, and would not end by itself.
            if Arc::strong_count(&group) == 1 {
                group.wait_until(deadline);
            }
            group.kill();
        }
        self.0.diagnostics.release(Instant::now() + GRACE);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Asks until there is an answer or the time is up, for what the system gives no way to wait on.
fn poll_until<T>(deadline: Instant, mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    loop {
        match ask() {
            None if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(1)),
            answer => return answer,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::{Host, Store};

    #[test]
    fn a_host_that_is_made_for_another_player_starts_no_program() {
        let mut own = Host::in_memory();
        own.bots = Bots::allowed(GRACE);
        let bot = Bot::new("true", vec!["true".into()]);
        for host in [Host::in_memory(), own.share(Store::in_memory())] {
            assert_eq!(host.bots.take(bot).unwrap_err().to_string(), "bot:true cannot run here");
        }
    }
}
