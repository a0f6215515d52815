//! A program that plays a side.

use super::{Fight, Player};
use crate::ai::{Commander, Level, Strategy};
use crate::model::Side;

/// A bot, with the command that starts it. Only the command line gives one a command: a file
/// holds no more than that a bot played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bot(Option<&'static Command>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Command {
    line: String,
    words: Vec<String>,
}

impl Bot {
    /// Its name in files and on the screen, and what stands before its command's colon.
    pub const NAME: &str = "bot";
    /// A bot as a file gives it.
    pub const UNNAMED: Self = Self(None);

    /// The command is never freed, like the program's other arguments, so that players stay `Copy`.
    pub fn new(line: &str, words: Vec<String>) -> Self {
        Self(Some(Box::leak(Box::new(Command { line: line.to_owned(), words }))))
    }

    /// The program and its arguments.
    pub fn words(self) -> &'static [String] {
        self.0.map_or(&[], |command| &command.words)
    }

    /// Such as `bot:python3 mine.py`.
    pub fn as_typed(self) -> String {
        self.0.map_or(Self::NAME.into(), |command| format!("{}:{}", Self::NAME, command.line))
    }
}

impl Fight {
    /// The bot that plays a side, if one does.
    pub fn bot(&self, side: Side) -> Option<Bot> {
        match self {
            Self::Duel(fight) => fight.players[side].bot(),
            Self::Skirmish(fight) if side == Side::First => fight.player.bot(),
            Self::Skirmish(fight) => fight.commander()?.bot(),
        }
    }

    pub fn has_bot(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.bot(side).is_some())
    }

    /// The sides whose bots have to be named again before the fight can go on.
    pub fn unnamed_bots(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.bot(side) == Some(Bot::UNNAMED))
    }

    /// Gives a side to a bot, or with `None` to the computer.
    pub fn seat_bot(&mut self, side: Side, bot: Option<Bot>) {
        match self {
            Self::Duel(fight) => {
                fight.players[side] = bot.map_or(Player::Computer(Level::Tactician), Player::Bot);
            }
            Self::Skirmish(fight) if side == Side::First => {
                fight.player = bot.map_or(Player::Computer(Strategy::default()), Player::Bot);
            }
            Self::Skirmish(fight) => {
                let computer = Player::Computer(Commander::default());
                fight.replace_commander(bot.map_or(computer, Player::Bot));
            }
        }
    }
}
