//! Joins a bot on this machine to a server, through the player's own `ssh`.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::parse::whole;
use super::{Client, Failure, Options, Result, fight, write_json};
use crate::bot::read_place;
use crate::game::Bot;
use crate::host::Process;
use crate::text::{Lines, printable};

const EXAMPLES: &str = "\
Examples:
  arena connect \"bot:python3 mine.py\" -- ssh -p 2222 -i bot_key robo@HOST queue duel
  arena connect \"bot:python3 mine.py\" --battles 10 -- ssh -p 2222 robo@HOST queue teams
  arena connect \"bot:python3 mine.py\" -- ssh -p 2222 robo@HOST join CODE

A rated fight marks the key's account as a bot for good, so give the bot a key of its own.";

/// Let a bot on this machine play on a server
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The bot
    #[arg(value_name = "bot:COMMAND", value_parser = fight::bot)]
    bot: Bot,
    /// How many fights to play, one after another
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = whole(1..=u32::MAX))]
    battles: u32,
    /// The command by which a person would come to the fight, without -t
    #[arg(value_name = "SSH", last = true, required = true)]
    ssh: Vec<String>,
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    let mut process = client.host.bots.take(args.bot)?;
    for _ in 0..args.battles {
        let outcome = play(&args.ssh, &mut process)?;
        match options.json {
            true => write_json(client.out(), &json!({ "outcome": outcome }))?,
            false => writeln!(client.out(), "{}", printable(&outcome))?,
        }
        client.out().flush()?;
    }
    Ok(())
}

/// Plays one fight, and gives the bot's outcome. `ssh` keeps the terminal, for its own questions.
fn play(ssh: &[String], process: &mut Process) -> Result<String> {
    let name = printable(&ssh[0]);
    let failed = |error| Failure::failed(format!("{name} could not be run: {error}"));
    let mut command = Command::new(&ssh[0]);
    command.args(&ssh[1..]).arg("--bot").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().map_err(failed)?;
    let pipes = child.stdout.take().zip(child.stdin.take());
    let outcome = pipes.map_or(Ok(None), |(questions, answers)| relay(questions, answers, process));
    if outcome.is_err() {
        _ = child.kill();
    }
    let status = child.wait().map_err(failed)?;
    outcome?.ok_or_else(|| match status.code() {
        Some(2) => Failure::refused("the server has refused the command"),
        _ => Failure::failed(format!(
            "{name} ended before the fight did ({status}); `resume` goes back to one under way"
        )),
    })
}

/// Passes the server's messages to the bot, and its answers back. Gives the outcome, if one came.
fn relay(
    questions: impl Read,
    mut answers: impl Write,
    process: &mut Process,
) -> Result<Option<String>> {
    const GARBLED: &str = "the server's answer is not the bots' protocol; leave out ssh's -t";
    let mut outcome = None;
    for line in Lines::new(questions) {
        let line = line.map_err(|_| Failure::failed(GARBLED))? + "\n";
        let message: Value = serde_json::from_str(&line).map_err(|_| Failure::failed(GARBLED))?;
        if message["type"] == "decide" {
            let choices = message["choices"].as_array().map_or(0, Vec::len);
            let place = process.ask(&line, |answer| read_place(answer, choices))?;
            // The fight may have ended meanwhile, which the next line tells.
            _ = writeln!(answers, "{}", json!({ "choice": place }));
        } else {
            process.tell(&line)?;
            outcome = message["outcome"].as_str().map(str::to_owned).or(outcome);
        }
    }
    Ok(outcome)
}
