//! Words for chances.

/// A chance from 0 to 1 in whole per cent. Only what is certain reads as 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// A win chance, such as `63%`. An estimate is marked, as `~63%`, and never claims to be certain.
pub fn win_chance(chance: f64, is_estimate: bool) -> String {
    if is_estimate { format!("~{}", percent(chance.clamp(0.01, 0.99))) } else { percent(chance) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_reads_as_certain() {
        let chances = [0.0, 0.004, 0.714, 0.996, 1.0];
        assert_eq!(chances.map(percent), ["0%", "<1%", "71%", ">99%", "100%"]);
        assert_eq!(chances.map(|it| win_chance(it, true)), ["~1%", "~1%", "~71%", "~99%", "~99%"]);
    }
}
