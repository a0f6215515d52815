//! What one player has done with the puzzles: their rating, their streak and what is solved.
//!
//! A day is a number of days since 1970-01-01 in UTC.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::{self, InvalidFile};
use crate::record::Rating;

const FORMAT: u32 = 1;
const FIRST_RATING: u32 = 1200;
const LOWEST_RATING: u32 = 100;
const HIGHEST_RATING: u32 = 4000;
/// The most that one answer moves a rating: twice as much while the rating is new.
const STAKE: f64 = 32.0;
const PROVISIONAL_TRIES: usize = 10;
/// Far more than any queue reaches back. The earliest are forgotten.
const MOST_MISTAKES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Progress {
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
    /// The first try at each puzzle, in the order of play.
    tries: Vec<FirstTry>,
    /// The days that count for a streak.
    days: Vec<u32>,
    /// The first answer to the latest daily puzzle that had one on its day.
    daily: Option<DailyTry>,
    /// The ids of the player's own mistakes that have been put right.
    mistakes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
struct FirstTry {
    id: String,
    right: bool,
    /// Whether this try or a later one was right.
    solved: bool,
    /// The player's rating after it.
    #[schemars(range(min = LOWEST_RATING, max = HIGHEST_RATING))]
    rating: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
struct DailyTry {
    day: u32,
    right: bool,
}

/// An answer to a puzzle of the book.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub id: &'a str,
    /// The puzzle's own rating.
    pub rating: u32,
    pub is_right: bool,
    pub day: u32,
    /// Whether it is that day's puzzle.
    pub is_daily: bool,
}

/// How far a player has got with one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Untried,
    Missed,
    /// After a miss.
    SolvedLater,
    Solved,
}

impl Status {
    pub fn is_solved(self) -> bool {
        self >= Self::SolvedLater
    }
}

impl Default for Progress {
    fn default() -> Self {
        let (tries, days, daily, mistakes) = Default::default();
        Self { format: FORMAT, tries, days, daily, mistakes }
    }
}

impl Progress {
    pub fn read(bytes: &[u8]) -> Result<Self, InvalidFile> {
        content::read(bytes, FORMAT)
    }

    pub fn to_json(&self) -> String {
        format!("{:#}\n", serde_json::json!(self))
    }

    /// Takes an answer in. Gives the change of rating, if it was the first try at its puzzle.
    pub fn enter(&mut self, attempt: Attempt) -> Option<i32> {
        let Attempt { id, rating, is_right: right, day, is_daily } = attempt;
        let is_days_first = is_daily && self.daily(day).is_none();
        if is_days_first {
            self.daily = Some(DailyTry { day, right });
        }
        let is_first = self.status(id) == Status::Untried;
        if right && (is_first || is_days_first) && !self.counts(day) {
            self.days.push(day);
        }
        if let Some(earlier) = self.tries.iter_mut().find(|it| it.id == id) {
            earlier.solved |= right;
            return None;
        }
        let (before, rating) = (self.rating(), self.rating_after(rating, right));
        self.tries.push(FirstTry { id: id.to_owned(), right, solved: right, rating });
        Some(rating as i32 - before as i32)
    }

    /// Elo's rule, as if the puzzle were an opponent. An answer is always worth a point.
    fn rating_after(&self, puzzle: u32, is_right: bool) -> u32 {
        let own = f64::from(self.rating());
        let expected = Rating::expected_score(own - f64::from(puzzle));
        let stake = if self.tried() < PROVISIONAL_TRIES { 2.0 * STAKE } else { STAKE };
        let change = stake * (f64::from(is_right) - expected);
        let change = change.abs().round().max(1.0).copysign(change);
        ((own + change) as u32).clamp(LOWEST_RATING, HIGHEST_RATING)
    }

    pub fn rating(&self) -> u32 {
        self.tries.last().map_or(FIRST_RATING, |it| it.rating)
    }

    /// The rating at the start, and after each first try.
    pub fn ratings(&self) -> Vec<u32> {
        [FIRST_RATING].into_iter().chain(self.tries.iter().map(|it| it.rating)).collect()
    }

    pub fn status(&self, id: &str) -> Status {
        match self.tries.iter().find(|it| it.id == id) {
            None => Status::Untried,
            Some(FirstTry { right: true, .. }) => Status::Solved,
            Some(FirstTry { solved: true, .. }) => Status::SolvedLater,
            Some(_) => Status::Missed,
        }
    }

    pub fn tried(&self) -> usize {
        self.tries.len()
    }

    /// The id of the latest puzzle that was new to the player.
    pub fn latest(&self) -> Option<&str> {
        self.tries.last().map(|it| it.id.as_str())
    }

    /// How many of the latest first tries were right, with no miss between them.
    pub fn right_in_a_row(&self) -> usize {
        self.tries.iter().rev().take_while(|it| it.right).count()
    }

