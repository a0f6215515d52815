//! The review of a fight: how much of its result came from choices, and how much from the dice.
//!
//! Each step moves the win chance twice. The choice takes it from that of the position to that of
//! the action chosen, and the dice take it on to that of the next position. Summing each kind of
//! move over the fight therefore splits the whole swing with nothing left over.

mod findings;
mod grade;
pub mod reason;
mod split;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use findings::{Findings, Slip};
pub use grade::Grade;
use reason::Reason;
pub use split::Split;

use super::Ending;
use crate::ai::Assessment;
use crate::battle::duel::Action;
use crate::game::{Choice, Fight};
use crate::model::{PerSide, Side};

/// A longer fight shares the playouts of this many steps, so that its review stays quick.
const THOROUGH_STEPS: usize = 120;
/// A move that gives this much away scores nothing for accuracy.
const WORST_LOSS: f64 = 0.25;
/// With a win chance this near to 0 or 1, a fight is as good as decided.
const DECIDED: f64 = 0.02;

/// A fight, judged step by step.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The side whose win chance is followed.
    pub side: Side,
    /// That chance before each step, and after the last.
    pub chances: Vec<f64>,
    /// The other side's. What the two leave of 1 is the chance of a draw.
    pub rival_chances: Vec<f64>,
    /// One for each step.
    pub moves: Vec<GradedMove>,
    /// One for each step: why another choice was better, if one was.
    pub reasons: Vec<Option<Reason>>,
    /// Whether any chance is estimated, rather than solved.
    pub is_estimate: bool,
    /// How the fight ended for that side.
    pub ending: Ending,
}

/// What was chosen in one step, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GradedMove {
    /// Who chose.
    pub side: Side,
    /// `None` if there was nothing else to choose, or if a consumable was used.
    pub grade: Option<Grade>,
    /// Whether a consumable was used. Its price is paid in later fights, so nothing here can grade it.
    pub is_use: bool,
    /// A choice that was worth more, beyond any noise.
    pub better: Option<Choice>,
    /// The chooser's own win chance with the choice that was played.
    pub worth: f64,
    /// The chooser's own win chance with the best choice.
    pub best_worth: f64,
    /// What the choice did to the review's chance.
    pub by_choice: f64,
    /// What the dice then did to it.
    pub by_dice: f64,
}

impl Review {
    /// Judges every step, on all cores. `progress` hears how many positions are done, of
    /// [`Fight::step_count`] plus one, and cancels the review by answering `false`.
    pub fn of(fight: &Fight, progress: impl Fn(usize) -> bool + Sync) -> Option<Self> {
        let (side, ending) = (fight.viewpoint(), Ending::of(fight));
        let work_divisor = fight.step_count().div_ceil(THOROUGH_STEPS).max(1) as u32;
        let positions = fight.positions();
        let assessments = assess_all(&positions, work_divisor, progress)?;
        Some(Self::judge(&positions, &assessments, fight.choices_made(), side, ending))
    }

    fn judge(
        positions: &[Fight],
        assessments: &[Assessment<Choice>],
        played: Vec<Choice>,
        side: Side,
        ending: Ending,
    ) -> Self {
        let mut chances: Vec<_> = assessments.iter().map(chances_of).collect();
        let (mut moves, mut reasons) = (Vec::new(), Vec::new());
        for (step, played) in played.into_iter().enumerate() {
            let assessment = &assessments[step];
            let (mover, best) = (assessment.mover(), chances_of(assessment));
            let is_use = matches!(played, Choice::Action(Action::Use(_)));
            // What was not rated, as most swaps in a crowd are not, is worth where it led.
            let after = assessment.after(played).filter(|_| !is_use).unwrap_or(chances[step + 1]);
            let loss = best[mover] - after[mover];
            let is_real = !is_use && loss > assessment.noise().max(grade::NOTHING);
            if assessment.is_estimate() && !is_real && !is_use {
                // The best of several noisy figures is too high. Counting the gap would blame the
                // player for the noise, so the position is worth what the choice made of it.
                chances[step] = after;
            }
            let better = assessment.best().filter(|_| is_real);
            reasons.push(better.map(|better| Reason::of(&positions[step], played, better)));
            moves.push(GradedMove {
                side: mover,
                grade: (!is_use && !is_forced(assessment, played))
                    .then(|| Grade::of(loss, is_real)),
                is_use,
                better,
                worth: after[mover],
                best_worth: best[mover],
                by_choice: after[side] - chances[step][side],
                by_dice: 0.0,
            });
        }
        for (judged, pair) in moves.iter_mut().zip(chances.windows(2)) {
            judged.by_dice = pair[1][side] - (pair[0][side] + judged.by_choice);
        }
        let (chances, rival_chances) = chances.iter().map(|both| (both[side], both[!side])).unzip();
        let is_estimate = assessments.iter().any(Assessment::is_estimate);
        Self { side, chances, rival_chances, moves, reasons, is_estimate, ending }
    }

