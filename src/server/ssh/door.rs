//! Who a connection is, and what it may ask for: one session, with a terminal and a command.
//!
//! russh refuses forwarding of every kind, and agents, unless a handler allows them. This one does not.

use ratatui::layout::Size;
use russh::keys::HashAlg;
use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Error};
use tokio::sync::oneshot;

use crate::server::connection::{Arrival, Pty};
use crate::server::limits::LONGEST_COMMAND;

/// The variables that tell what a terminal can show. No other is taken.
const VARIABLES: [&str; 6] = ["COLORTERM", "NO_COLOR", "WT_SESSION", "LANG", "LC_ALL", "LC_CTYPE"];
const LONGEST_VALUE: usize = 64;

pub struct Door {
    arrival: Arrival,
    channel: Option<Channel<Msg>>,
    /// Until the session has started.
    start: Option<oneshot::Sender<(Arrival, Channel<Msg>)>>,
}

impl Door {
    pub fn new(start: oneshot::Sender<(Arrival, Channel<Msg>)>) -> Self {
        Self { arrival: Arrival::default(), channel: None, start: Some(start) }
    }

    fn let_in(&mut self, user: &str, fingerprint: Option<String>) -> Result<Auth, Error> {
        (self.arrival.user, self.arrival.fingerprint) = (cut(user), fingerprint);
        Ok(Auth::Accept)
    }

    fn start(&mut self, command: &[u8]) -> bool {
        let Some((channel, start)) =
            self.channel.take().and_then(|it| Some((it, self.start.take()?)))
        else {
            return false;
        };
        self.arrival.command = command.iter().copied().take(LONGEST_COMMAND + 1).collect();
        start.send((std::mem::take(&mut self.arrival), channel)).is_ok()
    }
}

fn cut(text: &str) -> String {
    text.chars().take(LONGEST_VALUE).collect()
}

fn answer(is_granted: bool, channel: ChannelId, session: &mut Session) -> Result<(), Error> {
    if is_granted { session.channel_success(channel) } else { session.channel_failure(channel) }
}

/// A client with no window of its own, as under `ssh -tt` in a script, says 0.
pub fn window(columns: u32, rows: u32) -> Size {
    let cells =
        |count, usual| if count == 0 { usual } else { u16::try_from(count).unwrap_or(u16::MAX) };
    Size::new(cells(columns, 80), cells(rows, 24))
}

impl Handler for Door {
    type Error = Error;

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        self.let_in(user, Some(key.public_key.fingerprint(HashAlg::Sha256).to_string()))
    }

    /// OpenSSH tries `none` before its keys, so guests come in this way, and are asked nothing.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        self.let_in(user, None)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.channel.is_none() && self.start.is_some() {
            self.channel = Some(channel);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(russh::Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.arrival.pty = Some(Pty { term: cut(term), window: window(columns, rows) });
        answer(self.start.is_some(), channel, session)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        let known = VARIABLES.into_iter().find(|&known| known == name);
        self.arrival.variables.retain(|&(held, _)| held != name);
        self.arrival.variables.extend(known.map(|name| (name, cut(value))));
        answer(known.is_some(), channel, session)
    }

    /// What a client calls a shell is the game with no command.
    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        answer(self.start(b""), channel, session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        answer(self.start(command), channel, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}