    /// Whether the first answer to that day's puzzle was right, once there is one.
    pub fn daily(&self, day: u32) -> Option<bool> {
        self.daily.filter(|it| it.day == day).map(|it| it.right)
    }

    /// Whether a day counts for a streak.
    pub fn counts(&self, day: u32) -> bool {
        self.days.contains(&day)
    }

    /// The days in a row that count. Until `today` does, the row may end on the day before.
    pub fn streak(&self, today: u32) -> u32 {
        let days = (0..=today).rev().skip(usize::from(!self.counts(today)));
        days.take_while(|&day| self.counts(day)).count() as u32
    }

    pub fn is_put_right(&self, mistake: &str) -> bool {
        self.mistakes.iter().any(|id| id == mistake)
    }

    pub fn put_right(&mut self, mistake: &str) {
        if !self.is_put_right(mistake) {
            self.mistakes.push(mistake.to_owned());
        }
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn attempt(id: &str, is_right: bool, day: u32) -> Attempt<'_> {
        Attempt { id, rating: FIRST_RATING, is_right, day, is_daily: false }
    }

    fn daily(id: &str, is_right: bool, day: u32) -> Attempt<'_> {
        Attempt { is_daily: true, ..attempt(id, is_right, day) }
    }

    #[test]
    fn a_rating_moves_by_elos_rule_and_half_as_fast_after_ten_tries() {
        let change = |rating, is_right| {
            Progress::default().enter(Attempt { rating, ..attempt("a", is_right, 1) })
        };
        assert_eq!([change(1200, true), change(1200, false)], [Some(32), Some(-32)]);
        assert_eq!([change(1600, true), change(1600, false)], [Some(58), Some(-6)]);
        assert_eq!([change(100, true), change(3000, false)], [Some(1), Some(-1)]);

        let mut progress = Progress::default();
        let mut even = |id: u32| {
            let rating = progress.rating();
            progress.enter(Attempt { rating, ..attempt(&id.to_string(), true, 1) })
        };
        let changes: Vec<_> = (0..11).filter_map(&mut even).collect();
        assert_eq!(changes[9..], [32, 16]);
    }

    #[test]
    fn only_a_first_try_is_rated_or_keeps_a_streak() {
        let mut progress = Progress::default();
        progress.enter(attempt("a", false, 5));
        assert_eq!(progress.status("a"), Status::Missed);
        assert_eq!(progress.enter(attempt("a", true, 5)), None);
        assert_eq!(progress.enter(attempt("a", false, 5)), None);
        assert_eq!((progress.status("a"), progress.rating()), (Status::SolvedLater, 1168));
        assert_eq!((progress.streak(5), progress.right_in_a_row()), (0, 0));
    }

    #[test]
    fn a_streak_outlives_a_miss_and_ends_with_a_day_that_has_no_right_answer() {
        let mut progress = Progress::default();
        progress.enter(daily("a", true, 10));
        progress.enter(daily("b", false, 11));
        progress.enter(daily("b", true, 11));
        assert_eq!((progress.daily(11), progress.streak(11)), (Some(false), 1));
        progress.enter(attempt("c", true, 11));
        progress.enter(attempt("d", false, 11));
        assert_eq!([11, 12, 13].map(|day| progress.streak(day)), [2, 2, 0]);
        assert_eq!(progress.daily(12), None);
        progress.enter(attempt("e", true, 13));
        assert_eq!(progress.streak(13), 1);
    }

    #[test]
    fn a_daily_puzzle_that_was_met_before_counts_for_its_day_but_not_for_the_rating() {
        let mut progress = Progress::default();
        progress.enter(attempt("a", true, 3));
        assert_eq!(progress.enter(daily("a", true, 4)), None);
        assert_eq!((progress.daily(4), progress.streak(4)), (Some(true), 2));
    }

    #[test]
    fn the_stored_file_of_format_1_opens() {
        let stored = include_bytes!("../../tests/data/formats/puzzles-1.json");
        let progress = Progress::read(stored).unwrap();
        assert_eq!(progress.ratings(), [1200, 1226, 1198, 1233]);
        assert_eq!((progress.tried(), progress.streak(20_816)), (3, 2));
        assert_eq!(progress.status("t4m8c"), Status::SolvedLater);
        assert!(progress.daily(20_816) == Some(true) && progress.is_put_right("5f0c21aa:4"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(32))]

        #[test]
        fn whatever_is_answered_the_file_reads_back(
            answers in vec((0..60u8, 0..5000u32, any::<(bool, u32, bool)>()), 0..80),
        ) {
            let mut progress = Progress::default();
            for (id, rating, (is_right, day, is_daily)) in answers {
                progress.enter(Attempt { id: &id.to_string(), rating, is_right, day, is_daily });
            }
            prop_assert_eq!(Progress::read(progress.to_json().as_bytes()).unwrap(), progress);
        }
    }
}
