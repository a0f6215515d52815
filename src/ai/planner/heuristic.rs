//! The rules of thumb by which `planner` plays a skirmish out.
//!
//! Each strikes the enemy with the weakest weapon. They differ in when they take a knockout, which
//! draws no answer but can wait until that enemy holds a strong weapon and takes it along.

use crate::battle::skirmish::{Skirmish, Who};

/// A rule of thumb. Its two numbers are prices, counted in answers of the weakest weapon.
#[derive(Clone, Copy, Debug)]
pub(super) struct Heuristic {
    /// What it costs to spend a knockout now.
    knockout_price: i64,
    /// What it costs to waste a whole blow on an enemy that needed next to none.
    waste_price: i64,
}

/// What taking a weapon out of the fight is worth, in its own answers.
const DISARMING: i64 = 5;

impl Heuristic {
    /// Early knockouts win against many weak enemies, and late ones in a long fight. No one heuristic suits them all.
    pub const ALL: [Self; 4] = [
        Self { knockout_price: 9, waste_price: 0 },
        Self { knockout_price: 7, waste_price: 3 },
        Self { knockout_price: 13, waste_price: 2 },
        Self { knockout_price: 4, waste_price: 6 },
    ];

    #[inline]
    pub fn target(self, skirmish: &Skirmish) -> u8 {
        skirmish.least(self.prices(skirmish))
    }

    /// The price of striking each target. The lowest is the best.
    #[inline]
    pub fn prices(self, skirmish: &Skirmish) -> impl Fn(Who) -> i64 {
        let answer = |enemy| i64::from(skirmish.held_weapon(enemy).thousandths());
        let mut weakest = i64::from(u32::MAX);
        for &number in skirmish.living() {
            weakest = weakest.min(answer(Who::Enemy(number)));
        }
        let blow = i64::from(skirmish.held_weapon(Who::Hero).damage());
        move |enemy| {
            let waste = blow - i64::from(skirmish.combatant(enemy).vitals.total());
            if waste < 0 {
                return answer(enemy);
            }
            self.knockout_price * weakest + self.waste_price * weakest * waste / blow.max(1)
                - DISARMING * answer(enemy)
        }
    }
}
