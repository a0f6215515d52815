//! Plays a skirmish out many times after each of some choices.

use std::mem::take;

use super::allowance::Allowance;
use super::heuristic::Heuristic;
use super::tactic::{Cast, Tactic};
use crate::ai::commander::greedy;
use crate::battle::skirmish::{Command, Skirmish, Who};
use crate::battle::{Outcome, Stream};
use crate::model::{PerSide, Side};

/// The most work of one playout, as [`Skirmish::round_work`] counts it.
const PLAYOUT_WORK: u64 = 30_000;

/// Playouts from one position. Every plan meets the same dice, so that luck cancels between them.
pub(super) struct Playouts<'a> {
    start: &'a Skirmish,
    cast: &'a Cast,
    scratch: Skirmish,
    pub plans: Vec<Plan>,
    pub played: u32,
    pub work: u64,
    pub allowance: Allowance,
}

/// To make this choice and then let the hero follow this rule, and how that has gone.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub first: First,
    pub rule: Rule,
    pub wins: PerSide<u32>,
    /// The sum of its playouts' [`score`].
    pub score: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum First {
    Strike(u8),
    Command(Command),
}

/// How the hero picks its targets in a playout. A commander is `greedy` there.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    Plain(Heuristic),
    Full(Tactic),
}

impl<'a> Playouts<'a> {
    fn new(
        start: &'a Skirmish,
        cast: &'a Cast,
        plans: impl IntoIterator<Item = (First, Rule)>,
    ) -> Self {
        let plan = |(first, rule)| Plan { first, rule, wins: PerSide::default(), score: 0.0 };
        let plans = plans.into_iter().map(plan).collect();
        Self {
            start,
            cast,
            scratch: start.clone(),
            plans,
            played: 0,
            work: 0,
            allowance: Allowance::default(),
        }
    }

    /// The rule that serves the hero best from here.
    pub fn best_rule(
        start: &'a Skirmish,
        cast: &'a Cast,
        times: u32,
        work: u64,
        dice: &mut Stream,
    ) -> Rule {
        let rules = match start.is_plain() {
            true => Heuristic::ALL.map(Rule::Plain),
            false => Tactic::ALL.map(Rule::Full),
        };
        let plans = rules.map(|rule| (rule.choice(start, cast), rule));
        Self::new(start, cast, plans).winner(Side::First, times, work, dice).rule
    }

    /// Every choice of the side whose turn it is, with the one that a playout would make first.
    pub fn of_choices(start: &'a Skirmish, cast: &'a Cast, rule: Rule) -> Self {
        let choices: Vec<_> = if start.awaits_command() {
            let (mut commands, favourite) = (start.commands(), greedy(start));
            commands.sort_by_key(|&command| command != favourite);
            commands.into_iter().map(First::Command).collect()
        } else {
            let mut targets = start.living().to_vec();
            match rule {
                Rule::Plain(heuristic) => {
                    let price = heuristic.prices(start);
                    targets.sort_by_key(|&target| price(Who::Enemy(target)));
                }
                Rule::Full(tactic) => {
                    let price = tactic.prices(start, cast);
                    targets.sort_by_cached_key(|&target| price(target));
                }
            }
            targets.into_iter().map(First::Strike).collect()
        };
        Self::new(start, cast, choices.into_iter().map(|first| (first, rule)))
    }

    /// Plays each plan `times` over and drops the half that is worse for `side`, until one plan is left.
    pub fn winner(mut self, side: Side, times: u32, work: u64, dice: &mut Stream) -> Plan {
        while self.plans.len() > 1 {
            self.play(times, self.work + work, dice);
            self.rank(side);
            self.plans.truncate(self.plans.len().div_ceil(2));
        }
        self.plans[0]
    }

