//! What the SSH side hands to a session's thread.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Receiver, SyncSender};

use ratatui::layout::Size;
use tokio::sync::mpsc;

use crate::terminal::Event;

/// A visitor, and what they have asked for.
#[derive(Default)]
pub struct Arrival {
    pub user: String,
    /// Of the key that they have proved to hold. A guest has none.
    pub fingerprint: Option<String>,
    pub pty: Option<Pty>,
    pub variables: Vec<(&'static str, String)>,
    /// One byte more than the limit, if it is too long.
    pub command: Vec<u8>,
}

pub struct Pty {
    pub term: String,
    pub window: Size,
}

/// A session thread's ends of the connection.
pub struct Ends {
    pub events: Receiver<Event>,
    /// For waking it.
    pub sender: SyncSender<Event>,
    pub output: mpsc::Sender<Outgoing>,
    /// Until this is set, Ctrl-C on a terminal ends the session, as it does a local program.
    pub takes_keys: Arc<AtomicBool>,
}

pub struct Outgoing {
    pub is_error: bool,
    pub bytes: Vec<u8>,
}
