use std::fmt;

use super::{greedy, random};
use crate::battle::Stream;
use crate::battle::duel::{Action, Battle};

/// How well the computer plays a duel or a team battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any affordable attack.
    Random,
    /// The affordable attack with the highest expected damage.
    Greedy,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Greedy];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
        }
    }

    /// The level of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// One plain line for a menu.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Random => "Picks any attack that it can pay for.",
            Self::Greedy => "Hits as hard as it can, and never plans ahead.",
        }
    }

    /// The mover's action in a battle that goes on.
    #[inline]
    pub fn choose(self, battle: &Battle, dice: &mut Stream) -> Action {
        match self {
            Self::Random => random::choose(battle, dice),
            Self::Greedy => greedy::choose(battle),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
