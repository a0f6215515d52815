use std::fmt;

use super::planner;
use crate::battle::Stream;
use crate::battle::skirmish::{
    LowestHealth, LowestTotal, RandomTarget, Skirmish, Targeting, WeakestWeapon,
};

/// The targeting strategies that the game knows by name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Any living enemy.
    Random,
    /// The least health.
    #[default]
    LowestHealth,
    /// The least health plus shield.
    LowestTotal,
    /// The least weapon damage.
    WeakestWeapon,
    /// The best prospects, found by playing the fight out many times.
    Planner,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] =
        &[Self::Random, Self::LowestHealth, Self::LowestTotal, Self::WeakestWeapon, Self::Planner];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::LowestHealth => "lowest-health",
            Self::LowestTotal => "lowest-total",
            Self::WeakestWeapon => "weakest-weapon",
            Self::Planner => "planner",
        }
    }

    /// The strategy of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }

    /// Why it picks its target, in a few words.
    pub(crate) const fn reason(self) -> &'static str {
        match self {
            Self::Random => "picked at random",
            Self::LowestHealth => "least health",
            Self::LowestTotal => "least health plus shield",
            Self::WeakestWeapon => "weakest weapon",
            Self::Planner => "best looking ahead",
        }
    }
}

impl Targeting for Strategy {
    #[inline]
    fn choose(&self, skirmish: &Skirmish, dice: &mut Stream) -> u8 {
        match self {
            Self::Random => RandomTarget.choose(skirmish, dice),
            Self::LowestHealth => LowestHealth.choose(skirmish, dice),
            Self::LowestTotal => LowestTotal.choose(skirmish, dice),
            Self::WeakestWeapon => WeakestWeapon.choose(skirmish, dice),
            Self::Planner => planner::choose(skirmish, dice),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
