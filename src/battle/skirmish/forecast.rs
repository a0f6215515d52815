use super::{Skirmish, Who};
use crate::battle::{CRITICAL_FACTOR, Wound};
use crate::model::Switch;

/// What the hero's next blow would do to one enemy, and what would come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// What an ordinary blow takes from the enemy.
    pub blow: Wound,
    /// What the enemy's ordinary answer takes from the hero; `None` if the blow fells it.
    pub answer: Option<Wound>,
    /// In how many rounds of a hundred the blow fells the enemy, criticals counted.
    pub knockout: u32,
}

impl Skirmish {
    /// The forecast for striking that enemy, or `None` if it cannot be struck.
    #[inline]
    pub fn forecast(&self, target: u8) -> Option<Forecast> {
        self.check(target).ok()?;
        let enemy = Who::Enemy(target);
        let (vitals, damage) = (self.combatant(enemy).vitals, self.held_weapon(Who::Hero).damage());
        let falls = damage >= vitals.total();
        let falls_to_critical =
            self.is_on(Switch::Crits) && damage * CRITICAL_FACTOR >= vitals.total();
        Some(Forecast {
            blow: vitals.wound(damage),
            answer: (!falls).then(|| self.hero.vitals.wound(self.held_weapon(enemy).damage())),
            knockout: match (falls, falls_to_critical) {
                (true, _) => 100,
                (_, true) => self.numbers.critical,
                _ => 0,
            },
        })
    }
}
