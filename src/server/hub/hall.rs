//! Who is here, the tables, and which table each request leads to.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::table::{GUESTS_UNRATED, Table};
use super::{House, Place, Published, Visitor};
use crate::game::Contest;
use crate::model::Side;
use crate::server::database::DatabaseError;
use crate::server::{log, names};
use crate::session::online::{Audience, FightSetup, Invitation, Ladder, Listing, Request, Seeking};

/// The most rows in each of the lobby's lists.
const LISTED: usize = 100;
/// The lobby changes no more often than this for each who follows it, as each of them then draws.
const LISTING_PAUSE: Duration = Duration::from_millis(4);

pub struct Hall {
    pub listing: Published<Listing>,
    house: House,
    visitors: Vec<Visitor>,
    followers: Vec<Visitor>,
    /// The oldest first.
    tables: BTreeMap<u64, Table>,
    /// The last number that a table or a chair was given.
    last_number: u64,
    ladder: Ladder,
    is_listing_stale: bool,
    listed_at: Instant,
    is_closed: bool,
}

impl Hall {
    pub fn open(house: House) -> Result<Self, DatabaseError> {
        let restore = |stored| Table::restore(stored, &house).map_err(log).ok();
        let tables = house.database.unfinished_fights()?.into_iter().filter_map(restore);
        let tables: BTreeMap<_, _> = (1..).zip(tables).collect();
        Ok(Self {
            listing: Published::new(Listing::default()),
            ladder: house.database.ladder(Some(LISTED as u32))?,
            house,
            visitors: Vec::new(),
            followers: Vec::new(),
            last_number: tables.len() as u64,
            tables,
            is_listing_stale: true,
            listed_at: Instant::now(),
            is_closed: false,
        })
    }

    pub fn close(&mut self) {
        self.is_closed = true;
        self.tables.clear();
    }

    pub fn enter(&mut self, visitor: Visitor) {
        self.visitors.push(visitor);
        self.is_listing_stale = true;
    }

    pub fn leave(&mut self, visitor: &Visitor) {
        self.visitors.retain(|other| !other.is(visitor));
        self.followers.retain(|other| !other.is(visitor));
        self.is_listing_stale = true;
    }

    pub fn follow_listing(&mut self, visitor: Visitor, follows: bool) {
        self.followers.retain(|other| !other.is(&visitor));
        self.followers.extend(follows.then_some(visitor));
    }

    pub fn sit(&mut self, visitor: &Visitor, seeking: Seeking) -> Result<Place, String> {
        let (number, side) = match seeking {
            _ if self.is_closed => return Err("the server is stopping".into()),
            Seeking::Invite(invitation) => {
                (self.set_table(visitor, *invitation)?, Some(Side::First))
            }
            Seeking::Queue(contest) => {
                self.queue(visitor, contest).map(|(at, side)| (at, Some(side)))?
            }
            Seeking::Join(code) => (self.join(visitor, &code)?, Some(Side::Second)),
            Seeking::Watch(code) => (self.find(&code)?.0, None),
            Seeking::Resume => {
                let mut latest_first = self.tables.iter().rev();
                let own = latest_first.find_map(|(&at, table)| Some((at, table.seat_of(visitor)?)));
                own.map(|(at, side)| (at, Some(side))).ok_or("you have no unfinished fight")?
            }
        };
        let chair = self.next_number();
        let table = self.tables.get_mut(&number).ok_or("the table has gone")?;
        table.sit(chair, visitor, side, &self.house);
        Ok(Place { table: number, chair, side, state: table.published.clone() })
    }

    fn set_table(&mut self, visitor: &Visitor, invitation: Invitation) -> Result<u64, String> {
        let mut fresh =
            std::iter::repeat_with(names::fresh_code).filter(|it| self.find(it).is_err());
        let code = invitation.code.clone().or_else(|| fresh.next()).unwrap_or_default();
        names::check_code(&code)?;
        if invitation.is_rated && invitation.setup.kind().contest().is_none() {
            return Err("skirmishes have no ladder; leave out --rated".into());
        } else if invitation.is_rated && visitor.account.is_none() {
            return Err(GUESTS_UNRATED.into());
        } else if self.find(&code).is_ok() {
            return Err(format!("the code {code} is in use; choose another"));
        }
        let number = self.next_number();
        self.tables.insert(number, Table::new(code, invitation, &self.house));
        Ok(number)
    }

