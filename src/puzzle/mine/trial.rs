//! Plays every move of a position out to the end, many times, with strong players.

use rayon::prelude::*;

use crate::ai::{Strategy, look_ahead};
use crate::battle::duel::{Action, Battle};
use crate::battle::skirmish::{Skirmish, Targeting};
use crate::battle::{DiceSeed, Outcome};
use crate::game::{Choice, Fight};
use crate::model::Side;
use crate::puzzle::{Answer, moves};

/// How often each move is played out, and in what batches.
const PLAYOUTS: usize = 320;
const BATCH: usize = 32;
/// How many turns both teams look ahead. `master` itself would take fifty times as long.
const DEPTH: u32 = 3;

/// Playouts from a position in which the first side is to move.
pub struct Trial<'a> {
    fight: &'a Fight,
    moves: Vec<Choice>,
    seed: u64,
    /// For each roll of the dice, a bit for each move that won with it. Luck so cancels between them.
    wins: Vec<u32>,
}

impl<'a> Trial<'a> {
    pub fn new(fight: &'a Fight, seed: u64) -> Self {
        Self { fight, moves: moves::offered(fight), seed, wins: Vec::new() }
    }

    /// Plays some more, unless all have been played.
    pub fn play_batch(&mut self) -> bool {
        let numbers = self.wins.len()..PLAYOUTS.min(self.wins.len() + BATCH);
        let wins: Vec<_> = numbers.into_par_iter().map(|it| self.winners(it)).collect();
        self.wins.extend(&wins);
        !wins.is_empty()
    }

    /// Each move, with the share of its playouts that it has won.
    pub fn answers(&self) -> Vec<Answer> {
        let answer =
            |(place, &choice)| Answer { choice, win_chance: self.mean(&|it| won(it, place)) };
        self.moves.iter().enumerate().map(answer).collect()
    }

    /// The narrowest lead of the move at that place, less so many of its standard errors.
    pub fn least_lead(&self, place: usize, errors: f64) -> f64 {
        let lead_over = |other| {
            let gap = |wins| won(wins, place) - won(wins, other);
            let (lead, square) = (self.mean(&gap), self.mean(&|wins| gap(wins).abs()));
            lead - errors * ((square - lead * lead) / self.wins.len() as f64).sqrt()
        };
        (0..self.moves.len()).filter(|&other| other != place).map(lead_over).fold(1.0, f64::min)
    }

    fn mean(&self, measure: &dyn Fn(u32) -> f64) -> f64 {
        self.wins.iter().map(|&wins| measure(wins)).sum::<f64>() / self.wins.len() as f64
    }

    fn winners(&self, playout: usize) -> u32 {
        let dice_seed = DiceSeed::nth(self.seed, playout as u64);
        let outcome = |choice: Choice| match self.fight {
            Fight::Duel(duel) => play_battle(duel.battle(), choice.action()?, dice_seed),
            Fight::Skirmish(it) => {
                play_skirmish(it.skirmish().clone(), choice.target()?, dice_seed)
            }
        };
        let wins = |choice| u32::from(outcome(choice) == Some(Outcome::Win(Side::First)));
        self.moves.iter().enumerate().map(|(place, &choice)| wins(choice) << place).sum()
    }
}

fn won(wins: u32, place: usize) -> f64 {
    f64::from(wins >> place & 1)
}

fn play_battle(mut battle: Battle, mut action: Action, dice_seed: DiceSeed) -> Option<Outcome> {
    loop {
        battle.apply(action, &mut dice_seed.combat(battle.steps()), &mut ()).ok()?;
        action = match *battle.choices() {
            [] => return battle.outcome(),
            [only] => only,
            _ => look_ahead(&battle, DEPTH).best()?,
        };
    }
}

fn play_skirmish(mut skirmish: Skirmish, mut target: u8, dice_seed: DiceSeed) -> Option<Outcome> {
    loop {
        skirmish.apply(target, &mut dice_seed.combat(skirmish.rounds()), &mut ()).ok()?;
        if skirmish.outcome().is_some() {
            return skirmish.outcome();
        }
        target = Strategy::Planner.choose(&skirmish, &mut dice_seed.choices(skirmish.rounds()));
    }
}
