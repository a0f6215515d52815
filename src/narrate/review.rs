//! The words of a review.

use super::{Sentence, duel, horde, percent, plural, reason, skirmish, win_chance};

use crate::game::{Choice, Fight};
use crate::model::Side;
use crate::record::{Ending, Grade, GradedMove, Review};

/// The dice are worth a word once they have moved the chance by this many points.
const NOTABLE_LUCK: i32 = 10;
/// Choices that cost less than this many points in all were good play.
const SMALL_COST: i32 = 12;

/// No play is praised or blamed in a fight whose chance never rose to this.
const HOPELESS: f64 = 0.02;

const LONGEST_NAME: usize = 20;

/// One step of a reviewed fight, in words.
pub struct Narration {
    /// Its turn or round. A replacement or a command shares the number of the one before.
    pub turn: u32,
    /// The creature that chose.
    pub who: String,
    pub played: String,
    pub better: Option<String>,
    /// Why that was better.
    pub reason: Option<String>,
    /// What happened.
    pub story: Vec<Sentence>,
}

/// The words of each step.
pub fn narrations(fight: &Fight, review: &Review) -> Vec<Narration> {
    let reasons = (fight.positions().into_iter().zip(&review.reasons))
        .map(|(position, why)| why.as_ref().map(|why| reason::sentence(&position, why)));
    let betters = review.moves.iter().map(|judged| judged.better).zip(reasons);
    match fight {
        Fight::Duel(fight) => (fight.history().zip(betters))
            .map(|((before, step), (better, reason))| Narration {
                reason,
                turn: before.turns() + u32::from(!before.must_replace()),
                who: match before.must_replace() {
                    true => duel::side_name(fight, before.mover()),
                    false => duel::active_name(&before, before.mover()),
                },
                played: duel::action(&before, step.action),
                better: better.and_then(Choice::action).map(|it| duel::action(&before, it)),
                story: duel::step(before, step),
            })
            .collect(),
        Fight::Skirmish(fight) => {
            let name = |choice| horde::choice(fight, choice);
            (fight.history().zip(betters))
                .map(|((before, step), (better, reason))| Narration {
                    reason,
                    turn: skirmish::round_of(&before),
                    who: skirmish::side_name(fight, before.mover()),
                    played: name(step.action).unwrap_or_default(),
                    better: better.and_then(name),
                    story: skirmish::round(fight, before, step),
                })
                .collect()
        }
    }
}

/// `turn` or `round`.
pub fn unit(fight: &Fight) -> &'static str {
    if matches!(fight, Fight::Skirmish(_)) { "round" } else { "turn" }
}

/// The sides that make choices, the reviewed one first. A horde with no commander makes none.
pub fn choosers(fight: &Fight) -> Vec<Side> {
    let side = fight.viewpoint();
    if fight.skirmish().is_some_and(|it| it.commander().is_none()) {
        vec![side]
    } else {
        vec![side, !side]
    }
}

/// `You`, or a side's name if that is short enough to build sentences around.
pub fn subject(fight: &Fight, side: Side) -> String {
    let name = match fight {
        _ if fight.lone_human() == Some(side) => "You".to_owned(),
        Fight::Duel(fight) => duel::side_name(fight, side),
        Fight::Skirmish(fight) => skirmish::side_name(fight, side),
    };
    if name.chars().count() > LONGEST_NAME { format!("Player {}", side.number()) } else { name }
}

/// `Your`, or `Machamp's`.
pub fn possessive(fight: &Fight, side: Side) -> String {
    match fight.lone_human() == Some(side) {
        true => "Your".to_owned(),
        false => format!("{}'s", subject(fight, side)),
    }
}

