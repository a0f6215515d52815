//! How fine a table two duelists get, within the budgets of memory and work.

use super::duelist::Duelist;
use super::energy::EnergyAxis;
use super::health::HealthAxis;
use crate::model::{PerSide, Side};

/// The most memory that one pair takes.
pub(super) const MOST_BYTES: usize = 48 << 20;
/// The memory that a pair makes do with if that is enough to solve it, so that more pairs can be kept.
const USUAL_BYTES: usize = 24 << 20;
/// The most multiplications that one pair takes: about a quarter of a second.
const MOST_WORK: f32 = 2.4e9;
/// Energy is rounded once the two sides' levels make more pairs than this.
const MOST_ENERGY_PAIRS: usize = 40_000;
const ROUNDED_LEVELS: usize = 120;
const MOST_MARKS: usize = 96;
/// A table is an estimate unless a middling hit crosses this many of its widest gaps in health.
const GAPS_A_HIT: u32 = 2;

/// The axes of a table. Its first side is the one whose chances it holds.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub duelists: PerSide<Duelist>,
    pub health: PerSide<HealthAxis>,
    pub energy: PerSide<EnergyAxis>,
}

impl Layout {
    /// The finest layout within the budgets, or `None` if even that is too coarse to be of use.
    pub fn new(duelists: &PerSide<Duelist>) -> Option<Self> {
        let mut energy = PerSide::from_fn(|side| EnergyAxis::exact(&duelists[side]));
        if energy[Side::First].levels.saturating_mul(energy[Side::Second].levels)
            > MOST_ENERGY_PAIRS
        {
            energy = PerSide::from_fn(|side| EnergyAxis::within(&duelists[side], ROUNDED_LEVELS));
        }
        let with_marks = |count| Self {
            duelists: duelists.clone(),
            health: PerSide::from_fn(|side| {
                HealthAxis::new(&duelists[side], &duelists[!side], count)
            }),
            energy: energy.clone(),
        };
        let finest = |bytes| {
            let mut layouts = (2..=MOST_MARKS).rev().map(with_marks);
            layouts.find(|layout| layout.bytes() <= bytes && layout.work() <= MOST_WORK)
        };
        let usual = finest(USUAL_BYTES).filter(|layout| layout.is_finer_than(1, GAPS_A_HIT + 1));
        usual.or_else(|| finest(MOST_BYTES).filter(|layout| layout.is_finer_than(2, 1)))
    }

    /// The same axes, with the other side first.
    pub fn reversed(&self) -> Self {
        let mut layout = self.clone();
        layout.duelists.0.reverse();
        layout.health.0.reverse();
        layout.energy.0.reverse();
        layout
    }

    /// Whether both sides can run out of harm to do. Each then needs a table of its own.
    pub fn can_be_drawn(&self) -> bool {
        !self.duelists.0.iter().any(Duelist::is_relentless)
    }

    pub fn is_estimate(&self) -> bool {
        !self.energy.0.iter().all(|axis| axis.is_exact) || !self.is_finer_than(1, GAPS_A_HIT)
    }

    /// The number of pairs of energy levels.
    pub fn plane(&self) -> usize {
        self.energy[Side::First].levels * self.energy[Side::Second].levels
    }

    /// The number of pairs of health marks.
    pub fn planes(&self) -> usize {
        self.health[Side::First].marks.len() * self.health[Side::Second].marks.len()
    }

    pub fn bytes(&self) -> usize {
        self.cells() * Side::BOTH.len() * size_of::<u16>()
    }

    /// The greatest chance that a harmful attack of each side both miss.
    pub fn standstill(&self) -> f32 {
        let miss = |duelist: &Duelist| {
            duelist
                .harmful()
                .map(|blow| blow.accuracy)
                .min()
                .map_or(1.0, |accuracy| 1.0 - accuracy as f32 / 100.0)
        };
        self.duelists.0.iter().map(miss).product::<f32>().clamp(0.1, 0.995)
    }

    /// About how many sweeps one plane needs to settle.
    pub fn sweeps(&self) -> f32 {
        let from_nothing = if self.can_be_drawn() { 3.0 } else { 1.0 };
        from_nothing * 5.0 / (1.0 - self.standstill())
    }

    /// On about how many marks the moves of `side` can land, all counted together.
    pub fn branches(&self, side: Side) -> usize {
        let (moves, target) = (&self.energy[side].moves, &self.health[!side]);
        let health = target.marks[target.marks.len() * 2 / 3];
        moves.iter().map(|each| target.struck(health, each.blow).marks.len()).sum()
    }

    fn cells(&self) -> usize {
        self.plane() * self.planes() * (1 + usize::from(self.can_be_drawn()))
    }

    fn work(&self) -> f32 {
        let per_cell = Side::BOTH.map(|side| {
            self.branches(side) as f32 + self.sweeps() * (self.energy[side].moves.len() + 2) as f32
        });
        // Each row of a plane costs as much to set up as a few cells do to fill.
        let overhead = 1.0 + 24.0 / self.energy[Side::Second].levels as f32;
        self.cells() as f32 * overhead * (per_cell[0] + per_cell[1])
    }

    /// Whether `gaps` of the widest gap in health are no more than `hits` middling hits.
    fn is_finer_than(&self, hits: u32, gaps: u32) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let gap = self.health[side].widest_gap();
            gap == 1
                || self.duelists[!side].typical_hit().is_none_or(|hit| gap * gaps <= hit * hits)
        })
    }
}
