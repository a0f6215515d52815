//! Checks the puzzles of a book once more, with dice that had no part in choosing them.

use super::trial::Trial;
use crate::battle::DiceSeed;
use crate::puzzle::{Entry, LEAST_LEAD, lead, moves};

/// How some puzzles have stood up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Audit {
    pub puzzles: u32,
    /// In how many the game's hint is the best move.
    pub hinted: u32,
    /// How many kept their best move, and how many its lead of [`LEAST_LEAD`].
    pub kept_best: u32,
    pub kept_lead: u32,
    /// The sums of the leads in the book, and of those found now.
    pub stored_leads: f64,
    pub found_leads: f64,
}

impl Audit {
    /// Plays a puzzle out as it was confirmed, with the dice of that seed. A duel is solved again.
    pub fn add(&mut self, entry: &Entry, seed: u64) {
        let puzzle = entry.puzzle();
        let hint = puzzle.fight.assess(1);
        let choices = if hint.is_estimate() {
            let seed = DiceSeed::nth(seed, entry.origin.seed).deal().word();
            let mut trial = Trial::new(&puzzle.fight, seed);
            while trial.play_batch() {}
            trial.answers()
        } else {
            moves::answers(moves::offered(&puzzle.fight), &hint)
        };
        let lead = lead(&choices, puzzle.best);
        self.puzzles += 1;
        self.hinted += u32::from(hint.best() == Some(puzzle.choices[puzzle.best].choice));
        self.kept_best += u32::from(lead > 0.0);
        self.kept_lead += u32::from(lead >= LEAST_LEAD);
        self.stored_leads += puzzle.lead();
        self.found_leads += lead;
    }
}