    /// The step that moved the chance furthest towards the result, or furthest at all without a winner.
    /// A fight that was never in doubt has none.
    pub fn turning_point(&self) -> Option<usize> {
        let pull = |judged: &GradedMove| match (self.ending, judged.by_choice + judged.by_dice) {
            (Ending::Won, swing) => swing,
            (Ending::Lost, swing) => -swing,
            (_, swing) => swing.abs(),
        };
        let pulls = self.moves.iter().map(pull).enumerate().filter(|it| it.1 > grade::NOTHING);
        pulls.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(step, _)| step)
    }

    /// The step in which a side gave most away, if it gave anything.
    pub fn worst_move(&self, side: Side) -> Option<usize> {
        let moves = self.moves.iter().enumerate();
        let slips = moves.filter(|(_, judged)| judged.side == side && judged.better.is_some());
        slips.max_by(|one, other| one.1.loss().total_cmp(&other.1.loss())).map(|(step, _)| step)
    }

    /// How many of a side's choices have that grade.
    pub fn count(&self, side: Side, grade: Grade) -> usize {
        self.moves.iter().filter(|it| it.side == side && it.grade == Some(grade)).count()
    }

    /// The mean score of a side's choices, from 0 to 1. A choice scores 1 less its share of
    /// [`WORST_LOSS`]. Those that were forced or could change nothing are left out, which may leave none.
    pub fn accuracy(&self, side: Side) -> Option<f64> {
        let counts = |it: &&GradedMove| {
            let is_open = it.best_worth > DECIDED && it.worth < 1.0 - DECIDED;
            it.side == side && it.grade.is_some() && is_open
        };
        let loss = |it: &GradedMove| it.better.map_or(0.0, |_| it.loss().min(WORST_LOSS));
        let losses: Vec<_> = self.moves.iter().filter(counts).map(loss).collect();
        let mean = losses.iter().sum::<f64>() / losses.len() as f64;
        (!losses.is_empty()).then_some(1.0 - mean / WORST_LOSS)
    }

    /// The whole swing, in its parts.
    pub fn split(&self) -> Split {
        let choices = PerSide::from_fn(|side| {
            let moves = self.moves.iter().filter(|judged| judged.side == side);
            moves.fold(0.0, |sum, judged| sum + judged.by_choice)
        });
        let dice = self.moves.iter().fold(0.0, |sum, judged| sum + judged.by_dice);
        Split { start: self.chances[0], choices, dice, end: self.chances[self.moves.len()] }
    }
}

impl GradedMove {
    /// How much of its own win chance the chooser gave away.
    pub fn loss(&self) -> f64 {
        (self.best_worth - self.worth).max(0.0)
    }
}

fn chances_of(assessment: &Assessment<Choice>) -> PerSide<f64> {
    PerSide::from_fn(|side| assessment.win_chance(side))
}

/// An attack that cannot be paid for is a choice too, unless it comes to the same as the only one.
fn is_forced(assessment: &Assessment<Choice>, played: Choice) -> bool {
    matches!(assessment.choices(), [only] if assessment.after(played) == Some(only.chances))
}

fn assess_all(
    positions: &[Fight],
    work_divisor: u32,
    progress: impl Fn(usize) -> bool + Sync,
) -> Option<Vec<Assessment<Choice>>> {
    let done = AtomicUsize::new(0);
    let one = |position: &Fight| {
        let assessment = position.assess(work_divisor);
        progress(done.fetch_add(1, Ordering::Relaxed) + 1).then_some(assessment)
    };
    // The first position goes alone: it solves a classic duel, for which the other threads would
    // only wait.
    let (first, others) = positions.split_first()?;
    let mut all = vec![one(first)?];
    all.extend(others.par_iter().map(one).collect::<Option<Vec<_>>>()?);
    Some(all)
}
