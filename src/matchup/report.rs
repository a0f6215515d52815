//! Why a matchup comes out as it does, and what would change it.

use std::cmp::Reverse;
use std::fmt;

use super::rule::Rule;
use super::species::SPECIES;
use super::{Kind, Kinds, Member, Outcome, Strength, Table};
use crate::model::{Factor, PerSide, Side, Type};

/// Two teams on one chart, to be asked questions. The first side is the user's.
#[derive(Clone, Debug)]
pub struct Report {
    table: Table,
    teams: PerSide<Vec<Member>>,
}

/// One strength less another. It displays exactly and with its sign, as `+2.25` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Margin {
    quarters: i64,
}

/// One member attacking another: a cell of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blow {
    /// The attacker's better type, if it has any.
    pub kind: Option<Kind>,
    /// What the blow is multiplied by.
    pub factor: Factor,
    /// The product behind it, as in `Water on Ground 2 x Rock 2 = 4`.
    pub working: String,
    /// The product for the attacker's other type, if it has two.
    pub other_working: Option<String>,
}

/// How a team stands against one type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// The type.
    pub kind: Kind,
    /// What each member takes from it.
    pub taken: Vec<Factor>,
    /// The members that take more than plain damage from it.
    pub weak: Vec<usize>,
    /// The members that take less, but some.
    pub resistant: Vec<usize>,
    /// The members that take none.
    pub immune: Vec<usize>,
    /// The members with a type that is super effective against it.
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

/// One of the user's members exchanged for another typing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    /// The member that leaves.
    pub member: usize,
    /// The typing that comes in.
    pub kinds: Kinds,
    /// Species of that typing.
    pub examples: Vec<&'static str>,
    /// How much the margin grows.
    pub gain: Margin,
    /// The strengths afterwards.
    pub outcome: Outcome,
}

impl Report {
    /// The members must come from a [`Dex`](super::Dex) with this table. A team may be empty.
    pub fn new(table: &Table, teams: PerSide<Vec<Member>>) -> Self {
        Self { table: table.clone(), teams }
    }

    /// The chart in use.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// A side's members.
    pub fn team(&self, side: Side) -> &[Member] {
        &self.teams[side]
    }

    /// Both strengths.
    pub fn outcome(&self) -> Outcome {
        self.table.outcome(&self.kinds(Side::First), &self.kinds(Side::Second))
    }

    /// The first strength less the second.
    pub fn margin(&self) -> Margin {
        Margin::of(self.outcome())
    }

    /// A row for each member of `side`, with its blow on each opposing member.
    pub fn grid(&self, side: Side) -> Vec<Vec<Blow>> {
        let row = |own: &Member| {
            self.teams[!side].iter().map(|foe| self.blow(own.kinds, foe.kinds)).collect()
        };
        self.teams[side].iter().map(row).collect()
    }

    /// How `side` stands against each type of the chart.
    pub fn coverage(&self, side: Side) -> Vec<Coverage> {
        let team = self.kinds(side);
        let who = |test: &dyn Fn(usize) -> bool| (0..team.len()).filter(|&at| test(at)).collect();
        let against = |kind: Kind| {
            let taken: Vec<_> = team.iter().map(|&own| self.table.against(kind, own)).collect();
            Coverage {
                kind,
                weak: who(&|at| taken[at] > Factor::NEUTRAL),
                resistant: who(&|at| Factor::IMMUNE < taken[at] && taken[at] < Factor::NEUTRAL),
                immune: who(&|at| taken[at] == Factor::IMMUNE),
                covered_by: who(&|at| self.table.best(team[at], kind.into()) > Factor::NEUTRAL),
                taken,
            }
        };
        self.table.kinds().map(against).collect()
    }

    /// The part of each member of `side`.
    pub fn contributions(&self, side: Side) -> Vec<Contribution> {
        let foes = self.kinds(!side);
        let part = |member: &Member| {
            let alone = self.table.outcome(&[member.kinds], &foes);
            Contribution { deals: alone.mine, takes: alone.foe }
        };
        self.teams[side].iter().map(part).collect()
    }

