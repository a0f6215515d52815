use std::io::Write;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{Batch, Failure, Finished, Options, Printable, Result};
use crate::cli::table::{row, write_table};
use crate::cli::{fight, skirmish};
use crate::lab::calibration::{
    LEAST_POSITIONS, SkirmishChances, TeamChances, Tenth, Tenths, WIDEST_GAP,
};
use crate::narrate::figures::{grouped, percent};

const USUAL_BATTLES: u64 = 2_000;
/// `planner` so seldom loses to five enemies that larger numbers are needed to get even chances.
const USUAL_ENEMIES: RangeInclusive<usize> = 5..=12;

const EXAMPLES: &str = "\
Examples:
  arena calibrate teams --seed 1
  arena calibrate skirmish --seed 1 --json
  arena calibrate skirmish --enemies 5 --battles 20000
  arena calibrate skirmish --preset giants

Without --battles it plays 2,000, which takes a few minutes. Ctrl-C prints what is done so far.";

/// Check the estimated win chances against what then happens
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Args {
    /// Random teams, with master on both sides
    Teams {
        /// How many creatures a team has
        #[arg(long, value_name = "N", default_value_t = 3, allow_negative_numbers = true)]
        #[arg(value_parser = fight::team_size())]
        size: u8,
        #[command(flatten)]
        batch: Batch,
    },
    /// Skirmishes under planner
    Skirmish {
        /// How many enemies the hero faces [default: from 5 to 12, so that every tenth fills]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        #[arg(value_parser = fight::enemies())]
        enemies: Option<u8>,
        /// Take the numbers of this close fight, such as phalanx
        #[arg(long, value_name = "NAME")]
        preset: Option<String>,
        #[command(flatten)]
        batch: Batch,
    },
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let catalogue = options.catalogue()?;
    let (title, batch, finished) = match args {
        Args::Teams { size, batch } => {
            let rules = catalogue.arena_rules().clone();
            let teams = TeamChances::new(rules, catalogue.creatures(), size.into())
                .map_err(Failure::refused)?;
            let title = format!("random {size} v {size} teams under master");
            (title, batch, batch.play(teams, USUAL_BATTLES, options)?)
        }
        Args::Skirmish { enemies, preset, batch } => {
            let preset = preset.map(|name| skirmish::preset(&catalogue, &name)).transpose()?;
            let enemies = enemies.map(usize::from).or(preset.as_ref().map(|rules| rules.enemies));
            let range = enemies.map_or(USUAL_ENEMIES, |count| count..=count);
            let count = enemies.map_or_else(
                || format!("{} to {}", range.start(), range.end()),
                |count| count.to_string(),
            );
            let rules = preset.as_ref().unwrap_or(catalogue.skirmish_rules());
            let skirmishes = SkirmishChances::new(rules, range);
            let title = format!("skirmishes of one against {count} under planner");
            (title, batch, batch.play(skirmishes, USUAL_BATTLES, options)?)
        }
    };
    batch.print(&CalibrationReport { title, finished }, options, out)
}

struct CalibrationReport {
    title: String,
    finished: Finished<Tenths>,
}

impl Printable for CalibrationReport {
    fn text(&self, out: &mut dyn Write) -> Result {
        writeln!(out, "Win chances in {}\n{}\n", self.title, self.finished.caption("battle"))?;
        let mut rows =
            vec![row([&"shown", &"positions", &"battles", &"mean shown", &"share won", &"gap"])];
        for (tenth, low) in self.tenths().zip((0..).step_by(10)) {
            let range = format!("{low}–{}%", low + 10);
            let mut cells = row([&range, &grouped(tenth.positions), &grouped(tenth.battles)]);
            if let Some((shown, won)) = tenth.shown_and_won() {
                cells.extend([
                    percent(shown, 1),
                    percent(won, 1),
                    format!("{:+.1}", (won - shown) * 100.0),
                ]);
            }
            rows.push(cells);
        }
        write_table(out, ">", &rows)?;
        let points = WIDEST_GAP * 100.0;
        let verdict = if self.is_calibrated() {
            format!(
                "Every tenth is within {points:.0} points, over {LEAST_POSITIONS} positions or more."
            )
        } else if self.tenths().any(|tenth| tenth.positions < LEAST_POSITIONS) {
            format!(
                "Some tenths hold under {LEAST_POSITIONS} positions, too few to judge; give more --battles."
            )
        } else {
            format!("Some tenths are off by more than {points:.0} points.")
        };
        Ok(writeln!(out, "\n{verdict}")?)
    }

    fn json(&self) -> Value {
        let tenths: Vec<_> = self.rows().collect();
        self.finished.with_series(json!({"tenths": tenths, "calibrated": self.is_calibrated()}))
    }

    fn csv(&self) -> Vec<Vec<Value>> {
        let heading = ["from", "to", "positions", "battles", "mean_shown", "share_won", "gap"];
        let rows = self.rows().map(|row| heading.map(|key| row[key].clone()).to_vec());
        [heading.map(Value::from).to_vec()].into_iter().chain(rows).collect()
    }
}

impl CalibrationReport {
    fn tenths(&self) -> impl Iterator<Item = Tenth> {
        self.finished.findings.0.into_iter()
    }

    fn is_calibrated(&self) -> bool {
        self.tenths().all(Tenth::is_calibrated)
    }

    fn rows(&self) -> impl Iterator<Item = Value> {
        self.tenths().zip(0..).map(|(tenth, number)| {
            let (shown, won) = tenth.shown_and_won().unzip();
            json!({
                "from": f64::from(number) / 10.0,
                "to": f64::from(number + 1) / 10.0,
                "positions": tenth.positions,
                "battles": tenth.battles,
                "mean_shown": shown,
                "share_won": won,
                "gap": tenth.gap(),
            })
        })
    }
}
