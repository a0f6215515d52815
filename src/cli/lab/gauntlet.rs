//! `simulate gauntlet`: whole runs, and how each starter fares.

use std::io::Write;

use serde_json::{Value, json};

use super::summary::{Labels, SimulationReport};
use super::{Batch, Finished, Options, Printable, Result};
use crate::ai::Level;
use crate::cli::fight;
use crate::cli::gauntlet::Difficulty;
use crate::cli::parse::named;
use crate::cli::table::{row, write_table};
use crate::gauntlet::{FOREGONE, GauntletData, GauntletRuns, RunTally};
use crate::model::{PerSide, Side};
use crate::narrate::figures::{grouped, percent, percent_interval, rate_interval};

/// A run is hundreds of turns, so there are fewer of them than of battles.
const USUAL_RUNS: u64 = 100;

#[derive(clap::Args)]
pub struct Setup {
    /// Who plays the fights [default: greedy]
    #[arg(long, value_name = "WHO", value_parser = fight::computer_level(), ignore_case = true)]
    p1: Option<Level>,
    /// Who chooses paths, rewards, purchases and answers to events [default: as --p1]
    #[arg(long, value_name = "WHO", value_parser = fight::computer_level(), ignore_case = true)]
    route: Option<Level>,
    /// Also count the fights that open at a win chance above 95%, which is slow
    #[arg(long)]
    openings: bool,
    /// The first creature of every run [default: one at random for each]
    #[arg(long, value_name = "NAME")]
    starter: Option<String>,
    #[command(flatten)]
    difficulty: Difficulty,
}

struct RunsReport {
    summary: SimulationReport,
    tier: usize,
    runs: RunTally,
}

pub fn simulate(setup: &Setup, batch: Batch, options: &Options, out: &mut dyn Write) -> Result {
    let (level, tier) = (setup.p1.unwrap_or(Level::Greedy), setup.difficulty.tier());
    let route = setup.route.unwrap_or(level);
    let starter = setup.starter.as_deref().map(starter).transpose()?;
    let experiment =
        GauntletRuns { level, route, tier, starter, assesses_openings: setup.openings };
    let Finished { series, interrupted, findings: runs } =
        batch.play(experiment, USUAL_RUNS, options)?;
    let labels = Labels {
        title: format!("The gauntlet at tier {tier}"),
        sides: PerSide::new(format!("Won ({level})"), "Lost".to_owned()),
        noun: "run",
        unit: "turns",
        has_opener: false,
    };
    let summary = SimulationReport {
        labels,
        finished: Finished { series, interrupted, findings: runs.tally.clone() },
    };
    batch.print(&RunsReport { summary, tier, runs }, options, out)
}

fn starter(name: &str) -> Result<usize> {
    let starters: Vec<_> = GauntletData::builtin().starters().enumerate().collect();
    named("--starter", name, &starters, |(_, name)| name).map(|&(place, _)| place)
}

impl RunsReport {
    /// Each kind of reward, with how often it was offered and taken.
    fn picks(&self) -> impl Iterator<Item = (&str, u64, u64)> {
        let taken = |kind| self.runs.taken.get(kind).copied().unwrap_or(0);
        self.runs.offered.iter().map(move |(kind, &offered)| (kind.as_str(), offered, taken(kind)))
    }

    /// Each stage, with how many of its fights were assessed, and how many were foregone.
    fn openings(&self) -> impl Iterator<Item = (usize, u64, u64)> {
        let foregone = |stage| self.runs.foregone.get(&stage).copied().unwrap_or(0);
        self.runs.assessed.iter().map(move |(&stage, &fights)| (stage, fights, foregone(stage)))
    }
}

impl Printable for RunsReport {
    fn text(&self, out: &mut dyn Write) -> Result {
        self.summary.write_totals(out)?;
        let RunTally { bosses, events, relics, .. } = &self.runs;
        let [bosses, events, relics] = [bosses, events, relics].map(|met| met.len());
        writeln!(out, "Different bosses met: {bosses}, events: {events}, relics held: {relics}")?;
        let starters = self.runs.starters.iter().map(|(name, tally)| {
            let rate = tally.win_rate(Side::First);
            row([
                name,
                &grouped(tally.battles()),
                &percent(rate.value, 1),
                &percent_interval(rate_interval(rate, tally.battles()), 1),
            ])
        });
        let losses = self.runs.lost_at.iter().map(|(stage, &runs)| row([stage, &grouped(runs)]));
        let picks = self
            .picks()
            .map(|(kind, offered, taken)| row([&kind, &grouped(offered), &grouped(taken)]));
        let openings =
            self.openings().map(|(stage, all, sure)| row([&stage, &grouped(all), &grouped(sure)]));
        let above = format!("opened above {}", percent(FOREGONE, 0));
        for (heading, rows) in [
            (row([&"starter", &"runs", &"won", &"95% interval"]), starters.collect::<Vec<_>>()),
            (row([&"lost at stage", &"runs"]), losses.collect()),
            (row([&"reward", &"offered", &"taken"]), picks.collect()),
            (row([&"stage", &"fights", &above]), openings.collect()),
        ] {
            if !rows.is_empty() {
                writeln!(out)?;
                write_table(out, "<>", &[vec![heading], rows].concat())?;
            }
        }
        Ok(())
    }

    fn json(&self) -> Value {
        let starters = self.runs.starters.iter().map(|(name, tally)| {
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
            self.runs.lost_at.iter().map(|(stage, runs)| json!({"stage": stage, "battles": runs}));
        let mut object = self.summary.json();
        object["tier"] = self.tier.into();
        object["starters"] = starters.collect();
        object["lost_at"] = losses.collect();
        let RunTally { bosses, events, relics, .. } = &self.runs;
        object["met"] = json!({"bosses": bosses, "events": events, "relics": relics});
        object["picks"] = (self.picks())
            .map(|(kind, offered, taken)| json!({"kind": kind, "offered": offered, "taken": taken}))
            .collect();
        object["openings"] = (self.openings())
            .map(|(stage, fights, foregone)| json!({"stage": stage, "fights": fights, "foregone": foregone}))
            .collect();
        object
    }

    fn csv(&self) -> Vec<Vec<Value>> {
        self.summary.csv()
    }
}