    /// Plays each plan out `times` times, or fewer if the work done reaches `most_work`.
    pub fn play(&mut self, times: u32, most_work: u64, dice: &mut Stream) {
        for _ in 0..times {
            let (seed, lent) = (dice.word(), self.allowance.health(self.played));
            for plan in &mut self.plans {
                self.scratch.clone_from(self.start);
                self.work += match (plan.first, plan.rule) {
                    (First::Strike(target), Rule::Plain(heuristic)) => {
                        play_plain(&mut self.scratch, target, heuristic, seed, lent)
                    }
                    (first, rule) => {
                        play_out(&mut self.scratch, self.cast, first, rule, seed, lent)
                    }
                };

                let score = score(&self.scratch);
                plan.score += score;
                let likely = if score > 0.0 { Side::First } else { Side::Second };
                if let Some(winner) = self.scratch.outcome().map_or(Some(likely), Outcome::winner) {
                    plan.wins[winner] += 1;
                }
            }
            self.played += 1;
            if self.work >= most_work {
                break;
            }
        }
    }

    /// Puts the plan that is best for `side` first.
    pub fn rank(&mut self, side: Side) {
        let worth = |plan: &Plan| if side == Side::First { plan.score } else { -plan.score };
        self.plans.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    }

    /// The greatest standard error of a plan's share of wins.
    pub fn error(&self) -> f64 {
        let played = f64::from(self.played);
        let error = |plan: &Plan| {
            // One more of each result keeps a short run of luck from looking certain.
            let share = (f64::from(plan.wins[Side::First]) + 1.0) / (played + 2.0);
            (share * (1.0 - share) / played.max(1.0)).sqrt()
        };
        self.plans.iter().map(error).fold(0.0, f64::max)
    }
}

impl Rule {
    /// What a playout does next, for whichever side's turn it is.
    fn choice(self, skirmish: &Skirmish, cast: &Cast) -> First {
        match self {
            _ if skirmish.awaits_command() => First::Command(greedy(skirmish)),
            Self::Plain(heuristic) => First::Strike(heuristic.target(skirmish)),
            Self::Full(tactic) => {
                let price = tactic.prices(skirmish, cast);
                let target = skirmish.living().iter().copied().min_by_key(|&it| price(it));
                First::Strike(target.unwrap_or(0))
            }
        }
    }
}

/// Follows the plan until the end or the limit of work. Returns the work.
///
/// Health is `lent` only after the first choice, so that it never hides a fatal one.
fn play_out(
    skirmish: &mut Skirmish,
    cast: &Cast,
    mut next: First,
    rule: Rule,
    seed: u64,
    mut lent: i32,
) -> u64 {
    let (mut seeds, mut work) = (Stream::new(seed), 0);
    loop {
        // Each round has dice of its own, so that playouts stay in step when one has fewer enemies.
        let is_played = match next {
            First::Strike(target) => {
                skirmish.apply(target, &mut Stream::new(seeds.word()), &mut ()).is_ok()
            }
            First::Command(command) => {
                skirmish.command(command, &mut Stream::new(!seeds.clone().word()), &mut ()).is_ok()
            }
        };
        work += if let First::Strike(_) = next { skirmish.round_work() } else { 1 };
        if !is_played || skirmish.outcome().is_some() || work >= PLAYOUT_WORK {
            return work;
        }
        skirmish.lend_hero_health(take(&mut lent));
        next = rule.choice(skirmish, cast);
    }
}

/// As [`play_out`], in the tight loop that a plain skirmish allows.
fn play_plain(
    skirmish: &mut Skirmish,
    mut target: u8,
    heuristic: Heuristic,
    seed: u64,
    mut lent: i32,
) -> u64 {
    let (mut seeds, mut work) = (Stream::new(seed), 0);
    while work < PLAYOUT_WORK
        && skirmish.apply_plain(target, &mut Stream::new(seeds.word()), &mut ()).is_ok()
    {
        work += skirmish.round_work();
        skirmish.lend_hero_health(take(&mut lent));
        target = heuristic.target(skirmish);
    }
    work
}

/// Above 0 if the hero has won or is ahead. A wider win or a narrower loss counts for more.
fn score(skirmish: &Skirmish) -> f64 {
    let left = |who| {
        let fighter = skirmish.combatant(who);
        f64::from(fighter.vitals.total()) / f64::from(fighter.full.total())
    };
    let enemies: f64 = skirmish.living().iter().map(|&number| left(Who::Enemy(number))).sum();
    let won = f64::from(skirmish.outcome() == Some(Outcome::Win(Side::First)));
    won / 3.0 + left(Who::Hero) - enemies / f64::from(skirmish.enemies())
}
