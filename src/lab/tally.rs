use std::ops::AddAssign;

use super::Estimate;
use crate::battle::Outcome;
use crate::model::{PerSide, Side, Span};

/// The results and lengths of many battles, in whole numbers, so that tallies add up exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Wins by the side that opened, then by the side that won.
    wins: PerSide<PerSide<u64>>,
    lengths: Vec<u64>,
}

impl Tally {
    /// Counts one battle, in which `opener` moved first. The tally keeps a counter for every
    /// length up to the longest, so `turns` should be a length that a fight can have.
    #[inline]
    pub fn record(&mut self, outcome: Outcome, opener: Side, turns: u32) {
        if let Some(winner) = outcome.winner() {
            self.wins[opener][winner] += 1;
        }
        let turns = turns as usize;
        if turns >= self.lengths.len() {
            self.lengths.resize(turns + 1, 0);
        }
        self.lengths[turns] += 1;
    }

    /// How many battles were counted.
    pub fn battles(&self) -> u64 {
        self.lengths.iter().sum()
    }

    /// How many that side won.
    pub fn wins(&self, side: Side) -> u64 {
        self.wins.0.iter().map(|wins| wins[side]).sum()
    }

    /// How many were won by the side that moved first.
    pub fn opener_wins(&self) -> u64 {
        Side::BOTH.map(|side| self.wins[side][side]).iter().sum()
    }

    /// How many nobody won.
    pub fn draws(&self) -> u64 {
        self.battles() - self.wins(Side::First) - self.wins(Side::Second)
    }

    /// The turns of all battles together. A skirmish counts rounds.
    pub fn turns(&self) -> u64 {
        self.lengths().map(|(turns, battles)| u64::from(turns) * battles).sum()
    }

    /// Each length that occurred, shortest first, with the number of battles that had it.
    pub fn lengths(&self) -> impl Iterator<Item = (u32, u64)> + Clone {
        (0..).zip(self.lengths.iter().copied()).filter(|&(_, battles)| battles > 0)
    }

    /// The lengths in at most `bins` spans of equal width, with the number of battles in each.
    /// The last span stretches over the rare battles that are far longer than the rest.
    pub(crate) fn histogram(&self, bins: u32) -> Vec<(Span, u64)> {
        let (Some((shortest, _)), Some((longest, _))) =
            (self.lengths().next(), self.lengths().last())
        else {
            return Vec::new();
        };
        let usual = self.longest_usual();
        let width = (usual - shortest + 1).div_ceil(bins.max(1));
        let bin = |low: u32| {
            let high = if low + width > usual { longest } else { low + width - 1 };
            (Span::new(low, high), self.lengths[low as usize..=high as usize].iter().sum())
        };
        (shortest..=usual).step_by(width as usize).map(bin).collect()
    }

    /// The length that only one battle in 500 exceeds.
    fn longest_usual(&self) -> u32 {
        let (mut longer, rare) = (self.battles(), self.battles() / 500);
        let last = self.lengths().find(|&(_, battles)| {
            longer -= battles;
            longer <= rare
        });
        last.map_or(0, |(turns, _)| turns)
    }

    /// The share of the battles that a side won.
    pub fn win_rate(&self, side: Side) -> Estimate {
        Estimate::rate(self.wins(side), self.battles())
    }

    /// The mean length of a battle.
    pub fn mean_turns(&self) -> Estimate {
        let squares =
            self.lengths().map(|(turns, battles)| f64::from(turns).powi(2) * battles as f64);
        Estimate::mean(self.battles(), self.turns() as f64, squares.sum())
    }
}

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        for opener in Side::BOTH {
            for winner in Side::BOTH {
                self.wins[opener][winner] += other.wins[opener][winner];
            }
        }
        add_each(&mut self.lengths, &other.lengths);
    }
}

/// Adds two lists place by place. The shorter one counts as padded with defaults.
pub(super) fn add_each<T: Default + for<'a> AddAssign<&'a T>>(sums: &mut Vec<T>, more: &[T]) {
    sums.resize_with(sums.len().max(more.len()), T::default);
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}
