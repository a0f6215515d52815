//! Whether estimated win chances come true under the play that they suppose.

use std::ops::AddAssign;

use super::play_out::{self, FightDice};
use super::{Duels, Error, Experiment, Lineup};
use crate::ai::{Level, Solver, Strategy, assess, assess_skirmish};
use crate::battle::duel::Battle;
use crate::battle::skirmish::{Skirmish, Targeting};
use crate::battle::{Dice, DiceSeed, Outcome, Stream};
use crate::model::{Creature, PerSide, Rules, Side, SkirmishRules};

/// A tenth is calibrated if it holds this many positions, and its gap is no wider than this.
pub const LEAST_POSITIONS: u64 = 500;
pub const WIDEST_GAP: f64 = 0.05;

/// One position in this many is assessed. Its neighbours would tell little more.
const SAMPLE: u32 = 4;
/// Chances are summed as whole numbers of this many parts, so that the order of adding cannot matter.
const PARTS: f64 = 1e6;

/// Battles between dealt teams under `master`. Each position counts once for each side.
#[derive(Clone, Debug)]
pub struct TeamChances(Duels);

/// Skirmishes under `planner`, each under one of several rules. Positions count for the hero.
#[derive(Clone, Debug)]
pub struct SkirmishChances(Vec<SkirmishRules>);

/// What was shown and what happened, in each tenth of the scale from the lowest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tenths(pub [Tenth; 10]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tenth {
    pub positions: u64,
    /// The battles that those positions came from.
    pub battles: u64,
    won: u64,
    shown: u128,
}

impl TeamChances {
    pub fn new(rules: Rules, pool: &[Creature], size: usize) -> Result<Self, Error> {
        let lineups = PerSide::from_fn(|_| Lineup::Dealt(size));
        Duels::new(rules, pool, lineups, PerSide::from_fn(|_| Level::Master)).map(Self)
    }
}

impl Experiment for TeamChances {
    type Findings = Tenths;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tenths, Error> {
        let (mut tenths, solver) = (Tenths::default(), Solver::default());
        for dice_seed in dice_seeds {
            let (mut battle, mut shown) = (self.0.start(dice_seed)?, Vec::new());
            let mut players = |battle: &Battle, dice: &mut Stream| {
                let sampled =
                    is_sampled(dice_seed, battle.steps()).then(|| assess(battle, &solver));
                let best = sampled.and_then(|assessment| {
                    shown.extend(Side::BOTH.map(|side| (side, assessment.win_chance(side))));
                    assessment.best()
                });
                best.unwrap_or_else(|| self.0.choose(battle, dice))
            };
            let outcome =
                play_out::battle(&mut battle, &mut players, FightDice::as_in_game(dice_seed))?;
            tenths.record(&shown, outcome);
        }
        Ok(tenths)
    }
}

impl SkirmishChances {
    /// The rules with each of these numbers of enemies, of which there must be one or more.
    pub fn new(rules: &SkirmishRules, enemies: std::ops::RangeInclusive<usize>) -> Self {
        Self(enemies.map(|enemies| SkirmishRules { enemies, ..rules.clone() }).collect())
    }
}

impl Experiment for SkirmishChances {
    type Findings = Tenths;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tenths, Error> {
        let mut tenths = Tenths::default();
        for dice_seed in dice_seeds {
            let rules = &self.0[dice_seed.deal().roll(self.0.len() as u32) as usize];
            let (mut skirmish, mut shown) =
                (Skirmish::new(rules, &mut dice_seed.opening())?, Vec::new());
            let planner = |skirmish: &Skirmish, dice: &mut Stream| {
                if is_sampled(dice_seed, skirmish.rounds()) {
                    shown.push((Side::First, assess_skirmish(skirmish).win_chance(Side::First)));
                }
                Strategy::Planner.choose(skirmish, dice)
            };
            let outcome =
                play_out::skirmish(&mut skirmish, planner, FightDice::as_in_game(dice_seed))?;
            tenths.record(&shown, outcome);
        }
        Ok(tenths)
    }
}

fn is_sampled(dice_seed: DiceSeed, step: u32) -> bool {
    dice_seed.decoration(step).roll(SAMPLE) == 0
}

impl Tenths {
    /// Adds one battle: the chances that were shown in it, each for a side.
    fn record(&mut self, shown: &[(Side, f64)], outcome: Outcome) {
        let mut battle = Self::default();
        for &(side, chance) in shown {
            let tenth = &mut battle.0[((chance * 10.0) as usize).min(9)];
            tenth.battles = 1;
            tenth.positions += 1;
            tenth.won += u64::from(outcome == Outcome::Win(side));
            tenth.shown += (chance * PARTS).round() as u128;
        }
        *self += &battle;
    }
}

impl AddAssign<&Self> for Tenths {
    fn add_assign(&mut self, other: &Self) {
        for (sum, tenth) in self.0.iter_mut().zip(&other.0) {
            sum.positions += tenth.positions;
            sum.battles += tenth.battles;
            sum.won += tenth.won;
            sum.shown += tenth.shown;
        }
    }
}

impl Tenth {
    /// The mean chance shown and the share won, unless it holds no positions.
    pub fn shown_and_won(self) -> Option<(f64, f64)> {
        let positions = self.positions as f64;
        (self.positions > 0)
            .then(|| (self.shown as f64 / PARTS / positions, self.won as f64 / positions))
    }

    /// By how much more was won than shown.
    pub fn gap(self) -> Option<f64> {
        self.shown_and_won().map(|(shown, won)| won - shown)
    }

    pub fn is_calibrated(self) -> bool {
        self.positions >= LEAST_POSITIONS && self.gap().is_some_and(|gap| gap.abs() <= WIDEST_GAP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tenth_compares_the_mean_shown_with_the_share_won() {
        let mut tenths = Tenths::default();
        let shown = [(Side::First, 0.72), (Side::First, 0.78), (Side::Second, 1.0)];
        tenths.record(&shown, Outcome::Win(Side::First));
        tenths.record(&shown[..2], Outcome::Draw);

        let [.., seventies, eighties, nineties] = tenths.0;
        assert_eq!((seventies.positions, seventies.battles), (4, 2));
        assert_eq!(seventies.shown_and_won(), Some((0.75, 0.5)));
        assert_eq!((eighties.gap(), nineties.gap()), (None, Some(-1.0)));
    }
}
