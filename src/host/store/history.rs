//! The finished fights: a folder of replays, and an index that saves reading them again.
//!
//! The folder is the truth. The index only remembers what a file of that name, size and time held,
//! so it may be missing, stale or damaged.

use std::collections::{HashMap, HashSet};
use std::time::UNIX_EPOCH;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Store;
use super::slot::game_of;
use crate::host::Found;
use crate::record::{Digest, WinRecord, win_records};
use crate::text::is_unsafe;

const INDEX_FORMAT: u32 = 2;
const LARGEST_INDEX: usize = 256 << 20;
/// A screenful. Each later batch is twice as large.
const FIRST_BATCH: usize = 48;

/// The replays, the latest first.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub entries: Vec<HistoryEntry>,
    /// How many files have still to be read.
    pub unread: usize,
}

/// A file, and its fight or else what is wrong with it.
#[derive(Clone, Debug)]
pub struct HistoryEntry {
    pub file: Found,
    pub digest: Result<Digest, String>,
}

#[derive(Serialize, Deserialize)]
struct IndexFile {
    format: u32,
    replays: Vec<(Stamp, Digest)>,
}

/// A file's name, size and time in nanoseconds.
#[derive(PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Stamp(String, u64, u64);

impl History {
    /// Lists the replays. `progress` sees the list grow, and stops it by answering `false`.
    pub fn load(store: &Store, mut progress: impl FnMut(&Self) -> bool) -> Self {
        let (files, index) = rayon::join(|| store.list(&store.folders.replays()), || index(store));
        let known = |file: &Found| index.get(&Stamp::of(file)).cloned();
        let mut digests: Vec<_> = files.iter().map(|file| known(file).map(Ok)).collect();
        let unknown: Vec<_> = (0..files.len()).filter(|&at| digests[at].is_none()).collect();
        let remembered = files.len() - unknown.len();

        let (mut rest, mut size) = (&unknown[..], FIRST_BATCH);
        while !rest.is_empty() {
            let batch;
            (batch, rest) = rest.split_at(size.min(rest.len()));
            let read: Vec<_> = batch.par_iter().map(|&at| digest(store, &files[at])).collect();
            batch.iter().zip(read).for_each(|(&at, digest)| digests[at] = Some(digest));
            if !rest.is_empty() && !progress(&Self::of(files.clone(), digests.clone())) {
                break;
            }
            size *= 2;
        }

        let history = Self::of(files, digests);
        let sound = history.entries.iter().filter(|entry| entry.digest.is_ok()).count();
        if sound != remembered || remembered != index.len() {
            history.write_index(store);
        }
        history
    }

    fn of(files: Vec<Found>, digests: Vec<Option<Result<Digest, String>>>) -> Self {
        let total = files.len();
        let entry = |(file, digest): (_, Option<_>)| Some(HistoryEntry { file, digest: digest? });
        let entries: Vec<_> = files.into_iter().zip(digests).filter_map(entry).collect();
        Self { unread: total - entries.len(), entries }
    }

    /// The sound replays, the latest first. A fight that two processes both played to its end
    /// counts once, with its first ending.
    pub fn games(&self) -> Vec<(&Found, &Digest)> {
        let mut seen = HashSet::new();
        let sound =
            self.entries.iter().rev().filter_map(|it| Some((&it.file, it.digest.as_ref().ok()?)));
        let mut games: Vec<_> = sound.filter(|it| seen.insert(game_of(&it.0.path))).collect();
        games.reverse();
        games
    }

    pub fn win_records(&self) -> Vec<WinRecord> {
        win_records(self.games().into_iter().map(|(_, digest)| digest))
    }

    fn write_index(&self, store: &Store) {
        let row = |entry: &HistoryEntry| Some((Stamp::of(&entry.file), entry.digest.clone().ok()?));
        let replays = self.entries.iter().filter_map(row).collect();
        if let Ok(text) = serde_json::to_string(&IndexFile { format: INDEX_FORMAT, replays }) {
            // Without an index the next listing is only slower.
            let _ = store.write(&store.folders.history_index(), &text);
        }
    }
}

fn digest(store: &Store, file: &Found) -> Result<Digest, String> {
    store
        .record(&file.path)
        .map(|record| Digest::of(&record.fight))
        .map_err(|error| error.in_brief())
}

fn index(store: &Store) -> HashMap<Stamp, Digest> {
    let text = store.read(&store.folders.history_index(), LARGEST_INDEX).unwrap_or_default();
    let file = serde_json::from_str::<IndexFile>(&text).ok().filter(|it| it.format == INDEX_FORMAT);
    let is_text = |digest: &Digest| {
        !digest.sides.iter().chain([&digest.opponent]).any(|text| text.contains(is_unsafe))
    };
    file.into_iter().flat_map(|file| file.replays).filter(|(_, digest)| is_text(digest)).collect()
}

impl Stamp {
    fn of(file: &Found) -> Self {
        let age = file.modified.duration_since(UNIX_EPOCH).unwrap_or_default();
        Self(file.name().into_owned(), file.size, age.as_nanos() as u64)
    }
}
