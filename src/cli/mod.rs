//! The command line. Each subcommand has a file with its `Args` and its `run`.

mod analyze;
mod completions;
mod duel;
mod failure;
mod fight;
mod full_screen;
mod gauntlet;
mod lab;
mod matchup;
mod options;
mod pack;
mod parse;
pub(crate) mod replay;
mod resume;
mod skirmish;
mod table;
mod teams;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde::Serialize;

pub(crate) use failure::{Failure, Result, warn};
pub(crate) use options::Options;

use crate::ui::Transition;
use crate::ui::screens::saved;

const EXAMPLES: &str = "\
Examples:
  arena                              Open the title menu
  arena duel charizard machamp       Go straight to a fight
  arena skirmish --enemies 5         Watch a hero take on five enemies
  arena simulate duel charizard machamp --battles 10000 --json
  arena help duel                    Explain one command

ARENA_HOME puts settings, packs, saves and replays in one folder.
Exit status: 0 for success, 2 for wrong arguments or a refused file, 1 for other failures.";

/// A full-screen battle game for the terminal. With no command, opens the title menu.
#[derive(Parser)]
#[command(name = "arena", bin_name = "arena", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Duel(duel::Args),
    Skirmish(skirmish::Args),
    Teams(teams::Args),
    Gauntlet(gauntlet::Args),
    Matchup(matchup::Args),
    Resume(resume::Args),
    Replay(replay::Args),
    #[command(subcommand)]
    Simulate(lab::simulate::Args),
    #[command(subcommand)]
    Tournament(lab::tournament::Args),
    Balance(lab::balance::Args),
    #[command(subcommand)]
    Calibrate(lab::calibrate::Args),
    Analyze(analyze::Args),
    Pack(pack::Args),
    Bench(lab::bench::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self, options: &Options, out: &mut dyn Write) -> Result {
        match self {
            Self::Duel(args) => duel::run(args, options, out),
            Self::Skirmish(args) => skirmish::run(args, options, out),
            Self::Teams(args) => teams::run(args, options, out),
            Self::Gauntlet(args) => gauntlet::run(args, options, out),
            Self::Matchup(args) => matchup::run(args, options, out),
            Self::Simulate(args) => lab::simulate::run(args, options, out),
            Self::Tournament(args) => lab::tournament::run(args, options, out),
            Self::Balance(args) => lab::balance::run(args, options, out),
            Self::Calibrate(args) => lab::calibrate::run(args, options, out),
            Self::Analyze(args) => analyze::run(args, options, out),
            Self::Resume(args) => resume::run(args, options, out),
            Self::Replay(args) => replay::run(args, options, out),
            Self::Pack(args) => pack::run(args, options, out),
            Self::Bench(args) => lab::bench::run(args, options, out),
            Self::Completions(args) => completions::run(args, options, out),
        }
    }
}

/// Runs the game with the process's own arguments and streams, as the `arena` program does.
pub fn main() -> ExitCode {
    crate::terminal::survive_file_size_limit();
    let mut out = BufWriter::new(io::stdout());
    let outcome = run(&mut out);
    let flushed = out.flush().map_err(Failure::from);
    outcome.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(out: &mut dyn Write) -> Result {
    let Some((cli, options)) = parse::arguments()? else { return Ok(()) };
    match cli.command {
        Some(command) => command.run(&options, out),
        None if options.json => {
            Err(Failure::refused("--json needs a command; `arena --help` lists them"))
        }
        None if options.is_plain() => Ok(write!(out, "{}", parse::command().render_help())?),
        None => options.full_screen(|cx| {
            saved::report_damage(cx);
            Ok(Transition::Stay)
        }),
    }
}

/// Writes a result for programs, as one line of JSON.
pub(crate) fn write_json(out: &mut dyn Write, value: &impl Serialize) -> Result {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}
