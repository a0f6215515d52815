mod report;

use std::sync::Arc;

use self::report::TournamentReport;
use super::{Batch, Failure, Options, Result, computer};
use crate::ai::Level;
use crate::cli::duel::RuleSet;
use crate::cli::{Client, fight, skirmish};
use crate::content::Catalogue;
use crate::game::{Bot, Player};
use crate::lab::Lineup;
use crate::lab::tournament::{MAX_ENTRANTS, Tournament};
use crate::model::{Creature, PerSide, Rules};

/// The master solves a table for each pair in a classic duel, and has memory for three pairs.
const MOST_SOLVED: usize = 3;

const EXAMPLES: &str = "\
Examples:
  arena tournament skirmish                         Which strategy is best?
  arena tournament duel                             Which creature is best in a duel?
  arena tournament duel charizard machamp flareon --level master
  arena tournament duel --of opponents              Which opponent plays a duel best?
  arena tournament teams                            And which a team battle?
  arena tournament teams --of creatures --csv       Which creature leads a team best?
  arena tournament skirmish --enter \"bot:python3 mine.py\"

--battles counts rounds. In a round every pairing meets on the same dice.";

/// Play strategies, opponents or creatures all against all
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Args {
    /// Creatures, or else opponents, in duels
    Duel {
        #[command(flatten)]
        entrants: Entrants,
        /// The rules to fight under
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        rules: RuleSet,
    },
    /// Every strategy in the same skirmishes
    Skirmish {
        #[command(flatten)]
        changes: skirmish::Changes,
        #[command(flatten)]
        bots: BotEntrants,
        #[command(flatten)]
        batch: Batch,
    },
    /// Opponents, or else creatures, in dealt teams
    Teams {
        #[command(flatten)]
        entrants: Entrants,
        /// How many creatures a team has
        #[arg(long, value_name = "N", default_value_t = 3, allow_negative_numbers = true)]
        #[arg(value_parser = fight::team_size())]
        size: u8,
    },
}

#[derive(clap::Args)]
pub struct Entrants {
    /// The creatures that enter [default: all that can be dealt]; or, where levels duel, their two creatures
    creatures: Vec<String>,
    /// Who is ranked
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true)]
    of: Option<Kind>,
    /// Who plays the creatures [default: greedy]
    #[arg(long, value_name = "WHO", value_parser = fight::level_or_bot(), ignore_case = true)]
    #[arg(conflicts_with = "enter")]
    level: Option<Player<Level>>,
    #[command(flatten)]
    bots: BotEntrants,
    #[command(flatten)]
    batch: Batch,
}

#[derive(clap::Args)]
pub struct BotEntrants {
    /// A bot that enters beside the opponents or the strategies; may be repeated
    #[arg(long, value_name = "bot:COMMAND", value_parser = fight::bot)]
    enter: Vec<Bot>,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Creatures,
    Opponents,
}

struct Plan {
    tournament: Tournament,
    title: String,
    /// The default for `--battles`: as many rounds as take some seconds.
    usual_rounds: u64,
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    let catalogue = options.catalogue()?;
    let (plan, bots, batch) = match args {
        Args::Skirmish { changes, bots, batch } => {
            (strategies(&changes, &catalogue)?, bots.enter, batch)
        }
        Args::Duel { entrants, rules } => {
            let rules = rules.of(&catalogue);
            let plan = match entrants.kind()? {
                Some(Kind::Opponents) => entrants.duelling_opponents(rules, &catalogue),
                Some(Kind::Creatures) | None => entrants.creatures(rules, 1, &catalogue),
            };
            (plan?, entrants.bots(), entrants.batch)
        }
        Args::Teams { entrants, size } => {
            let is_about_creatures = !entrants.creatures.is_empty() || entrants.level.is_some();
            let plan =
                if entrants.kind()?.map_or(is_about_creatures, |kind| kind == Kind::Creatures) {
                    entrants.creatures(catalogue.arena_rules(), size.into(), &catalogue)
                } else {
                    entrants.team_opponents(size.into(), &catalogue)
                };
            (plan?, entrants.bots(), entrants.batch)
        }
    };
    if let Some(twice) = (1..bots.len()).find(|&at| bots[..at].contains(&bots[at])) {
        let name = bots[twice].as_typed();
        return Err(Failure::refused(format!("--enter names {name} twice; give each bot once")));
    }
    let Plan { tournament, title, usual_rounds } = plan;
    let runner = Arc::new(client.host.bots.clone());
    let tournament = tournament.with_bots(&bots, runner).map_err(Failure::refused)?;
    let finished = batch.play(tournament.clone(), usual_rounds, options)?;
    batch.print(&TournamentReport::new(title, tournament, finished), options, client.out())
}

