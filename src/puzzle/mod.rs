//! Puzzles: positions with one move that is far better than the rest, and is not the obvious one.
//!
//! The [`Book`] holds those that [`mine`] found in simulated games. A player's own mistake makes one too.

mod book;
mod difficulty;
mod group;
pub mod mine;
mod moves;
mod origin;
mod progress;
#[cfg(test)]
mod tests;

pub use book::{Book, Entry};
pub use difficulty::Difficulty;
pub use group::Group;
pub use progress::{Attempt, Progress, Status};

use crate::battle::DiceSeed;
use crate::game::{Choice, Fight};
use crate::record::{Digest, Mode, Reason, ReasonKind};

/// By how much the best move of a puzzle in the book is ahead of every other.
pub const LEAST_LEAD: f64 = 0.10;
/// A move this close to the best always solves a puzzle too.
const AS_GOOD: f64 = 0.02;

/// A position, and what each move in it is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub id: String,
    pub mode: Mode,
    /// Why the best move beats the obvious one. It gives the theme.
    pub kind: ReasonKind,
    /// How hard it is, on the scale of a player's puzzle rating.
    pub rating: u32,
    /// In the order of the menu, or of the list of enemies.
    pub choices: Vec<Answer>,
    /// A place in `choices`.
    pub best: usize,
    /// The place of what `greedy` or `lowest-health` chooses, or of a mistake that was made.
    pub obvious: usize,
    /// Whether the chances are estimated, rather than solved.
    pub is_estimate: bool,
    /// How close to the best a move must be to solve it too.
    tolerance: f64,
    /// A practice fight with the steps that led here, and a person to move.
    pub fight: Fight,
}

/// A move, and the mover's win chance after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub choice: Choice,
    pub win_chance: f64,
}

impl Puzzle {
    /// The position before that step of a fight, unless the move made there was as good as any.
    /// It takes as long as an assessment.
    pub fn of_mistake(id: String, fight: &Fight, step: usize) -> Option<Self> {
        let played = *fight.choices_made().get(step)?;
        let position = fight.position_after(step);
        let (mover, assessment) = (position.mover()?, position.assess(1));
        let mut offered = moves::offered(&position);
        if !offered.contains(&played) {
            offered.push(played);
        }
        let choices = moves::answers(offered, &assessment);
        let best = place_of(&choices, assessment.best()?)?;
        let obvious = place_of(&choices, played)?;
        let fight = fight.taken_over(step, mover, fight.dice_seed());
        let puzzle = Self {
            is_estimate: assessment.is_estimate(),
            tolerance: assessment.noise().max(AS_GOOD),
            ..Self::new(id, fight, choices, best, obvious)
        };
        Some(puzzle).filter(|it| !it.is_solved_by(played))
    }

    /// Works out its theme and its rating.
    fn new(id: String, fight: Fight, choices: Vec<Answer>, best: usize, obvious: usize) -> Self {
        let kind = Reason::of(&fight, choices[obvious].choice, choices[best].choice).kind();
        let rating = difficulty::rate(&fight, &choices, best);
        let mode = Digest::of(&fight).mode;
        let (is_estimate, tolerance) = (mode != Mode::Duel, AS_GOOD);
        Self { id, mode, kind, rating, choices, best, obvious, is_estimate, tolerance, fight }
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.rating)
    }

    /// The place of a move in `choices`. An attack that cannot be paid for has none, as a rule.
    pub fn place_of(&self, choice: Choice) -> Option<usize> {
        place_of(&self.choices, choice)
    }

    pub fn is_solved_by(&self, choice: Choice) -> bool {
        let least = self.choices[self.best].win_chance - self.tolerance;
        self.place_of(choice).is_some_and(|place| self.choices[place].win_chance >= least)
    }

    /// How much more the best move wins than the next.
    pub fn lead(&self) -> f64 {
        lead(&self.choices, self.best)
    }

    /// The fight, to be played on with those dice.
    pub fn play_on(&self, dice_seed: DiceSeed) -> Fight {
        let side = self.fight.mover().unwrap_or_else(|| self.fight.viewpoint());
        self.fight.taken_over(self.fight.step_count(), side, dice_seed)
    }
}

fn place_of(choices: &[Answer], choice: Choice) -> Option<usize> {
    choices.iter().position(|answer| answer.choice == choice)
}

/// How much more the choice at that place wins than any other. It is below 0 if another is better.
fn lead(choices: &[Answer], place: usize) -> f64 {
    let others = choices.iter().enumerate().filter(|&(other, _)| other != place);
    choices[place].win_chance - others.map(|(_, answer)| answer.win_chance).fold(0.0, f64::max)
}
