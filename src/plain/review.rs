//! A review, as lines of text or as JSON.

use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::Console;
use crate::failure::{Failure, Result};
use crate::game::Fight;
use crate::model::Side;
use crate::narrate::review::{self as words, Narration};
use crate::narrate::review_lines;
use crate::record::{GradedMove, Reason, Review, Split};
use crate::session::start_review;

/// A review that takes longer tells this often how far it has got.
const BETWEEN_REPORTS: Duration = Duration::from_secs(1);

impl Console<'_> {
    pub fn review(&mut self, fight: &Fight) -> Result {
        let review = self.wait_for_review(fight)?;
        let narrations = words::narrations(fight, &review);
        self.tell(review_lines::lines(fight, &review, &narrations));
        self.give_result(&ReviewJson::of(fight, &review, &narrations))
    }

    fn wait_for_review(&mut self, fight: &Fight) -> Result<Review> {
        let mut job = start_review(fight, &self.host);
        let (mut reported, mut done, total) = (Instant::now(), 0, fight.step_count() + 1);
        loop {
            if let Some(review) = job.take_result() {
                return review.ok_or_else(|| Failure::failed("the review was stopped"));
            }
            if reported.elapsed() >= BETWEEN_REPORTS {
                done = job.take_progress().unwrap_or(done);
                self.aside(format!("Reviewing: {done} of {total} positions"));
                reported = Instant::now();
            }
            self.release()?;
            thread::park_timeout(BETWEEN_REPORTS.saturating_sub(reported.elapsed()));
        }
    }
}

/// Chances run from 0 to 1, and are those of `side` unless they are a move's `worth`.
#[derive(Serialize)]
struct ReviewJson<'a> {
    side: &'static str,
    estimated: bool,
    verdict: String,
    /// The first side's, then the second's.
    accuracy: [Option<f64>; 2],
    win_chance: &'a [f64],
    /// A place in `moves`.
    turning_point: Option<usize>,
    split: Parts,
    moves: Vec<Graded<'a>>,
}

#[derive(Serialize)]
struct Parts {
    start: f64,
    end: f64,
    swing: f64,
    /// The first side's, then the second's.
    choices: [f64; 2],
    dice: f64,
}

#[derive(Serialize)]
struct Graded<'a> {
    turn: u32,
    side: &'static str,
    who: &'a str,
    played: &'a str,
    grade: &'static str,
    worth: f64,
    better: Option<&'a str>,
    reason: Option<&'a str>,
    reason_kind: Option<&'static str>,
    best_worth: f64,
    by_choice: f64,
    by_dice: f64,
}

impl<'a> ReviewJson<'a> {
    fn of(fight: &Fight, review: &'a Review, narrations: &'a [Narration]) -> Self {
        let Split { start, choices, dice, end } = review.split();
        let graded =
            |((judged, reason), narration): ((&GradedMove, &Option<Reason>), &'a Narration)| {
                Graded {
                    turn: narration.turn,
                    side: side_word(judged.side),
                    who: &narration.who,
                    played: &narration.played,
                    grade: words::grade(judged),
                    worth: judged.worth,
                    better: narration.better.as_deref(),
                    reason: narration.reason.as_deref(),
                    reason_kind: reason.as_ref().map(|it| it.kind().name()),
                    best_worth: judged.best_worth,
                    by_choice: judged.by_choice,
                    by_dice: judged.by_dice,
                }
            };
        Self {
            side: side_word(review.side),
            estimated: review.is_estimate,
            verdict: format!(
                "{} {}",
                words::verdict(fight, review),
                words::explanation(fight, review)
            ),
            accuracy: Side::BOTH.map(|side| review.accuracy(side)),
            win_chance: &review.chances,
            turning_point: review.turning_point(),
            split: Parts { start, end, swing: end - start, choices: choices.0, dice },
            moves: review.moves.iter().zip(&review.reasons).zip(narrations).map(graded).collect(),
        }
    }
}

fn side_word(side: Side) -> &'static str {
    if side == Side::First { "first" } else { "second" }
}
