//! The command line of a remote player. It is the local one, cut down to a list: a command or an
//! option that is not named here is refused.

use clap::builder::ArgPredicate;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::cli::parse::{refusal, shared_options, with_shared_options};
use crate::cli::{
    Cli, Failure, Options, Result, duel, fight, gauntlet, matchup, profile, puzzle, replay, resume,
    skirmish, teams,
};

/// The shared options, by their ids. None of them names a file or a program.
const SHARED: &[&str] = &["seed", "tick", "plain", "json", "theme", "colours", "ascii"];

fn allowed_in(command: &str) -> &'static [&'static str] {
    match command {
        "duel" => &["first", "second", "p1", "p2", "rules", "battle", "invite", "rated"],
        "teams" => &["size", "team1", "team2", "p1", "p2", "battle", "invite", "rated"],
        "skirmish" => &[
            "strategy", "race", "preset", "enemies", "without", "weapons", "battle", "p2",
            "invite", "rated",
        ],
        "gauntlet" => &["daily", "tier", "collection"],
        "puzzle" => &["id", "daily", "mistakes", "list"],
        "board" => &["date"],
        "matchup" => {
            &["list", "mine", "mine_team", "foe", "foe_team", "sets", "full", "generation"]
        }
        "attack" => &["list", "generation"],
        "resume" => &["number", "list", "discard"],
        "replay" => &["review", "list"],
        "profile" => &["no_review"],
        "join" | "watch" => &["code"],
        "queue" => &["mode"],
        _ => &[],
    }
}

const EXAMPLES: &str = "\
Examples:
  ssh -t … (no command)                          The whole game, with a lobby
  ssh -t … duel charizard machamp --invite CODE  Wait for a friend
  ssh -t … join CODE                             Be that friend
  ssh … replay > fight.json                      Keep the latest finished fight

Without -t there is no terminal, and games are played as lines of text.";

/// Terminal Arena over SSH. With no command, opens the title menu and the lobby.
#[derive(Parser)]
#[command(name = "arena", bin_name = "ssh …", version, after_help = EXAMPLES, term_width = 80)]
struct RemoteCli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Speak the bots' protocol, with --invite, join, queue or resume
    #[arg(long, global = true)]
    bot: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Fight a duel, against the computer or a friend
    Duel {
        #[command(flatten)]
        args: duel::Args,
        #[command(flatten)]
        invite: Invite,
    },
    /// Fight a team battle, against the computer or a friend
    Teams {
        #[command(flatten)]
        args: teams::Args,
        #[command(flatten)]
        invite: Invite,
    },
    /// Take the second side in a friend's fight
    Join {
        code: String,
    },
    /// Watch a fight between people
    Watch {
        code: String,
    },
    /// Wait for the next rated fight
    Queue {
        #[arg(ignore_case = true)]
        mode: Mode,
    },
    /// Print the ratings
    Ladder,
    Board(super::board::Args),
    /// Watch or play a skirmish, or be the hero against a friend's horde
    #[command(mut_arg("strategy", |it| it.default_value_if("invite", ArgPredicate::IsPresent, "human")))]
    Skirmish {
        #[command(flatten)]
        args: skirmish::Args,
        #[command(flatten)]
        invite: Invite,
    },
    Gauntlet(gauntlet::Args),
    Puzzle(puzzle::Args),
    Matchup(matchup::Args),
    Attack(matchup::AttackArgs),
    Resume(resume::Args),
    Replay(replay::Args),
    Profile(profile::Args),
}

impl Command {
    /// Whether it leads to a side in a fight with someone else, which is where a bot can play.
    pub fn seeks_seat(&self) -> bool {
        if let Self::Duel { invite, .. }
        | Self::Teams { invite, .. }
        | Self::Skirmish { invite, .. } = self
        {
            return invite.invite.is_some();
        }
        matches!(self, Self::Join { .. } | Self::Queue { .. } | Self::Resume(_))
    }
}

#[derive(clap::Args)]
pub struct Invite {
    /// Wait for a friend, who types `join CODE`
    #[arg(long, value_name = "CODE")]
    pub invite: Option<String>,

    /// Make the invitation count on the ladder
    #[arg(long, requires = "invite")]
    pub rated: bool,
}

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum Mode {
    Duel,
    Teams,
}

pub enum Parsed {
    Run {
        command: Option<Box<Command>>,
        options: Options,
        is_bot: bool,
    },
    /// The help or the version.
    Print(String),
}

pub fn help() -> String {
    grammar().render_help().to_string()
}

fn grammar() -> clap::Command {
    let hide_refused = |command: clap::Command| {
        let name = command.get_name().to_owned();
        command.mut_args(|arg| {
            let is_hidden = arg.is_hide_set() || !is_allowed(&name, arg.get_id().as_str());
            arg.hide(is_hidden)
        })
    };
    // The local examples name files.
    let grammar = hide_refused(with_shared_options(RemoteCli::command(), None));
    grammar.mut_subcommands(|command| hide_refused(command).after_help(None))
}

fn is_allowed(command: &str, id: &str) -> bool {
    id == "bot" || SHARED.contains(&id) || allowed_in(command).contains(&id)
}

