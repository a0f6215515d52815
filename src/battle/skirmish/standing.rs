//! Conditions, and what standing effects and stages make of a strike.

use super::{Skirmish, Who};
use crate::battle::{Wound, share};
use crate::model::limits::{MAX_SCALE, SKIRMISH_STAGE_STEP};
use crate::model::{
    AttackFact, AttackState, Condition, EffectKind, Fact, Mechanic, Quantity, SpecialRule, Stat,
    State, Trigger,
};

/// The standing effects that a skirmish knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Deals(u32),
    Takes(u32),
    Critical(u32),
    Pierces,
}

/// A standing effect on one fighter, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bearing {
    pub source: Who,
    pub standing: Standing,
    /// The place of its mechanic, if that has conditions.
    pub asks: Option<u8>,
}

/// All that bears on one fighter's strikes at another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    percent: u32,
    /// Points added to the critical chance.
    pub(super) critical: u32,
    /// Whether it passes through shields.
    pub pierces: bool,
}

impl Standing {
    pub fn of(when: Trigger, kind: EffectKind) -> Option<Self> {
        if when != Trigger::Always {
            None
        } else if let EffectKind::Scale { what: Quantity::Damage, percent } = kind {
            Some(Self::Deals(percent))
        } else if let EffectKind::Scale { what: Quantity::DamageTaken, percent } = kind {
            Some(Self::Takes(percent))
        } else if let EffectKind::Add { what: Quantity::Critical, points } = kind {
            Some(Self::Critical(points))
        } else {
            (kind == EffectKind::Rule { rule: SpecialRule::Pierces }).then_some(Self::Pierces)
        }
    }
}

impl Aim {
    #[inline]
    pub fn scaled(self, damage: u32) -> u32 {
        share(damage, self.percent)
    }

    #[inline]
    fn scale(&mut self, percent: u32) {
        self.percent = (self.percent * percent / 100).min(MAX_SCALE);
    }
}

impl Skirmish {
    /// The damage of an ordinary strike now, with roles, the weapon's trait and stages counted.
    #[inline]
    pub fn damage(&self, by: Who, target: Who) -> u32 {
        self.aim(by, target).scaled(self.held_weapon(by).damage())
    }

    /// Another enemy whose role changes the damage that this one deals or takes, as `what` says.
    pub fn swayed_by(&self, enemy: u8, what: Quantity) -> Option<u8> {
        self.bearings(Who::Enemy(enemy), Who::Hero).find_map(|bearing| {
            let is_such = matches!(
                (bearing.standing, what),
                (Standing::Deals(_), Quantity::Damage)
                    | (Standing::Takes(_), Quantity::DamageTaken)
            );
            let Who::Enemy(source) = bearing.source else { return None };
            (is_such && source != enemy).then_some(source)
        })
    }

    #[inline]
    pub(crate) fn aim(&self, by: Who, target: Who) -> Aim {
        let mut aim = Aim { percent: 100, critical: 0, pierces: false };
        for bearing in self.bearings(by, target) {
            match bearing.standing {
                Standing::Deals(percent) => aim.scale(percent),
                Standing::Critical(points) => aim.critical += points,
                Standing::Pierces => aim.pierces = true,
                Standing::Takes(_) => {}
            }
        }
        for bearing in self.bearings(target, by) {
            if let Standing::Takes(percent) = bearing.standing {
                aim.scale(percent);
            }
        }
        let stages = self.stage(by, Stat::Attack) - self.stage(target, Stat::Defence);
        if stages != 0 {
            let percent = 100 + SKIRMISH_STAGE_STEP * u32::from(stages.unsigned_abs());
            aim.scale(if stages > 0 { percent } else { 100 * 100 / percent });
        }
        aim
    }

    /// What that much damage takes from the target.
    #[inline]
    pub(super) fn wound(&self, target: Who, damage: u32, pierces: bool) -> Wound {
        let vitals = self.combatant(target).vitals;
        if pierces {
            Wound { absorbed: 0, lost: damage.min(vitals.health) }
        } else {
            vitals.wound(damage)
        }
    }

    /// Whether the conditions of an owner's mechanic hold. `critical` is of the strike under way.
    pub(super) fn suits(&self, mechanic: &Mechanic, owner: Who, foe: Who, critical: bool) -> bool {
        let holds = |condition: &Condition| match *condition {
            Condition::Is(state) => self.is(owner, state),
            Condition::FoeIs(state) => self.is(foe, state),
            Condition::AttackIs(state) => {
                critical && state == AttackState::Fact(AttackFact::Critical)
            }
        };
        mechanic.conditions.iter().all(holds) && !mechanic.exceptions.iter().any(holds)
    }

    /// Whether it is an enemy that is stunned.
    #[inline]
    pub(super) fn is_silenced(&self, who: Who) -> bool {
        matches!(who, Who::Enemy(number) if self.is_stunned(number))
    }

    #[inline]
    pub(super) fn stands(&self, who: Who) -> bool {
        self.combatant(who).vitals.is_standing()
    }

    /// The standing effects that hold for a fighter as it faces that foe.
    #[inline]
    fn bearings(&self, who: Who, foe: Who) -> impl Iterator<Item = &Bearing> {
        self.traits().bearings(who, self.held).iter().filter(
            move |&&Bearing { source, asks, .. }| {
                let suits = |place| {
                    let mechanic =
                        self.trait_of(source).map(|it| &it.mechanics[usize::from(place)]);
                    mechanic.is_some_and(|it| self.suits(it, source, foe, false))
                };
                self.stands(source) && !self.is_silenced(source) && asks.is_none_or(suits)
            },
        )
    }

    fn is(&self, who: Who, state: State) -> bool {
        let (fighter, State::Fact(fact)) = (self.combatant(who), state) else { return false };
        match fact {
            Fact::Unhurt => fighter.vitals.health == fighter.full.health,
            Fact::Wounded => fighter.vitals.health * 2 < fighter.full.health,
            Fact::Shielded => fighter.vitals.shield > 0,
            Fact::Ailing => self.is_silenced(who),
            Fact::Boosted => self.marks(who).stages.iter().any(|&stage| stage > 0),
            Fact::Fresh => self.rounds == 0,
            Fact::Alone => who == Who::Hero || self.living.iter().all(|&it| Who::Enemy(it) == who),
            Fact::Tired => false,
        }
    }
}
