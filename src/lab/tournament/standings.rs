use std::cmp::Reverse;
use std::ops::AddAssign;

use crate::battle::Outcome;
use crate::lab::Estimate;
use crate::lab::tally::add_each;
use crate::model::{PerSide, Side};

/// The results of a tournament so far. A win is two points, and a draw one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    rounds: u64,
    /// The most points that one entrant can have.
    possible: u64,
    entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Entrant {
    points: u64,
    /// The sum of the squares of its points in each round.
    squares: u64,
    against: Vec<Score>,
}

/// How one entrant fared against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Standings {
    pub(super) fn among(entrants: usize) -> Self {
        let entrant = Entrant { against: vec![Score::default(); entrants], ..Entrant::default() };
        Self { entrants: vec![entrant; entrants], ..Self::default() }
    }

    pub(super) fn record(&mut self, pair: PerSide<usize>, outcome: Outcome) {
        for side in Side::BOTH {
            let score = &mut self.entrants[pair[side]].against[pair[!side]];
            match outcome.winner() {
                Some(winner) if winner == side => score.wins += 1,
                Some(_) => score.losses += 1,
                None => score.draws += 1,
            }
        }
    }

    pub(super) fn end_round(&mut self, points: &[u64], possible: u64) {
        self.rounds += 1;
        self.possible += possible;
        for (entrant, points) in self.entrants.iter_mut().zip(points) {
            entrant.points += points;
            entrant.squares += points * points;
        }
    }

    /// How `one` fared against `other`.
    pub fn score(&self, one: usize, other: usize) -> Score {
        self.entrants.get(one).and_then(|one| one.against.get(other)).copied().unwrap_or_default()
    }

    /// An entrant's share of the points that it could have.
    ///
    /// The battles of a round share their dice, so the interval comes from how whole rounds vary.
    /// It is never narrower than that of as many unrelated battles.
    pub fn rate(&self, entrant: usize) -> Estimate {
        let Some(entrant) = self.entrants.get(entrant).filter(|_| self.rounds > 0) else {
            return Estimate::rate(0, 0);
        };
        let unrelated =
            Estimate::share(entrant.points as f64 / self.possible as f64, self.possible / 2);
        let rounds = Estimate::mean(self.rounds, entrant.points as f64, entrant.squares as f64);
        let per_round = (self.possible / self.rounds) as f64;
        Estimate {
            low: unrelated.low.min(rounds.low / per_round),
            high: unrelated.high.max(rounds.high / per_round).min(1.0),
            ..unrelated
        }
    }

    /// The numbers of the tournament's `entrants`, the best first.
    pub fn ranking(&self, entrants: usize) -> Vec<usize> {
        let mut ranking: Vec<_> = (0..entrants).collect();
        ranking.sort_by_key(|&entrant| Reverse(self.entrants.get(entrant).map(|it| it.points)));
        ranking
    }
}

impl Score {
    pub fn battles(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the battles that were won, with a draw as half a win.
    pub fn rate(self) -> Estimate {
        Estimate::share(
            Estimate::rate(2 * self.wins + self.draws, 2 * self.battles()).value,
            self.battles(),
        )
    }

    /// The share of the battles that were won outright.
    pub fn win_share(self) -> f64 {
        Estimate::rate(self.wins, self.battles()).value
    }
}

impl AddAssign<&Self> for Standings {
    fn add_assign(&mut self, other: &Self) {
        self.rounds += other.rounds;
        self.possible += other.possible;
        add_each(&mut self.entrants, &other.entrants);
    }
}

impl AddAssign<&Self> for Entrant {
    fn add_assign(&mut self, other: &Self) {
        self.points += other.points;
        self.squares += other.squares;
        add_each(&mut self.against, &other.against);
    }
}

impl AddAssign<&Self> for Score {
    fn add_assign(&mut self, other: &Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}
