//! A review in lines of text.

use super::review::{self as words, Narration};
use super::{percent, transcript};
use crate::game::Fight;
use crate::narrate;
use crate::record::{GradedMove, Review};

const GRAPH_WIDTH: usize = 20;

pub fn lines(fight: &Fight, review: &Review, narrations: &[Narration]) -> Vec<String> {
    let mut lines = vec![transcript::closing(fight).trim_start().to_owned(), String::new()];
    lines.push(format!("{} win chance", words::possessive(fight, review.side)));
    lines.push(format!("{} at the start", graph(review.chances[0])));
    let turning_point = review.turning_point();
    for (step, (judged, narration)) in review.moves.iter().zip(narrations).enumerate() {
        let mark = if Some(step) == turning_point { " <- turning point" } else { "" };
        let told = move_line(words::unit(fight), judged, narration);
        lines.push(format!("{} {told}{mark}", graph(review.chances[step + 1])));
        lines.extend(narration.reason.iter().map(|reason| format!("    Why: {reason}")));
    }
    lines.push(String::new());
    if let Some((step, told)) = turning_point.zip(words::turning_point(fight, review, narrations)) {
        lines.push(format!("{told} {}", narrate::line(&narrations[step].story)));
    }
    lines.extend(words::accuracies(fight, review));
    let verdict = [words::verdict(fight, review), words::explanation(fight, review)];
    lines.extend([words::basis(review).to_owned(), String::new()].into_iter().chain(verdict));
    lines
}

/// `[############........]  63%`
pub(super) fn graph(chance: f64) -> String {
    let filled = "#".repeat((chance * GRAPH_WIDTH as f64).round() as usize);
    format!("[{filled:.<GRAPH_WIDTH$}] {:>4}", percent(chance))
}

fn move_line(unit: &str, judged: &GradedMove, narration: &Narration) -> String {
    let Narration { turn, who, played, .. } = narration;
    let (grade, dice) = (words::grade(judged), words::signed(words::points(judged.by_dice)));
    let advice = words::advice(judged, narration).map(|it| format!(" {it}")).unwrap_or_default();
    format!("{unit} {turn}, {who}: {played}, {grade}. Dice {dice}.{advice}")
}
