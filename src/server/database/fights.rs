//! Fights between people, from their first position to their result.

use std::time::Duration;

use rusqlite::params;

use super::{AccountId, Database, Result, files, ratings};
use crate::battle::Outcome;
use crate::game::Contest;
use crate::model::PerSide;

/// An unfinished fight, with all that it takes to go on.
pub struct StoredFight {
    pub id: String,
    pub code: String,
    pub is_rated: bool,
    pub accounts: PerSide<Option<AccountId>>,
    pub clocks: PerSide<Duration>,
    pub secret: [u8; 32],
    /// As a replay file.
    pub record: String,
}

impl Database {
    pub fn save_fight(&self, fight: &StoredFight) -> Result<()> {
        let StoredFight { id, code, is_rated, secret, record, .. } = fight;
        let [first, second] = fight.accounts.0.map(|account| account.map(|AccountId(id)| id));
        let [first_clock, second_clock] = fight.clocks.0.map(|clock| clock.as_millis() as i64);
        let row =
            params![id, code, is_rated, first, second, first_clock, second_clock, secret, record];
        let sql = "INSERT OR REPLACE INTO fights VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.connection().prepare_cached(sql)?.execute(row)?;
        Ok(())
    }

    /// Ends a fight in one transaction, so that a kill leaves it unfinished or else counted once.
    /// Gives the new ratings, if it is rated on the ladder of `contest`.
    pub fn finish_fight(
        &self,
        fight: &StoredFight,
        contest: Option<Contest>,
        outcome: Outcome,
    ) -> Result<Option<PerSide<f64>>> {
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        transaction.execute("DELETE FROM fights WHERE id = ?", [&fight.id])?;
        for account in fight.accounts.0.into_iter().flatten() {
            files::put_replay(&transaction, account, &format!("{}.json", fight.id), &fight.record)?;
        }
        let ratings = match (fight.accounts.0, contest) {
            ([Some(first), Some(second)], Some(contest)) if fight.is_rated => {
                Some(ratings::rate(&transaction, PerSide::new(first, second), contest, outcome)?)
            }
            _ => None,
        };
        transaction.commit()?;
        Ok(ratings)
    }

    /// Deletes a fight that nobody came back to.
    pub fn drop_fight(&self, id: &str) -> Result<()> {
        self.connection().execute("DELETE FROM fights WHERE id = ?", [id])?;
        Ok(())
    }

    /// The unfinished fights, the one that was played last at the end.
    pub fn unfinished_fights(&self) -> Result<Vec<StoredFight>> {
        let connection = self.connection();
        let mut query = connection.prepare("SELECT * FROM fights ORDER BY rowid")?;
        let fights = query.query_map([], |row| {
            let account = |column| row.get::<_, Option<i64>>(column).map(|id| id.map(AccountId));
            let clock =
                |column| row.get::<_, i64>(column).map(|ms| Duration::from_millis(ms as u64));
            Ok(StoredFight {
                id: row.get("id")?,
                code: row.get("code")?,
                is_rated: row.get("rated")?,
                accounts: PerSide::new(account("first")?, account("second")?),
                clocks: PerSide::new(clock("first_clock")?, clock("second_clock")?),
                secret: row.get("secret")?,
                record: row.get("record")?,
            })
        })?;
        Ok(fights.collect::<rusqlite::Result<_>>()?)
    }
}
