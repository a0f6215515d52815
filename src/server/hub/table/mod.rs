//! A table: two seats, their clocks and the spectators, from an invitation to the last rematch.

mod referee;

use std::sync::Arc;
use std::time::Instant;

use super::bout::Bout;
use super::dice::SecretDice;
use super::{House, Published, Visitor};
use crate::game::Contest;
use crate::model::{Creature, PerSide, Side};
use crate::record::Record;
use crate::server::database::{AccountId, StoredFight};
use crate::server::limits::DORMANT_TIME;
use crate::session::online::{
    Audience, Countdown, FightSetup, Invitation, ListedTable, TablePhase, TablePlayer, TableState,
};

pub const GUESTS_UNRATED: &str = "a guest has no rating; connect with an SSH key for rated fights";

pub struct Table {
    pub published: Published<TableState>,
    /// The deadline as last published. The hall reads every table's for each request.
    pub due: Option<Instant>,
    state: TableState,
    setup: FightSetup,
    /// The secret picks.
    picks: PerSide<Option<Vec<Creature>>>,
    accounts: PerSide<Option<AccountId>>,
    chairs: Vec<Chair>,
    bout: Option<Bout>,
    /// After a restart, and until a player is back: when the table stops waiting.
    dormant_until: Option<Instant>,
    /// What has changed since the state was last published.
    news: Option<News>,
}

struct Chair {
    number: u64,
    side: Option<Side>,
    visitor: Visitor,
}

#[derive(Clone, Copy, Default)]
pub struct News {
    pub changes_listing: bool,
    pub changes_ratings: bool,
}

impl Table {
    pub fn new(code: String, invitation: Invitation, house: &House) -> Self {
        let Invitation { audience, setup, is_rated, .. } = invitation;
        let player = |side| TablePlayer { picks: setup.is_picked(side), ..TablePlayer::default() };
        let state = TableState {
            code,
            audience,
            kind: setup.kind(),
            is_rated,
            rematches: 0,
            phase: TablePhase::Waiting,
            previous: None,
            players: PerSide::from_fn(player),
            spectators: 0,
            grace: house.grace,
            is_unsaved: false,
        };
        let (picks, accounts, chairs, bout, dormant_until, news) = Default::default();
        let published = Published::new(state.clone());
        Self {
            published,
            due: None,
            state,
            setup,
            picks,
            accounts,
            chairs,
            bout,
            dormant_until,
            news,
        }
    }

    /// The table of a fight that the server was stopped in. Its clocks wait for a player.
    pub fn restore(stored: StoredFight, house: &House) -> Result<Self, String> {
        let damaged = |cause: String| format!("the stored fight {} is skipped: {cause}", stored.id);
        let record =
            Record::read(stored.record.as_bytes()).map_err(|it| damaged(it.to_string()))?;
        let (setup, fight) = (FightSetup::like(&record.fight), Arc::new(record.fight));
        let (audience, is_rated) = (Audience::Friends, stored.is_rated);
        let mut table =
            Self::new(stored.code, Invitation { code: None, audience, setup, is_rated }, house);
        table.accounts = stored.accounts;
        for side in Side::BOTH {
            let player = &mut table.state.players[side];
            player.name = fight.names()[side].clone().unwrap_or_default();
            player.clock = Countdown::stopped(stored.clocks[side]);
            player.away = Some(Countdown::stopped(house.grace));
        }
        table.read_ratings(house);

        table.state.phase = TablePhase::Fight(Arc::clone(&fight));
        table.bout = Some(Bout { id: stored.id, dice: SecretDice(stored.secret), fight });
        table.dormant_until = Some(Instant::now() + DORMANT_TIME);
        table.due = table.deadline();
        Ok(table)
    }

    fn is_waiting(&self) -> bool {
        matches!(self.state.phase, TablePhase::Waiting)
    }

    /// Who is to move, while the fight is under way.
    fn mover(&self) -> Option<Side> {
        self.bout.as_ref()?.fight.mover()
    }

    /// Whether a fight is still to come or under way.
    fn is_open(&self) -> bool {
        match self.state.phase {
            TablePhase::Waiting | TablePhase::Picking(_) => true,
            TablePhase::Fight(_) => self.mover().is_some(),
            TablePhase::Cancelled(_) => false,
        }
    }

