//! What outlasts the server: accounts, their files, unfinished fights and ratings.

#[cfg(test)]
mod board_tests;
mod boards;
mod fights;
mod files;
mod ratings;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use boards::VisitorBoards;
pub use fights::StoredFight;
pub use files::AccountFiles;
use rusqlite::{Connection, OptionalExtension};

use super::{limits, log, names};

/// Each entry leads from the schema version of its place to the next. None is ever changed.
const MIGRATIONS: [&str; 3] =
    [include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];

#[derive(Clone)]
pub struct Database(Arc<Mutex<Connection>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccountId(i64);

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(
        "its schema is version {0}, and this server reads up to {newest}; update Terminal Arena",
        newest = MIGRATIONS.len()
    )]
    Newer(u32),
    #[error("the server has its {} accounts; come without a key, as a guest", limits::ACCOUNTS)]
    NoMoreAccounts,
}

type Result<T> = std::result::Result<T, DatabaseError>;

/// The cause of a failure is for the server's owner, and not for the player.
fn public_failure(error: rusqlite::Error) -> String {
    log(format_args!("the database failed: {error}"));
    "the server's database is full or has failed".to_owned()
}

impl Database {
    /// Opens a database, and brings its schema up to date.
    pub fn open(path: &Path) -> Result<Self> {
        let mut connection = Connection::open(path)?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let missing = MIGRATIONS.get(version as usize..).ok_or(DatabaseError::Newer(version))?;
        // A commit then outlasts a kill without waiting for the disk.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
        let page: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        let most_pages = (limits::DATABASE_BYTES / u64::from(page)) as i64;
        connection.pragma_update(None, "max_page_count", most_pages)?;
        for (version, migration) in (version + 1..).zip(missing) {
            let transaction = connection.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", version)?;
            transaction.commit()?;
        }
        Ok(Self(Arc::new(connection.into())))
    }

    /// The account of a key, with its name. A new one takes the name nearest to `wanted` that is free.
    pub fn account(&self, fingerprint: &str, wanted: &str) -> Result<(AccountId, String)> {
        let connection = self.connection();
        let find = "SELECT id, name FROM accounts WHERE fingerprint = ?";
        let row = |row: &rusqlite::Row| Ok((AccountId(row.get(0)?), row.get(1)?));
        if let Some(known) = connection.query_row(find, [fingerprint], row).optional()? {
            return Ok(known);
        }
        let count = "SELECT coalesce(max(id), 0) FROM accounts";
        let count: u32 = connection.query_row(count, [], |row| row.get(0))?;
        let mut add = connection
            .prepare_cached("INSERT OR IGNORE INTO accounts (fingerprint, name) VALUES (?, ?)")?;
        for name in names::candidates(wanted).take_while(|_| count < limits::ACCOUNTS) {
            if add.execute([fingerprint, &name])? == 1 {
                return Ok((AccountId(connection.last_insert_rowid()), name));
            }
        }
        Err(DatabaseError::NoMoreAccounts)
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