fn strategies(changes: &skirmish::Changes, catalogue: &Catalogue) -> Result<Plan> {
    let rules = changes.rules(catalogue)?;
    Ok(Plan {
        tournament: Tournament::of_strategies(&rules).map_err(Failure::refused)?,
        title: format!("Strategies in skirmishes of one against {}", rules.enemies),
        // The planner's work grows with the enemies to choose from, and with the rounds they take.
        usual_rounds: (100_000 / rules.enemies.pow(2) as u64).clamp(100, 4000),
    })
}

impl Entrants {
    /// Who is ranked, if the arguments say. A bot enters among opponents.
    fn kind(&self) -> Result<Option<Kind>> {
        match self.of {
            _ if self.bots.enter.is_empty() => Ok(self.of),
            Some(Kind::Creatures) => Err(Failure::refused(
                "--enter adds to a tournament of opponents; a bot plays creatures with --level",
            )),
            Some(Kind::Opponents) | None => Ok(Some(Kind::Opponents)),
        }
    }

    fn bots(&self) -> Vec<Bot> {
        self.bots.enter.iter().copied().chain(self.level.and_then(|it| it.bot())).collect()
    }

    fn named(&self, catalogue: &Catalogue) -> Result<Vec<Creature>> {
        let known = catalogue.creatures().iter().map(|it| &it.name);
        let names = fight::list_among(&self.creatures.join(","), known);
        names
            .iter()
            .map(|name| catalogue.creature(name).cloned().map_err(Failure::refused))
            .collect()
    }

    fn creatures(&self, rules: &Rules, size: usize, catalogue: &Catalogue) -> Result<Plan> {
        let (named, pool) = (self.named(catalogue)?, &catalogue.dealt(rules));
        let entrants = if named.is_empty() { pool } else { &named };
        let player = self.level.unwrap_or(Player::Computer(Level::Greedy));
        let (count, level) = (entrants.len(), computer("--level", player, Level::ALL)?);
        let is_solved = level == Level::Master && rules.arena.is_none();
        let (most, why) = if is_solved {
            (MOST_SOLVED, " of classic duels under master")
        } else {
            (MAX_ENTRANTS, "")
        };
        if !(2..=most).contains(&count) {
            return Err(Failure::refused(format!(
                "a tournament{why} takes 2 to {most} creatures, not {count}; \
                 name those that enter, or rate them all with `arena balance`"
            )));
        }
        let battles: u64 = match level {
            _ if player.bot().is_some() => 10_000,
            Level::Random | Level::Greedy => 7_000_000,
            Level::Tactician => 500_000,
            Level::Master if is_solved => 10_000,
            Level::Master => 4000,
        };
        let pairings = (count * (count - 1) / 2 * size * size) as u64;
        let tournament = Tournament::of_creatures(rules.clone(), entrants, pool, size, level);
        let setting = if size == 1 {
            duels_under(rules)
        } else {
            format!("the lead of dealt teams of {size}")
        };
        Ok(Plan {
            tournament: tournament.map_err(Failure::refused)?,
            title: format!("Creatures in {setting}, played by {}", player.as_typed()),
            usual_rounds: (battles / pairings).clamp(1, 100_000),
        })
    }

    fn duelling_opponents(&self, rules: &Rules, catalogue: &Catalogue) -> Result<Plan> {
        let named = self.named(catalogue)?;
        let ([first, second, ..], 0 | 2) =
            (if named.is_empty() { catalogue.creatures() } else { &named }, named.len())
        else {
            return Err(Failure::refused("opponents duel with two creatures; name two, or none"));
        };
        let title =
            format!("Opponents in {}, with {} and {}", duels_under(rules), first.name, second.name);
        let lineups =
            PerSide::new(first, second).map(|creature| Lineup::Named(vec![creature.clone()]));
        let usual_rounds = if rules.arena.is_some() { 200 } else { 4000 };
        Ok(Plan { tournament: self.opponents(rules, catalogue, lineups)?, title, usual_rounds })
    }

    fn team_opponents(&self, size: usize, catalogue: &Catalogue) -> Result<Plan> {
        if !self.creatures.is_empty() {
            return Err(Failure::refused(
                "opponents play dealt teams; leave out the names or --of",
            ));
        }
        let lineups = PerSide::from_fn(|_| Lineup::Dealt(size));
        Ok(Plan {
            tournament: self.opponents(catalogue.arena_rules(), catalogue, lineups)?,
            title: format!("Opponents in dealt teams of {size}"),
            usual_rounds: 240 / size as u64,
        })
    }

    fn opponents(
        &self,
        rules: &Rules,
        catalogue: &Catalogue,
        lineups: PerSide<Lineup>,
    ) -> Result<Tournament> {
        if self.level.is_some() {
            return Err(Failure::refused(
                "every level enters a tournament of opponents; leave out --level",
            ));
        }
        Tournament::of_opponents(rules.clone(), &catalogue.dealt(rules), lineups)
            .map_err(Failure::refused)
    }
}

fn duels_under(rules: &Rules) -> String {
    if rules.arena.is_some() { "duels under arena rules" } else { "classic duels" }.to_owned()
}
