//! What a role or a weapon's trait tends to do, read from its mechanics, so that a pack's own are played as ours are.

use crate::model::limits::SKIRMISH_STAGE_STEP;
use crate::model::{Effect, EffectKind, Quantity, Reach, SkirmishTrait, Stat, Trigger};

/// Strikes are counted in shares of its weapon's damage. Conditions are taken to hold.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Habits {
    /// What it deals its foe each round, unprovoked.
    pub shoots: f32,
    /// What it deals its foe as it falls.
    pub blast: f32,
    /// What it deals each neighbour: its own as it falls, or its target's as it hits.
    pub splash: f32,
    /// By what share its damage grows when it is struck.
    pub rages: f32,
    /// The share of their full health that it gives its allies each round.
    pub heals: f32,
    /// By what share it raises its allies' damage.
    pub spurs: f32,
    /// The share of the damage that it keeps from its allies.
    pub covers: f32,
    /// The chance that its hit stuns.
    pub stuns: f32,
    /// The share of the health taken that its hit regains.
    pub leeches: f32,
    /// By what share its hit divides its target's damage.
    pub weakens: f32,
}

/// A guess at the damage of a `hurt` that takes all its foe's health, in strikes.
const STRIKES_IN_A_LIFE: f32 = 10.0;

impl Habits {
    pub fn of(own: Option<&SkirmishTrait>) -> Self {
        let mut habits = Self::default();
        for mechanic in own.into_iter().flat_map(|it| &it.mechanics) {
            mechanic.effects.iter().for_each(|effect| habits.add(mechanic.when, effect));
        }
        habits
    }

    /// Whether it makes its allies stronger, or keeps them standing.
    pub fn supports(&self) -> bool {
        self.heals + self.spurs + self.covers > 0.0
    }

    fn add(&mut self, when: Trigger, effect: &Effect) {
        use EffectKind::*;
        use Trigger::{Always, Falls, Hits, Struck, TurnEnds};
        let part = |percent: u32| (percent * effect.chance) as f32 / 10_000.0;
        let staged = |stages: u8| part(SKIRMISH_STAGE_STEP * u32::from(stages));
        let is_on_foe = effect.reach.is_none() && effect.is_hostile();
        let is_beside = matches!(effect.reach, Some(Reach::Neighbours | Reach::FoeNeighbours));
        let is_on_allies = effect.reach.is_some_and(|it| it != Reach::FoeNeighbours);
        let (habit, amount) = match (when, effect.kind) {
            (TurnEnds, Strike { percent }) if is_on_foe => (&mut self.shoots, part(percent)),
            (TurnEnds, Hurt { percent }) if is_on_foe => {
                (&mut self.shoots, STRIKES_IN_A_LIFE * part(percent))
            }
            (Falls, Strike { percent }) if is_on_foe => (&mut self.blast, part(percent)),
            (Falls | Hits, Strike { percent }) if is_beside => (&mut self.splash, part(percent)),
            (Struck, Raise { stat: Stat::Attack, stages }) if effect.reach.is_none() => {
                (&mut self.rages, staged(stages))
            }
            (TurnEnds, Heal { percent } | Shield { percent }) if is_on_allies => {
                (&mut self.heals, part(percent))
            }
            (TurnEnds, Raise { stages, .. }) if is_on_allies => (&mut self.spurs, staged(stages)),
            (Always, Scale { what: Quantity::Damage, percent }) if is_on_allies => {
                (&mut self.spurs, part(percent) - 1.0)
            }
            (Always, Scale { what: Quantity::DamageTaken, percent }) if is_on_allies => {
                (&mut self.covers, 1.0 - part(percent))
            }
            (Hits, Stun) if is_on_foe => (&mut self.stuns, part(100)),
            (Hits, Leech { percent }) => (&mut self.leeches, part(percent)),
            (Hits, Lower { stat: Stat::Attack, stages }) if is_on_foe => {
                (&mut self.weakens, staged(stages))
            }
            _ => return,
        };
        *habit += amount;
    }
}
