//! From the program's arguments to a command and its shared options.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::TypedValueParser;
use clap::{Arg, ArgMatches, Args, CommandFactory, FromArgMatches};

use super::{Cli, Failure, Options, Result};
use crate::text::{did_you_mean, fold_case, printable};

/// The whole grammar of the command line.
pub fn command() -> clap::Command {
    with_shared_options(Cli::command(), None)
}

/// The shared options that mean something to a command, or `None` for all of them.
/// The others are accepted, so that one alias can serve every command, but its help leaves them out.
fn options_used_by(command: &str) -> Option<&'static [&'static str]> {
    Some(match command {
        "completions" => &[],
        "pack" | "bench" | "serve" => &["json", "pack"],
        "analyze" | "balance" | "calibrate" => &["seed", "json", "pack"],
        "simulate" | "tournament" => &["seed", "bot_time", "json", "pack"],
        "attack" => &["json", "pack"],
        "connect" => &["bot_time", "json"],
        "ladder" => &["json"],
        "join" | "watch" | "queue" => &["plain", "json", "theme", "colours", "ascii"],
        "matchup" => &["plain", "json", "pack", "theme", "colours", "ascii"],
        _ => return None,
    })
}

/// Each level gets its own copy: clap's global options would keep only the last level's `--pack`.
pub fn with_shared_options(command: clap::Command, used: Option<&[&str]>) -> clap::Command {
    let is_used = |option: &Arg| used.is_none_or(|used| used.contains(&option.get_id().as_str()));
    Options::augment_args(clap::Command::new("shared"))
        .get_arguments()
        .map(|option| option.clone().display_order(None).hide(!is_used(option)))
        .fold(command, clap::Command::arg)
        // A missing mode is an error that lists the modes, not the help with "error:" before it.
        .arg_required_else_help(false)
        .mut_subcommands(|inner| {
            let used = used.or(options_used_by(inner.get_name()));
            with_shared_options(inner, used)
        })
}

/// Reads a number, with a refusal that says which ones would do.
pub fn whole<N>(range: RangeInclusive<N>) -> impl TypedValueParser<Value = N>
where
    N: FromStr + Display + PartialOrd + Clone + Send + Sync + 'static,
{
    move |text: &str| whole_in(text, &range)
}

/// As [`whole`], but called only when the option is given, for a range that is costly to find.
pub fn whole_in<N>(text: &str, range: &RangeInclusive<N>) -> Result<N, String>
where
    N: FromStr + Display + PartialOrd,
{
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
}

/// The choice of that name in any letter case, or else a refusal that lists them all.
pub fn named<'a, T>(
    flag: &str,
    name: &str,
    choices: &'a [T],
    name_of: impl Fn(&T) -> &str,
) -> Result<&'a T> {
    choices.iter().find(|choice| fold_case(name_of(choice)) == fold_case(name)).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(&name_of).collect();
        let (known, hint) = (names.join(", "), did_you_mean(name, names.iter().copied()));
        Failure::refused(format!("{flag}: \"{}\" is none of {known}{hint}", printable(name)))
    })
}

/// What was asked for, or `None` if it was help or the version, which has then been printed.
pub fn arguments() -> Result<Option<(Cli, Options)>> {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    match parse(&arguments) {
        Ok(parsed) => Ok(Some(parsed)),
        Err(error) if error.use_stderr() => Err(refusal(command(), &arguments, error)),
        Err(help) => Ok(help.print().map(|()| None)?),
    }
}

fn parse(arguments: &[OsString]) -> clap::error::Result<(Cli, Options)> {
    let matches = command().try_get_matches_from(arguments)?;
    Ok((Cli::from_arg_matches(&matches)?, shared_options(&matches)?))
}

pub fn shared_options(matches: &ArgMatches) -> clap::error::Result<Options> {
    let here = Options::from_arg_matches(matches)?;
    match matches.subcommand() {
        Some((_, inner)) => Ok(here.merge(shared_options(inner)?)),
        None => Ok(here),
    }
}

/// Clap's errors quote an argument with its control characters, so this parses escaped copies again
/// to get a message that is safe to print.
pub fn refusal(grammar: clap::Command, arguments: &[OsString], error: clap::Error) -> Failure {
    let safe: Vec<OsString> =
        arguments.iter().map(|argument| printable(&argument.to_string_lossy()).into()).collect();
    let message = grammar.try_get_matches_from(safe).err().unwrap_or(error).to_string();
    Failure::refused(message.strip_prefix("error: ").unwrap_or(&message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_is_consistent() {
        command().debug_assert();
    }

    #[test]
    fn shared_options_count_on_both_sides_of_the_command() {
        let line = "arena --pack a --seed 1 --json completions bash --pack b --seed 2";
        let (_, options) = parse(&line.split(' ').map(Into::into).collect::<Vec<_>>()).unwrap();
        assert_eq!(options.packs, ["a", "b"].map(std::path::PathBuf::from));
        assert_eq!((options.seed, options.json), (Some(2), true));
    }
}
