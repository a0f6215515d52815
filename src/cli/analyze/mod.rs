//! `arena analyze`: the win chance after each attack in a classic duel.

mod batch;
mod report;

use std::io::Write;

use super::{Failure, Options, Result, fight, write_json};
use crate::ai::{Solver, assess};
use crate::battle::DiceSeed;
use crate::battle::duel::BattleSetup;
use crate::content::Catalogue;
use crate::model::{PerSide, Side};
use report::PositionAnalysis;

const EXAMPLES: &str = r#"Examples:
  arena analyze charizard machamp                  The opening move
  arena analyze machamp charizard --health 93,71 --energy 94,92 --json
  arena analyze --batch < positions.jsonl          One answer in JSON for each line

A line of a batch, in which health and energy may be left out and other fields are ignored:
  {"mover": "Machamp", "other": "Charizard", "health": [93, 71], "energy": [94, 92]}
A bad line is answered with {"error": ..., "line": ...}, and the batch then ends with status 2."#;

/// Give the win chance after each affordable attack in a classic duel
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The creature that is to move
    #[arg(required_unless_present = "batch")]
    first: Option<String>,
    /// The creature that it faces
    #[arg(required_unless_present = "batch")]
    second: Option<String>,
    /// Their health, in that order [default: full]
    #[arg(long, value_name = "A,B", value_parser = pair, allow_hyphen_values = true)]
    health: Option<[u32; 2]>,
    /// Their energy, in that order [default: full]
    #[arg(long, value_name = "A,B", value_parser = pair, allow_hyphen_values = true)]
    energy: Option<[u32; 2]>,
    /// Read positions from standard input, one JSON object a line
    #[arg(long, conflicts_with_all = ["first", "second", "health", "energy"])]
    batch: bool,
}

/// A position to analyse. Each pair has the mover first.
struct Query {
    names: [String; 2],
    health: Option<[u32; 2]>,
    energy: Option<[u32; 2]>,
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let catalogue = options.catalogue()?;
    let (Some(first), Some(second)) = (args.first, args.second) else {
        return batch::run(&catalogue, out);
    };
    let query = Query { names: [first, second], health: args.health, energy: args.energy };
    let report = query.answer(&catalogue, &Solver::default()).map_err(Failure::Refused)?;
    if options.json { write_json(out, &report.json()) } else { report.write(out) }
}

impl Query {
    fn answer(&self, catalogue: &Catalogue, solver: &Solver) -> Result<PositionAnalysis, String> {
        let creature = |name: &String| catalogue.creature(name).cloned().map_err(words);
        let pair = self.names.iter().map(creature).collect::<Result<_, _>>()?;
        let setup = BattleSetup::new(catalogue.classic_rules().clone(), pair).map_err(words)?;
        let teams = PerSide::new(&[0][..], &[1]);
        let mut battle = setup.start(teams, &mut DiceSeed::new(0).opening()).map_err(words)?;
        battle.set_mover(Side::First);
        for side in Side::BOTH {
            let creature = battle.creature(side);
            let given =
                |pair: Option<[u32; 2]>, full| pair.map_or(full, |pair| PerSide(pair)[side]);
            let (health, energy) =
                (given(self.health, creature.health), given(self.energy, creature.energy));
            battle
                .set_condition(side, 0, health, energy)
                .map_err(|error| format!("{}'s {error}", creature.name))?;
        }
        Ok(PositionAnalysis::new(&battle, &assess(&battle, solver)))
    }
}

fn words(error: impl ToString) -> String {
    error.to_string()
}

fn pair(text: &str) -> Result<[u32; 2], &'static str> {
    let numbers: Option<Vec<u32>> = fight::list(text).map(|number| number.parse().ok()).collect();
    let pair = numbers.and_then(|numbers| numbers.try_into().ok());
    pair.ok_or("give two whole numbers with a comma between them, such as 93,71")
}
