use std::cmp::Reverse;
use std::fmt;

use super::habits::Habits;
use super::planner;
use crate::battle::Stream;
use crate::battle::skirmish::{
    LowestHealth, LowestTotal, RandomTarget, Skirmish, Targeting, WeakestWeapon, Who,
};
use crate::model::SkirmishRules;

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
    /// An enemy that heals, covers or spurs others; or else the least health plus shield.
    SupportFirst,
    /// An enemy that strikes unprovoked; or else the least health plus shield.
    ArchersFirst,
    /// Where the weapon in hand takes the most health.
    BestBlow,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::LowestHealth,
        Self::LowestTotal,
        Self::WeakestWeapon,
        Self::SupportFirst,
        Self::ArchersFirst,
        Self::BestBlow,
        Self::Planner,
    ];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::LowestHealth => "lowest-health",
            Self::LowestTotal => "lowest-total",
            Self::WeakestWeapon => "weakest-weapon",
            Self::SupportFirst => "support-first",
            Self::ArchersFirst => "archers-first",
            Self::BestBlow => "best-blow",
            Self::Planner => "planner",
        }
    }

    /// False for one that looks for a role which no enemy has, and so is only `lowest-total`.
    pub(crate) fn is_in_play(self, rules: &SkirmishRules) -> bool {
        let mut habits = (0..rules.enemies as u8).map(|enemy| Habits::of(rules.role_of(enemy)));
        match self {
            Self::SupportFirst => habits.any(|it| it.supports()),
            Self::ArchersFirst => habits.any(|it| it.shoots > 0.0),
            _ => true,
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
            Self::SupportFirst => "support, then frailest",
            Self::ArchersFirst => "archers, then frailest",
            Self::BestBlow => "most health taken",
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
            Self::SupportFirst => frailest_among(skirmish, Habits::supports),
            Self::ArchersFirst => frailest_among(skirmish, |habits| habits.shoots > 0.0),
            Self::BestBlow => best_blow(skirmish),
            Self::Planner => planner::choose(skirmish, dice),
        }
    }
}

/// The least health plus shield among the enemies whose role is such, or else among all.
#[inline(never)]
fn frailest_among(skirmish: &Skirmish, is_such: fn(&Habits) -> bool) -> u8 {
    skirmish.least(|enemy| {
        let is_wanted = is_such(&Habits::of(skirmish.trait_of(enemy)));
        (!is_wanted, skirmish.combatant(enemy).vitals.total())
    })
}

/// The most health taken, with what splashes on others; on a tie, the least health plus shield.
#[inline(never)]
fn best_blow(skirmish: &Skirmish) -> u8 {
    let taken = |enemy| skirmish.forecast(enemy).map_or(0, |it| it.blow.lost + it.splash);
    let rank =
        |&enemy: &u8| (Reverse(taken(enemy)), skirmish.combatant(Who::Enemy(enemy)).vitals.total());
    skirmish.living().iter().copied().min_by_key(rank).unwrap_or(0)
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
