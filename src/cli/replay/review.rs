//! A review, as lines of text or as JSON.

use std::io::Write;

use crate::game::Fight;
use crate::model::Side;
use crate::record::{Move, Review, Split};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::cli::{Failure, Options, Result, write_json};
use crate::narrate::review::{self as words, Account};
use crate::narrate::{self, percent};
use crate::plain::transcript;

const GRAPH_WIDTH: usize = 20;

pub fn print(fight: &Fight, options: &Options, out: &mut dyn Write) -> Result {
    // It draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(fight.step_count() as u64 + 1);
    let review = Review::of(fight, |_| {
        bar.inc(1);
        true
    });
    bar.finish_and_clear();
    let review = review.ok_or_else(|| Failure::failed("the review was stopped"))?;
    let accounts = words::accounts(fight, &review);
    if options.json {
        return write_json(out, &ReviewJson::of(fight, &review, &accounts));
    }
    Ok(lines(fight, &review, &accounts).iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

fn lines(fight: &Fight, review: &Review, accounts: &[Account]) -> Vec<String> {
    let mut lines = vec![transcript::closing(fight).trim_start().to_owned(), String::new()];
    lines.push(format!("{} win chance", words::possessive(fight, review.side)));
    lines.push(format!("{} at the start", graph(review.chances[0])));
    let turning_point = review.turning_point();
    for (step, (judged, account)) in review.moves.iter().zip(accounts).enumerate() {
        let mark = if Some(step) == turning_point { " <- turning point" } else { "" };
        let told = move_line(words::unit(fight), judged, account);
        lines.push(format!("{} {told}{mark}", graph(review.chances[step + 1])));
    }
    lines.push(String::new());
    if let Some((step, told)) = turning_point.zip(words::turning_point(fight, review, accounts)) {
        lines.push(format!("{told} {}", narrate::line(&accounts[step].story)));
    }
    let verdict = [words::verdict(fight, review), words::reckoning(fight, review)];
    lines.extend([words::basis(review).to_owned(), String::new()].into_iter().chain(verdict));
    lines
}

/// `[############........]  63%`
fn graph(chance: f64) -> String {
    let filled = "#".repeat((chance * GRAPH_WIDTH as f64).round() as usize);
    format!("[{filled:.<GRAPH_WIDTH$}] {:>4}", percent(chance))
}

fn move_line(unit: &str, judged: &Move, account: &Account) -> String {
    let Account { turn, who, played, .. } = account;
    let (grade, dice) = (words::grade(judged), words::signed(words::points(judged.by_dice)));
    let advice = words::advice(judged, account).map(|it| format!(" {it}")).unwrap_or_default();
    format!("{unit} {turn}, {who}: {played}, {grade}. Dice {dice}.{advice}")
}

/// Chances run from 0 to 1, and are those of `side` unless they are a move's `worth`.
#[derive(Serialize)]
struct ReviewJson<'a> {
    side: &'static str,
    estimated: bool,
    verdict: String,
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
    best_worth: f64,
    by_choice: f64,
    by_dice: f64,
}

impl<'a> ReviewJson<'a> {
    fn of(fight: &Fight, review: &'a Review, accounts: &'a [Account]) -> Self {
        let Split { start, choices, dice, end } = review.split();
        let graded = |(judged, account): (&Move, &'a Account)| Graded {
            turn: account.turn,
            side: side_word(judged.side),
            who: &account.who,
            played: &account.played,
            grade: words::grade(judged),
            worth: judged.worth,
            better: account.better.as_deref(),
            best_worth: judged.best_worth,
            by_choice: judged.by_choice,
            by_dice: judged.by_dice,
        };
        Self {
            side: side_word(review.side),
            estimated: review.is_estimate,
            verdict: format!(
                "{} {}",
                words::verdict(fight, review),
                words::reckoning(fight, review)
            ),
            win_chance: &review.chances,
            turning_point: review.turning_point(),
            split: Parts { start, end, swing: end - start, choices: choices.0, dice },
            moves: review.moves.iter().zip(accounts).map(graded).collect(),
        }
    }
}

fn side_word(side: Side) -> &'static str {
    if side == Side::First { "first" } else { "second" }
}
