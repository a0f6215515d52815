use super::limits::{OutOfRange, PERCENT, check};
use super::{
    AttackFact, AttackState, Condition, Effect, EffectKind, Mechanic, Quantity, Stat, Trigger,
};

/// A short way to write eight common [`Mechanic`]s, which then act without being named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Perks {
    /// Added to the chance of a critical hit, in points.
    pub keen: u32,
    /// Added to the shield that a guard gives, in per cent of full health.
    pub bulwark: u32,
    /// A shield on entering the fight or switching in, in per cent of full health.
    pub entrance: u32,
    /// Health regained after each of its own turns, in per cent of full health.
    pub regrowth: u32,
    /// Health regained after each of its side's turns on the bench, in per cent of full health.
    pub repose: u32,
    /// The per cent of damage taken that the attacker loses, short of its last point of health.
    pub thorns: u32,
    /// Its attack rises one stage when it knocks a creature out.
    pub momentum: bool,
    /// Its attack rises one stage when a hit takes it below half health.
    pub rage: bool,
}

impl Perks {
    /// The mechanics that they stand for.
    pub(crate) fn mechanics(self) -> impl Iterator<Item = Mechanic> {
        use EffectKind::{Add, Heal, Raise, Recoil, Shield};
        let Self { keen, bulwark, entrance, regrowth, repose, thorns, momentum, rage } = self;
        let on = |when, kind| Mechanic::new(when, vec![Effect::new(kind, 100)]);
        let add = |what, points| on(Trigger::Always, Add { what, points });
        let rouse = |when| on(when, Raise { stat: Stat::Attack, stages: 1 });
        let prick = Effect { reversed: true, ..Effect::new(Recoil { percent: thorns }, 100) };
        let wounding = Condition::AttackIs(AttackState::Fact(AttackFact::Wounding));
        [
            (keen > 0).then(|| add(Quantity::Critical, keen)),
            (bulwark > 0).then(|| add(Quantity::GuardShield, bulwark)),
            (entrance > 0).then(|| on(Trigger::Enters, Shield { percent: entrance })),
            (regrowth > 0).then(|| on(Trigger::TurnEnds, Heal { percent: regrowth })),
            (repose > 0).then(|| on(Trigger::Benched, Heal { percent: repose })),
            (thorns > 0).then(|| Mechanic::new(Trigger::Struck, vec![prick])),
            momentum.then(|| rouse(Trigger::KnocksOut)),
            rage.then(|| Mechanic { conditions: vec![wounding], ..rouse(Trigger::Struck) }),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn check(self) -> Result<(), OutOfRange> {
        [self.keen, self.bulwark, self.entrance, self.regrowth, self.repose, self.thorns]
            .into_iter()
            .try_for_each(|perk| check("a perk", perk, PERCENT))
    }
}
