use std::ops::{AddAssign, Range};

use crate::battle::DiceSeed;
use crate::model::OutOfRange;

/// Something that can be played any number of times, each time with its own [`DiceSeed`].
pub trait Experiment: Sync {
    /// What is learnt. Adding up the findings of the parts of a series must give those of the whole.
    type Findings: Clone + Default + Send + for<'a> AddAssign<&'a Self::Findings>;

    /// Plays once for each seed. Taking many at a time lets it keep its memory between them.
    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Self::Findings, Error>;
}

impl<E: Experiment> Experiment for &E {
    type Findings = E::Findings;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Self::Findings, Error> {
        E::play(self, dice_seeds)
    }
}

/// Which battles to play. Battle `n` has the dice of [`DiceSeed::nth`]`(seed, n)`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series {
    /// The seed of the whole series.
    pub seed: u64,
    /// The numbers of its battles.
    pub numbers: Range<u64>,
}

impl Series {
    /// The first `battles` battles of a seed.
    pub const fn new(seed: u64, battles: u64) -> Self {
        Self { seed, numbers: 0..battles }
    }

    /// As many battles from number `first` on, as far as the numbers go.
    #[must_use]
    pub const fn starting_at(self, first: u64) -> Self {
        Self { seed: self.seed, numbers: first..first.saturating_add(self.battles()) }
    }

    /// How many battles it holds.
    pub const fn battles(&self) -> u64 {
        self.numbers.end.saturating_sub(self.numbers.start)
    }
}

/// Why an experiment could not be set up or finished.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The rules do not accept one of its numbers.
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    /// A player chose something that the rules refuse, such as an enemy that has fallen.
    #[error("choice {} in the battle of seed {seed} was refused: {reason}", step + 1)]
    #[non_exhaustive]
    Refused {
        /// The seed that gives this battle through [`DiceSeed::new`].
        seed: u64,
        /// How many choices came before it.
        step: u32,
        /// What the rules said.
        reason: String,
    },
    /// A bot, which only the game itself can run, crashed or broke the protocol.
    #[error("{reason}\nThat was in the battle of seed {seed}.")]
    #[non_exhaustive]
    Bot {
        /// The seed that gives this battle through [`DiceSeed::new`].
        seed: u64,
        /// What the bot did.
        reason: String,
    },
}

impl Error {
    #[cold]
    pub(crate) fn refused(dice_seed: DiceSeed, step: u32, reason: impl ToString) -> Self {
        Self::Refused { seed: dice_seed.seed(), step, reason: reason.to_string() }
    }
}
