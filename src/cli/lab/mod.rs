//! The commands that play many battles, and what they share.

pub mod balance;
pub mod bench;
pub mod calibrate;
mod dominance;
mod gauntlet;
pub mod progress;
pub mod simulate;
mod summary;

pub mod tournament;

use std::io::Write;

use serde_json::Value;

use super::parse::whole;
use super::{Failure, Options, Result, table, write_json};
use crate::game::Player;
use crate::lab::{Experiment, Series};
use crate::narrate::figures::{Interval, counted};

/// More than any machine will play, and few enough for the total of turns to fit a `u64`.
const MOST_BATTLES: u64 = 1_000_000_000_000_000;
pub const MOST_THREADS: u16 = 1024;

/// Which battles to play, on how many threads, and how to print the findings.
#[derive(clap::Args, Clone, Copy, Debug)]
#[group(skip)]
pub struct Batch {
    /// How many battles to play
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1..=MOST_BATTLES))]
    battles: Option<u64>,

    /// The number of the first battle, so that runs with one seed can be added up
    #[arg(long = "first", id = "first_battle", value_name = "N")]
    #[arg(default_value_t = 0, value_parser = whole(0..=u64::MAX), allow_negative_numbers = true)]
    first: u64,

    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1..=MOST_THREADS))]
    threads: Option<u16>,

    /// Comma-separated values for a spreadsheet
    #[arg(long)]
    csv: bool,
}

/// What a batch found.
struct Finished<F> {
    /// The battles that were played.
    series: Series,
    /// Whether Ctrl-C cut it short.
    interrupted: bool,
    findings: F,
}

/// Findings that can be printed as text, JSON or CSV.
trait Printable {
    fn text(&self, out: &mut dyn Write) -> Result;
    fn json(&self) -> Value;
    /// A heading row, then a row for each result.
    fn csv(&self) -> Vec<Vec<Value>>;
}

impl Batch {
    /// Plays the battles asked for, or else the `usual` number.
    fn play<E: Experiment + Send + 'static>(
        self,
        experiment: E,
        usual: u64,
        options: &Options,
    ) -> Result<Finished<E::Findings>> {
        refuse_two_forms(self.csv, options)?;
        if options.record.is_some() {
            return Err(Failure::refused(
                "--record takes one battle, not many; play that one with --seed and --battle",
            ));
        }
        let battles = self.battles.unwrap_or(usual);
        if self.first.checked_add(battles).is_none() {
            let most = u64::MAX - battles;
            return Err(Failure::refused(format!("--first is too great; give at most {most}")));
        }
        let series = Series::new(options.seed_or_random(), battles).starting_at(self.first);
        progress::run(experiment, series, self.threads)
    }

    fn print(self, report: &impl Printable, options: &Options, out: &mut dyn Write) -> Result {
        if options.json {
            write_json(out, &report.json())
        } else if self.csv {
            table::write_csv(out, &report.csv())
        } else {
            report.text(out)
        }
    }
}

impl<F> Finished<F> {
    /// Such as `1,000 battles from number 500, seed 7`.
    fn caption(&self, noun: &str) -> String {
        let Series { seed, numbers, .. } = &self.series;
        let count = counted(self.series.battles(), noun);
        let from = if numbers.start > 0 {
            format!(" from number {}", numbers.start)
        } else {
            String::new()
        };
        format!("{count}{from}, seed {seed}{}", if self.interrupted { ", interrupted" } else { "" })
    }

    /// A JSON object with the fields that say which battles it is about.
    fn with_series(&self, mut object: Value) -> Value {
        object["battles"] = self.series.battles().into();
        object["seed"] = self.series.seed.into();
        // JavaScript rounds numbers above 2^53.
        object["seed_text"] = self.series.seed.to_string().into();
        object["first"] = self.series.numbers.start.into();
        object["interrupted"] = self.interrupted.into();
        object
    }
}

fn refuse_two_forms(csv: bool, options: &Options) -> Result {
    if csv && options.json {
        return Err(Failure::refused("--csv and --json are two forms of one result; give one"));
    }
    Ok(())
}

/// An interval as two cells of CSV, which are empty if there is none.
fn ends(interval: Option<Interval>) -> [Value; 2] {
    [0, 1].map(|end| interval.map(|interval| interval[end]).into())
}

/// The level or strategy that a flag asked for. `human` is refused, and for a bot any stands in.
fn computer<C: std::fmt::Display + Copy>(flag: &str, player: Player<C>, all: &[C]) -> Result<C> {
    match player {
        Player::Computer(way) => Ok(way),
        Player::Bot(_) => Ok(all[0]),
        Player::Human => {
            let names: Vec<_> = all.iter().map(C::to_string).collect();
            Err(Failure::refused(format!(
                "{flag} is human, but only the computer plays in the lab; give one of {}",
                names.join(", ")
            )))
        }
    }
}