    fn queue(&mut self, visitor: &Visitor, contest: Contest) -> Result<(u64, Side), String> {
        let waits =
            |table: &Table| table.queues_for() == Some(contest) && table.admit(visitor).is_ok();
        if let Some((&number, _)) = self.tables.iter().find(|(_, table)| waits(table)) {
            return Ok((number, Side::Second));
        }
        let setup = FightSetup::picked(contest);
        let invitation =
            Invitation { code: None, audience: Audience::Queue, setup, is_rated: true };
        Ok((self.set_table(visitor, invitation)?, Side::First))
    }

    fn join(&self, visitor: &Visitor, code: &str) -> Result<u64, String> {
        let (number, table) = self.find(code)?;
        table.admit(visitor).map(|()| number)
    }

    /// A fight that is over gives its code up to a newer table.
    fn find(&self, code: &str) -> Result<(u64, &Table), String> {
        names::check_code(code)?;
        let found = self.tables.iter().rev().find(|(_, table)| table.has_code(code));
        let unknown = || format!("no fight has the code {code}; check it with whoever invited you");
        found.map(|(&number, table)| (number, table)).ok_or_else(unknown)
    }

    fn next_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }

    pub fn request(&mut self, table: u64, side: Side, request: Request) {
        if let Some(table) = self.tables.get_mut(&table) {
            table.request(side, request, &self.house);
        }
    }

    pub fn stand_up(&mut self, table: u64, chair: u64) {
        if let Some(table) = self.tables.get_mut(&table) {
            table.stand_up(chair);
        }
    }

    /// When [`keep_time`](Self::keep_time) or [`publish`](Self::publish) next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        self.tables.values().filter_map(|table| table.due).chain(self.listing_due()).min()
    }

    pub fn keep_time(&mut self) {
        let now = Instant::now();
        let due = self.tables.values_mut().filter(|it| it.is_due(now));
        due.for_each(|table| table.time_out(&self.house));
    }

    /// Lets the sessions see what has changed, and clears the tables that are done with.
    pub fn publish(&mut self) {
        let mut has_new_ratings = false;
        self.tables.retain(|_, table| {
            let Some(news) = table.publish() else { return true };
            self.is_listing_stale |= news.changes_listing;
            has_new_ratings |= news.changes_ratings;
            !table.is_done()
        });
        if has_new_ratings && let Ok(ladder) = self.house.database.ladder(Some(LISTED as u32)) {
            self.ladder = ladder;
        }
        if self.listing_due().is_some_and(|at| at <= Instant::now()) {
            self.publish_listing();
        }
    }

    pub fn publish_listing(&mut self) {
        let listing = self.list();
        let is_challenged = |visitor: &&Visitor| {
            let mut challenges = listing.tables.iter().take_while(|table| !table.is_live);
            challenges.any(|table| table.second.as_ref() == Some(&visitor.name))
        };
        let challenged: Vec<_> = self.visitors.iter().filter(is_challenged).collect();
        self.listing.set(listing);
        (self.is_listing_stale, self.listed_at) = (false, Instant::now());
        self.followers.iter().chain(challenged).for_each(|visitor| (visitor.waker)());
    }

    fn listing_due(&self) -> Option<Instant> {
        // A crowd also makes the lists slower to make.
        let weight = self.followers.len() + self.visitors.len() / 10;
        self.is_listing_stale.then(|| self.listed_at + LISTING_PAUSE * weight as u32)
    }

    fn list(&self) -> Listing {
        let mut people: Vec<_> = self.visitors.iter().map(|visitor| &visitor.name).collect();
        people.sort_by_cached_key(|name| name.to_ascii_lowercase());
        people.dedup();
        let mut tables: Vec<_> = self.tables.values().filter_map(Table::listed).collect();
        tables.sort_by_key(|table| table.is_live);
        tables.truncate(LISTED);
        Listing {
            online: people.len(),
            people: people.into_iter().take(LISTED).cloned().collect(),
            tables,
            queued: self.tables.values().filter_map(Table::queues_for).collect(),
            ladder: self.ladder.clone(),
        }
    }
}
