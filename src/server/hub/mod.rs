//! What the players share. One thread owns all of it, takes their requests in turn and keeps their
//! clocks. Sessions read what it publishes, and so never wait for the database.

mod bout;
mod dice;
mod hall;
mod table;
#[cfg(test)]
pub mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

pub use self::dice::DiceSource;
use self::hall::Hall;

use super::database::{AccountId, Database, DatabaseError};
use crate::content::Catalogue;
use crate::host::Waker;
use crate::model::Side;
use crate::session::online::{Listing, Lobby, Request, Seeking, Table, TableState};

/// Sessions wait when the hub is this many messages behind, so that no flood can fill the memory.
const BACKLOG: usize = 8192;

type Message = Box<dyn FnOnce(&mut Hall) + Send>;

#[derive(Clone)]
pub struct Hub {
    messages: SyncSender<Message>,
    listing: Published<Listing>,
}

/// What every table goes by.
pub struct House {
    pub catalogue: Catalogue,
    pub database: Database,
    pub dice: DiceSource,
    pub clock: Duration,
    pub grace: Duration,
}

/// One connection.
#[derive(Clone)]
pub struct Visitor {
    pub name: String,
    /// A guest has none.
    pub account: Option<AccountId>,
    pub waker: Waker,
}

impl Visitor {
    fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.waker, &other.waker)
    }
}

/// The latest of something that the hub's thread replaces and others read.
struct Published<T>(Arc<Mutex<Arc<T>>>);

impl<T> Published<T> {
    fn new(value: T) -> Self {
        Self(Arc::new(Arc::new(value).into()))
    }

    fn get(&self) -> Arc<T> {
        Arc::clone(&self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn set(&self, value: T) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(value);
    }
}

impl<T> Clone for Published<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl Hub {
    /// Sets a table for each unfinished fight in the database, and starts the hub's thread.
    pub fn start(house: House) -> Result<Self, DatabaseError> {
        let mut hall = Hall::open(house)?;
        let listing = hall.listing.clone();
        let (messages, inbox) = mpsc::sync_channel::<Message>(BACKLOG);
        thread::spawn(move || {
            loop {
                let wait = hall.deadline().map_or(Duration::MAX, |at| at - Instant::now());
                let message = match inbox.recv_timeout(wait) {
                    Ok(message) => Some(message),
                    Err(RecvTimeoutError::Timeout) => None,
                    Err(RecvTimeoutError::Disconnected) => return,
                };
                // A fault at one table must not stop the others. The panic has printed its message.
                let _ = panic::catch_unwind(AssertUnwindSafe(|| {
                    hall.keep_time();
                    message.into_iter().for_each(|message| message(&mut hall));
                    hall.publish();
                }));
            }
        });
        Ok(Self { messages, listing })
    }

    /// Puts a visitor in the lobby, until the value is dropped.
    pub fn enter(&self, visitor: Visitor) -> impl Lobby + use<> {
        let guest = visitor.clone();
        self.ask(|hall| hall.enter(guest));
        Presence { hub: self.clone(), visitor }
    }

    /// Stops every clock and takes no more requests, so that nobody loses to the server's own end.
    pub fn close(&self) {
        self.ask(Hall::close);
    }

    fn tell(&self, message: impl FnOnce(&mut Hall) + Send + 'static) {
        // The thread lasts as long as any sender.
        let _ = self.messages.send(Box::new(message));
    }

    fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Hall) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = mpsc::sync_channel(1);
        self.tell(move |hall| {
            let answer = question(hall);
            hall.publish();
            let _ = sender.send(answer);
        });
        answer.recv().ok()
    }
}

struct Presence {
    hub: Hub,
    visitor: Visitor,
}

impl Lobby for Presence {
    fn own_name(&self) -> &str {
        &self.visitor.name
    }

    fn is_guest(&self) -> bool {
        self.visitor.account.is_none()
    }

    fn listing(&self) -> Arc<Listing> {
        self.hub.listing.get()
    }

    fn follow_listing(&self, follows: bool) {
        let visitor = self.visitor.clone();
        self.hub.tell(move |hall| hall.follow_listing(visitor, follows));
    }

    fn sit(&self, seeking: Seeking) -> Result<Rc<dyn Table>, String> {
        let visitor = self.visitor.clone();
        let place = self.hub.ask(move |hall| hall.sit(&visitor, seeking));
        let place = place.unwrap_or_else(|| Err("the server has failed to find a table".into()))?;
        Ok(Rc::new(Chair { hub: self.hub.clone(), name: self.visitor.name.clone(), place }))
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let visitor = self.visitor.clone();
        self.hub.tell(move |hall| hall.leave(&visitor));
    }
}

/// Where somebody sits.
struct Place {
    table: u64,
    /// Tells it from the others at that table.
    chair: u64,
    side: Option<Side>,
    state: Published<TableState>,
}

struct Chair {
    hub: Hub,
    name: String,
    place: Place,
}

impl Table for Chair {
    fn own_side(&self) -> Option<Side> {
        self.place.side
    }

    fn is_own_fight(&self) -> bool {
        self.state().players.0.iter().any(|player| player.name == self.name)
    }

    fn state(&self) -> Arc<TableState> {
        self.place.state.get()
    }

    fn send(&self, request: Request) {
        // A key that is held down would otherwise keep the hub's thread from the other tables.
        if let Place { table, side: Some(side), .. } = self.place
            && !self.state().players[side].repeats(&request)
        {
            self.hub.tell(move |hall| hall.request(table, side, request));
        }
    }
}

impl Drop for Chair {
    fn drop(&mut self) {
        let Place { table, chair, .. } = self.place;
        self.hub.tell(move |hall| hall.stand_up(table, chair));
    }
}
