//! How the player has played: the rating, and the latest of their own fights with their findings.

#[cfg(test)]
pub mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Found, History, Host, Job};
use crate::record::{Digest, Findings, Rating, ReasonKind, Review};
use crate::text::printable_path;

/// A longer fight would keep the rest waiting for its review.
const MOST_TURNS: u32 = 500;

#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// At most [`Profile::LATEST`], the latest first.
    pub fights: Vec<OwnFight>,
    /// How many own fights there are in all.
    pub total: usize,
    pub rating: Option<Rating>,
    /// `None` until a puzzle has been tried.
    pub puzzles: Option<PuzzleStanding>,
    /// What the player should be told of the files.
    pub notices: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct OwnFight {
    pub file: Found,
    pub digest: Digest,
    /// `None` until it has been reviewed.
    pub findings: Option<Findings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PuzzleStanding {
    pub rating: u32,
    /// In days.
    pub streak: u32,
}

/// The slips of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub kind: ReasonKind,
    pub count: u32,
    /// The win chance that they gave away together.
    pub loss: f64,
}

impl Profile {
    /// How many fights are reviewed, which bounds the work and the file.
    pub const LATEST: usize = 50;
    /// Of how many fights the trend is the mean.
    pub const TREND: usize = 5;

    /// Waits for the store, and reviews nothing. While replays are read for the first time,
    /// `progress` sees the profile grow, and stops it by answering `false`.
    pub fn load(host: &Host, mut progress: impl FnMut(Self) -> bool) -> Self {
        // A fight that has just ended may still be on its way to the store.
        host.flush();
        host.store.file_finished_saves();
        let mut notices = Vec::new();
        let kept = host.store.findings().map_err(|it| notices.push(it)).unwrap_or_default();
        let puzzles = host.store.puzzle_progress().map_err(|it| notices.push(it)).ok();
        let puzzles = puzzles
            .filter(|it| it.tried() > 0)
            .map(|it| PuzzleStanding { rating: it.rating(), streak: it.streak(host.clock.day()) });
        let of = |history: &History| {
            let own: Vec<_> = history.games().into_iter().filter(|it| it.1.own).collect();
            let fight = |&(file, digest): &(&Found, &Digest)| OwnFight {
                file: file.clone(),
                digest: digest.clone(),
                findings: kept.of(file),
            };
            let short = own.iter().filter(|it| it.1.turns <= MOST_TURNS);
            Self {
                fights: short.take(Self::LATEST).map(fight).collect(),
                total: own.len(),
                rating: Rating::of(own.iter().map(|it| it.1)),
                puzzles,
                notices: Vec::new(),
            }
        };
        let profile = of(&History::load(&host.store, |so_far| progress(of(so_far))));
        Self { notices, ..profile }
    }

    pub fn is_empty(&self) -> bool {
        self.total == 0 && self.puzzles.is_none()
    }

    pub fn unreviewed(&self) -> usize {
        self.fights.iter().filter(|fight| fight.findings.is_none()).count()
    }

    /// Reviews the latest fight that has no findings, and stores them. `progress` hears what share
    /// of it is done, and cancels it by answering `false`. Returns whether one fight fewer is left.
    pub fn review_next(&mut self, host: &Host, progress: impl Fn(f64) -> bool + Sync) -> bool {
        let Some(next) = self.fights.iter().position(|it| it.findings.is_none()) else {
            return false;
        };
        let file = self.fights[next].file.clone();
        let mut fight = match host.store.record(&file.path) {
            Ok(record) => record.fight,
            Err(error) => {
                self.notices.push(error.in_brief());
                self.fights.remove(next);
                return true;
            }
        };
        fight.use_solver(&host.solver);
        let positions = (fight.step_count() + 1) as f64;
        let Some(review) = Review::of(&fight, |done| progress(done as f64 / positions)) else {
            return false;
        };
        let findings = self.fights[next].findings.insert(Findings::of(&review)).clone();
        let all: Vec<_> = self.fights.iter().map(|fight| fight.file.clone()).collect();
        let notice = match host
            .with_store(move |store| store.keep_findings(&file, &findings, &all))
            .wait()
        {
            Ok(kept) => {
                kept.map(|it| format!("The damaged findings are kept as {}", printable_path(&it)))
            }
            Err(error) => Some(format!("The findings were not saved: {error}")),
        };
        self.notices.extend(notice.filter(|it| !self.notices.contains(it)));
        true
    }

    /// As [`review_next`](Self::review_next), on a worker.
    pub fn start_review(mut self, host: &Host) -> Job<Self, f64> {
        let own_host = host.clone();
        host.work(move |task| {
            self.review_next(&own_host, |share| {
                task.report(share);
                !task.is_cancelled()
            });
            self
        })
    }

    /// The fights that have an accuracy, each with it, the earliest first.
    pub fn accuracies(&self) -> Vec<(&OwnFight, f64)> {
        let fights = self.fights.iter().rev();
        fights.filter_map(|fight| Some((fight, fight.findings.as_ref()?.accuracy?))).collect()
    }

    /// The mean of the fights' accuracies.
    pub fn accuracy(&self) -> Option<f64> {
        mean(&self.accuracies())
    }

    /// For each of the [accuracies](Self::accuracies), the mean of the few up to it.
    pub fn trend(&self) -> Vec<f64> {
        let all = self.accuracies();
        (1..=all.len()).filter_map(|end| mean(&all[end.saturating_sub(Self::TREND)..end])).collect()
    }

    /// The commonest first. Slips with no known cause are no habit.
    pub fn habits(&self) -> Vec<Habit> {
        let mut habits = BTreeMap::new();
        let findings = self.fights.iter().flat_map(|fight| &fight.findings);
        for slip in findings.flat_map(|it| &it.slips).filter(|it| it.kind != ReasonKind::Other) {
            let habit =
                habits.entry(slip.kind).or_insert(Habit { kind: slip.kind, count: 0, loss: 0.0 });
            (habit.count, habit.loss) = (habit.count + 1, habit.loss + slip.loss);
        }
        let mut habits: Vec<_> = habits.into_values().collect();
        // The bits of floats that are not negative sort as the floats do.
        habits.sort_by_key(|habit| Reverse((habit.count, habit.loss.to_bits())));
        habits
    }
}

fn mean(fights: &[(&OwnFight, f64)]) -> Option<f64> {
    (!fights.is_empty()).then(|| fights.iter().map(|it| it.1).sum::<f64>() / fights.len() as f64)
}
