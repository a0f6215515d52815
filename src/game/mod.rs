//! A fight as people play it: who controls each side, its seed, and all that has happened so far.
//!
//! The screens, the plain mode, saves and the gauntlet all hold one of these. Cloning one is cheap
//! enough to hand it to another thread.

mod duel;
mod player;
mod skirmish;

pub use duel::{DuelGame, DuelStep};
pub use player::{Player, lone_human};
pub use skirmish::{SkirmishGame, SkirmishStep};

use crate::battle::{Fate, Outcome};
use crate::model::Side;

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

impl Occasion {
    /// Practice stays practice, as its creatures may come from a run or from a stranger's file.
    const fn of_rematch(self) -> Self {
        if matches!(self, Self::Practice) { self } else { Self::Single }
    }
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

    /// How many actions or rounds have been played.
    pub fn step_count(&self) -> usize {
        match self {
            Self::Duel(game) => game.steps().len(),
            Self::Skirmish(game) => game.steps().len(),
        }
    }

    /// Whether a person has any part in it.
    pub fn has_human(&self) -> bool {
        match self {
            Self::Duel(game) => game.has_human(),
            Self::Skirmish(game) => game.has_human(),
        }
    }

    /// The side of the one person who plays against the computer. A skirmish is a person's if
    /// they picked at least half of the targets.
    pub fn lone_human(&self) -> Option<Side> {
        match self {
            Self::Duel(game) => lone_human(game.players),
            Self::Skirmish(game) => {
                let mostly = game.rounds_by_hand * 2 >= game.skirmish().rounds();
                (game.has_human() && mostly).then_some(Side::First)
            }
        }
    }

    /// The side for which results and chances are told: the person's, or else the first.
    pub fn viewpoint(&self) -> Side {
        self.lone_human().unwrap_or(Side::First)
    }

    /// A practice fight that goes on after the first `steps` actions with other dice, in which
    /// a person plays `side`.
    #[must_use]
    pub fn taken_over(&self, steps: usize, side: Side, fate: Fate) -> Self {
        match self {
            Self::Duel(game) => {
                let mut practice = game.practice(steps, fate);
                practice.players[side] = Player::Human;
                practice.into()
            }
            Self::Skirmish(game) => {
                let mut practice = game.practice(steps, fate);
                practice.player = Player::Human;
                practice.into()
            }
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
