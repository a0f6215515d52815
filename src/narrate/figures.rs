//! The lab's numbers as people read them.

use arena::lab::Estimate;

/// Such as `1,234,567`.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// Such as `1 battle` or `1,000 battles`.
pub fn counted(number: u64, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with("sh") => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

/// A rate from 0 to 1, such as `68.57%`.
pub fn percent(rate: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", rate * 100.0)
}

/// The interval of a rate, such as `68.3–68.9%`.
pub fn percent_interval(rate: Estimate, decimals: usize) -> String {
    format!("{:.decimals$}–{}", rate.low * 100.0, percent(rate.high, decimals))
}
