//! Glicko-2 ratings, with one fight to a period.

use rusqlite::{Connection, OptionalExtension};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{AccountId, Database, Result};
use crate::battle::Outcome;
use crate::game::Contest;
use crate::model::{PerSide, Side};
use crate::session::online::{Ladder, Rung};

impl Database {
    pub fn rating(&self, account: AccountId, contest: Contest) -> Result<f64> {
        Ok(read(&self.connection(), account, contest)?.rating)
    }

    pub fn mark_as_bot(&self, account: AccountId) -> Result<()> {
        self.connection().execute("UPDATE accounts SET bot = 1 WHERE id = ?", [account.0])?;
        Ok(())
    }

    /// The best of each mode, or all of them without `most`.
    pub fn ladder(&self, most: Option<u32>) -> Result<Ladder> {
        let connection = self.connection();
        let mut query = connection.prepare_cached(
            "SELECT name, round(rating, 1), round(deviation, 1), games, bot
             FROM ratings JOIN accounts ON account = id
             WHERE mode = ? ORDER BY rating DESC, name LIMIT coalesce(?, -1)",
        )?;
        let rung = |row: &rusqlite::Row| {
            row.try_into().map(|(name, rating, deviation, games, is_bot)| Rung {
                name,
                rating,
                deviation,
                games,
                is_bot,
            })
        };
        let mut best = |contest| -> rusqlite::Result<_> {
            query.query_map((mode(contest), most), rung)?.collect()
        };
        Ok(Ladder { duel: best(Contest::ClassicDuel)?, teams: best(Contest::USUAL_TEAMS)? })
    }
}

/// Counts a fight, and gives both new ratings.
pub(super) fn rate(
    connection: &Connection,
    accounts: PerSide<AccountId>,
    contest: Contest,
    outcome: Outcome,
) -> rusqlite::Result<PerSide<f64>> {
    let [first, second] = accounts.0.map(|account| read(connection, account, contest));
    let outcome = match outcome {
        Outcome::Win(Side::First) => Outcomes::WIN,
        Outcome::Win(Side::Second) => Outcomes::LOSS,
        Outcome::Draw => Outcomes::DRAW,
    };
    let rated = PerSide(glicko2(&first?, &second?, &outcome, &Glicko2Config::new()).into());
    let sql = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1) ON CONFLICT
               DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, games = games + 1";
    for side in Side::BOTH {
        let Glicko2Rating { rating, deviation, volatility } = rated[side];
        connection
            .execute(sql, (accounts[side].0, mode(contest), rating, deviation, volatility))?;
    }
    Ok(rated.map(|new: Glicko2Rating| new.rating))
}

fn read(
    connection: &Connection,
    account: AccountId,
    contest: Contest,
) -> rusqlite::Result<Glicko2Rating> {
    let sql = "SELECT rating, deviation, volatility FROM ratings WHERE account = ? AND mode = ?";
    let stored = connection.query_row(sql, (account.0, mode(contest)), |row| row.try_into());
    Ok(stored.optional()?.map_or_else(Glicko2Rating::new, <(f64, f64, f64)>::into))
}

fn mode(contest: Contest) -> &'static str {
    if contest.is_duel() { "duel" } else { "teams" }
}
