//! `arena puzzle`: positions with one best move.

pub mod list;
mod mine;

use super::{Client, Options, Result};

const EXAMPLES: &str = "\
Examples:
  arena puzzle --list          Every puzzle, with its theme and its difficulty
  arena puzzle --list --json   The same, with each choice's win chance";

/// Find the one best move in a position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// List the puzzles
    #[arg(long, conflicts_with = "mining")]
    list: bool,
    #[command(flatten)]
    mining: mine::Args,
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    if args.mining.is_asked() {
        return mine::run(args.mining, options, client.out());
    }
    list::run(options, client.out())
}
