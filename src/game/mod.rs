//! A fight as people play it: who controls each side, its seed, and all that has happened so far.
//!
//! The screens, the plain mode, saves and the gauntlet all hold one of these. Cloning one is cheap
//! enough to hand it to another thread.

mod duel;
mod player;
mod skirmish;

pub use duel::{DuelFight, DuelStep};
pub use player::{Player, lone_human};
pub use skirmish::{SkirmishFight, SkirmishStep};

use crate::battle::{DiceSeed, Outcome};
use crate::model::Side;

/// Either kind of fight.
#[derive(Clone, Debug, PartialEq)]
pub enum Fight {
    /// A duel or a team battle.
    Duel(Box<DuelFight>),
    /// A skirmish.
    Skirmish(Box<SkirmishFight>),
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

impl Fight {
    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Duel(fight) => fight.battle().outcome(),
            Self::Skirmish(fight) => fight.skirmish().outcome(),
        }
    }

    /// The fight's dice.
    pub fn dice_seed(&self) -> DiceSeed {
        match self {
            Self::Duel(fight) => fight.dice_seed(),
            Self::Skirmish(fight) => fight.dice_seed(),
        }
    }

    /// What the fight counts for.
    pub fn occasion(&self) -> Occasion {
        match self {
            Self::Duel(fight) => fight.occasion,
            Self::Skirmish(fight) => fight.occasion,
        }
    }

    /// How many actions or rounds have been played.
    pub fn step_count(&self) -> usize {
        match self {
            Self::Duel(fight) => fight.steps().len(),
            Self::Skirmish(fight) => fight.steps().len(),
        }
    }

    /// Whether a person has any part in it.
    pub fn has_human(&self) -> bool {
        match self {
            Self::Duel(fight) => fight.has_human(),
            Self::Skirmish(fight) => fight.has_human(),
        }
    }

    /// The side of the one person who plays against the computer. A skirmish is a person's if
    /// they picked at least half of the targets.
    pub fn lone_human(&self) -> Option<Side> {
        match self {
            Self::Duel(fight) => lone_human(fight.players),
            Self::Skirmish(fight) => {
                let mostly = fight.rounds_by_hand * 2 >= fight.skirmish().rounds();
                (fight.has_human() && mostly).then_some(Side::First)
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
    pub fn taken_over(&self, steps: usize, side: Side, dice_seed: DiceSeed) -> Self {
        match self {
            Self::Duel(fight) => {
                let mut practice = fight.practice(steps, dice_seed);
                practice.players[side] = Player::Human;
                practice.into()
            }
            Self::Skirmish(fight) => {
                let mut practice = fight.practice(steps, dice_seed);
                practice.player = Player::Human;
                practice.into()
            }
        }
    }
}

impl From<DuelFight> for Fight {
    fn from(fight: DuelFight) -> Self {
        Self::Duel(Box::new(fight))
    }
}

impl From<SkirmishFight> for Fight {
    fn from(fight: SkirmishFight) -> Self {
        Self::Skirmish(Box::new(fight))
    }
}