    pub fn is_done(&self) -> bool {
        !self.is_open() && self.chairs.iter().all(|chair| chair.side.is_none())
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.is_open() && self.state.code.eq_ignore_ascii_case(code)
    }

    pub fn queues_for(&self) -> Option<Contest> {
        let is_queued = self.is_waiting() && self.state.audience == Audience::Queue;
        self.state.kind.contest().filter(|_| is_queued)
    }

    /// The side of that visitor's account in the fight under way; the empty one, if it has both.
    pub fn seat_of(&self, visitor: &Visitor) -> Option<Side> {
        let is_own =
            |&side: &Side| visitor.account.is_some() && self.accounts[side] == visitor.account;
        let own = Side::BOTH.into_iter().filter(is_own).filter(|_| self.mover().is_some());
        own.min_by_key(|&side| self.is_seated(side))
    }

    /// Whether a visitor may take the second side.
    pub fn admit(&self, visitor: &Visitor) -> Result<(), String> {
        let code = &self.state.code;
        match &self.state.audience {
            _ if !self.is_waiting() => Err(format!(
                "the fight {code} is full; `watch {code}` shows it, and `resume` is for its players"
            )),
            Audience::Player(name) if *name != visitor.name => {
                Err(format!("that challenge is for {name}"))
            }
            _ if self.state.is_rated && visitor.account.is_none() => Err(GUESTS_UNRATED.into()),
            _ if self.state.is_rated && self.accounts[Side::First] == visitor.account => {
                Err("a rated fight needs two accounts".into())
            }
            Audience::Friends | Audience::Everyone | Audience::Player(_) | Audience::Queue => {
                Ok(())
            }
        }
    }

    pub fn listed(&self) -> Option<ListedTable> {
        let TableState { kind, is_rated, ref players, .. } = self.state;
        let second = match &self.state.audience {
            _ if !self.is_open() || self.dormant_until.is_some() => return None,
            _ if !self.is_waiting() => Some(players[Side::Second].name.clone()),
            Audience::Friends | Audience::Queue => return None,
            Audience::Everyone => None,
            Audience::Player(name) => Some(name.clone()),
        };
        let (code, first) = (self.state.code.clone(), players[Side::First].name.clone());
        Some(ListedTable { code, kind, is_rated, first, second, is_live: !self.is_waiting() })
    }

    pub fn sit(&mut self, number: u64, visitor: &Visitor, side: Option<Side>, house: &House) {
        self.chairs.push(Chair { number, side, visitor: visitor.clone() });
        self.note().changes_listing |= side.is_some();
        let Some(side) = side else { return };
        self.accounts[side] = visitor.account;
        let player = &mut self.state.players[side];
        (player.name, player.away) = (visitor.name.clone(), None);
        if self.dormant_until.take().is_some() {
            self.state.players[!side].away = Some(Countdown::running(house.grace));
            self.start_clock();
        } else if self.is_waiting() && side == Side::Second {
            self.begin_picking(house);
        }
    }

    pub fn stand_up(&mut self, number: u64) {
        let side = self.chairs.iter().find(|chair| chair.number == number).and_then(|it| it.side);
        self.chairs.retain(|chair| chair.number != number);
        self.note();
        let Some(side) = side.filter(|&side| !self.is_seated(side)) else { return };
        let player = &mut self.state.players[side];
        (player.away, player.wants_rematch) = (Some(Countdown::running(self.state.grace)), false);
        if self.bout.is_none() && self.is_open() {
            self.state.phase = TablePhase::Cancelled(self.state.players[side].name.clone());
            self.note().changes_listing = true;
        }
    }

    fn is_seated(&self, side: Side) -> bool {
        self.chairs.iter().any(|chair| chair.side == Some(side))
    }

    fn note(&mut self) -> &mut News {
        self.news.get_or_insert_default()
    }

    /// Shows those at the table what has changed, and tells what the lobby has to know of it.
    pub fn publish(&mut self) -> Option<News> {
        let news = self.news.take()?;
        self.due = self.deadline();
        self.state.spectators = self.chairs.iter().filter(|chair| chair.side.is_none()).count();
        self.published.set(self.state.clone());
        self.chairs.iter().for_each(|chair| (chair.visitor.waker)());
        Some(news)
    }
}
