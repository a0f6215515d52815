//! A fight as people play it: who controls each side, its seed, and all that has happened so far.
//!
//! The screens, the plain mode, saves and the gauntlet all hold one of these. Cloning one is cheap
//! enough to hand it to another thread.

mod duel;
mod player;
mod skirmish;

pub use duel::{DuelGame, DuelStep};
pub use player::Player;
pub use skirmish::{SkirmishGame, SkirmishStep};

use crate::battle::{Fate, Outcome};

/// Either kind of fight.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    /// A duel or a team battle.
    Duel(Box<DuelGame>),
    /// A skirmish.
    Skirmish(Box<SkirmishGame>),
}

/// What a fight counts for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Occasion {
    /// A fight of its own, which counts in the records.
    #[default]
    Single,
    /// A retry from the middle of another fight, which counts for nothing.
    Practice,
    /// A stage of a gauntlet run.
    Run,
}

/// One action and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<A, E> {
    /// What was chosen.
    pub action: A,
    /// What happened.
    pub events: Vec<E>,
}

impl Game {
    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Duel(game) => game.battle().outcome(),
            Self::Skirmish(game) => game.skirmish().outcome(),
        }
    }

    /// The fight's dice.
    pub fn fate(&self) -> Fate {
        match self {
            Self::Duel(game) => game.fate(),
            Self::Skirmish(game) => game.fate(),
        }
    }

    /// What the fight counts for.
    pub fn occasion(&self) -> Occasion {
        match self {
            Self::Duel(game) => game.occasion,
            Self::Skirmish(game) => game.occasion,
        }
    }
}

impl From<DuelGame> for Game {
    fn from(game: DuelGame) -> Self {
        Self::Duel(Box::new(game))
    }
}

impl From<SkirmishGame> for Game {
    fn from(game: SkirmishGame) -> Self {
        Self::Skirmish(Box::new(game))
    }
}
