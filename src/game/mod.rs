//! A fight as people play it: who controls each side, its seed, and all that has happened so far.

mod bot;
mod contest;
pub mod draft;
mod duel;
mod fight;
mod lesson;
mod player;
mod skirmish;
pub mod team;
mod threat;

pub use bot::Bot;
pub use contest::Contest;
pub use duel::{DuelFight, DuelStep};
pub use fight::Fight;
pub use lesson::{Coach, Lesson, Topic, Verdict, first_fight};
pub use player::Player;
pub use skirmish::{SkirmishFight, SkirmishStep};
pub use threat::{Supposing, Threat, on_turn_of, with_member_in};

use crate::battle::duel::Action;
use crate::battle::skirmish::Command;
use crate::model::Side;

/// Why a fight is played, which decides what its result counts for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Occasion {
    /// A fight of its own, which counts in the win records.
    #[default]
    Single,
    /// A retry from the middle of another fight, which counts for nothing.
    Practice,
    /// The first fight, which teaches as it is played.
    Lesson,
    /// A stage of a gauntlet run.
    Run,
    /// A fight between two people on a server, whose dice are the server's secret.
    Online,
}

/// How a side lost a fight that the rules had not ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forfeit {
    pub side: Side,
    pub cause: ForfeitCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForfeitCause {
    Resigned,
    /// Its clock ran out.
    Time,
    /// Its player left, and did not come back in time.
    Absent,
}

impl ForfeitCause {
    pub const ALL: [Self; 3] = [Self::Resigned, Self::Time, Self::Absent];

    /// Its word in files and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Resigned => "resigned",
            Self::Time => "time",
            Self::Absent => "absent",
        }
    }
}

impl Occasion {
    /// A rematch of practice is practice too, as its creatures may come from a run or from a
    /// stranger's file.
    const fn of_rematch(self) -> Self {
        if matches!(self, Self::Practice) { self } else { Self::Single }
    }
}

/// One action and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<A, E> {
    pub action: A,
    pub events: Vec<E>,
}

/// A choice in either kind of fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// In a duel or a team battle.
    Action(Action),
    /// The number of an enemy in a skirmish.
    Target(u8),
    /// What the horde's commander does between two rounds.
    Command(Command),
}

impl Choice {
    pub const fn action(self) -> Option<Action> {
        if let Self::Action(action) = self { Some(action) } else { None }
    }

    pub const fn target(self) -> Option<u8> {
        if let Self::Target(number) = self { Some(number) } else { None }
    }

    pub const fn command(self) -> Option<Command> {
        if let Self::Command(command) = self { Some(command) } else { None }
    }
}
