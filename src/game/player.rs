use std::fmt;

use super::Bot;
use crate::ai::Strategy;

/// Who makes a side's choices: a person, the computer with a level or a strategy, or a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player<C> {
    /// A person.
    Human,
    /// The computer, with its level or strategy.
    Computer(C),
    /// Someone's own program.
    Bot(Bot),
}

impl<C> Player<C> {
    pub const fn is_human(&self) -> bool {
        matches!(self, Self::Human)
    }

    pub const fn bot(&self) -> Option<Bot> {
        if let Self::Bot(bot) = self { Some(*bot) } else { None }
    }

    /// The level or the strategy, if it is the computer.
    pub fn computer(self) -> Option<C> {
        if let Self::Computer(way) = self { Some(way) } else { None }
    }
}

impl<C: fmt::Display> Player<C> {
    /// Its name, and for a bot also the command, which is for reports and never for files.
    pub fn as_typed(&self) -> String {
        self.bot().map_or_else(|| self.to_string(), Bot::as_typed)
    }
}

impl<C: fmt::Display> fmt::Display for Player<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(way) => way.fmt(f),
            Self::Bot(_) => f.pad(Bot::NAME),
        }
    }
}

impl Player<Strategy> {
    /// Every strategy, and then a person.
    pub fn all() -> Vec<Self> {
        Strategy::ALL.iter().copied().map(Self::Computer).chain([Self::Human]).collect()
    }
}
