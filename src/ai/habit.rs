//! The rules of thumb by which `planner` plays a skirmish out.
//!
//! Each strikes the enemy with the weakest weapon. They differ in when they take a knockout, which
//! draws no answer but can wait until that enemy holds a strong weapon and takes it along.

use crate::battle::skirmish::{Skirmish, Who};

/// A rule of thumb. Its two numbers are prices, counted in answers of the weakest weapon.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habit {
    /// What it costs to spend a knockout now.
    patience: i64,
    /// What it costs to waste a whole blow on an enemy that needed next to none.
    thrift: i64,
}

/// What taking a weapon out of the fight is worth, in its own answers.
const DISARMING: i64 = 5;

impl Habit {
    /// Haste wins against a frail crowd, and patience in a long fight. No one habit suits them all.
    pub const ALL: [Self; 4] = [
        Self { patience: 9, thrift: 0 },
        Self { patience: 7, thrift: 3 },
        Self { patience: 13, thrift: 2 },
        Self { patience: 4, thrift: 6 },
    ];

    #[inline]
    pub fn target(self, skirmish: &Skirmish) -> u8 {
        skirmish.least(self.prices(skirmish))
    }

    /// What it takes each target to cost.
    #[inline]
    pub fn prices(self, skirmish: &Skirmish) -> impl Fn(Who) -> i64 {
        let answer = |enemy| i64::from(skirmish.held_weapon(enemy).thousandths());
        let answers = skirmish.living().iter().map(|&number| answer(Who::Enemy(number)));
        let weakest = answers.min().unwrap_or(0);
        let blow = i64::from(skirmish.held_weapon(Who::Hero).damage());
        move |enemy| {
            let waste = blow - i64::from(skirmish.combatant(enemy).vitals.total());
            if waste < 0 {
                return answer(enemy);
            }
            self.patience * weakest + self.thrift * weakest * waste / blow.max(1)
                - DISARMING * answer(enemy)
        }
    }
}
