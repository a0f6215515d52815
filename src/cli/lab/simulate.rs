use std::io::Write;

use super::summary::{Labels, SimulationReport};
use super::{Batch, Failure, Options, Result, computer, gauntlet, level};
use crate::ai::{Level, Strategy};
use crate::cli::fight::Players;
use crate::cli::{duel, skirmish, teams};
use crate::content::Catalogue;
use crate::lab::{self, Duels, Lineup, Skirmishes};
use crate::model::{Creature, PerSide, Rules, Side};

const USUAL_BATTLES: u64 = 10_000;

const EXAMPLES: &str = "\
Examples:
  arena simulate duel charizard machamp --p1 random --p2 random --battles 1000000
  arena simulate skirmish --strategy weakest-weapon --battles 100000 --json
  arena simulate teams --size 3 --p1 tactician --battles 1000 --seed 7
  arena teams --size 3 --p1 tactician --p2 greedy --seed 7 --battle 41   Watch one of those
  arena simulate gauntlet --p1 master --battles 50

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

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let catalogue = options.catalogue()?;
    match args {
        Args::Gauntlet(Of { setup, batch }) => gauntlet::simulate(&setup, batch, options, out),
        Args::Duel(Of { setup, batch }) => {
            simulate(duels(&setup, &catalogue)?, batch, options, out)
        }
        Args::Teams(Of { setup, batch }) => {
            simulate(teams(&setup, &catalogue)?, batch, options, out)
        }
        Args::Skirmish(Of { setup, batch }) => {
            simulate(skirmishes(&setup, &catalogue)?, batch, options, out)
        }
    }
}

fn simulate(
    (experiment, labels): (lab::Mode, Labels),
    batch: Batch,
    options: &Options,
    out: &mut dyn Write,
) -> Result {
    let finished = batch.play(experiment, USUAL_BATTLES, options)?;
    batch.print(&SimulationReport { labels, finished }, options, out)
}

fn duels(setup: &duel::Setup, catalogue: &Catalogue) -> Result<(lab::Mode, Labels)> {
    let lineups = setup.creatures(catalogue)?.map(|it| lineup(it.map(|one| vec![one.clone()]), 1));
    battles("Duels", setup.rules.of(catalogue), catalogue, lineups, setup.players)
}

fn teams(setup: &teams::Setup, catalogue: &Catalogue) -> Result<(lab::Mode, Labels)> {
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
) -> Result<(lab::Mode, Labels)> {
    let levels = PerSide::new(
        level("--p1", players.p1, Level::Greedy)?,
        level("--p2", players.p2, Level::Greedy)?,
    );
    let names = PerSide::from_fn(|side: Side| match &lineups[side] {
        Lineup::Named(team) => {
            team.iter().map(|creature| creature.name.as_str()).collect::<Vec<_>>().join(", ")
        }
        Lineup::Dealt(_) => format!("Dealt side {}", side.number()),
    });
    let labels = Labels {
        title: format!("{mode} under {} rules", rules.name()),
        sides: PerSide::from_fn(|side| format!("{} ({})", names[side], levels[side])),
        noun: "battle",
        unit: "turns",
        has_opener: true,
    };
    let duels = Duels::new(rules.clone(), &catalogue.dealt(rules), lineups, levels);
    Ok((lab::Mode::Duels(duels.map_err(Failure::refused)?.into()), labels))
}

fn skirmishes(setup: &skirmish::Setup, catalogue: &Catalogue) -> Result<(lab::Mode, Labels)> {
    let strategy = computer("--strategy", setup.strategy, Strategy::ALL)?;
    let rules = setup.changes.rules(catalogue)?;
    let labels = Labels {
        title: format!("Skirmishes of one against {}", rules.enemies),
        sides: PerSide::new(format!("Hero ({strategy})"), "Enemies".to_owned()),
        noun: "battle",
        unit: "rounds",
        has_opener: false,
    };
    let skirmishes = Skirmishes::new(rules, strategy).map_err(Failure::refused)?;
    Ok((lab::Mode::Skirmishes(skirmishes), labels))
}
