//! Why a matchup comes out as it does.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Sub;

use super::multiplier::PARTS;
use super::{Blow, Dex, Kind, Member, Multiplier, Outcome, Scoring, Strength, Table};
use crate::model::{PerSide, Side};

/// Two teams on one chart, or one team alone, to be asked questions. The first side is the user's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    table: Table,
    scoring: Scoring,
    teams: PerSide<Vec<Member>>,
}

/// One strength less another. It displays exactly and with its sign, as `+2.25` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Margin {
    parts: i64,
}

/// How a team stands against one type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// The type.
    pub kind: Kind,
    /// What each member takes from it.
    pub taken: Vec<Multiplier>,
    /// The members that take more than plain damage from it.
    pub weak: Vec<usize>,
    /// The members that take less, but some.
    pub resistant: Vec<usize>,
    /// The members that take none.
    pub immune: Vec<usize>,
    /// The members with an attack that is super effective against it.
    pub covered_by: Vec<usize>,
}

/// One member's part in both strengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contribution {
    /// What it adds to its own team's strength.
    pub deals: Strength,
    /// What it adds to the other team's.
    pub takes: Strength,
}

impl Report {
    /// The members must come from `dex`. A team may be empty.
    pub fn new(dex: &Dex, teams: PerSide<Vec<Member>>) -> Self {
        Self { table: dex.table().clone(), scoring: dex.scoring(), teams }
    }

    /// The chart in use.
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// A side's members.
    pub fn team(&self, side: Side) -> &[Member] {
        &self.teams[side]
    }

    /// Whether one side has no members.
    pub fn is_alone(&self) -> bool {
        self.teams.0.iter().any(Vec::is_empty)
    }

    /// The side that the advice is for: the user's, unless only the foe's is given.
    pub fn subject(&self) -> Side {
        if self.teams[Side::First].is_empty() { Side::Second } else { Side::First }
    }

    /// Both strengths.
    pub fn outcome(&self) -> Outcome {
        Contribution::total(&self.contributions(Side::First))
    }

    /// The first strength less the second.
    pub fn margin(&self) -> Margin {
        Margin::of(self.outcome())
    }

    /// A row for each member of `side`, with its blow on each opposing member.
    pub fn grid(&self, side: Side) -> Vec<Vec<Blow>> {
        let row =
            |own: &Member| self.teams[!side].iter().map(|foe| own.blow(&self.table, foe)).collect();
        self.teams[side].iter().map(row).collect()
    }

    /// How `side` stands against each type of the chart.
    pub fn coverage(&self, side: Side) -> Vec<Coverage> {
        let (table, team) = (&self.table, &self.teams[side]);
        let who = |test: &dyn Fn(usize) -> bool| (0..team.len()).filter(|&at| test(at)).collect();
        let against = |kind: Kind| {
            let taken: Vec<_> = team.iter().map(|own| own.takes(table, Some(kind), &[])).collect();
            let (immune, neutral) = (Multiplier::IMMUNE, Multiplier::NEUTRAL);
            Coverage {
                kind,
                weak: who(&|at| taken[at] > neutral),
                resistant: who(&|at| immune < taken[at] && taken[at] < neutral),
                immune: who(&|at| taken[at] == immune),
                covered_by: who(&|at| team[at].covers(table, kind)),
                taken,
            }
        };
        table.kinds().map(against).collect()
    }

    /// The part of each member of `side`.
    pub fn contributions(&self, side: Side) -> Vec<Contribution> {
        self.teams[side].iter().map(|member| self.contribution(member, !side)).collect()
    }

    pub(super) fn contribution(&self, member: &Member, against: Side) -> Contribution {
        self.exchange(member, &self.teams[against])
    }

    /// The foe that deals most. A tie goes to the one that takes least, and then to the first.
    pub fn most_dangerous_foe(&self) -> Option<usize> {
        let foes = self.contributions(Side::Second);
        (0..foes.len()).min_by_key(|&at| (Reverse(foes[at].deals), foes[at].takes))
    }

    /// The user's member with the best net.
    pub fn best_lead(&self) -> Option<usize> {
        Some(self.best_against(&self.teams[Side::Second])?.0)
    }

    /// The user's member with the best net against one foe, and what passes between the two.
    pub fn best_answer(&self, foe: usize) -> Option<(usize, Contribution)> {
        self.best_against(self.teams[Side::Second].get(foe..=foe)?)
    }

    /// Whether every opposing member resists the best attack of a member, or is immune to it.
    pub fn is_resisted(&self, side: Side, member: &Member) -> bool {
        let is_wall = |foe| member.deals(&self.table, foe) < Multiplier::NEUTRAL;
        !self.is_alone() && self.teams[!side].iter().all(is_wall)
    }

    /// A tie goes to the one that deals most, and then to the first.
    fn best_against(&self, foes: &[Member]) -> Option<(usize, Contribution)> {
        let parts = self.teams[Side::First].iter().map(|own| self.exchange(own, foes));
        parts.enumerate().min_by_key(|(_, part)| Reverse((part.net(), part.deals)))
    }

    fn exchange(&self, own: &Member, foes: &[Member]) -> Contribution {
        Contribution {
            deals: Strength::of(foes.iter().map(|foe| own.deals(&self.table, foe))),
            takes: Strength::of(foes.iter().map(|foe| foe.deals(&self.table, own))),
        }
    }
}

impl Coverage {
    /// Whether two or more members are weak to the type.
    pub fn is_shared_weakness(&self) -> bool {
        self.weak.len() >= 2
    }

    /// Whether no member is super effective against the type.
    pub fn is_uncovered(&self) -> bool {
        self.covered_by.is_empty()
    }
}

impl Contribution {
    /// What the member deals less what it takes.
    pub fn net(self) -> Margin {
        Margin::of(Outcome { mine: self.deals, foe: self.takes })
    }

    pub(super) fn total(team: &[Self]) -> Outcome {
        Outcome {
            mine: Strength { parts: team.iter().map(|it| it.deals.parts).sum() },
            foe: Strength { parts: team.iter().map(|it| it.takes.parts).sum() },
        }
    }
}

impl Margin {
    pub(super) fn of(outcome: Outcome) -> Self {
        Self { parts: outcome.mine.parts - outcome.foe.parts }
    }

    pub(super) fn whole(count: usize) -> Self {
        Self { parts: count as i64 * i64::from(PARTS) }
    }

    /// The margin as a number, which is exact.
    pub fn value(self) -> f64 {
        self.parts as f64 / f64::from(PARTS)
    }
}

impl Sub for Margin {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { parts: self.parts - other.parts }
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if self.parts == 0 { "0".to_owned() } else { format!("{:+}", self.value()) })
    }
}
