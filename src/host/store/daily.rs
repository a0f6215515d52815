//! The daily run in the store: the streak of days, and a server's board.

use jiff::civil::Date;
use serde::Serialize;

use super::Store;
use crate::gauntlet::{BestRuns, Run, Summary};

/// A server's boards, as one player reaches them. Errors are in words for that player.
pub trait Boards: Send + Sync {
    fn of_day(&self, date: &str) -> Result<DailyBoard, String>;

    /// Puts a first try on its day's board, or moves it on there. Returns whether it counts.
    /// One that has been saved no more often than the board knows is stopped where it stood.
    fn report(&self, report: &TryReport) -> Result<bool, String>;
}

/// The first tries of one day.
#[derive(Serialize)]
pub struct DailyBoard {
    pub date: String,
    /// The best first.
    pub entries: Vec<BoardEntry>,
    /// Which of them is the player's.
    #[serde(skip)]
    pub own: Option<usize>,
    #[serde(skip)]
    pub is_guest: bool,
}

#[derive(Serialize)]
pub struct BoardEntry {
    pub name: String,
    pub score: u32,
    /// `won`, `lost`, `unfinished` or `stopped`.
    pub outcome: String,
    pub cleared: u32,
    pub turns: u32,
    pub starter: String,
}

/// How a first try stands.
pub struct TryReport {
    pub id: u32,
    /// How often it has been saved, this time included.
    pub saves: u32,
    pub has_ended: bool,
    pub summary: Summary,
}

impl DailyBoard {
    /// Whether the player's next try would go on it.
    pub fn awaits_player(&self) -> bool {
        self.own.is_none() && !self.is_guest
    }
}

impl Store {
    /// A day's board, on a server.
    pub fn daily_board(&self, date: &str) -> Result<Option<DailyBoard>, String> {
        self.boards.as_ref().map(|boards| boards.of_day(date)).transpose()
    }

    /// The run as a first try, if it is a daily run for which a board still waits.
    pub(super) fn as_first_try(&self, run: Run) -> Run {
        let board = run.course().daily.as_ref().and_then(|date| self.daily_board(date).ok()?);
        if board.is_some_and(|it| it.awaits_player()) {
            run.into_first_try(rand::random)
        } else {
            run
        }
    }

    /// Tells the board how a first try stands. Gives whether it counts, or `None` for another run.
    pub(super) fn report_try(&self, run: &Run, has_ended: bool) -> Option<Result<bool, String>> {
        let (boards, first_try) = self.boards.as_ref().zip(run.first_try())?;
        let (id, saves) = (first_try.id, first_try.saves);
        Some(boards.report(&TryReport { id, saves, has_ended, summary: run.summary() }))
    }
}

/// The days in a row, up to `date`, whose daily run has been played. While `date` itself has not
/// been, the row may end on the day before.
pub fn streak(best_runs: &BestRuns, date: &str) -> u32 {
    let days = std::iter::successors(date.parse::<Date>().ok(), |day| day.yesterday().ok());
    let days = days.skip(usize::from(!best_runs.has_played(date)));
    days.take_while(|day| best_runs.has_played(&day.to_string())).count() as u32
}
