//! The words of the player's profile.

use super::{history, percent, plural, review};
use crate::ai::Level;
use crate::host::{Habit, OwnFight, Profile, PuzzleStanding};
use crate::record::{Rating, ReasonKind, Tally};

pub const INVITATION: [&str; 2] = [
    "Nothing to show yet.",
    "Play a fight to its end, and your accuracy, mistakes and rating begin here.",
];
pub const UNRATED: &str = "Play a team battle or a duel against the computer to earn a rating.";

pub fn rules() -> String {
    format!(
        "# Accuracy\n\
         {} The plot has a mark for each of your latest {} fights, over the mean of the {} up to it.\n\n\
         # Mistakes\n\
         The slips in those fights, by the reason that their review gives.\n\n\
         # Rating\n\
         The rating that best explains your latest results against the computer, in team battles \
         and duels. A duel counts a third as much, as luck decides more of it. A lead of 200 points \
         wins three fights in four.\n\n\
         # What counts\n\
         Fights in which you made every move of your side. Practice, watched fights and those that \
         the computer finished for you are left out.",
        review::ACCURACY,
        Profile::LATEST,
        Profile::TREND
    )
}

pub fn rating_name(rating: &Rating) -> &'static str {
    if rating.is_provisional() { "Provisional rating" } else { "Rating" }
}

/// Where a rating stands among the levels.
pub fn standing(rating: &Rating) -> String {
    match rating.neighbours() {
        (Some(below), Some(above)) => format!("Between {below} and {above}."),
        (Some(below), None) => format!("Above {below}."),
        (None, above) => format!("Below {}.", above.unwrap_or(Level::Random)),
    }
}

pub fn puzzles(PuzzleStanding { rating, streak }: PuzzleStanding) -> String {
    format!("Puzzles: {rating}, streak {}.", plural(streak, "day"))
}

/// `Teams v greedy, won`.
pub fn fight(fight: &OwnFight) -> String {
    let digest = &fight.digest;
    format!(
        "{} v {}, {}",
        history::mode(digest.mode),
        digest.opponent,
        history::ending(digest.ending)
    )
}

/// `12 times, for 9 points each`.
pub fn cost(habit: &Habit) -> String {
    let points =
        plural(review::points(habit.loss / f64::from(habit.count)).unsigned_abs(), "point");
    match habit.count {
        1 => format!("once, for {points}"),
        count => format!("{count} times, for {points} each"),
    }
}

/// What a kind of slip is called, and how to avoid it.
pub fn lesson(kind: ReasonKind) -> (&'static str, &'static str) {
    use ReasonKind::*;
    match kind {
        Unaffordable => (
            "Too little energy",
            "An attack that you cannot pay for loses the turn. Take a cheaper one.",
        ),
        LowEnergy => {
            ("Energy run down", "Before you spend, see what the energy left will buy next turn.")
        }
        Overkill => ("Overkill", "When a cheap attack knocks out as surely, keep the energy."),
        MissedKnockout => {
            ("Missed knockout", "Look for a knockout first: what has fallen does not strike back.")
        }
        MissedLongShot => {
            ("Missed long shot", "When the reply will finish you, take any chance of a knockout.")
        }
        SlowFinish => (
            "Slow finish",
            "Count two moves ahead, and bring one target within reach of the second.",
        ),
        Gamble => {
            ("Needless gamble", "Weigh damage by accuracy: a miss costs the energy and the turn.")
        }
        WeakAttack => ("Weak attack", "Energy is for spending. Hit hard while you can pay for it."),
        WrongType => (
            "Wrong type",
            "Read the type factor: a weakness doubles the damage, a resistance halves it.",
        ),
        BadMatchup => ("Bad matchup", "When the foe deals more than it takes, look at your bench."),
        WrongNewcomer => {
            ("Wrong newcomer", "Send in the one that resists the foe, hits it hard or moves first.")
        }
        NeedlessSwitch => {
            ("Needless switch", "A switch gives the foe a free blow. Stay while you can hurt it.")
        }
        IgnoredThreat => (
            "Ignored threat",
            "Read the worst reply before you move, and step away from a knockout.",
        ),
        MissedGuard => (
            "Missed guard",
            "Guard when that pays for a big attack, or lets you outlast the reply.",
        ),
        WastedGuard => {
            ("Wasted guard", "A guard gives little when you have energy. Attack instead.")
        }
        MissedEffect => (
            "Missed effect",
            "A status, a boost or a weapon's trait can be worth more than damage.",
        ),
        WastedEffect => {
            ("Wasted effect", "Set up only when you are safe and it will pay. Otherwise, hit.")
        }
        Backfire => (
            "Move backfired",
            "See what a move sets off: recoil, lost stages, abilities and blasts.",
        ),
        HardAnswer => {
            ("Hard answer", "Strike the enemy that answers for least, until you can fell another.")
        }
        EarlyKnockout => (
            "Knockout too early",
            "Leave a frail enemy until it holds a strong weapon, or yours is weak.",
        ),
        WastedBlow => (
            "Wasted blow",
            "Put a strong blow where all of it lands: not on cover, nor on the frail.",
        ),
        SparedThreat => {
            ("Threat spared", "Archers, healers, captains and strong weapons should fall first.")
        }
        MissedOrder => {
            ("Missed order", "Give each order before its enemy falls, when it does the most.")
        }
        EarlyOrder => ("Order too early", "Each enemy obeys once. Keep the order until it counts."),
        MisplacedWeapon => {
            ("Misplaced weapon", "Arm the archers and the next target, but not one about to fall.")
        }
        Other => ("Other", "Retry the move from its review, and see where it leads."),
    }
}

/// The whole profile in lines of text.
pub fn lines(profile: &Profile) -> Vec<String> {
    if profile.is_empty() {
        return INVITATION.map(str::to_owned).into();
    }
    let mut lines = vec![match &profile.rating {
        Some(rating) => {
            format!(
                "{}: {} ±{}. {}",
                rating_name(rating),
                rating.points,
                rating.margin,
                standing(rating)
            )
        }
        None => UNRATED.to_owned(),
    }];
    for (level, tally) in profile.rating.iter().flat_map(|it| Level::ALL.iter().zip(&it.tallies)) {
        let (points, Tally { won, lost, drawn }) = (Rating::of_level(*level), tally);
        lines.push(format!("  {level}, {points}: {won} won, {lost} lost, {drawn} drawn"));
    }
    lines.extend(profile.puzzles.map(puzzles));
    let accuracies = profile.accuracies();
    if let Some(mean) = profile.accuracy() {
        let fights = plural(accuracies.len() as u32, "fight");
        lines.push(format!("\nAccuracy: {} over {fights}, the earliest first", percent(mean)));
    }
    let row =
        |(own, accuracy)| format!("  {} {}", super::review_lines::graph(accuracy), fight(own));
    lines.extend(accuracies.into_iter().map(row));
    if let [commonest, others @ ..] = &profile.habits()[..] {
        let (name, advice) = lesson(commonest.kind);
        lines.push(format!("\nCommonest mistake: {name}, {}. {advice}", cost(commonest)));
        lines.extend(others.iter().map(|it| format!("  {}, {}", lesson(it.kind).0, cost(it))));
    }
    if let left @ 1.. = profile.unreviewed() {
        lines.push(format!("\n{} not reviewed yet.", plural(left as u32, "fight")));
    }
    lines
}
