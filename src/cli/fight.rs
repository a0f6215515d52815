//! Arguments that the commands of a fight share.

use arena::ai::{Level, Strategy};
use arena::battle::Fate;
use arena::game::Player;
use arena::model::PerSide;
use arena::model::limits::{MAX_ENEMIES, MAX_TEAM};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Options;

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
    battle: Option<u64>,
}

impl Numbered {
    pub fn is_given(self) -> bool {
        self.battle.is_some()
    }

    pub fn fate(self, options: &Options) -> Fate {
        Fate::nth(options.seed_or_random(), self.battle.unwrap_or(0))
    }
}

/// The names in a list with commas, where spaces and a trailing comma are fine.
pub fn list(names: &str) -> impl Iterator<Item = &str> {
    names.split(',').map(str::trim).filter(|name| !name.is_empty())
}

/// Reads how many creatures a team has.
pub fn team_size() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(1..=MAX_TEAM as i64)
}

/// Reads how many enemies the hero faces.
pub fn enemies() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(1..=MAX_ENEMIES as i64)
}

/// Reads `human` or a level.
pub fn level() -> impl TypedValueParser<Value = Player<Level>> {
    player(
        Level::ALL.iter().map(|level| PossibleValue::new(level.name()).help(level.description())),
        Level::from_name,
    )
}

/// Reads `human` or a strategy.
pub fn strategy() -> impl TypedValueParser<Value = Player<Strategy>> {
    let strategies = Strategy::ALL
        .iter()
        .map(|strategy| PossibleValue::new(strategy.name()).help(strategy.reason()));
    player(strategies, Strategy::from_name)
}

fn player<C: Clone + Send + Sync + 'static>(
    computers: impl Iterator<Item = PossibleValue>,
    from_name: fn(&str) -> Option<C>,
) -> impl TypedValueParser<Value = Player<C>> {
    let human = PossibleValue::new("human").help("Someone at the keyboard");
    PossibleValuesParser::new([human].into_iter().chain(computers))
        .map(move |name| from_name(&name).map_or(Player::Human, Player::Computer))
}