/// The line is split into words as a shell would, and no shell runs.
pub fn parse(line: &str) -> Result<Parsed> {
    let words =
        shlex::split(line).ok_or_else(|| Failure::refused("a quotation mark is not closed"))?;
    // Before any parser, so that no option that takes a player can ever bring a program in.
    if words.iter().flat_map(|word| word.split(['=', ','])).any(fight::is_bot) {
        return Err(Failure::refused(
            "a bot is not allowed over SSH, as the server runs no program; see `arena help connect` on your own machine",
        ));
    }
    // Those who know the local game type its name too.
    let words = words.strip_prefix(&["arena".to_owned()]).unwrap_or(&words);
    let words: Vec<_> = ["arena".into()].into_iter().chain(words.iter().map(Into::into)).collect();
    let matches = match grammar().try_get_matches_from(&words) {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => return Ok(Parsed::Print(help.to_string())),
        Err(error) => {
            return Err(local_only(&error).unwrap_or_else(|| refusal(grammar(), &words, error)));
        }
    };
    check(&grammar(), &matches)?;
    let cli = RemoteCli::from_arg_matches(&matches).map_err(Failure::refused)?;
    if cli.bot && !cli.command.as_ref().is_some_and(Command::seeks_seat) {
        return Err(Failure::refused(
            "--bot goes with --invite, join, queue or resume; play the computer on your own machine",
        ));
    }
    let options = shared_options(&matches).map_err(Failure::refused)?;
    Ok(Parsed::Run { command: cli.command.map(Box::new), options, is_bot: cli.bot })
}

/// Refuses every argument that was given and is not on the list.
fn check(command: &clap::Command, matches: &ArgMatches) -> Result {
    let name = command.get_name();
    let is_refused = |arg: &&clap::Arg| {
        let id = arg.get_id().as_str();
        !is_allowed(name, id) && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    if let Some(arg) = command.get_arguments().find(is_refused) {
        let what = arg.get_long().map_or("a file's name".to_owned(), |long| format!("--{long}"));
        return Err(Failure::refused(format!(
            "{what} is not allowed over SSH; use it on your own machine"
        )));
    }
    let inner =
        matches.subcommand().and_then(|(name, it)| Some((command.find_subcommand(name)?, it)));
    inner.map_or(Ok(()), |(command, matches)| check(command, matches))
}

/// The refusal of a command that the local game has.
fn local_only(error: &clap::Error) -> Option<Failure> {
    let name = error.get(clap::error::ContextKind::InvalidSubcommand)?.to_string();
    Cli::command().find_subcommand(&name)?;
    Some(Failure::refused(format!("`{name}` is not allowed over SSH; run it on your own machine")))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    fn refused(line: &str) -> String {
        match parse(line) {
            Err(Failure::Refused(message)) => message,
            _ => panic!("{line} was not refused"),
        }
    }

    #[test]
    fn the_list_names_only_arguments_that_exist_and_take_no_path() {
        grammar().debug_assert();
        for command in grammar().get_subcommands() {
            for id in SHARED.iter().chain(allowed_in(command.get_name())) {
                let arg = command.get_arguments().find(|arg| arg.get_id() == id).expect(id);
                assert!(
                    arg.get_value_parser().type_id()
                        != std::any::TypeId::of::<std::path::PathBuf>()
                );
            }
        }
    }

    #[test]
    fn files_and_local_commands_are_refused_by_name() {
        for (line, cause) in [
            ("--pack a.json duel", "--pack"),
            ("duel --record=/tmp/x", "--record"),
            ("replay /etc/passwd", "a file's name"),
            ("replay -- -", "a file's name"),
            ("matchup --mine-file x --foe Fire", "--mine-file"),
            ("matchup --chart x", "--chart"),
            ("duel --p1 bot:id", "runs no program"),
            ("teams '--p2= BOT :sh -c id'", "runs no program"),
            ("skirmish --strategy 'bot:a=b'", "runs no program"),
            ("skirmish --race random,bot:id", "runs no program"),
            ("resume --p2 bot:id", "runs no program"),
            ("duel --bot-time 5", "--bot-time"),
            ("puzzle --mine book.tsv", "--mine"),
            ("puzzle --audit", "--audit"),
            ("simulate duel", "`simulate`"),
            ("arena serve", "`serve`"),
            ("join 'open", "quotation mark"),
            ("sh -c id", "unrecognized"),
        ] {
            assert!(refused(line).contains(cause), "{line}: {}", refused(line));
        }
    }

    fn word() -> impl Strategy<Value = String> {
        let all = Cli::command();
        let commands =
            grammar().get_subcommands().chain(all.get_subcommands()).cloned().collect::<Vec<_>>();
        let flags =
            commands.iter().flat_map(|it| it.get_arguments()).filter_map(|arg| arg.get_long());
        let known = flags
            .map(|flag| format!("--{flag}"))
            .chain(commands.iter().map(|it| it.get_name().into()));
        prop_oneof![4 => select(known.collect::<Vec<_>>()), 1 => "[0-9]{1,2}", 1 => "[-='\"\\\\;$`/a\u{1b}\0é ]{0,6}"]
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn no_line_panics_names_a_file_or_echoes_a_control_code(words in vec(word(), 0..5)) {
            match parse(&words.join(" ")) {
                Ok(Parsed::Run { options, .. }) => prop_assert!(options.packs.is_empty() && options.record.is_none()),
                Ok(Parsed::Print(text)) => prop_assert!(!text.as_bytes().contains(&0x1b)),
                Err(failure) => {
                    let mut told = Vec::new();
                    prop_assert_eq!(failure.report(&mut told), 2);
                    prop_assert!(!told.contains(&0x1b) && !told.contains(&0));
                }
            }
        }
    }
}
