//! The words of saved and finished fights.

use std::time::SystemTime;

use super::{percent, plural};
use crate::record::{Digest, Ending, Mode, Tally};

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Duel => "Duel",
        Mode::Teams => "Teams",
        Mode::Skirmish => "Skirmish",
        Mode::Gauntlet => "Gauntlet",
    }
}

/// The mode, unless it was practice.
pub fn kind(digest: &Digest) -> &'static str {
    if digest.practice { "Practice" } else { mode(digest.mode) }
}

pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "won",
        Ending::Lost => "lost",
        Ending::Drawn => "draw",
        Ending::Unfinished => "unfinished",
    }
}

/// `Charizard v Machamp`.
pub fn pairing(digest: &Digest) -> String {
    digest.sides.join(" v ")
}

/// `7 turns`, or `18 rounds`.
pub fn length(digest: &Digest) -> String {
    plural(digest.turns, unit(digest))
}

/// `Duel, turn 4`.
pub fn position(digest: &Digest) -> String {
    format!("{}, {} {}", kind(digest), unit(digest), digest.turns + 1)
}

/// `Duel, turn 4: Charizard v Machamp`.
pub fn unfinished(digest: &Digest) -> String {
    format!("{}: {}", position(digest), pairing(digest))
}

fn unit(digest: &Digest) -> &'static str {
    if digest.mode == Mode::Skirmish { "round" } else { "turn" }
}

/// The share of fights that were won.
pub fn win_rate(tally: Tally) -> String {
    percent(f64::from(tally.won) / f64::from(tally.total().max(1)))
}

/// How long ago, which needs no time zone: `5 min ago`.
pub fn ago(then: SystemTime, now: SystemTime) -> String {
    let minutes = now.duration_since(then).unwrap_or_default().as_secs() / 60;
    let days = u32::try_from(minutes / (24 * 60)).unwrap_or(u32::MAX);
    match minutes {
        0 => "just now".to_owned(),
        1..60 => format!("{minutes} min ago"),
        _ if days == 0 => format!("{} h ago", minutes / 60),
        _ if days < 730 => format!("{} ago", plural(days, "day")),
        _ => format!("{} ago", plural(days / 365, "year")),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn an_age_has_one_unit_and_the_future_is_now() {
        let then = SystemTime::UNIX_EPOCH + Duration::from_secs(1000);
        let ages = [59, 60, 7200, 86_400, 99_000_000];
        let told = ages.map(|age| ago(then, then + Duration::from_secs(age)));
        assert_eq!(told, ["just now", "1 min ago", "2 h ago", "1 day ago", "3 years ago"]);
        assert_eq!(ago(then, SystemTime::UNIX_EPOCH), "just now");
    }
}
