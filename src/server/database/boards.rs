//! The boards of the daily run.

use rusqlite::params;

use super::{AccountId, Database, public_failure};
use crate::gauntlet::Summary;
use crate::host::{BoardEntry, Boards, DailyBoard, TryReport};

/// The boards as an account reaches them, or a guest.
pub struct VisitorBoards(pub Database, pub Option<AccountId>);

impl Boards for VisitorBoards {
    fn of_day(&self, date: &str) -> Result<DailyBoard, String> {
        let sql = "SELECT account, name, score, outcome, cleared, turns, starter
                   FROM first_tries JOIN accounts ON account = id
                   WHERE date = ? ORDER BY score DESC, turns, first_tries.rowid";
        let entry = |row: &rusqlite::Row| {
            row.try_into().map(|(account, name, score, outcome, cleared, turns, starter)| {
                (AccountId(account), BoardEntry { name, score, outcome, cleared, turns, starter })
            })
        };
        let read = || -> rusqlite::Result<(Vec<_>, Vec<_>)> {
            self.0.connection().prepare_cached(sql)?.query_map([date], entry)?.collect()
        };
        let (accounts, entries) = read().map_err(public_failure)?;
        let own = accounts.into_iter().position(|account| Some(account) == self.1);
        Ok(DailyBoard { date: date.to_owned(), entries, own, is_guest: self.1.is_none() })
    }

    fn report(&self, report: &TryReport) -> Result<bool, String> {
        let Some(AccountId(account)) = self.1 else { return Ok(false) };
        let TryReport { id, saves, has_ended, summary } = report;
        let Summary { daily, won, score, cleared, turns, starter, .. } = summary;
        let ending = if *won { "won" } else { "lost" };
        let (outcome, cleared) = (if *has_ended { ending } else { "unfinished" }, *cleared as u32);
        let advance =
            "INSERT INTO first_tries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT
                       DO UPDATE SET saves = ?4, outcome = ?5, score = ?6, cleared = ?7, turns = ?8
                       WHERE run = ?3 AND outcome = 'unfinished' AND saves < ?4";
        // A copy that is behind rolls the dice that are still to come, so the try cannot go on.
        let stop = "UPDATE first_tries SET outcome = 'stopped'
                    WHERE date = ? AND account = ? AND run = ? AND outcome = 'unfinished'";
        let write = || {
            let connection = self.0.connection();
            let row = params![daily, account, id, saves, outcome, score, cleared, turns, starter];
            if connection.prepare_cached(advance)?.execute(row)? == 1 {
                return Ok(true);
            }
            connection.prepare_cached(stop)?.execute((daily, account, id)).map(|_| false)
        };
        write().map_err(public_failure)
    }
}
