use std::fmt;

use crate::ai::Strategy;

/// Who makes a side's choices: a person, or the computer with a level or a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player<C> {
    /// A person.
    Human,
    /// The computer, with its level or strategy.
    Computer(C),
}

impl<C> Player<C> {
    pub const fn is_human(&self) -> bool {
        matches!(self, Self::Human)
    }
}

impl<C: fmt::Display> fmt::Display for Player<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(way) => way.fmt(f),
        }
    }
}

impl Player<Strategy> {
    /// Every strategy, and then a person.
    pub fn all() -> Vec<Self> {
        Strategy::ALL.iter().copied().map(Self::Computer).chain([Self::Human]).collect()
    }
}
