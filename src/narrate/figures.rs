//! The lab's numbers as people read them.

use crate::lab::tournament::Tournament;
use crate::lab::{Estimate, Tally};
use crate::text::noun_for;

/// Wilson's interval holds for few trials, but a single one shows nothing of how they vary.
const FEWEST_FOR_A_RATE: u64 = 2;
/// With fewer, the normal interval is too narrow: two battles of one length would make it a point.
const FEWEST_FOR_A_MEAN: u64 = 30;

/// The low end and the high end.
pub type Interval = [f64; 2];

/// Such as `1,234,567`.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// Such as `1 battle` or `1,000 battles`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {}", grouped(number), noun_for(number, noun))
}

/// A rate from 0 to 1, such as `68.57%`.
pub fn percent(rate: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", rate * 100.0)
}

/// A rate's 95 % interval, unless it comes from too few `trials` to have one.
pub fn rate_interval(rate: Estimate, trials: u64) -> Option<Interval> {
    (trials >= FEWEST_FOR_A_RATE).then_some([rate.low, rate.high])
}

/// The 95 % interval of the mean length, unless there were too few battles.
pub fn mean_interval(tally: &Tally) -> Option<Interval> {
    let mean = tally.mean_turns();
    (tally.battles() >= FEWEST_FOR_A_MEAN).then_some([mean.low, mean.high])
}

/// The interval of a rate, such as `68.3–68.9%`, or a dash.
pub fn percent_interval(interval: Option<Interval>, decimals: usize) -> String {
    interval.map_or("–".to_owned(), |[low, high]| {
        format!("{:.decimals$}–{}", low * 100.0, percent(high, decimals))
    })
}

/// What the numbers of a tournament's cross table mean.
pub fn cross_table_key(tournament: &Tournament) -> &'static str {
    if tournament.is_head_to_head() {
        "Each row's score against each column in per cent; a draw is half a win."
    } else {
        "The per cent of skirmishes that each row won where the column lost."
    }
}
