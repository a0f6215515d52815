use std::sync::Arc;

use super::summary::{Labels, SimulationReport};
use super::{Batch, Failure, Options, Result, computer, gauntlet};
use crate::ai::{Commander, Level, Strategy};
use crate::cli::fight::Players;
use crate::cli::{Client, duel, skirmish, teams};
use crate::content::Catalogue;
use crate::game::{Bot, Player};
use crate::lab::{self, Duels, Lineup, Skirmishes, WithBots};
use crate::model::{Creature, PerSide, Rules, Side};

const USUAL_BATTLES: u64 = 10_000;

const EXAMPLES: &str = "\
Examples:
  arena simulate duel charizard machamp --p1 random --p2 random --battles 1000000
  arena simulate skirmish --strategy weakest-weapon --battles 100000 --json
  arena simulate teams --size 3 --p1 tactician --battles 1000 --seed 7
  arena teams --size 3 --p1 tactician --p2 greedy --seed 7 --battle 41   Watch one of those
  arena simulate gauntlet --p1 master --battles 50
  arena simulate duel charizard machamp --p1 \"bot:python3 mine.py\"

Without --battles it plays 10,000, or 100 runs. Ctrl-C prints what is done so far.";

/// Play many battles, and count wins, draws and lengths
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Args {
    /// Duels; a creature that is left out is dealt anew for each
    Duel(Of<duel::Setup>),
    /// Skirmishes under one strategy
    Skirmish(Of<skirmish::Setup>),
    /// Team battles; a team that is left out is dealt anew for each
    Teams(Of<teams::Setup>),
    /// Whole runs of the gauntlet
    Gauntlet(Of<gauntlet::Setup>),
}

/// A mode's own arguments, with those of the batch.
#[derive(clap::Args)]
pub struct Of<S: clap::Args> {
    #[command(flatten)]
    setup: S,
    #[command(flatten)]
    batch: Batch,
}

struct Plan {
    mode: lab::Mode,
    bots: PerSide<Option<Bot>>,
    labels: Labels,
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    let catalogue = options.catalogue()?;
    let (Plan { mode, bots, labels }, batch) = match args {
        Args::Gauntlet(Of { setup, batch }) => {
            return gauntlet::simulate(&setup, batch, options, client.out());
        }
        Args::Duel(Of { setup, batch }) => (duels(&setup, &catalogue)?, batch),
        Args::Teams(Of { setup, batch }) => (teams(&setup, &catalogue)?, batch),
        Args::Skirmish(Of { setup, batch }) => (skirmishes(&setup, &catalogue)?, batch),
    };
    let runner = Arc::new(client.host.bots.clone());
    let finished = batch.play(WithBots { mode, bots, runner }, USUAL_BATTLES, options)?;
    batch.print(&SimulationReport { labels, finished }, options, client.out())
}

fn duels(setup: &duel::Setup, catalogue: &Catalogue) -> Result<Plan> {
    let lineups = setup.creatures(catalogue)?.map(|it| lineup(it.map(|one| vec![one.clone()]), 1));
    battles("Duels", setup.rules.of(catalogue), catalogue, lineups, setup.players)
}

fn teams(setup: &teams::Setup, catalogue: &Catalogue) -> Result<Plan> {
    let teams::Lineups { named, size } = setup.lineups(catalogue)?;
    let lineups = named.map(|team| lineup(team, size));
    battles("Team battles", catalogue.arena_rules(), catalogue, lineups, setup.players)
}

fn lineup(named: Option<Vec<Creature>>, size: usize) -> Lineup {
    named.map_or(Lineup::Dealt(size), Lineup::Named)
}

fn battles(
    mode: &str,
    rules: &Rules,
    catalogue: &Catalogue,
    lineups: PerSide<Lineup>,
    players: Players,
) -> Result<Plan> {
    let players = PerSide::new(players.p1, players.p2)
        .map(|it| it.unwrap_or(Player::Computer(Level::Greedy)));
    let levels = PerSide::new(
        computer("--p1", players[Side::First], Level::ALL)?,
        computer("--p2", players[Side::Second], Level::ALL)?,
    );
    let names = PerSide::from_fn(|side: Side| match &lineups[side] {
        Lineup::Named(team) => {
            team.iter().map(|creature| creature.name.as_str()).collect::<Vec<_>>().join(", ")
        }
        Lineup::Dealt(_) => format!("Dealt side {}", side.number()),
    });
    let labels = Labels {
        title: format!("{mode} under {} rules", rules.name()),
        sides: PerSide::from_fn(|side| format!("{} ({})", names[side], players[side].as_typed())),
        noun: "battle",
        unit: "turns",
        has_opener: true,
    };
    let duels = Duels::new(rules.clone(), &catalogue.dealt(rules), lineups, levels);
    let mode = lab::Mode::Duels(duels.map_err(Failure::refused)?.into());
    Ok(Plan { mode, bots: players.map(|player| player.bot()), labels })
}

fn skirmishes(setup: &skirmish::Setup, catalogue: &Catalogue) -> Result<Plan> {
    let strategy = computer("--strategy", setup.strategy, Strategy::ALL)?;
    let rules = setup.changes.rules(catalogue)?;
    let horde = setup.p2.map_or("Enemies".to_owned(), |it| format!("Horde ({})", it.as_typed()));
    let labels = Labels {
        title: format!("Skirmishes of one against {}", rules.enemies),
        sides: PerSide::new(format!("Hero ({})", setup.strategy.as_typed()), horde),
        noun: "battle",
        unit: "rounds",
        has_opener: false,
    };
    let mut skirmishes = Skirmishes::new(rules, strategy).map_err(Failure::refused)?;
    if let Some(commander) = setup.p2 {
        skirmishes = skirmishes.commanded_by(computer("--p2", commander, Commander::ALL)?);
    }
    let bots = PerSide::new(setup.strategy.bot(), setup.p2.and_then(|it| it.bot()));
    Ok(Plan { mode: lab::Mode::Skirmishes(skirmishes), bots, labels })
}
