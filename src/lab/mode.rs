use super::{Duels, Error, Experiment, Skirmishes, Tally};
use crate::ai::Strategy;
use crate::battle::Fate;
use crate::game::Game;

/// Either kind of fight, between players that the game knows by name.
#[derive(Clone, Debug)]
pub enum Mode {
    /// Duels or team battles.
    Duels(Box<Duels>),
    /// Skirmishes.
    Skirmishes(Skirmishes<Strategy>),
}

impl Mode {
    /// The fight of that fate, to watch.
    pub fn game(&self, fate: Fate) -> Result<Game, Error> {
        match self {
            Self::Duels(duels) => duels.game(fate).map(Game::from),
            Self::Skirmishes(skirmishes) => skirmishes.game(fate).map(Game::from),
        }
    }
}

impl Experiment for Mode {
    type Findings = Tally;

    fn play(&self, fates: impl Iterator<Item = Fate>) -> Result<Tally, Error> {
        match self {
            Self::Duels(duels) => duels.play(fates),
            Self::Skirmishes(skirmishes) => skirmishes.play(fates),
        }
    }
}
