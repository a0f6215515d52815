//! Plays a battle on with the quick players, to see what lies beyond a search's horizon.

use super::evaluation::Evaluator;
use super::search::{Valued, rank};
use super::{greedy, tactician};
use crate::battle::duel::{Action, Battle};
use crate::battle::{Outcome, Stream};
use crate::model::{PerSide, Side};

/// The most actions in a play-off, and how close to the best they must be in an even battle.
const CONTENDERS: usize = 3;
const CLOSE: f32 = 0.08;
/// The most playouts of each contender, how many steps each looks ahead, and the most work in all.
const PLAY_OFF_PLAYOUTS: u32 = 128;
const HORIZON: u32 = 16;
const PLAY_OFF_WORK: u32 = 1_400_000;
/// How much the playouts count beside the search.
const TRUST_IN_PLAYOUTS: f32 = 0.5;

/// The most playouts to the end, and the work after which no new one starts.
const FULL_PLAYOUTS: u32 = 160;
const FULL_WORK: u32 = 2_500_000;
/// What the search's value counts for beside those, as a share of their number.
const TRUST_IN_SEARCH: f64 = 0.75;

/// Reorders the leading actions of a search if they are close, playing each on with the same dice.
pub(super) fn play_off(battle: &Battle, ranked: &mut [Valued]) {
    let top = ranked[0].1;
    let least = top - CLOSE * (0.1 + 4.0 * top * (1.0 - top));
    let count = ranked.iter().take(CONTENDERS).filter(|(_, value)| *value > least).count();
    if count < 2 {
        return;
    }
    let evaluator = Evaluator::new(battle);
    let (mut seeds, mut sums, mut played) =
        (Stream::new(battle.steps().into()), vec![0.0; count], 0);
    while played < PLAY_OFF_PLAYOUTS && evaluator.work() < PLAY_OFF_WORK {
        // Between actions that are close against a careful foe, take the one that punishes a greedy one.
        let greedy_side = (played % 2 == 0).then_some(!battle.mover());
        let playout = Playout { seed: seeds.word(), steps: HORIZON, work: FULL_WORK, greedy_side };
        for (sum, &(action, _)) in sums.iter_mut().zip(&*ranked) {
            let end = playout.play(&evaluator, battle, action);
            *sum += evaluator.value(&end, battle.mover());
        }
        played += 1;
    }
    let contenders = &mut ranked[..count];
    for ((_, value), sum) in contenders.iter_mut().zip(sums) {
        *value += TRUST_IN_PLAYOUTS * (sum / played as f32 - *value);
    }
    rank(contenders);
    // The winner takes the search's best value, so that all stay on the search's scale.
    let winner = contenders[0].1;
    contenders.iter_mut().for_each(|(_, value)| *value = top - (winner - *value));
    rank(ranked);
}

/// Turns a search's values into chances, keeping their order.
pub(super) struct Correction {
    mover: Side,
    /// What the mover's odds are multiplied by.
    odds: f64,
    /// The chance that the battle is no draw.
    decided: f64,
}

impl Correction {
    /// Compares the search's value of its best action with playouts of that action to the end.
    pub fn new(battle: &Battle, (best, value): Valued, work_divisor: u32) -> Self {
        let most_work = FULL_WORK / work_divisor;
        let (evaluator, mut seeds) = (Evaluator::new(battle), Stream::new(0));
        let (mut wins, mut played) = (PerSide::new(0.0, 0.0), 0);
        while played < FULL_PLAYOUTS && evaluator.work() < most_work {
            let playout =
                Playout { seed: seeds.word(), steps: u32::MAX, work: most_work, greedy_side: None };
            let end = playout.play(&evaluator, battle, best);
            match end.outcome() {
                Some(Outcome::Win(winner)) => wins[winner] += 1.0,
                Some(Outcome::Draw) => {}
                None => Side::BOTH
                    .into_iter()
                    .for_each(|side| wins[side] += f64::from(evaluator.value(&end, side))),
            }
            played += 1;
        }
        let (mover, played) = (battle.mover(), f64::from(played));
        let value = f64::from(value).clamp(1e-4, 1.0 - 1e-4);
        let trust = TRUST_IN_SEARCH * played;
        let odds = (wins[mover] + trust * value) / (wins[!mover] + trust * (1.0 - value));
        let decided = ((wins[mover] + wins[!mover]) / played).min(1.0);
        Self { mover, odds: odds * (1.0 - value) / value, decided }
    }

    pub fn chances(&self, value: f32) -> PerSide<f64> {
        let value = f64::from(value).clamp(0.0, 1.0);
        let share = value * self.odds / (value * self.odds + (1.0 - value));
        PerSide::from_fn(|side| self.decided * if side == self.mover { share } else { 1.0 - share })
    }
}

/// One way to play on: with these dice, for up to so many steps or that much work.
struct Playout {
    seed: u64,
    steps: u32,
    work: u32,
    /// The side that `greedy` plays, if any. `tactician` plays the rest.
    greedy_side: Option<Side>,
}

impl Playout {
    /// The battle after `first` and what follows.
    fn play<'a>(&self, evaluator: &Evaluator, start: &Battle<'a>, first: Action) -> Battle<'a> {
        let (mut battle, mut action, mut seeds) = (*start, first, Stream::new(self.seed));
        let most_work = evaluator.work() + self.work;
        // Each step has dice of its own, so that playouts of different actions share their luck.
        while battle.apply(action, &mut Stream::new(seeds.word()), &mut ()).is_ok()
            && battle.outcome().is_none()
            && battle.steps() - start.steps() < self.steps
            && evaluator.work() < most_work
        {
            action = if self.greedy_side == Some(battle.mover()) {
                greedy::choose(&battle)
            } else {
                tactician::look_one_turn_ahead(evaluator, &battle)
            };
        }
        battle
    }
}
