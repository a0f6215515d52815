//! `simulate gauntlet`: whole runs, and how each starter fares.

use std::collections::BTreeMap;
use std::io::Write;

use serde_json::{Value, json};

use super::summary::{Labels, SimulationReport};
use super::{Batch, Finished, Options, Printable, Result, level};
use crate::ai::Level;
use crate::cli::fight;
use crate::cli::gauntlet::Difficulty;
use crate::cli::parse::named;
use crate::cli::table::{row, write_table};
use crate::game::Player;
use crate::gauntlet::{GauntletData, GauntletRuns, RunTally};
use crate::lab::Tally;
use crate::model::{PerSide, Side};
use crate::narrate::figures::{grouped, percent, percent_interval, rate_interval};

/// A run is hundreds of turns, so there are fewer of them than of battles.
const USUAL_RUNS: u64 = 100;

#[derive(clap::Args)]
pub struct Setup {
    /// Who plays the fights, and chooses the paths and rewards [default: greedy]
    #[arg(long, value_name = "WHO", value_parser = fight::level(), ignore_case = true)]
    p1: Option<Player<Level>>,
    /// The first creature of every run [default: one at random for each]
    #[arg(long, value_name = "NAME")]
    starter: Option<String>,
    #[command(flatten)]
    difficulty: Difficulty,
}

struct RunsReport {
    summary: SimulationReport,
    tier: usize,
    starters: BTreeMap<String, Tally>,
    lost_at: BTreeMap<usize, u64>,
}

pub fn simulate(setup: &Setup, batch: Batch, options: &Options, out: &mut dyn Write) -> Result {
    let (level, tier) = (level("--p1", setup.p1, Level::Greedy)?, setup.difficulty.tier());
    let starter = setup.starter.as_deref().map(starter).transpose()?;
    let Finished { series, interrupted, findings: RunTally { tally, starters, lost_at } } =
        batch.play(GauntletRuns { level, tier, starter }, USUAL_RUNS, options)?;
    let labels = Labels {
        title: format!("The gauntlet at tier {tier}"),
        sides: PerSide::new(format!("Won ({level})"), "Lost".to_owned()),
        noun: "run",
        unit: "turns",
        has_opener: false,
    };
    let summary =
        SimulationReport { labels, finished: Finished { series, interrupted, findings: tally } };
    batch.print(&RunsReport { summary, tier, starters, lost_at }, options, out)
}

fn starter(name: &str) -> Result<usize> {
    let starters: Vec<_> = GauntletData::builtin().starters().enumerate().collect();
    named("--starter", name, &starters, |(_, name)| name).map(|&(place, _)| place)
}

impl Printable for RunsReport {
    fn text(&self, out: &mut dyn Write) -> Result {
        self.summary.write_totals(out)?;
        let starters = self.starters.iter().map(|(name, tally)| {
            let rate = tally.win_rate(Side::First);
            row([
                name,
                &grouped(tally.battles()),
                &percent(rate.value, 1),
                &percent_interval(rate_interval(rate, tally.battles()), 1),
            ])
        });
        let losses = self.lost_at.iter().map(|(stage, &runs)| row([stage, &grouped(runs)]));
        for (heading, rows) in [
            (row([&"starter", &"runs", &"won", &"95% interval"]), starters.collect::<Vec<_>>()),
            (row([&"lost at stage", &"runs"]), losses.collect()),
        ] {
            if !rows.is_empty() {
                writeln!(out)?;
                write_table(out, "<>", &[vec![heading], rows].concat())?;
            }
        }
        Ok(())
    }

    fn json(&self) -> Value {
        let starters = self.starters.iter().map(|(name, tally)| {
            let rate = tally.win_rate(Side::First);
            json!({
                "name": name,
                "battles": tally.battles(),
                "wins": tally.wins(Side::First),
                "win_rate": rate.value,
                "win_interval": rate_interval(rate, tally.battles()),
            })
        });
        let losses =
            self.lost_at.iter().map(|(stage, runs)| json!({"stage": stage, "battles": runs}));
        let mut object = self.summary.json();
        object["tier"] = self.tier.into();
        object["starters"] = starters.collect();
        object["lost_at"] = losses.collect();
        object
    }

    fn csv(&self) -> Vec<Vec<Value>> {
        self.summary.csv()
    }
}
