//! What a session on a server knows of other people: the lobby, and the tables where fights are held.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::content::Build;
use crate::game::{Choice, Contest, Fight};
use crate::model::{Creature, PerSide, Side, SkirmishRules};

/// All that players can say to each other.
pub const PHRASES: [&str; 8] = [
    "Hello!",
    "Good luck!",
    "Nice move!",
    "Ouch!",
    "That was close.",
    "Let me think…",
    "Well played.",
    "Thanks for the fight!",
];

/// One player's view of a server. Its changes wake the session.
pub trait Lobby {
    fn own_name(&self) -> &str;

    fn is_guest(&self) -> bool;

    fn listing(&self) -> Arc<Listing>;

    /// Whether changes to the listing wake the session. An idle session costs nothing without them.
    fn follow_listing(&self, follows: bool);

    /// Goes to a table, or says in a sentence why not.
    fn sit(&self, seeking: Seeking) -> Result<Rc<dyn Table>, String>;
}

/// The table that a player is looking for.
#[derive(Clone, Debug)]
pub enum Seeking {
    /// A new one, where they take the first side.
    Invite(Box<Invitation>),
    /// The next rated fight.
    Queue(Contest),
    /// The second side at the table of that code.
    Join(String),
    Watch(String),
    /// Their own unfinished fight.
    Resume,
}

#[derive(Clone, Debug)]
pub struct Invitation {
    /// Without one, the server makes one up.
    pub code: Option<String>,
    pub audience: Audience,
    pub setup: FightSetup,
    pub is_rated: bool,
}

/// What each fight at a table is made from.
#[derive(Clone, Debug)]
pub enum FightSetup {
    /// A duel or a team battle.
    Duel(Contest, PerSide<TeamSource>),
    /// The first side is the hero, and the second commands the horde.
    Skirmish(SkirmishRules),
}

/// As much of a [`FightSetup`] as everyone may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FightKind {
    Duel(Contest),
    Skirmish,
}

impl FightSetup {
    /// Both players pick their teams.
    pub fn picked(contest: Contest) -> Self {
        Self::Duel(contest, PerSide::from_fn(|_| TeamSource::Picked))
    }

    /// For the rematch of a fight whose invitation is gone.
    pub fn like(fight: &Fight) -> Self {
        match fight {
            Fight::Duel(fight) => Self::picked(Contest::of(fight)),
            Fight::Skirmish(fight) => Self::Skirmish(fight.rules().clone()),
        }
    }

    pub fn kind(&self) -> FightKind {
        match self {
            // One against one is a duel, as its record will say after a restart.
            Self::Duel(Contest::Teams { size: 1 }, teams) if teams.0.iter().all(is_single) => {
                FightKind::Duel(Contest::ArenaDuel)
            }
            Self::Duel(contest, _) => FightKind::Duel(*contest),
            Self::Skirmish(_) => FightKind::Skirmish,
        }
    }

    /// Whether that side's player has a team to pick.
    pub fn is_picked(&self, side: Side) -> bool {
        matches!(self, Self::Duel(_, teams) if matches!(teams[side], TeamSource::Picked))
    }
}

fn is_single(team: &TeamSource) -> bool {
    !matches!(team, TeamSource::Named(team) if team.len() > 1)
}

impl FightKind {
    /// A skirmish is none, and so has no picks and no ladder.
    pub fn contest(self) -> Option<Contest> {
        if let Self::Duel(contest) = self { Some(contest) } else { None }
    }
}

/// Who is told of an invitation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Only those who are given its code.
    Friends,
    Everyone,
    /// The player of that name, who alone may accept.
    Player(String),
    /// Whoever queues next.
    Queue,
}

/// Where a side's team comes from.
#[derive(Clone, Debug)]
pub enum TeamSource {
    Named(Vec<Creature>),
    Dealt,
    /// Its player picks it in secret.
    Picked,
}

/// What the lobby shows.
#[derive(Debug, Default)]
pub struct Listing {
    /// How many are connected. `people` and `tables` may hold only the first of many.
    pub online: usize,
    pub people: Vec<String>,
    /// The open challenges, and then the live fights.
    pub tables: Vec<ListedTable>,
    /// The kinds of fight for which somebody is in the queue.
    pub queued: Vec<Contest>,
    pub ladder: Ladder,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedTable {
    pub code: String,
    pub kind: FightKind,
    pub is_rated: bool,
    pub first: String,
    /// The other player, or the one who is challenged.
    pub second: Option<String>,
    pub is_live: bool,
}

/// Everyone who has a rated fight, best first.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Ladder {
    pub duel: Vec<Rung>,
    pub teams: Vec<Rung>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Rung {
    pub name: String,
    pub rating: f64,
    pub deviation: f64,
    pub games: u32,
    #[serde(rename = "bot", skip_serializing_if = "std::ops::Not::not")]
    pub is_bot: bool,
}

impl Rung {
    /// The name, with a bot's mark. No name holds a bracket.
    pub fn label(&self) -> String {
        format!("{}{}", self.name, if self.is_bot { " (bot)" } else { "" })
    }
}

/// A place at a table, which is given up when this is dropped. Its changes wake the session.
pub trait Table {
    /// `None` for a spectator.
    fn own_side(&self) -> Option<Side>;

