//! One duelist's energy as an axis of the table.
//!
//! The axis holds the energy that the duelist will have at its next move. Only its own moves
//! change that, and it is never less than one turn's regain.

use std::ops::Range;

use super::duelist::{Blow, Duelist};

#[derive(Clone, Debug)]
pub(super) struct EnergyAxis {
    /// Every `per` points of energy make `steps` steps.
    steps: u64,
    per: u64,
    /// The steps in one turn's regain, which is level 0.
    floor: usize,
    pub levels: usize,
    pub moves: Vec<Move>,
    /// Whether a level tells all that matters about the energy.
    pub is_exact: bool,
}

/// An attack or a pass, with the levels at which it can be chosen.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub blow: Blow,
    pub from: Range<usize>,
    /// The level that it leads to from the first of them, were there no top level.
    pub to: usize,
}

impl EnergyAxis {
    /// Steps as large as they can be without losing anything.
    pub fn exact(duelist: &Duelist) -> Self {
        let costs = duelist.affordable(duelist.energy).map(|blow| blow.cost);
        if costs.clone().all(|cost| cost <= duelist.regain) {
            return Self::new(duelist, 0, 1, true);
        }
        Self::new(duelist, 1, costs.fold(duelist.regain, greatest_common_divisor), true)
    }

    /// At most about `levels` levels. Costs are rounded, but the regain stays true where it can.
    pub fn within(duelist: &Duelist, levels: usize) -> Self {
        let exact = Self::exact(duelist);
        if exact.levels <= levels {
            return exact;
        }
        match levels as u32 * duelist.regain / duelist.energy {
            0 => Self::new(duelist, levels as u32, duelist.energy, false),
            steps => Self::new(duelist, steps, duelist.regain, false),
        }
    }

    fn new(duelist: &Duelist, steps: u32, per: u32, is_exact: bool) -> Self {
        let (steps, per) = (u64::from(steps), u64::from(per));
        let nearest = |energy: u32| ((u64::from(energy) * steps + per / 2) / per) as usize;
        let top = (u64::from(duelist.energy) * steps / per) as usize;
        let floor = nearest(duelist.regain).min(top);
        let levels = top - floor + 1;
        let attack = |blow: Blow| {
            let cost = nearest(blow.cost).min(top);
            Move { blow, from: cost.saturating_sub(floor)..levels, to: floor.saturating_sub(cost) }
        };
        let mut moves: Vec<Move> = duelist.affordable(duelist.energy).map(attack).collect();
        let helpless = moves.iter().map(|attack| attack.from.start).min().unwrap_or(levels);
        if helpless > 0 {
            moves.push(Move { blow: Blow::PASS, from: 0..helpless, to: floor });
        }
        Self { steps, per, floor, levels, moves, is_exact }
    }

    pub fn level(&self, energy: u32) -> usize {
        let rounding = if self.is_exact { 0 } else { self.per / 2 };
        let steps = (u64::from(energy) * self.steps + rounding) / self.per;
        (steps as usize).saturating_sub(self.floor).min(self.levels - 1)
    }

    /// The level after a move from one of its levels.
    #[inline]
    pub fn after(&self, chosen: &Move, level: usize) -> usize {
        (chosen.to + level - chosen.from.start).min(self.levels - 1)
    }
}

fn greatest_common_divisor(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
