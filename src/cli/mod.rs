//! The command line. Each subcommand has a file with its `Args` and its `run`.

mod analyze;
mod client;
mod collection;
mod completions;
mod connect;
mod duel;
mod fight;

mod gauntlet;
mod lab;
mod matchup;
mod options;
mod pack;
mod parse;
mod profile;
mod puzzle;
mod race;
#[cfg(feature = "server")]
mod remote;
mod replay;
mod resume;
#[cfg(feature = "server")]
mod serve;
mod skirmish;
mod table;
mod teams;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde::Serialize;

use crate::failure::{Failure, Result, warning};
use crate::host::Bots;
use crate::ui::Transition;
use client::Client;
use options::Options;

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
    Puzzle(puzzle::Args),
    Matchup(matchup::Args),
    Attack(matchup::AttackArgs),
    Resume(resume::Args),
    Replay(replay::Args),
    Profile(profile::Args),
    #[cfg(feature = "server")]
    Serve(serve::Args),
    Connect(connect::Args),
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
    fn run(self, options: &Options, client: &mut Client) -> Result {
        match self {
            Self::Duel(args) => duel::run(args, options, client),
            Self::Skirmish(args) => skirmish::run(args, options, client),
            Self::Teams(args) => teams::run(args, options, client),
            Self::Gauntlet(args) => gauntlet::run(args, options, client),
            Self::Puzzle(args) => puzzle::run(args, options, client),
            Self::Matchup(args) => matchup::run(args, options, client),
            Self::Attack(args) => matchup::attack(args, options, client),
            Self::Simulate(args) => lab::simulate::run(args, options, client),
            Self::Tournament(args) => lab::tournament::run(args, options, client),
            Self::Balance(args) => lab::balance::run(args, options, client.out()),
            Self::Calibrate(args) => lab::calibrate::run(args, options, client.out()),
            Self::Analyze(args) => analyze::run(args, options, client.out()),
            Self::Resume(args) => resume::run(args, options, client),
            Self::Replay(args) => replay::run(args, options, client),
            Self::Profile(args) => profile::run(args, options, client),
            #[cfg(feature = "server")]
            Self::Serve(args) => serve::run(args, options, client.out()),
            Self::Connect(args) => connect::run(args, options, client),
            Self::Pack(args) => pack::run(args, options, client.out()),
            Self::Bench(args) => lab::bench::run(args, options, client.out()),
            Self::Completions(args) => completions::run(args, client.out()),
        }
    }
}

/// Runs the game with the process's own arguments and streams, as the `arena` program does.
pub fn main() -> ExitCode {
    crate::terminal::survive_file_size_limit();
    let mut client = Client::local();
    let outcome = run(&mut client);
    client.finish(outcome).into()
}

fn run(client: &mut Client) -> Result {
    let Some((cli, options)) = parse::arguments()? else { return Ok(()) };
    let term = io::stdout().is_terminal().then(|| std::env::var("TERM").unwrap_or_default());
    let options = options.on_terminal(term.as_deref());
    client.host.bots = Bots::allowed(options.bot_time());
    match cli.command {
        Some(command) => command.run(&options, client),
        None if options.json => {
            Err(Failure::refused("--json needs a command; `arena --help` lists them"))
        }
        None if options.is_plain() => {
            Ok(write!(client.out(), "{}", parse::command().render_help())?)
        }
        None => client.full_screen(&options, |_| Ok(Transition::Stay)),
    }
}

/// Tells of a fault that does not stop a command of this process's own.
fn warn(message: impl std::fmt::Display) {
    // A warning that cannot be shown is no reason to stop.
    let _ = writeln!(io::stderr(), "{}", warning(message));
}

/// Writes a result for programs, as one line of JSON.
fn write_json(out: &mut dyn Write, value: &impl Serialize) -> Result {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}
