use super::{Level, greedy, random};
use crate::battle::Stream;
use crate::battle::duel::{Action, Battle};
use crate::model::PerSide;

/// A level that does not look ahead, and is small enough to be compiled into the lab's inner loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuickLevel {
    Random,
    Greedy,
}

impl QuickLevel {
    /// Both levels, if both are quick levels.
    pub fn pair(levels: PerSide<Level>) -> Option<PerSide<Self>> {
        let [first, second] = levels.0.map(|level| match level {
            Level::Random => Some(Self::Random),
            Level::Greedy => Some(Self::Greedy),
            Level::Tactician | Level::Master => None,
        });
        Some(PerSide::new(first?, second?))
    }

    /// The same as [`Level::choose`].
    #[inline(always)]
    pub fn choose<const CLASSIC: bool>(
        self,
        battle: &Battle<CLASSIC>,
        dice: &mut Stream,
    ) -> Action {
        match self {
            Self::Random => random::choose(battle, dice),
            Self::Greedy => greedy::choose(battle),
        }
    }
}
