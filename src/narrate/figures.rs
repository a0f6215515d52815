//! The lab's numbers as people read them.

use crate::lab::Estimate;
use crate::lab::tournament::Tournament;
use crate::text::noun_for;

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

/// The interval of a rate, such as `68.3–68.9%`.
pub fn percent_interval(rate: Estimate, decimals: usize) -> String {
    format!("{:.decimals$}–{}", rate.low * 100.0, percent(rate.high, decimals))
}

/// What the numbers of a tournament's cross table mean.
pub fn cross_table_key(tournament: &Tournament) -> &'static str {
    if tournament.is_head_to_head() {
        "Each row's score against each column in per cent; a draw is half a win."
    } else {
        "The per cent of skirmishes that each row won where the column lost."
    }
}