    /// Whether the person is one of the players, even if they only watch here, and so may have no help.
    fn is_own_fight(&self) -> bool;

    fn state(&self) -> Arc<TableState>;

    /// It waits for no answer. A request that does not fit the table's state is ignored.
    fn send(&self, request: Request);
}

#[derive(Clone, Debug)]
pub enum Request {
    /// The player is there for the fight to begin, with their team if they pick.
    Ready(Vec<Build>),
    /// The choice that follows that many steps.
    Play(usize, Choice),
    Resign,
    /// One of [`PHRASES`].
    Say(usize),
    Rematch,
}

/// All that those at a table may know of it.
#[derive(Clone, Debug)]
pub struct TableState {
    pub code: String,
    pub audience: Audience,
    pub kind: FightKind,
    pub is_rated: bool,
    /// How many rematches have begun.
    pub rematches: u32,
    pub phase: TablePhase,
    /// The fight before the latest rematch, for a session that has not seen its end yet.
    pub previous: Option<Arc<Fight>>,
    /// The second is nameless while the table waits.
    pub players: PerSide<TablePlayer>,
    pub spectators: usize,
    /// How long a seat waits for a player who has gone.
    pub grace: Duration,
    /// Whether the server could not store the fight's latest step.
    pub is_unsaved: bool,
}

#[derive(Clone, Debug)]
pub enum TablePhase {
    Waiting,
    /// The players get ready. When the time is up, the teams that are missing are dealt.
    Picking(Countdown),
    /// Under way, or over.
    Fight(Arc<Fight>),
    /// The player of that name left before the fight.
    Cancelled(String),
}

#[derive(Clone, Debug, Default)]
pub struct TablePlayer {
    pub name: String,
    /// Only where the fight is rated.
    pub rating: Option<f64>,
    /// What the fight has made of that.
    pub new_rating: Option<f64>,
    pub picks: bool,
    pub is_ready: bool,
    pub clock: Countdown,
    /// How long the seat still waits, if the player has gone.
    pub away: Option<Countdown>,
    /// Their last phrase, and how long it is still shown.
    pub said: Option<(&'static str, Countdown)>,
    pub wants_rematch: bool,
}

impl TablePlayer {
    /// Whether an earlier request of the same kind still stands, so that this one is ignored.
    pub fn repeats(&self, request: &Request) -> bool {
        match request {
            Request::Ready(_) => self.is_ready,
            Request::Say(_) => self.said.is_some_and(|(_, shown)| !shown.left().is_zero()),
            Request::Rematch => self.wants_rematch,
            Request::Play(..) | Request::Resign => false,
        }
    }
}

/// A time that is running out, or stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Countdown {
    length: Duration,
    since: Option<Instant>,
}

impl Countdown {
    pub fn stopped(length: Duration) -> Self {
        Self { length, since: None }
    }

    pub fn running(length: Duration) -> Self {
        Self { length, since: Some(Instant::now()) }
    }

    pub fn is_running(self) -> bool {
        self.since.is_some()
    }

    /// When it will run out, if it is running.
    pub fn end(self) -> Option<Instant> {
        Some(self.since? + self.length)
    }

    pub fn left(self) -> Duration {
        self.length.saturating_sub(self.since.map_or(Duration::ZERO, |since| since.elapsed()))
    }

    /// How soon the whole seconds that are left will change.
    pub fn next_second(self) -> Option<Duration> {
        let left = Some(self.left()).filter(|left| self.is_running() && !left.is_zero())?;
        Some(Duration::new(0, left.subsec_nanos()) + Duration::from_millis(1))
    }
}

impl TableState {
    /// The contest for which that side's player picks a team, if they do.
    pub fn pick_of(&self, side: Side) -> Option<Contest> {
        self.kind.contest().filter(|_| self.players[side].picks)
    }

    pub fn fight(&self) -> Option<&Arc<Fight>> {
        if let TablePhase::Fight(fight) = &self.phase { Some(fight) } else { None }
    }

    /// The fight that followed that many rematches, while the table still has it.
    pub fn fight_after(&self, rematches: u32) -> Option<&Arc<Fight>> {
        match self.rematches - rematches {
            0 => self.fight(),
            1 => self.previous.as_ref(),
            _ => None,
        }
    }
}
