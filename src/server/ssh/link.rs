//! Carries bytes between an SSH channel and its session's thread. Both ways are bounded, so a client
//! that floods or never reads holds up only itself.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, TrySendError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{sleep, timeout};

use super::door::window;
use crate::server::connection::{Arrival, Ends, Outgoing};
use crate::server::limits::{IDLE_TIME, INPUT_BYTES_PER_SECOND};
use crate::server::{Shared, visit};
use crate::terminal::{self, Event, Stop};

/// The pieces of output that may wait for the client.
const BACKLOG: usize = 16;
const PIECE_OF_INPUT: usize = 1024;
/// What a message costs beside its bytes, so that a flood of empty ones is slowed too.
const MESSAGE_COST: u32 = 32;
/// How long a session that is told to end may take over its last words.
const LAST_WORDS: Duration = Duration::from_secs(2);
const STANDARD_ERROR: u32 = 1;
const CTRL_C: u8 = 0x03;
/// What a shell reports of a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// Runs the visitor's command, and closes the channel with its exit status.
pub async fn carry(
    arrival: Arrival,
    channel: Channel<Msg>,
    address: IpAddr,
    shared: &Arc<Shared>,
    mut closing: watch::Receiver<bool>,
) {
    let (mut reader, writer) = channel.split();
    let has_pty = arrival.pty.is_some();
    let (mut session, mut output) = match Session::start(arrival, address, shared) {
        Ok(started) => started,
        Err(words) => return close(&writer, 1, Some(&words), has_pty).await,
    };
    let cause = tokio::select! {
        () = send_output(&mut output, &writer) => None,
        cause = session.take_input(&mut reader, has_pty) => {
            if cause.is_none() {
                drop((output, session));
                let _ = timeout(LAST_WORDS, close(&writer, INTERRUPTED, None, has_pty)).await;
                return;
            }
            cause
        }
        _ = closing.changed() => Some("the server is stopping; `resume` goes on when it is back"),
    };
    if cause.is_some() {
        session.stop();
        let _ = timeout(LAST_WORDS / 2, send_output(&mut output, &writer)).await;
    }
    // With no status, its thread has panicked.
    let status = session.status.try_recv().ok().filter(|_| cause.is_none());
    let cause = cause.or(status.is_none().then_some("this session has failed; `resume` goes on"));
    drop((output, session));
    let _ = timeout(LAST_WORDS * 5, close(&writer, status.unwrap_or(1), cause, has_pty)).await;
}

/// The thread that runs a visitor's command. Dropping this tells it to end.
struct Session {
    thread: Thread,
    sender: SyncSender<Event>,
    status: oneshot::Receiver<u8>,
    takes_keys: Arc<AtomicBool>,
}

impl Session {
    fn start(
        arrival: Arrival,
        address: IpAddr,
        shared: &Arc<Shared>,
    ) -> Result<(Self, mpsc::Receiver<Outgoing>), String> {
        let ticket = shared.admissions.sessions.admit(address)?;
        let ((sender, events), (output, outgoing)) = (terminal::channel(), mpsc::channel(BACKLOG));
        let (takes_keys, shared) = (Arc::default(), Arc::clone(shared));
        let ends =
            Ends { events, sender: sender.clone(), output, takes_keys: Arc::clone(&takes_keys) };
        let (give_status, status) = oneshot::channel();
        let thread = thread::Builder::new().name("session".into()).spawn(move || {
            // The output stays open until the status is there and the place is free.
            let output = ends.output.clone();
            let _ = give_status.send(visit::run(arrival, ends, &shared));
            drop((ticket, output));
        });
        let thread = thread.map_err(|_| "the server has no room for another session")?;
        Ok((Self { thread: thread.thread().clone(), sender, status, takes_keys }, outgoing))
    }

    /// Returns when no more input can come, with the cause unless it is Ctrl-C.
    async fn take_input(
        &self,
        reader: &mut ChannelReadHalf,
        has_pty: bool,
    ) -> Option<&'static str> {
        loop {
            let Ok(message) = timeout(IDLE_TIME, reader.wait()).await else {
                return Some("no input has come for an hour; `resume` goes on");
            };
            match message {
                Some(ChannelMsg::Data { data }) => {
                    if has_pty && !self.takes_keys.load(Ordering::Relaxed) && data.contains(&CTRL_C)
                    {
                        return None;
                    }
                    for piece in data.chunks(PIECE_OF_INPUT) {
                        self.send(Event::Bytes(piece.to_vec(), Instant::now()), piece.len()).await;
                    }
                }
                Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                    // Each one repaints the whole window.
                    self.send(Event::Resize(window(col_width, row_height)), PIECE_OF_INPUT).await;
                }
                // A terminal has no end of input.
                Some(ChannelMsg::Eof) if !has_pty => self.send(Event::Stop(Stop::End), 0).await,
                Some(ChannelMsg::Close) | None => return Some("the channel was closed"),
                Some(_) => {}
            }
        }
    }

    /// Hands an event over, and then pauses for as long as its bytes may take.
    async fn send(&self, mut event: Event, bytes: usize) {
        while let Err(TrySendError::Full(refused)) = self.sender.try_send(event) {
            event = refused;
            sleep(Duration::from_millis(100)).await;
        }
        sleep(Duration::from_secs(1) * (bytes as u32 + MESSAGE_COST) / INPUT_BYTES_PER_SECOND)
            .await;
    }

    fn stop(&self) {
        if self
            .sender
            .try_send(Event::Stop(Stop::End))
            .is_err_and(|it| matches!(it, TrySendError::Full(_)))
        {
            let sender = self.sender.clone();
            tokio::task::spawn_blocking(move || sender.send(Event::Stop(Stop::End)).is_ok());
        }
        self.thread.unpark();
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Returns when the session has said all, or the client has gone.
async fn send_output(output: &mut mpsc::Receiver<Outgoing>, writer: &ChannelWriteHalf<Msg>) {
    let mut pieces = Vec::new();
    while output.recv_many(&mut pieces, BACKLOG).await > 0 {
        for run in pieces.chunk_by(|one, next| one.is_error == next.is_error) {
            let bytes: Vec<u8> = run.iter().flat_map(|piece| &piece.bytes).copied().collect();
            let sent = match run[0].is_error {
                true => writer.extended_data_bytes(STANDARD_ERROR, bytes).await,
                false => writer.data_bytes(bytes).await,
            };
            if sent.is_err() {
                return;
            }
        }
        pieces.clear();
    }
}

/// Each step is tried, as the client may have gone.
async fn close(writer: &ChannelWriteHalf<Msg>, status: u8, cause: Option<&str>, has_pty: bool) {
    if let Some(cause) = cause {
        let line = format!("error: {cause}{}\n", if has_pty { "\r" } else { "" });
        let _ = writer.extended_data_bytes(STANDARD_ERROR, line).await;
    }
    let _ = writer.exit_status(status.into()).await;
    let _ = writer.eof().await;
    let _ = writer.close().await;
}
