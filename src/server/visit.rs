//! One connection's session: its account, its store, its streams and its screen.

use std::cell::RefCell;
use std::io::{BufWriter, Write};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::connection::{Arrival, Ends, Pty};
use super::database::{AccountFiles, AccountId, Database, DatabaseError, VisitorBoards};
use super::hub::Visitor;
use super::limits;
use super::pace::Pace;
use super::streams::{Events, FrameOutput, TextInput, TextOutput};
use super::{Shared, log, names};
use crate::content::Catalogue;
use crate::failure::{Failure, Result};
use crate::host::{Host, Memory, Store};
use crate::plain::Streams;
use crate::session::online::{Ladder, Lobby};
use crate::terminal::{self, Driver, Fault, adapt};
use crate::ui::{App, Context};

/// All that a remote player's command can reach.
pub struct Visit {
    pub command: String,
    pub host: Host,
    pub streams: Streams<'static>,
    pub catalogue: Catalogue,
    pub lobby: Rc<dyn Lobby>,
    /// What the player should hear before anything else.
    pub notices: Vec<String>,
    /// If the client has a terminal.
    pub screen: Option<RemoteScreen>,
    pub ladder: WholeLadder,
}

/// With the visitor's account, unless they are a guest.
pub struct WholeLadder(Database, Option<AccountId>);

impl WholeLadder {
    pub fn read(&self) -> Result<Ladder> {
        self.0.ladder(None).map_err(in_public_words)
    }

    /// Marks the visitor as a bot for good, as a bot has had a part in their rating.
    pub fn mark_as_bot(&self) -> Result {
        self.1.map_or(Ok(()), |account| self.0.mark_as_bot(account)).map_err(in_public_words)
    }
}

/// A client's terminal.
pub struct RemoteScreen {
    pty: Pty,
    variables: Vec<(&'static str, String)>,
    events: Events,
    output: FrameOutput,
    pace: Pace,
    takes_keys: Arc<AtomicBool>,
}

impl RemoteScreen {
    /// What the client calls its terminal.
    pub fn term(&self) -> &str {
        &self.pty.term
    }

    /// As [`terminal::run`], over the connection.
    pub fn run(
        self,
        mut cx: Context,
        first: impl FnOnce(&mut Context) -> Result<crate::ui::Transition>,
    ) -> Result<Vec<String>> {
        let Self { pty, variables, events, output, pace, takes_keys } = self;
        takes_keys.store(true, Ordering::Relaxed);
        cx.detected = adapt::detect(|name| match name {
            "TERM" => Some(pty.term.clone()),
            _ => variables.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone()),
        });
        let first = first(&mut cx)?;
        let mut app = App::new(cx, first);
        let events = events.take().ok_or(Failure::ClosedPipe)?;
        let (meter, limits) = (pace.meter(), move |_| limits::for_screen(pace.frame()));
        let mut driver = Driver::new(events, output, pty.window, limits);
        driver.after_work = Box::new(meter);
        match driver.play(&mut app) {
            Ok(_) => Ok(app.close()),
            Err(Fault::Output(error)) => Err(error.into()),
            Err(Fault::Panic(_)) => {
                Err(Failure::failed("this session has failed; `resume` goes on"))
            }
        }
    }
}

/// Runs on the session's own thread, and gives the exit status.
pub(super) fn run(arrival: Arrival, ends: Ends, shared: &Shared) -> u8 {
    let has_pty = arrival.pty.is_some();
    let mut err = TextOutput { link: ends.output.clone(), is_error: true, has_pty };
    let status =
        prepare(arrival, ends, shared).map_or_else(|it| it.report(&mut err), shared.config.run);
    let _ = err.flush();
    status
}

fn prepare(arrival: Arrival, ends: Ends, shared: &Shared) -> Result<Visit> {
    let Arrival { user, fingerprint, pty, variables, command } = arrival;
    let command = String::from_utf8(command).ok().filter(|it| it.len() <= limits::LONGEST_COMMAND);
    let command = command.ok_or_else(|| {
        Failure::refused(format!(
            "a command is UTF-8 text of up to {} bytes",
            limits::LONGEST_COMMAND
        ))
    })?;

    let wanted = names::player_name(&user);
    let account = fingerprint.map(|key| shared.database.account(&key, &wanted));
    let (account, name) = account.transpose().map_err(in_public_words)?.unzip();
    let notices = name.iter().filter(|name| !name.eq_ignore_ascii_case(&user));
    let notices = notices.map(|name| format!("This key plays as {name}.")).collect();
    let name = name.unwrap_or_else(|| names::guest_name(&user));
    let mut store = match account {
        Some(account) => Store::in_files(AccountFiles(shared.database.clone(), account)),
        None => Store::in_files(Memory::new(limits::BYTES_PER_GUEST)),
    };
    store.owner = Some(name.clone());
    store.boards = Some(Arc::new(VisitorBoards(shared.database.clone(), account)));

    // The full screen sleeps on its events, and plain mode also by parking.
    let (wake, thread) = (terminal::waker(&ends.sender), thread::current());
    let waker = move || {
        wake();
        thread.unpark();
    };
    let mut host = shared.host.share(store);
    host.wake_with(waker.clone());
    let lobby = Rc::new(shared.hub.enter(Visitor { name, account, waker: Arc::new(waker) }));

    let events = Rc::new(RefCell::new(Some(ends.events)));
    let out = TextOutput { link: ends.output.clone(), is_error: false, has_pty: pty.is_some() };
    let streams = Streams {
        input: Box::new(TextInput::new(Rc::clone(&events), &out)),
        err: Box::new(TextOutput { is_error: true, ..out.clone() }),
        out: Box::new(BufWriter::with_capacity(1024, out)),
    };
    let (output, pace, takes_keys) =
        (FrameOutput(ends.output), shared.pace.clone(), ends.takes_keys);
    let screen = pty.map(|pty| RemoteScreen { pty, variables, events, output, pace, takes_keys });
    let (catalogue, ladder) =
        (shared.config.catalogue.clone(), WholeLadder(shared.database.clone(), account));
    Ok(Visit { command, host, streams, catalogue, lobby, notices, screen, ladder })
}

/// SQLite's own words are for the server's owner.
fn in_public_words(error: DatabaseError) -> Failure {
    match error {
        DatabaseError::NoMoreAccounts => Failure::failed(error),
        DatabaseError::Sqlite(_) | DatabaseError::Newer(_) => {
            log(format_args!("the database failed: {error}"));
            Failure::failed("the server's database is full or has failed; tell its owner")
        }
    }
}
