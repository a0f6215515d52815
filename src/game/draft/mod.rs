//! The computer's choice of creatures, of their sets and of a lead. It knows no names: all follows
//! from the data, so it builds with a pack's content too.

mod fair;
mod merit;
#[cfg(test)]
mod tests;
mod worth;

pub use fair::{fair_foe, fairest};

use super::team::{self, Kit};
use crate::ai::Level;
use crate::battle::{Dice, Stream};
use crate::content::{Build, Catalogue};
use crate::matchup::compare;
use crate::model::{Rules, Scope};

/// What a spare attack must add to replace one of the set, which its pack chose with care.
const SWAP: f64 = 0.02;
/// How many items it looks at for one member.
const ITEM_LOOKS: usize = 8;
/// The merit of being ahead of one foe by a whole type factor.
const ADVANTAGE: f64 = 0.1;

/// Any creature that those rules deal and that is not taken.
pub fn any_free(catalogue: &Catalogue, rules: &Rules, taken: &[usize], dice: &mut Stream) -> usize {
    let mut free = catalogue.dealt_places(rules);
    free.retain(|place| !taken.contains(place));
    // The built-in roster alone outnumbers two full teams.
    free[dice.roll(free.len() as u32) as usize]
}

/// Builds teams as well as a level does.
pub struct Drafter<'a> {
    pub catalogue: &'a Catalogue,
    pub level: Level,
    pub dice: &'a mut Stream,
}

impl Drafter<'_> {
    /// Of a few creatures that neither team has, the best beside `own` and against `foes`. Looking
    /// at them all would make every team alike.
    pub fn pick(&mut self, own: &[Build], foes: &[usize]) -> Build {
        self.recruit(own, foes, foes)
    }

    /// Adds members up to `size`, none of them one of `taken`. Those that it has stay as they are.
    pub fn fill(&mut self, team: &mut Vec<Build>, size: usize, taken: &[usize]) {
        let given = team.len();
        while team.len() < size {
            team.push(self.recruit(team, taken, &[]));
        }
        (given..size).for_each(|member| self.outfit(team, member));
    }

    /// Chooses a member's attacks, item and ability to suit each other and the rest of the team.
    pub fn outfit(&mut self, team: &mut [Build], member: usize) {
        if self.level == Level::Random {
            return;
        }
        let catalogue = self.catalogue;
        let options = catalogue.options(team[member].creature);
        for spare in 0..options.attacks.len() {
            let now = team[member].clone();
            let slots = (0..now.attacks.len()).filter(|_| !now.attacks.contains(&spare));
            let swaps = slots.map(|slot| {
                let mut swapped = now.clone();
                swapped.attacks[slot] = spare;
                (swapped, SWAP)
            });
            self.choose(team, member, swaps.chain([(now.clone(), 0.0)]).collect());
        }
        let (now, all) = (team[member].clone(), catalogue.items());
        let seen =
            (0..ITEM_LOOKS.min(all.len())).map(|_| self.dice.roll(all.len() as u32) as usize);
        let free = seen.filter(|&item| team::holder(team, item).is_none()).chain(now.item);
        let holding =
            |at| (Build { item: Some(at), ..now.clone() }, worth::usual(catalogue, &all[at]));
        let choices = free.map(holding).collect();
        self.choose(team, member, choices);

        let now = team[member].clone();
        let having =
            |(at, it)| (Build { ability: Some(at), ..now.clone() }, worth::usual(catalogue, it));
        self.choose(team, member, options.abilities.iter().enumerate().map(having).collect());
    }

    fn recruit(&mut self, own: &[Build], taken: &[usize], foes: &[usize]) -> Build {
        let (catalogue, taken) = (self.catalogue, [&team::places(own), taken].concat());
        let looks = match self.level {
            Level::Random => 1,
            Level::Greedy => 2,
            Level::Tactician => 4,
            Level::Master => 7,
        };
        let judged = (0..looks).flat_map(|_| {
            let place = any_free(catalogue, catalogue.arena_rules(), &taken, self.dice);
            let (build, edge) = (newcomer(catalogue, own, place), edge(catalogue, place, foes));
            let others =
                (1..catalogue.options(place).abilities.len()).filter(|_| looks > 1).map(Some);
            let abilities: Vec<_> = [build.ability].into_iter().chain(others).collect();
            abilities.into_iter().map(move |ability| {
                let build = Build { ability, ..build.clone() };
                let team = [own, std::slice::from_ref(&build)].concat();
                // Only what it adds beyond its worth alone, or the bulkiest would be in every team.
                let alone = merit::of_members(catalogue, &team[own.len()..]);
                (merit::of(catalogue, &team) - alone + ADVANTAGE * edge, build)
            })
        });
        best(judged).expect("it looks at one or more")
    }

    /// Gives a member the best of these sets. Each comes with the usual worth of what is new in it.
    fn choose(&mut self, team: &mut [Build], member: usize, sets: Vec<(Build, f64)>) {
        // Content is about balanced, so what looks good everywhere is mostly a fault of the guess,
        // and most of the usual worth is taken off. Without that and the whims, some abilities and
        // items would never be met.
        let (discount, whim) = match self.level {
            Level::Random | Level::Greedy => (1.0, 0.14),
            Level::Tactician => (0.85, 0.08),
            Level::Master => (0.75, 0.04),
        };
        let is_open = sets.len() > 1;
        let judged = sets.into_iter().map(|(set, usual)| {
            team[member] = set.clone();
            let merit = if is_open { merit::of(self.catalogue, team) } else { 0.0 };
            (merit - discount * usual + whim * f64::from(self.dice.roll(100)) / 100.0, set)
        });
        if let Some(set) = best(judged) {
            team[member] = set;
        }
    }
}

