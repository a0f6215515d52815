//! The words of a puzzle, of its answer and of a player's progress.

use std::time::SystemTime;

use serde_json::{Value, json};

use crate::game::{Choice, Fight};
use crate::narrate::{capitalised, duel, history, horde, plural, reason, review, win_chance};
use crate::puzzle::{Group, Progress, Puzzle, Status};
use crate::record::Digest;
use crate::session::puzzle::{Origin, Posed, Source, Verdict};

pub const RULES: &str = "# Puzzles\n\
    Each puzzle is a position with one best move, which wins at least 10 points more often than \
    any other. It is never the obvious move: the one that the greedy computer would play, or in a \
    skirmish the enemy with the least health. Take your time, and inspect whoever you like.\n\n\
    # Rating\n\
    Your first try at a puzzle moves your rating: further up for a hard one, and further down for \
    an easy one. Leaving before you answer changes nothing, and nor does a second try.\n\n\
    # The daily puzzle and the streak\n\
    The daily puzzle is the same for everyone, and changes at midnight UTC. A day counts when \
    your first answer to its puzzle is right, or when you solve any other at the first try. A \
    wrong answer never ends a streak; a day that does not count does.\n\n\
    # Retry my mistakes\n\
    These are the mistakes and blunders of your own fights. Any move about as good as the best is \
    right, and takes the position off the list. They count for neither rating nor streak.";

pub const SEARCHING: &str = "Looking through your fights…";
pub const NOT_A_CHOICE: &str = "That is not among this puzzle's moves, so it does not count.";

/// `Puzzle d7k2q`.
pub fn title(posed: &Posed) -> String {
    match posed.origin {
        Origin::Book => format!("Puzzle {}", posed.puzzle.id),
        Origin::Daily => "Daily puzzle".to_owned(),
        Origin::Mistake { .. } => "Your mistake".to_owned(),
    }
}

/// Its difficulty, or the turn of a mistake.
pub fn subtitle(posed: &Posed) -> String {
    match posed.origin {
        Origin::Book | Origin::Daily => posed.puzzle.difficulty().name().to_owned(),
        Origin::Mistake { .. } => {
            let fight = &posed.puzzle.fight;
            format!("{} {}", review::unit(fight), Digest::of(fight).turns + 1)
        }
    }
}

/// The task, for a header.
pub fn task(fight: &Fight) -> &'static str {
    match fight {
        Fight::Duel(fight) if fight.battle().must_replace() => "Who should come in?",
        Fight::Skirmish(fight) if !fight.skirmish().awaits_command() => "Find the best target",
        Fight::Duel(_) | Fight::Skirmish(_) => "Find the best move",
    }
}

/// The task in full. It gives nothing of the answer away.
pub fn briefing(posed: &Posed, now: SystemTime) -> String {
    let Posed { puzzle, origin, progress, .. } = posed;
    if let Origin::Mistake { opponent, played_at } = origin {
        let (ago, played) = (history::ago(*played_at, now), label(puzzle, puzzle.obvious));
        return format!("Against {opponent}, {ago}, you chose: {played}. Find a better move.");
    }

    let again = if progress.status(&puzzle.id) == Status::Untried { "" } else { " Unrated." };
    format!("Your turn. One move wins clearly more often than the rest.{again}")
}

/// The name of the choice at that place.
pub fn label(puzzle: &Puzzle, place: usize) -> String {
    name(&puzzle.fight, puzzle.choices[place].choice)
}

/// Each move's label and win chance, for programs.
pub fn choices_json(puzzle: &Puzzle) -> Value {
    let choice = |place: usize| {
        let win_chance = puzzle.choices[place].win_chance;
        json!({"label": label(puzzle, place), "win_chance": win_chance})
    };
    (0..puzzle.choices.len()).map(choice).collect()
}

pub fn name(fight: &Fight, choice: Choice) -> String {
    match (fight, choice) {
        (Fight::Duel(fight), Choice::Action(action)) => duel::action(&fight.battle(), action),
        (Fight::Duel(_), Choice::Target(_) | Choice::Command(_)) => String::new(),
        (Fight::Skirmish(fight), choice) => horde::choice(fight, choice).unwrap_or_default(),
    }
}

pub fn chance(puzzle: &Puzzle, place: usize) -> String {
    win_chance(puzzle.choices[place].win_chance, puzzle.is_estimate)
}

/// The places of the choices, the best first.
pub fn ranked(puzzle: &Puzzle) -> Vec<usize> {
    let mut places: Vec<_> = (0..puzzle.choices.len()).collect();
    let chance = |place: usize| puzzle.choices[place].win_chance;
    places.sort_by(|&one, &other| chance(other).total_cmp(&chance(one)));
    places
}