/// Such as `You played well and were unlucky.`
pub fn verdict(fight: &Fight, review: &Review) -> String {
    let (side, points) = (review.side, review.split().points());
    let name = subject(fight, side);
    let was = if fight.lone_human() == Some(side) { "were" } else { "was" };
    let own = review.moves.iter().filter(|judged| judged.side == side);
    let Some(worst) = own.filter_map(|judged| judged.grade).max() else {
        return format!("{name} had no choice to make.");
    };
    if review.ending == Ending::Lost && review.chances.iter().all(|&chance| chance < HOPELESS) {
        return format!("{name} had next to no chance from the start.");
    }
    let is_sound = worst < Grade::Mistake && -points.choices[side] < SMALL_COST;
    let play = match worst {
        Grade::Best if !review.is_estimate => "played perfectly",
        _ if is_sound => "played well",
        Grade::Blunder => "let a big chance slip",
        Grade::Best | Grade::Good | Grade::Inaccuracy | Grade::Mistake => "missed some chances",
    };
    let (has_won, is_lucky) = (review.ending == Ending::Won, points.dice >= NOTABLE_LUCK);
    let is_unlucky = points.dice <= -NOTABLE_LUCK;
    let was_helped = points.choices[!side] >= points.dice.max(NOTABLE_LUCK);
    let luck = match (is_sound, has_won) {
        (_, true) if is_unlucky => ", and won in spite of the dice".to_owned(),
        (false, true) if was_helped => format!(", but {} slipped too", subject(fight, !side)),
        (true, true) if was_helped => format!(" and punished {} slips", possessive(fight, !side)),
        (true, _) if is_unlucky => format!(" and {was} unlucky"),
        (false, _) if is_unlucky => ", and the dice did not help".to_owned(),
        (true, _) if is_lucky => ", and the dice were kind".to_owned(),
        (false, true) if is_lucky => ", but the dice were forgiving".to_owned(),
        (false, false) if is_lucky => ", though the dice were kind".to_owned(),
        (true, true) => ", and earned the win".to_owned(),
        (false, true) => ", but won all the same".to_owned(),
        (_, false) => ", and the dice were fair".to_owned(),
    };
    format!("{name} {play}{luck}.")
}

/// The numbers behind the verdict, as a sentence or two.
pub fn explanation(fight: &Fight, review: &Review) -> String {
    let points = review.split().points();
    let effect = |points: i32, gain: &str, loss: &str| match points {
        0 => "changed nothing".to_owned(),
        _ => format!("{} {}", if points > 0 { gain } else { loss }, points_of(points)),
    };
    let parts: Vec<_> = (choosers(fight).into_iter())
        .map(|side| {
            let (gain, loss) = if side == review.side { ("won", "cost") } else { ("gave", "took") };
            let effect = effect(points.choices[side], gain, loss);
            format!("{} choices {effect}", possessive(fight, side))
        })
        .collect();
    format!(
        "{} win chance went from {}% to {}%. {}, and the dice {}.",
        possessive(fight, review.side),
        points.start,
        points.end,
        parts.join(", "),
        effect(points.dice, "gave", "took"),
    )
}

fn points_of(points: i32) -> String {
    plural(points.unsigned_abs(), "point")
}

/// The grade, or why there is none.
pub fn grade(judged: &GradedMove) -> &'static str {
    judged.grade.map_or(if judged.is_use { "ungraded" } else { "forced" }, Grade::name)
}

/// `Better: seismic toss, worth 63% against 44%.`
pub fn advice(judged: &GradedMove, narration: &Narration) -> Option<String> {
    let figures = |show: &dyn Fn(f64) -> String| [judged.best_worth, judged.worth].map(show);
    let [best, played] = match figures(&percent) {
        [best, played] if best == played => figures(&|chance| format!("{:.1}%", chance * 100.0)),
        whole => whole,
    };
    Some(format!("Better: {}, worth {best} against {played}.", narration.better.as_ref()?))
}

/// How accuracy is scored.
pub const ACCURACY: &str = "A move scores 100%, less 4 for each point of win chance that it gave \
    away, and at least 0. Accuracy is the mean score. Forced moves do not count, nor do those \
    made once the fight was as good as decided.";

/// `Accuracy: You 62%, Machamp 98%.`
pub fn accuracies(fight: &Fight, review: &Review) -> Option<String> {
    let of = |side| Some(format!("{} {}", subject(fight, side), percent(review.accuracy(side)?)));
    let all: Vec<_> = choosers(fight).into_iter().filter_map(of).collect();
    (!all.is_empty()).then(|| format!("Accuracy: {}.", all.join(", ")))
}

/// A change of chance in whole points.
pub fn points(by: f64) -> i32 {
    (by * 100.0).round() as i32
}

pub fn signed(points: i32) -> String {
    if points == 0 { "0".to_owned() } else { format!("{points:+}") }
}

/// The win chance after that many steps. Only the end of an estimated fight is certain.
pub fn chance_after(review: &Review, steps: usize) -> String {
    let is_over = steps == review.moves.len() && review.ending != Ending::Unfinished;
    win_chance(review.chances[steps], review.is_estimate && !is_over)
}

/// `Turning point: turn 5, from 71% to 22%.`
pub fn turning_point(fight: &Fight, review: &Review, narrations: &[Narration]) -> Option<String> {
    let step = review.turning_point()?;
    let [from, to] = [step, step + 1].map(|at| chance_after(review, at));
    Some(format!("Turning point: {} {}, from {from} to {to}.", unit(fight), narrations[step].turn))
}

/// How far the chances can be trusted.
pub fn basis(review: &Review) -> &'static str {
    match review.is_estimate {
        true => "The chances are estimates: a difference within their noise is never a mistake.",
        false => "The chances are solved, and suppose the best play from each position on.",
    }
}
