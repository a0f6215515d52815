use std::fmt;

use super::{Solver, greedy, master, random, tactician};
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
    /// The action whose outcomes look best one turn ahead, or a few in a classic duel.
    Tactician,
    /// Near-perfect play in a classic duel, and a search of several turns under arena rules.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Greedy, Self::Tactician, Self::Master];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Tactician => "tactician",
            Self::Master => "master",
        }
    }

    /// The level of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// One plain line for a menu.
    pub(crate) const fn description(self) -> &'static str {
        match self {
            Self::Random => "Picks any attack that it can pay for.",
            Self::Greedy => "Hits as hard as it can, and never plans ahead.",
            Self::Tactician => "Weighs types, energy and effects, and looks a little ahead.",
            Self::Master => "Plans several turns ahead. Near perfect in a classic duel.",
        }
    }

    /// The mover's action in a battle that goes on. Only `master` uses the solver.
    #[inline]
    pub fn choose(self, battle: &Battle, solver: &Solver, dice: &mut Stream) -> Action {
        match self {
            Self::Random => random::choose(battle, dice),
            Self::Greedy => greedy::choose(battle),
            Self::Tactician => tactician::choose(battle),
            Self::Master => master::choose(battle, solver),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
