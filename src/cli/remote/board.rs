//! `board`: the first tries at a day's daily run.

use jiff::civil::Date;

use crate::cli::table::{row, write_table};
use crate::cli::{Client, Failure, Options, Result, write_json};
use crate::host::BoardEntry;
use crate::narrate::gauntlet::records;
use crate::text::plural;

/// Print the board of the daily run
#[derive(clap::Args)]
pub struct Args {
    /// A day in UTC, such as 2026-12-25 [default: today]
    #[arg(value_parser = day)]
    date: Option<String>,
}

fn day(text: &str) -> std::result::Result<String, &'static str> {
    text.parse().map(|day: Date| day.to_string()).map_err(|_| "give a day such as 2026-12-25")
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    let date = args.date.unwrap_or_else(|| client.host.clock.today());
    let board = client.host.store.daily_board(&date).map_err(Failure::failed)?;
    let (board, out) = (board.ok_or_else(|| Failure::failed("there is no board"))?, client.out());
    if options.json {
        return write_json(out, &board);
    }
    let note = if board.entries.is_empty() { ": nobody has played it" } else { "" };
    writeln!(out, "The daily run of {date}{note}")?;
    let rows = (1..).zip(&board.entries).map(|(place, entry): (u32, _)| {
        let BoardEntry { name, score, outcome, cleared, starter, .. } = entry;
        row([&place, name, &plural(*score, "point"), starter, &records::reach(outcome, *cleared)])
    });
    write_table(out, "><><", &rows.collect::<Vec<_>>())
}
