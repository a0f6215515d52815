//! `arena pack`: the tools of a pack's author.

mod check;
mod list;
mod load;
mod new;

use std::io::Write;
use std::path::PathBuf;

use super::{Options, Result};

const EXAMPLES: &str = "\
Examples:
  arena pack new mine.json                         Write an example to edit
  arena pack check mine.json                       List its problems
  arena duel puddlepup flareon --pack mine.json    Fight with its creature
  arena pack list                                  See what is loaded, and where packs go";

/// Write, check and list content packs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    tool: Tool,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Write a working example pack; never overwrites a file
    New {
        /// Where to write it; - prints it
        #[arg(default_value = "my-pack.json")]
        file: PathBuf,
    },
    /// List every problem of a pack, with its place and remedy
    Check {
        /// The packs to check; - is standard input [default: those in the packs folder]
        files: Vec<PathBuf>,
    },
    /// Show the loaded packs and what each brings
    List,
    /// Print the JSON Schema of a pack, for editors
    Schema,
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    match args.tool {
        Tool::New { file } => new::run(&file, options, out),
        Tool::Check { files } => check::run(&files, options, out),
        Tool::List => list::run(options, out),
        Tool::Schema => Ok(writeln!(out, "{}", crate::content::pack_schema())?),
    }
}