    /// The foe that deals most. A tie goes to the one that takes least, and then to the first.
    pub fn most_dangerous_foe(&self) -> Option<usize> {
        let foes = self.contributions(Side::Second);
        (0..foes.len()).min_by_key(|&at| (Reverse(foes[at].deals), foes[at].takes))
    }

    /// The user's member with the best net. A tie goes to the one that deals most, and then to the first.
    pub fn best_lead(&self) -> Option<usize> {
        let mine = self.contributions(Side::First);
        (0..mine.len()).min_by_key(|&at| Reverse((mine[at].net(), mine[at].deals)))
    }

    /// Every single replacement that improves the margin, the best first.
    pub fn replacements(&self) -> Vec<Replacement> {
        let (foes, before) = (self.kinds(Side::Second), self.margin());
        let mut found = Vec::new();
        for (kinds, examples) in self.candidates() {
            for member in 0..self.teams[Side::First].len() {
                let mut team = self.kinds(Side::First);
                team[member] = kinds;
                let outcome = self.table.outcome(&team, &foes);
                let gain = Margin { quarters: Margin::of(outcome).quarters - before.quarters };
                if gain.quarters > 0 {
                    let examples = examples.clone();
                    found.push(Replacement { member, kinds, examples, gain, outcome });
                }
            }
        }
        found.sort_by_key(|it| (Reverse(it.gain), it.member, Reverse(it.outcome.mine)));
        found
    }

    /// Each typing that some species has and the chart allows, and each type that only the chart has.
    fn candidates(&self) -> Vec<(Kinds, Vec<&'static str>)> {
        let mut candidates: Vec<(Kinds, Vec<_>)> = Vec::new();
        for form in SPECIES.forms.iter().filter(|form| form.is_example) {
            let Ok(kinds) = self.table.adopt(form.typing) else { continue };
            match candidates.iter_mut().find(|(known, _)| known.is_like(kinds)) {
                Some((_, examples)) => examples.push(form.name.as_str()),
                None => candidates.push((kinds, vec![form.name.as_str()])),
            }
        }
        let novel = self.table.kinds().filter(|&it| Type::from_name(self.table.name(it)).is_none());
        candidates.extend(novel.map(|kind| (kind.into(), Vec::new())));
        candidates
    }

    fn kinds(&self, side: Side) -> Vec<Kinds> {
        self.teams[side].iter().map(|member| member.kinds).collect()
    }

    fn blow(&self, attacker: Kinds, defender: Kinds) -> Blow {
        let factor = self.table.best(attacker, defender);
        let kind = attacker.iter().find(|&kind| self.table.against(kind, defender) == factor);
        let other = attacker.iter().find(|&other| Some(other) != kind);
        let working = |kind| self.working(kind, defender);
        Blow {
            kind,
            factor,
            working: kind.map_or_else(|| format!("typeless = {factor}"), working),
            other_working: other.map(working),
        }
    }

    fn working(&self, attacker: Kind, defender: Kinds) -> String {
        let table = &self.table;
        let cell = |kind| format!("{} {}", table.name(kind), table.single(attacker, kind));
        let cells = match defender.iter().collect::<Vec<_>>().as_slice() {
            [] => "typeless".to_owned(),
            &[only] => table.name(only).to_owned(),
            both => both.iter().copied().map(cell).collect::<Vec<_>>().join(" x "),
        };
        format!("{} on {cells} = {}", table.name(attacker), table.against(attacker, defender))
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
}

impl Margin {
    fn of(outcome: Outcome) -> Self {
        Self { quarters: i64::from(outcome.mine.quarters()) - i64::from(outcome.foe.quarters()) }
    }

    /// The margin as a number, which is exact.
    pub fn value(self) -> f64 {
        self.quarters as f64 / 4.0
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if self.quarters == 0 { "0".to_owned() } else { format!("{:+}", self.value()) })
    }
}
