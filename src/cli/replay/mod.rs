mod list;

use std::path::PathBuf;

use super::{Client, Failure, Options, Result};
use crate::host::{read_record, write_file};
use crate::record::Record;
use crate::ui::screens::{HistoryScreen, ReviewScreen, Viewer};
use crate::ui::{Context, Transition};

const EXAMPLES: &str = "\
Examples:
  arena replay                             Open the history of fights
  arena replay fight.json                  Watch a replay
  arena replay fight.json --plain          Print it as it was printed live
  arena replay fight.json --review         Grade each choice, and tell luck from skill
  arena replay --list                      Print the records and every replay
  arena replay --plain --record last.json  Copy the latest replay, to share it";

/// Watch or review a finished fight
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The replay, or - for standard input [default: the history; the latest fight with --plain,
    /// --json or --review]
    file: Option<PathBuf>,
    /// Grade each choice, and split the result into choices and dice
    #[arg(long)]
    review: bool,
    /// Print the records and the list of finished fights
    #[arg(long, conflicts_with_all = ["file", "review"])]
    list: bool,
}

impl Args {
    pub fn is_for_latest(&self) -> bool {
        self.file.is_none() && !self.list && !self.review
    }
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    if args.list {
        client.host.store.file_finished_saves();
        return list::print(options, client);
    }
    let record = match &args.file {
        None if !options.is_plain() && !args.review && options.record.is_none() => {
            return client.full_screen(options, |cx| Ok(Transition::push(HistoryScreen::new(cx))));
        }
        Some(file) => read_record(file).map_err(Failure::refused)?,
        None => latest(client)?,
    };
    if let Some(path) = options.replay_path()? {
        write_file(&path, record.to_json())?;
    }
    match args.review {
        _ if !options.is_plain() => {
            client.full_screen(options, |cx| Ok(open(record, args.review, cx)))
        }
        true => client.console(options)?.review(&record.fight),
        false => client.console(options)?.retell(&record.fight),
    }
}

fn open(record: Record, review: bool, cx: &mut Context) -> Transition {
    // `--record` has had its copy, which no later fight may overwrite.
    cx.launch.record = None;
    let fight = record.unpack(&mut cx.catalogue);
    if review {
        Transition::push(ReviewScreen::new(fight, cx))
    } else {
        Transition::push(Viewer::new(fight, cx))
    }
}

pub fn latest(client: &mut Client) -> Result<Record> {
    let store = client.host.store.clone();
    store.file_finished_saves();
    let files = store.list(&store.folders.replays());
    let mut skip = |error| client.warn(format_args!("skipped the replay {error}"));
    let mut records = files.iter().map(|file| store.record(&file.path).map_err(|it| it.in_brief()));
    records.find_map(|record| record.map_err(&mut skip).ok()).ok_or_else(|| {
        Failure::failed("there is no finished fight yet; play one, or name a replay's file")
    })
}
