//! The report of `simulate`.

use std::io::Write;

use serde_json::{Value, json};

use super::{Finished, Printable, Result, ends};
use crate::cli::table::{row, write_table};
use crate::lab::{Estimate, Tally};
use crate::model::{PerSide, Side};
use crate::narrate::figures::{
    Interval, grouped, mean_interval, percent, percent_interval, rate_interval,
};

const HISTOGRAM_ROWS: u32 = 16;
const HISTOGRAM_WIDTH: f64 = 40.0;

/// The words for one mode's results.
pub struct Labels {
    /// What was played.
    pub title: String,
    pub sides: PerSide<String>,
    /// What one of the series is called, such as `battle`.
    pub noun: &'static str,
    /// What its length is counted in, such as `turns`.
    pub unit: &'static str,
    /// Whether either side may move first.
    pub has_opener: bool,
}

pub(super) struct SimulationReport {
    pub labels: Labels,
    pub finished: Finished<Tally>,
}

impl Printable for SimulationReport {
    fn text(&self, out: &mut dyn Write) -> Result {
        self.write_totals(out)?;
        if self.finished.findings.battles() == 0 {
            return Ok(());
        }
        writeln!(out)?;
        write_table(out, ">>><", &self.histogram())?;
        let seed = self.finished.series.seed;
        Ok(writeln!(
            out,
            "\nTo watch one, give the play command these players and --seed {seed} --battle N."
        )?)
    }

    fn json(&self) -> Value {
        let tally = &self.finished.findings;
        let lengths =
            tally.lengths().map(|(turns, battles)| json!({"turns": turns, "battles": battles}));
        self.finished.with_series(json!({
            "battles": tally.battles(),
            "wins": Side::BOTH.map(|side| tally.wins(side)),
            "draws": tally.draws(),
            "mean_turns": tally.mean_turns().value,
            "total_turns": tally.turns(),
            "first_mover_wins": tally.opener_wins(),
            "win_rates": Side::BOTH.map(|side| tally.win_rate(side).value),
            "win_intervals": Side::BOTH.map(|side| self.interval(tally.wins(side))),
            "draw_interval": self.interval(tally.draws()),
            "mean_turns_interval": mean_interval(tally),
            "histogram": lengths.collect::<Vec<_>>(),
            "sides": self.labels.sides.0,
        }))
    }

    fn csv(&self) -> Vec<Vec<Value>> {
        let (series, tally) = (&self.finished.series, &self.finished.findings);
        let mut columns: Vec<(String, Value)> = Vec::new();
        let mut add = |name: &str, value: Value| columns.push((name.to_owned(), value));
        add("battles", tally.battles().into());
        for (side, number) in Side::BOTH.into_iter().zip(1..) {
            let [low, high] = ends(self.interval(tally.wins(side)));
            add(&format!("side{number}"), self.labels.sides[side].as_str().into());
            add(&format!("wins{number}"), tally.wins(side).into());
            add(&format!("win_rate{number}"), tally.win_rate(side).value.into());
            add(&format!("win_rate{number}_low"), low);
            add(&format!("win_rate{number}_high"), high);
        }
        let [low, high] = ends(mean_interval(tally));
        add("draws", tally.draws().into());
        add("first_mover_wins", tally.opener_wins().into());
        add("total_turns", tally.turns().into());
        add("mean_turns", tally.mean_turns().value.into());
        add("mean_turns_low", low);
        add("mean_turns_high", high);
        add("seed", series.seed.into());
        add("first", series.numbers.start.into());
        let (heading, record) =
            columns.into_iter().map(|(name, value)| (name.into(), value)).unzip();
        vec![heading, record]
    }
}

impl SimulationReport {
    /// What was played, and its wins, draws and mean length.
    pub fn write_totals(&self, out: &mut dyn Write) -> Result {
        let (labels, tally) = (&self.labels, &self.finished.findings);
        writeln!(out, "{}\n{}", labels.title, self.finished.caption(labels.noun))?;
        if tally.battles() == 0 {
            return Ok(());
        }
        let line = |label: &str, count| {
            let share = percent(self.rate(count).value, 2);
            row([&label, &grouped(count), &share, &percent_interval(self.interval(count), 2)])
        };
        let mut rows = vec![row([&"", &"count", &"share", &"95% interval"])];
        rows.extend(Side::BOTH.map(|side| line(&labels.sides[side], tally.wins(side))));
        rows.push(line("Draws", tally.draws()));
        rows.extend(
            labels.has_opener.then(|| line("Won by the first to move", tally.opener_wins())),
        );
        let mean = format!("{:.3}", tally.mean_turns().value);
        let ends =
            mean_interval(tally).map_or("–".into(), |[low, high]| format!("{low:.3}–{high:.3}"));
        rows.push(row([&format!("Mean {}", labels.unit), &mean, &"", &ends]));
        writeln!(out)?;
        write_table(out, "<>", &rows)
    }

    fn rate(&self, count: u64) -> Estimate {
        Estimate::rate(count, self.finished.findings.battles())
    }

    fn interval(&self, count: u64) -> Option<Interval> {
        rate_interval(self.rate(count), self.finished.findings.battles())
    }

    fn histogram(&self) -> Vec<Vec<String>> {
        let bins = self.finished.findings.histogram(HISTOGRAM_ROWS);
        let tallest = bins.iter().map(|&(_, battles)| battles).max().unwrap_or(1) as f64;
        let rows = bins.iter().map(|&(turns, battles)| {
            let bar = "#".repeat((battles as f64 / tallest * HISTOGRAM_WIDTH).round() as usize);
            row([&turns, &grouped(battles), &percent(self.rate(battles).value, 1), &bar])
        });
        [row([&self.labels.unit, &"count", &"share"])].into_iter().chain(rows).collect()
    }
}
