//! The history, as lines of text or as JSON.

use std::io::Write;
use std::time::SystemTime;

use serde::Serialize;

use crate::cli::{Client, Options, Result, write_json};
use crate::host::History;
use crate::narrate::history as words;
use crate::record::{Digest, Tally, WinRecord};
use crate::text::printable;

#[derive(Serialize)]
struct Listing<'a> {
    records: Vec<WinRecord>,
    replays: Vec<Replay<'a>>,
}

#[derive(Serialize)]
struct Replay<'a> {
    file: String,
    #[serde(skip)]
    finished: SystemTime,
    #[serde(flatten)]
    digest: &'a Digest,
}

pub fn print(options: &Options, client: &mut Client) -> Result {
    let history = History::load(&client.host.store, |_| true);
    let mut listing = Listing { records: history.win_records(), replays: Vec::new() };
    for entry in &history.entries {
        let (file, finished) = (entry.file.path.to_string_lossy().into(), entry.file.modified);
        match &entry.digest {
            Ok(digest) => listing.replays.push(Replay { file, finished, digest }),
            Err(damage) => client.warn(format_args!("skipped the replay {damage}")),
        }
    }
    let (now, out) = (client.host.clock.now(), client.out());
    if options.json { write_json(out, &listing) } else { listing.write(now, out) }
}

impl Listing<'_> {
    fn write(&self, now: SystemTime, out: &mut dyn Write) -> Result {
        if self.replays.is_empty() {
            return Ok(writeln!(out, "No fight has been finished yet.")?);
        }
        writeln!(out, "Records")?;
        for WinRecord { mode, opponent, tally } in &self.records {
            let (mode, Tally { won, lost, drawn }) = (words::mode(*mode), tally);
            writeln!(out, "  {mode}, {opponent}: {won} won, {lost} lost, {drawn} drawn")?;
        }
        writeln!(out, "\nReplays, the latest first")?;

        for Replay { file, finished, digest } in &self.replays {
            writeln!(
                out,
                "  {} ({}{}): {} in {}, {}. {}",
                words::pairing(digest),
                digest.opponent,
                if digest.practice { ", practice" } else { "" },
                words::ending(digest.ending),
                words::length(digest),
                words::ago(*finished, now),
                printable(file),
            )?;
        }
        Ok(())
    }
}
