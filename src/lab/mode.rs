use super::{Duels, Error, Experiment, Skirmishes, Tally};
use crate::ai::Strategy;
use crate::battle::DiceSeed;
use crate::game::Fight;

/// Either kind of fight, between players that the game knows by name.
#[derive(Clone, Debug)]
pub enum Mode {
    /// Duels or team battles.
    Duels(Box<Duels>),
    /// Skirmishes.
    Skirmishes(Skirmishes<Strategy>),
}

impl Mode {
    /// The fight of that seed, to watch.
    pub fn fight(&self, dice_seed: DiceSeed) -> Result<Fight, Error> {
        match self {
            Self::Duels(duels) => duels.fight(dice_seed).map(Fight::from),
            Self::Skirmishes(skirmishes) => skirmishes.fight(dice_seed).map(Fight::from),
        }
    }
}

impl Experiment for Mode {
    type Findings = Tally;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tally, Error> {
        match self {
            Self::Duels(duels) => duels.play(dice_seeds),
            Self::Skirmishes(skirmishes) => skirmishes.tally(dice_seeds),
        }
    }
}
