//! The single changes that would most help a team, against a foe or alone.

use std::cmp::Reverse;

use super::report::{Contribution, Margin};
use super::species::SPECIES;
use super::{Kinds, Member, Multiplier, Outcome, Report};
use crate::model::limits::MAX_TEAM;
use crate::model::{Side, Type};

/// A member exchanged for another typing. The newcomer attacks with its own types.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    /// The member that leaves. For a team alone it can be the free place after the last.
    pub member: usize,
    /// The typing that comes in.
    pub kinds: Kinds,
    /// Species of that typing.
    pub examples: Vec<&'static str>,
    /// How much the margin grows, or how many flaws go.
    pub gain: Margin,
    pub after: After,
}

/// How things stand after a replacement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Against(Outcome),
    Alone(Flaws),
}

/// What is wrong with a team, whoever it meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flaws {
    /// How many types several members are weak to.
    pub shared: usize,
    /// How many types nobody is super effective against.
    pub uncovered: usize,
    /// One for each uncovered type, and for each member beyond the first that is weak to a type.
    count: usize,
    /// The weaknesses of all members less their resistances, which settles a tie.
    exposure: isize,
}

/// For each type, what a member takes from it and whether it covers it.
type Profile = Vec<(Multiplier, bool)>;

impl Report {
    /// Every single replacement that helps the [subject](Self::subject), the best first.
    pub fn replacements(&self) -> Vec<Replacement> {
        if self.is_alone() { self.mending_flaws() } else { self.widening_the_margin() }
    }

    /// The flaws of the [subject](Self::subject).
    pub fn flaws(&self) -> Flaws {
        self.flaws_of(&self.profiles())
    }

    fn widening_the_margin(&self) -> Vec<Replacement> {
        let (parts, before) = (self.contributions(Side::First), self.margin());
        let mut found = Vec::new();
        for (kinds, examples) in self.candidates() {
            let newcomer = self.contribution(&Member::new("", kinds), Side::Second);
            for member in 0..parts.len() {
                let mut parts = parts.clone();
                parts[member] = newcomer;
                let outcome = Contribution::total(&parts);
                let gain = Margin::of(outcome) - before;
                if gain > Margin::default() {
                    let (examples, after) = (examples.clone(), After::Against(outcome));
                    let rank = (Reverse(gain), member, Reverse(outcome.mine));
                    found.push((rank, Replacement { member, kinds, examples, gain, after }));
                }
            }
        }
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, replacement)| replacement).collect()
    }

    fn mending_flaws(&self) -> Vec<Replacement> {
        let (team, before) = (self.profiles(), self.flaws());
        let mut found = Vec::new();
        for (kinds, examples) in self.candidates() {
            let newcomer = self.profile(&Member::new("", kinds));
            for member in 0..(team.len() + 1).min(MAX_TEAM) {
                let mut changed = team.clone();
                changed.push(newcomer.clone());
                if member < team.len() {
                    changed.swap_remove(member);
                }
                let flaws = self.flaws_of(&changed);
                if flaws.count < before.count {
                    let gain = Margin::whole(before.count - flaws.count);
                    let (examples, after) = (examples.clone(), After::Alone(flaws));
                    let rank = (flaws.count, flaws.exposure, member);
                    found.push((rank, Replacement { member, kinds, examples, gain, after }));
                }
            }
        }
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, replacement)| replacement).collect()
    }

    fn profiles(&self) -> Vec<Profile> {
        self.team(self.subject()).iter().map(|member| self.profile(member)).collect()
    }

    fn profile(&self, member: &Member) -> Profile {
        let table = self.table();
        table
            .kinds()
            .map(|it| (member.takes(table, Some(it), &[]), member.covers(table, it)))
            .collect()
    }

    fn flaws_of(&self, team: &[Profile]) -> Flaws {
        let mut flaws = Flaws::default();
        for at in 0..self.table().kinds().count() {
            let leanings = team.iter().map(|member| member[at].0.cmp(&Multiplier::NEUTRAL));
            let weak = leanings.clone().filter(|leaning| leaning.is_gt()).count();
            let uncovered = usize::from(team.iter().all(|member| !member[at].1));
            flaws.shared += usize::from(weak > 1);
            flaws.uncovered += uncovered;
            flaws.count += weak.saturating_sub(1) + uncovered;
            flaws.exposure += leanings.map(|leaning| leaning as isize).sum::<isize>();
        }
        flaws
    }

    /// Each typing that some species has and the chart allows, and each type that only the chart has.
    fn candidates(&self) -> Vec<(Kinds, Vec<&'static str>)> {
        let (table, generation) = (self.table(), self.scoring().generation);
        let mut candidates: Vec<(Kinds, Vec<_>)> = Vec::new();
        for form in SPECIES.examples(generation.species_count()) {
            let typing = generation.typing(&form.name).unwrap_or(form.typing);
            let Ok(kinds) = table.adopt(typing) else { continue };
            match candidates.iter_mut().find(|(known, _)| known.is_like(kinds)) {
                Some((_, examples)) => examples.extend(form.is_example.then_some(&*form.name)),
                None => candidates.push((kinds, vec![form.name.as_str()])),
            }
        }
        let novel = table.kinds().filter(|&it| Type::from_name(table.name(it)).is_none());
        candidates.extend(novel.map(|kind| (kind.into(), Vec::new())));
        candidates
    }
}
