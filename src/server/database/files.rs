//! An account's store, as rows.

use std::io::{self, Cursor, Read};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, OptionalExtension, params};

use super::{AccountId, Database, public_failure};
use crate::host::{Files, Found};
use crate::server::limits::{BYTES_PER_ACCOUNT, REPLAYS_PER_ACCOUNT};

const REPLAYS: &str = "replays";

/// Every statement here names the account, so no path can reach another's files.
pub struct AccountFiles(pub Database, pub AccountId);

impl Files for AccountFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let (folder, name) = split(path);
        let sql = "SELECT contents FROM files WHERE account = ? AND folder = ? AND name = ?";
        let contents: Option<Vec<u8>> = self.with(|connection, AccountId(account)| {
            connection.query_row(sql, (account, folder, name), |row| row.get(0)).optional()
        })?;
        Ok(Box::new(Cursor::new(contents.ok_or(io::ErrorKind::NotFound)?)))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let (folder, name) = split(path);
        let has_room = self.with(|connection, account| {
            let transaction = connection.transaction()?;
            let has_room = put(&transaction, account, folder, name, contents)?;
            if has_room { transaction.commit() } else { transaction.rollback() }.map(|()| has_room)
        })?;
        let full = || format!("the account's {} MiB are full", BYTES_PER_ACCOUNT >> 20);
        has_room.then_some(()).ok_or_else(|| io::Error::new(io::ErrorKind::StorageFull, full()))
    }

    fn list(&self, folder: &Path) -> Vec<Found> {
        let sql =
            "SELECT name, length(contents), modified FROM files WHERE account = ? AND folder = ?";
        let found = |row: &rusqlite::Row| {
            Ok(Found {
                path: folder.join(row.get::<_, String>(0)?),
                size: row.get::<_, u32>(1)?.into(),
                modified: UNIX_EPOCH + Duration::from_nanos(row.get::<_, i64>(2)? as u64),
            })
        };
        self.with(|connection, AccountId(account)| {
            connection.prepare_cached(sql)?.query_map((account, folder.to_str()), found)?.collect()
        })
        .unwrap_or_default()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (from, to) = (split(from), split(to));
        let sql = "UPDATE OR REPLACE files SET folder = ?, name = ?
                   WHERE account = ? AND folder = ? AND name = ?";
        one_row(self.with(|connection, account| {
            let moved = connection.execute(sql, (to.0, to.1, account.0, from.0, from.1))?;
            drop_old_replays(connection, account, REPLAYS_PER_ACCOUNT).map(|_| moved)
        })?)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let (folder, name) = split(path);
        let sql = "DELETE FROM files WHERE account = ? AND folder = ? AND name = ?";
        one_row(
            self.with(|connection, account| connection.execute(sql, (account.0, folder, name)))?,
        )
    }
}

impl AccountFiles {
    fn with<T>(
        &self,
        work: impl FnOnce(&mut Connection, AccountId) -> rusqlite::Result<T>,
    ) -> io::Result<T> {
        work(&mut self.0.connection(), self.1).map_err(|it| io::Error::other(public_failure(it)))
    }
}

/// Adds a finished fight to an account's history, if that has room.
pub(super) fn put_replay(
    connection: &Connection,
    account: AccountId,
    name: &str,
    record: &str,
) -> rusqlite::Result<()> {
    // It is small, and its fight counts whether or not the account is full.
    put(connection, account, REPLAYS, name, record.as_bytes()).map(drop)
}

/// Writes a file, and drops the oldest replays to make room. Returns whether the account then fits.
fn put(
    connection: &Connection,
    account: AccountId,
    folder: &str,
    name: &str,
    contents: &[u8],
) -> rusqlite::Result<bool> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as i64;
    connection
        .prepare_cached("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?)")?
        .execute(params![account.0, folder, name, now, contents])?;
    let mut used = connection.prepare_cached(
        "SELECT total(length(contents)), count(*) FILTER (WHERE folder = ?) FROM files WHERE account = ?",
    )?;
    loop {
        let (bytes, replays): (f64, u32) =
            used.query_row((REPLAYS, account.0), |row| row.try_into())?;
        let fits = bytes <= BYTES_PER_ACCOUNT as f64;
        if replays <= 1 || (fits && replays <= REPLAYS_PER_ACCOUNT) {
            return Ok(fits);
        }
        drop_old_replays(connection, account, replays - 1)?;
    }
}

fn drop_old_replays(
    connection: &Connection,
    account: AccountId,
    kept: u32,
) -> rusqlite::Result<usize> {
    let sql = "DELETE FROM files WHERE rowid IN (
                   SELECT rowid FROM files WHERE account = ? AND folder = ?
                   ORDER BY modified DESC LIMIT -1 OFFSET ?)";
    connection.prepare_cached(sql)?.execute((account.0, REPLAYS, kept))
}

fn split(path: &Path) -> (&str, &str) {
    let name = path.file_name().and_then(|name| name.to_str());
    (path.parent().and_then(Path::to_str).unwrap_or_default(), name.unwrap_or_default())
}

fn one_row(changed: usize) -> io::Result<()> {
    if changed == 0 { Err(io::ErrorKind::NotFound.into()) } else { Ok(()) }
}
