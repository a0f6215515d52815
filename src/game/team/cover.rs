//! What each type does to a team, and what the team can do to each type.

use super::Kit;
use crate::model::{
    AttackState, Chart, Condition, EffectKind, Factor, Mechanic, SpecialRule, Trigger, Type,
};

const TYPES: usize = Type::ALL.len();

pub struct Cover {
    /// For each member, what an attack of each type does to it.
    pub taken: Vec<[Factor; TYPES]>,
    hitters: [usize; TYPES],
}

impl Cover {
    pub fn of(chart: &Chart, team: &[Kit]) -> Self {
        let (mut taken, mut hitters) = (Vec::new(), [0; TYPES]);
        for kit in team {
            let mut factors = Type::ALL.map(|kind| chart.factor(kind, kit.creature.typing));
            for kind in kit.mechanics().filter_map(immunity) {
                factors[kind as usize] = Factor::IMMUNE;
            }
            taken.push(factors);
            let own = kit.attacks.iter().filter(|it| it.power > 0).filter_map(|it| it.kind);
            for foe in Type::ALL {
                let hits = own.clone().any(|kind| chart.cell(kind, foe) > Factor::NEUTRAL);
                hitters[foe as usize] += usize::from(hits);
            }
        }
        Self { taken, hitters }
    }

    /// How many members take more from that type.
    pub fn weak(&self, kind: Type) -> usize {
        self.taken.iter().filter(|factors| factors[kind as usize] > Factor::NEUTRAL).count()
    }

    /// How many take less, or nothing.
    pub fn resistant(&self, kind: Type) -> usize {
        self.taken.iter().filter(|factors| factors[kind as usize] < Factor::NEUTRAL).count()
    }

    /// How many have an attack to which that type is weak.
    pub fn hitters(&self, kind: Type) -> usize {
        self.hitters[kind as usize]
    }

    /// Whether several members are weak to that type, and fewer can come in to take it.
    pub fn is_weak_spot(&self, kind: Type) -> bool {
        self.weak(kind) > self.resistant(kind).max(1)
    }
}

/// The type that a mechanic always stops.
fn immunity(mechanic: &Mechanic) -> Option<Type> {
    let [Condition::AttackIs(AttackState::Type(kind))] = mechanic.conditions[..] else {
        return None;
    };
    let is_sure =
        mechanic.when == Trigger::Always && mechanic.exceptions.is_empty() && !mechanic.once;
    let immune = EffectKind::Rule { rule: SpecialRule::Immune };
    (is_sure && mechanic.effects.iter().any(|effect| effect.kind == immune)).then_some(kind)
}
