//! Arguments that the commands of a fight share.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::parse::whole;
use super::{Failure, Options, Result};
use crate::ai::{Level, Strategy};
use crate::battle::DiceSeed;
use crate::game::{Bot, Player};
use crate::model::PerSide;
use crate::model::limits::{MAX_ENEMIES, MAX_TEAM};
use crate::text::{fold_case, printable};

/// Who plays a duel or a team battle.
#[derive(clap::Args, Clone, Copy, Debug)]
pub struct Players {
    /// Who plays the first side [default: human; greedy under simulate]
    #[arg(long, value_name = "WHO", value_parser = level(), ignore_case = true)]
    pub p1: Option<Player<Level>>,

    /// Who plays the second side [default: the level in the settings; greedy under simulate]
    #[arg(long, value_name = "WHO", value_parser = level(), ignore_case = true)]
    pub p2: Option<Player<Level>>,
}

impl Players {
    /// Refuses a computer player, as `--invite` is for two people.
    pub fn check_human(self) -> Result {
        match [self.p1, self.p2].iter().flatten().all(Player::is_human) {
            true => Ok(()),
            false => Err(Failure::refused("--invite is for two people; leave out --p1 and --p2")),
        }
    }

    /// Those named, or else a person against the computer at `level`.
    pub fn or_against(self, level: Level) -> PerSide<Player<Level>> {
        PerSide::new(self.p1.unwrap_or(Player::Human), self.p2.unwrap_or(Player::Computer(level)))
    }
}

/// Which of a seed's battles to play.
#[derive(clap::Args, Clone, Copy, Debug)]
pub struct Numbered {
    /// Play this battle of those that `simulate` runs with the same seed, counted from 0
    #[arg(long, value_name = "N", requires = "seed", allow_negative_numbers = true)]
    #[arg(value_parser = whole(0..=u64::MAX))]
    battle: Option<u64>,
}

impl Numbered {
    pub fn is_given(self) -> bool {
        self.battle.is_some()
    }

    pub fn dice_seed(self, options: &Options) -> DiceSeed {
        DiceSeed::nth(options.seed_or_random(), self.battle.unwrap_or(0))
    }
}

/// The names in a list with commas, where spaces and a trailing comma are fine.
pub fn list(names: &str) -> impl Iterator<Item = &str> {
    names.split(',').map(str::trim).filter(|name| !name.is_empty())
}

/// Reads how many creatures a team has.
pub fn team_size() -> impl TypedValueParser<Value = u8> {
    whole(1..=MAX_TEAM as u8)
}

/// Reads how many enemies the hero faces.
pub fn enemies() -> impl TypedValueParser<Value = u8> {
    whole(1..=MAX_ENEMIES as u8)
}

/// As [`list`], but a known name that holds commas of its own stays whole.
pub fn list_among<'a>(names: &str, known: impl Iterator<Item = &'a String>) -> Vec<String> {
    let with_commas: Vec<(&String, Vec<_>)> = known
        .filter(|name| name.contains(','))
        .map(|name| (name, list(name).map(fold_case).collect()))
        .collect();
    let pieces: Vec<_> = list(names).collect();
    let folded: Vec<_> = pieces.iter().copied().map(fold_case).collect();
    let (mut at, mut whole) = (0, Vec::new());
    while at < pieces.len() {
        let fits = with_commas.iter().filter(|(_, parts)| folded[at..].starts_with(parts));
        let longest = fits.map(|(name, parts)| (parts.len(), name.as_str())).max();
        let (count, name) = longest.filter(|&(count, _)| count > 1).unwrap_or((1, pieces[at]));
        whole.push(name.to_owned());
        at += count;
    }
    whole
}

/// Reads `human`, a level or a bot.
pub fn level() -> impl TypedValueParser<Value = Player<Level>> {
    player(levels(), Level::from_name)
}

/// Reads a level, where only the computer plays.
pub fn computer_level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(levels()).try_map(|name| Level::from_name(&name).ok_or("no level"))
}

/// Reads a level or a bot.
pub fn level_or_bot() -> impl TypedValueParser<Value = Player<Level>> {
    or_bot(levels(), Level::from_name)
}

fn levels() -> impl Iterator<Item = PossibleValue> {
    Level::ALL.iter().map(|level| PossibleValue::new(level.name()).help(level.description()))
}

/// Reads `human`, a strategy or a bot.
pub fn strategy() -> impl TypedValueParser<Value = Player<Strategy>> {
    let strategies = Strategy::ALL
        .iter()
        .map(|strategy| PossibleValue::new(strategy.name()).help(strategy.reason()));
    player(strategies, Strategy::from_name)
}

/// Reads `human`, one of the `computers` or a bot.
pub fn player<C: Clone + Send + Sync + 'static>(
    computers: impl Iterator<Item = PossibleValue>,
    from_name: fn(&str) -> Option<C>,
) -> impl TypedValueParser<Value = Player<C>> {
    let human = PossibleValue::new("human").help("Someone at the keyboard");
    or_bot([human].into_iter().chain(computers), from_name)
}

fn or_bot<C>(
    names: impl Iterator<Item = PossibleValue>,
    from_name: fn(&str) -> Option<C>,
) -> PlayerParser<C> {
    let bot = PossibleValue::new("bot:COMMAND").help("A program of your own");
    PlayerParser { names: PossibleValuesParser::new(names.chain([bot])), from_name }
}

#[derive(Clone)]
struct PlayerParser<C> {
    names: PossibleValuesParser,
    from_name: fn(&str) -> Option<C>,
}

impl<C: Clone + Send + Sync + 'static> TypedValueParser for PlayerParser<C> {
    type Value = Player<C>;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> clap::error::Result<Player<C>> {
        if value.to_str().is_some_and(is_bot) {
            return bot.parse_ref(command, arg, value).map(Player::Bot);
        }
        let name = self.names.parse_ref(command, arg, value)?;
        Ok((self.from_name)(&name).map_or(Player::Human, Player::Computer))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.names.possible_values()
    }
}

fn command_of(text: &str) -> Option<&str> {
    let (name, command) = text.split_once(':')?;
    name.trim().eq_ignore_ascii_case(Bot::NAME).then(|| command.trim())
}

/// Whether a player's name has the form `bot:COMMAND`.
pub fn is_bot(text: &str) -> bool {
    command_of(text).is_some()
}

/// Reads `bot:COMMAND`. The command is split into words as a shell would.
pub fn bot(text: &str) -> Result<Bot, &'static str> {
    const FORM: &str = "give a command after \"bot:\", as in \"bot:python3 mine.py\"";
    let command = command_of(text).ok_or(FORM)?;
    let words = shlex::split(command).ok_or("a quotation mark in the command is not closed")?;
    if words.is_empty() { Err(FORM) } else { Ok(Bot::new(&printable(command), words)) }
}
