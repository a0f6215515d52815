//! `arena puzzle`: positions with one best move.

mod list;
mod mine;

use super::{Client, Failure, Options, Result};
use crate::puzzle::{Book, Entry, Group};
use crate::session::puzzle::{Series, Source, Wanted};
use crate::text::{cut_short, did_you_mean};
use crate::ui::screens::puzzle as screens;

const EXAMPLES: &str = "\
Examples:
  arena puzzle                 Solve puzzles that suit your rating
  arena puzzle --daily         Solve today's, which is the same for everyone
  arena puzzle --mistakes      Retry the mistakes of your own fights
  arena puzzle --list          Every puzzle, with its id, its theme and its difficulty
  arena puzzle --list --json   The same, with each choice's win chance";

/// Find the one best move in a position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("which").conflicts_with("mining"))]
pub struct Args {
    /// The puzzle to solve, as --list names it
    #[arg(group = "which")]
    id: Option<String>,
    /// Solve the puzzle of today's date in UTC
    #[arg(long, group = "which")]
    daily: bool,
    /// Retry the mistakes of your own fights
    #[arg(long, group = "which")]
    mistakes: bool,
    /// List the puzzles
    #[arg(long, group = "which")]
    list: bool,
    #[command(flatten)]
    mining: mine::Args,
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    if args.mining.is_asked() {
        return mine::run(args.mining, options, client.out());
    } else if args.list {
        return list::run(options, client.out());
    }
    let source = if args.mistakes { Source::Mistakes } else { Source::Book(Group::All) };
    let wanted = match &args.id {
        Some(id) => Wanted::This(find(id)?),
        None if args.daily => Wanted::Daily,
        None => Wanted::Next,
    };
    if options.is_plain() {
        let (catalogue, seed) = (client.catalogue(options)?, options.seed_or_random());
        return client.console(options)?.solve(Series::new(source), wanted, &catalogue, seed);
    }
    client.full_screen(options, |cx| {
        Ok(match (source, wanted) {
            (Source::Book(_), Wanted::Next) => screens::open_home(cx),
            _ => screens::open(source, wanted, cx),
        })
    })
}

fn find(id: &str) -> Result<&'static Entry> {
    let book = Book::builtin();
    book.find(id.trim()).ok_or_else(|| {
        let hint = did_you_mean(id, book.entries().iter().map(|entry| entry.id.as_str()));
        let id = cut_short(id, 40).escape_debug().to_string();
        Failure::refused(format!(
            "there is no puzzle \"{id}\" among those of `puzzle --list`{hint}"
        ))
    })
}
