//! How each creature and each attack fares in random teams.

use std::ops::{AddAssign, RangeInclusive};

use super::play_out::{self, FightDice};
use super::tally::add_each;
use super::{Duels, Error, Estimate, Experiment, Lineup};
use crate::ai::Level;
use crate::battle::duel::{Action, Battle};
use crate::battle::{DiceSeed, Stream};
use crate::model::limits::MAX_ATTACKS;
use crate::model::{Creature, PerSide, Rules, Side};

/// The win rates of a fair creature.
pub const FAIR: RangeInclusive<f64> = 0.45..=0.55;
/// The least share of its owner's attacks that a useful attack has.
pub const LEAST_USE: f64 = 0.03;

/// Battles between dealt teams, with a record for each creature.
#[derive(Clone, Debug)]
pub struct Balance(Duels);

/// The records of the creatures, in the order of the pool.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CreatureTallies(Vec<CreatureTally>);

/// What one creature did in the battles into which it was dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CreatureTally {
    pub battles: u64,
    pub wins: u64,
    pub draws: u64,
    /// How often it used each of its attacks.
    pub uses: [u64; MAX_ATTACKS],
}

/// What a win rate says of a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    Weak,
    Fair,
    Strong,
}

impl Balance {
    pub fn new(rules: Rules, pool: &[Creature], size: usize, level: Level) -> Result<Self, Error> {
        let lineups = PerSide::from_fn(|_| Lineup::Dealt(size));
        Duels::new(rules, pool, lineups, PerSide::new(level, level)).map(Self)
    }

    /// The battles that it plays.
    pub fn duels(&self) -> &Duels {
        &self.0
    }
}

impl Experiment for Balance {
    type Findings = CreatureTallies;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<CreatureTallies, Error> {
        let mut records = vec![CreatureTally::default(); self.0.setup().creatures().len()];
        for dice_seed in dice_seeds {
            let mut battle = self.0.start(dice_seed)?;
            let mut players = |battle: &Battle, dice: &mut Stream| {
                let action = self.0.choose(battle, dice);
                if let Action::Attack(number) = action {
                    records[battle.fighter(battle.mover()).creature()].uses[usize::from(number)] +=
                        1;
                }
                action
            };
            let outcome =
                play_out::battle(&mut battle, &mut players, FightDice::as_in_game(dice_seed))?;
            for side in Side::BOTH {
                for fighter in battle.team(side).fighters() {
                    let record = &mut records[fighter.creature()];
                    record.battles += 1;
                    record.wins += u64::from(outcome.winner() == Some(side));
                    record.draws += u64::from(outcome.winner().is_none());
                }
            }
        }
        Ok(CreatureTallies(records))
    }
}

impl CreatureTallies {
    /// The record of the creature at that place of the pool.
    pub fn of(&self, creature: usize) -> CreatureTally {
        self.0.get(creature).copied().unwrap_or_default()
    }

    /// The places of the pool's `creatures`, from the highest win rate down.
    pub fn ranking(&self, creatures: usize) -> Vec<usize> {
        let rates: Vec<_> = (0..creatures).map(|place| self.of(place).win_rate().value).collect();
        let mut ranking: Vec<_> = (0..creatures).collect();
        ranking.sort_by(|&one, &other| rates[other].total_cmp(&rates[one]));
        ranking
    }
}

impl CreatureTally {
    /// The share of its battles that its team won.
    pub fn win_rate(&self) -> Estimate {
        Estimate::rate(self.wins, self.battles)
    }

    /// An attack's share of all the attacks that it made.
    pub fn use_rate(&self, attack: usize) -> f64 {
        Estimate::rate(self.uses[attack], self.uses.iter().sum()).value
    }

    /// Whether it has attacked, and seldom with that attack.
    pub fn neglects(&self, attack: usize) -> bool {
        self.uses != [0; MAX_ATTACKS] && self.use_rate(attack) < LEAST_USE
    }

    /// A creature that has not fought yet counts as fair.
    pub fn fairness(&self) -> Fairness {
        match self.win_rate().value {
            rate if self.battles == 0 || FAIR.contains(&rate) => Fairness::Fair,
            rate if rate < *FAIR.start() => Fairness::Weak,
            _ => Fairness::Strong,
        }
    }

    /// Whether the whole interval lies outside the fair rates, so that chance is an unlikely cause.
    pub fn is_surely_unfair(&self) -> bool {
        let rate = self.win_rate();
        rate.high < *FAIR.start() || rate.low > *FAIR.end()
    }
}

impl Fairness {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Weak => "weak",
            Self::Fair => "fair",
            Self::Strong => "strong",
        }
    }
}

impl AddAssign<&Self> for CreatureTallies {
    fn add_assign(&mut self, other: &Self) {
        add_each(&mut self.0, &other.0);
    }
}

impl AddAssign<&Self> for CreatureTally {
    fn add_assign(&mut self, other: &Self) {
        self.battles += other.battles;
        self.wins += other.wins;
        self.draws += other.draws;
        self.uses.iter_mut().zip(other.uses).for_each(|(uses, more)| *uses += more);
    }
}