/// A creature in its standard set. If the team has its item already, it takes a free one that suits it.
pub fn newcomer(catalogue: &Catalogue, team: &[Build], place: usize) -> Build {
    let standard = Build::standard(catalogue, place);
    let is_free = |item: &usize| team::holder(team, *item).is_none();
    if standard.item.as_ref().is_none_or(is_free) {
        return standard;
    }
    let holding = |item| Build { item, ..standard.clone() };
    let free = (0..catalogue.items().len()).filter(is_free).take(2 * ITEM_LOOKS);
    let fit = |item| {
        let usual = worth::usual(catalogue, &catalogue.items()[item]);
        (merit::of(catalogue, &[holding(Some(item))]) - usual, item)
    };
    holding(best(free.map(fit)))
}

/// Which of its team leads. It knows the other team, but not the other lead.
pub fn lead(level: Level, catalogue: &Catalogue, team: &[Build], foes: &[Build]) -> usize {
    let foes = team::places(foes);
    let judged = team.iter().enumerate().map(|(member, build)| {
        // A field or a trap does the most for a team when it comes first.
        let scopes = worth::caused(catalogue.arena_rules(), &Kit::of(catalogue, build));
        let prepares = scopes.iter().any(|status| status.scope != Scope::Creature);
        let bonus = if prepares { foes.len() as f64 / 2.0 } else { 0.0 };
        (edge(catalogue, build.creature, &foes) + bonus, member)
    });
    best(judged).filter(|_| level >= Level::Tactician).unwrap_or(0)
}

/// By how many type factors a creature is ahead of the foes.
fn edge(catalogue: &Catalogue, place: usize, foes: &[usize]) -> f64 {
    let typing = |&place: &usize| catalogue.creatures()[place].typing;
    let foes: Vec<_> = foes.iter().map(typing).collect();
    let outcome = compare(catalogue.chart(), &[typing(&place)], &foes);
    outcome.mine.value() - outcome.foe.value()
}

/// The first with the greatest merit.
fn best<T>(judged: impl Iterator<Item = (f64, T)>) -> Option<T> {
    judged.min_by(|(one, _), (other, _)| other.total_cmp(one)).map(|(_, choice)| choice)
}
