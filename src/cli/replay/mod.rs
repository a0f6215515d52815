mod list;
mod review;

use std::io::Write;
use std::path::PathBuf;

use crate::record::Record;
pub use review::print as print_review;

use super::{Failure, Options, Result, warn};
use crate::host::{Folders, Found, Save, read_record, write_file};
use crate::plain::Console;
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

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let folders = Folders::find();
    if args.file.is_none() && (args.list || args.review || options.is_plain()) {
        Save::file_finished(&folders);
    }
    if args.list {
        return list::print(&folders, options, out);
    }
    let record = match &args.file {
        None if !options.is_plain() && !args.review && options.record.is_none() => {
            return options.full_screen(|cx| Ok(Transition::push(HistoryScreen::new(cx))));
        }
        Some(file) => read_record(file).map_err(Failure::refused)?,
        None => latest(&folders)?,
    };
    if let Some(path) = options.replay_path()? {
        write_file(&path, record.to_json())?;
    }
    match args.review {
        _ if !options.is_plain() => options.full_screen(|cx| Ok(open(record, args.review, cx))),
        true => review::print(&record.fight, options, out),
        false => Console::new(options, out).retell(&record.fight),
    }
}

fn open(record: Record, review: bool, cx: &mut Context) -> Transition {
    // The copy has been written, and no later fight may take its place.
    cx.launch.record = None;
    let fight = record.unpack(&mut cx.catalogue);
    if review {
        Transition::push(ReviewScreen::new(fight, cx))
    } else {
        Transition::push(Viewer::new(fight, cx))
    }
}

fn latest(folders: &Folders) -> Result<Record> {
    let files = Found::all_in(&folders.replays());
    let skip = |error| warn(format_args!("skipped the replay {error}"));
    let mut records = files.iter().map(|file| read_record(&file.path).map_err(|it| it.in_brief()));
    records.find_map(|record| record.map_err(skip).ok()).ok_or_else(|| {
        Failure::failed("there is no finished fight yet; play one, or name a replay's file")
    })
}