/// What sets a choice apart: `best`, `yours`, `obvious`.
pub fn marks(posed: &Posed, verdict: &Verdict, place: usize) -> String {
    let puzzle = &posed.puzzle;
    let is_right = puzzle.is_solved_by(puzzle.choices[place].choice);
    let marks = [
        (is_right, if place == puzzle.best { "best" } else { "as good" }),
        (place == verdict.chosen, "yours"),
        (place == puzzle.obvious, if posed.is_mistake() { "in the fight" } else { "obvious" }),
    ];
    marks.iter().filter(|it| it.0).map(|it| it.1).collect::<Vec<_>>().join(", ")
}

/// Right or wrong, and then by how much.
pub fn headline(posed: &Posed, verdict: &Verdict) -> [String; 2] {
    let puzzle = &posed.puzzle;
    let [own, best, obvious] =
        [verdict.chosen, puzzle.best, puzzle.obvious].map(|place| chance(puzzle, place));
    if !verdict.is_right {
        let better = label(puzzle, puzzle.best);
        return ["Not the best.".into(), format!("Better: {better}, worth {best} against {own}.")];
    }
    let other = if posed.is_mistake() { "your old one" } else { "the obvious one" };
    ["Solved!".into(), format!("Your move wins {own}, and {other} only {obvious}.")]
}

/// Each reason under its heading: the puzzle's own under its theme, and then that against the
/// player's choice.
pub fn reasons(puzzle: &Puzzle, verdict: &Verdict) -> Vec<[String; 2]> {
    let told = |heading, reason| [format!("{heading}:"), reason::sentence(&puzzle.fight, reason)];
    let own = verdict.own_reason.iter().map(|reason| told("Your move", reason));
    [told(verdict.reason.kind().theme(), &verdict.reason)].into_iter().chain(own).collect()
}

/// `Rating 1216 (+16)`, while the share `counted` of the change has been counted up.
pub fn rating(verdict: &Verdict, counted: f64) -> String {
    let rating = verdict.progress.rating();
    let Some(change) = verdict.rating_change else {
        return format!("Rating {rating} (only a first try counts)");
    };
    let shown = f64::from(rating) - f64::from(change) * (1.0 - counted);
    format!("Rating {shown:.0} ({})", review::signed(change))
}

/// What else the answer has done for the player.
pub fn news(posed: &Posed, verdict: &Verdict) -> Vec<String> {
    let Verdict { progress, day, is_right, .. } = verdict;
    if posed.is_mistake() {
        let news =
            if *is_right { "Put right: it leaves your list" } else { "It stays on your list" };
        return vec![news.to_owned()];
    }
    let in_a_row = progress.right_in_a_row();
    let run = (verdict.rating_change.is_some() && in_a_row > 1)
        .then(|| format!("{in_a_row} right in a row"));
    run.into_iter().chain([streak(progress, *day)]).collect()
}

/// `Streak 3 days`, and what it takes to keep or to start one.
pub fn streak(progress: &Progress, today: u32) -> String {
    match progress.streak(today) {
        0 => "Solve one to start a streak".to_owned(),
        days if progress.counts(today) => format!("Streak {}", plural(days, "day")),
        days => format!("Solve one to keep your {days}-day streak"),
    }
}

/// How today's puzzle stands, with the streak.
pub fn daily_state(progress: &Progress, today: u32) -> String {
    let state = match progress.daily(today) {
        None => "New today",
        Some(true) => "Solved today",
        Some(false) => "Missed today",
    };
    format!("{state} · {}", streak(progress, today))
}

/// What the win chances suppose.
pub fn basis(puzzle: &Puzzle) -> &'static str {
    match puzzle.is_estimate {
        true => "win chance with strong play from here on, estimated",
        false => "win chance with the best play from here on, solved",
    }
}

/// Why a series has no further puzzle. `has_begun` says that it had some.
pub fn none_left(source: Source, has_begun: bool) -> &'static str {
    match (source, has_begun) {
        (Source::Book(_), _) => "That was the last of these puzzles.",
        (Source::Mistakes, true) => "That was the last of your mistakes for now.",
        (Source::Mistakes, false) => {
            "No mistakes to retry. Any that you make in a fight will be waiting here."
        }
    }
}

/// The kind of a group, and its name.
pub fn group(group: Group) -> (&'static str, String) {
    match group {
        Group::All => ("", "All puzzles".to_owned()),
        Group::Mode(mode) => ("Mode", history::mode(mode).to_owned()),
        Group::Difficulty(difficulty) => ("Difficulty", capitalised(difficulty.name())),
        Group::Theme(theme) => ("Theme", theme.to_owned()),
    }
}

pub fn status(status: Status) -> &'static str {
    match status {
        Status::Untried => "",
        Status::Missed => "✗ missed",
        Status::SolvedLater => "✓ on a retry",
        Status::Solved => "✓ solved",
    }
}
