//! A small classic duel solved by brute force, through the rules themselves.

use std::collections::HashMap;

use crate::battle::Dice;
use crate::battle::duel::{Action, Battle};
use crate::model::Side;

/// Every position that can follow from a start, the start first. The turn limit is left out.
pub struct Exact<'a> {
    pub positions: Vec<Battle<'a>>,
    choices: Vec<Vec<(Action, Outcomes)>>,
}

/// The numbers of the positions that an action leads to, each with its chance.
type Outcomes = Vec<(usize, f64)>;

struct Throw {
    hits: bool,
    roll: u32,
}

impl Dice for Throw {
    fn roll(&mut self, _: u32) -> u32 {
        self.roll
    }

    fn chance(&mut self, _: u32) -> bool {
        self.hits
    }
}

impl<'a> Exact<'a> {
    pub fn new(start: Battle<'a>) -> Self {
        let key = |battle: &Battle| (battle.mover(), Side::BOTH.map(|side| *battle.fighter(side)));
        let (mut positions, mut choices) = (vec![start], Vec::new());
        let mut numbers = HashMap::from([(key(&start), 0)]);
        while let Some(&battle) = positions.get(choices.len()) {
            let mut outcomes = |action| -> Outcomes {
                let play = |(mut throw, chance)| {
                    let mut next = battle;
                    next.apply(action, &mut throw, &mut ()).unwrap();
                    let number = *numbers.entry(key(&next)).or_insert_with(|| {
                        positions.push(next);
                        positions.len() - 1
                    });
                    (number, chance)
                };
                throws(&battle, action)
                    .into_iter()
                    .filter(|&(_, chance)| chance > 0.0)
                    .map(play)
                    .collect()
            };
            choices
                .push(battle.choices().iter().map(|&action| (action, outcomes(action))).collect());
        }
        Self { positions, choices }
    }

    /// For each position and action, the chance that `side` wins against the most stubborn play.
    pub fn chances(&self, side: Side) -> Vec<Vec<(Action, f64)>> {
        let won = |battle: &Battle| f64::from(!battle.fighter(!side).vitals.is_standing());
        let mut values: Vec<f64> = self.positions.iter().map(won).collect();
        let after = |outcomes: &Outcomes, values: &[f64]| -> f64 {
            outcomes.iter().map(|&(next, chance)| chance * values[next]).sum()
        };
        let mut change = 1.0_f64;
        while change > 1e-7 {
            change = 0.0;
            for (number, choices) in self.choices.iter().enumerate().rev() {
                let pick = if self.positions[number].mover() == side { f64::max } else { f64::min };
                if let Some(best) =
                    choices.iter().map(|(_, outcomes)| after(outcomes, &values)).reduce(pick)
                {
                    change = change.max(best - values[number]);
                    values[number] = best;
                }
            }
        }
        let rate = |(action, outcomes): &(Action, Outcomes)| (*action, after(outcomes, &values));
        self.choices.iter().map(|choices| choices.iter().map(rate).collect()).collect()
    }
}

fn throws(battle: &Battle, action: Action) -> Vec<(Throw, f64)> {
    let miss = Throw { hits: false, roll: 0 };
    let Action::Attack(number) = action else { return vec![(miss, 1.0)] };
    let forecast = battle.forecast(battle.mover(), number).unwrap();
    let (hit, rolls) = (f64::from(forecast.accuracy) / 100.0, forecast.damage.count());
    let hits = (0..rolls).map(|roll| (Throw { hits: true, roll }, hit / f64::from(rolls)));
    hits.chain([(miss, 1.0 - hit)]).collect()
}
