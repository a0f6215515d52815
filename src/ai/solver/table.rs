//! The first side's chance at every pair of health marks and energy levels, and between them.

use super::duelist::Blow;
use super::layout::Layout;
use crate::model::{PerSide, Side};

/// The stored number that means a sure win.
pub(super) const CERTAIN: f32 = u16::MAX as f32;

pub(super) struct Table {
    pub layout: Layout,
    /// By who moves: one plane after another.
    chances: PerSide<Vec<u16>>,
}

/// A position with true numbers, which need not lie on the table's marks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub mover: Side,
    pub health: PerSide<u32>,
    /// What each side has at its next move.
    pub energy: PerSide<u32>,
}

impl Table {
    pub fn blank(layout: Layout) -> Self {
        let chances = PerSide::from_fn(|_| vec![0; layout.planes() * layout.plane()]);
        Self { layout, chances }
    }

    #[inline]
    pub fn plane(&self, mover: Side, marks: PerSide<usize>) -> &[u16] {
        &self.chances[mover][self.start(marks)..][..self.layout.plane()]
    }

    pub fn store(&mut self, marks: PerSide<usize>, chances: &PerSide<Vec<f32>>) {
        // Floats of this size are one apart, so adding it rounds. Unlike a cast, that vectorises.
        const WHOLE: f32 = (1 << 23) as f32;
        let start = self.start(marks);
        for mover in Side::BOTH {
            for (stored, &chance) in self.chances[mover][start..].iter_mut().zip(&chances[mover]) {
                *stored = (chance.clamp(0.0, 1.0) * CERTAIN + WHOLE).to_bits() as u16;
            }
        }
    }

    /// The first side's chance once the mover has chosen a blow that it can pay for.
    ///
    /// The next `turns` turns are played on true health, where reading between marks errs most.
    pub fn after(&self, spot: Spot, blow: Blow, turns: u32) -> f32 {
        let (mover, target) = (spot.mover, &self.layout.health[!spot.mover]);
        let mut next = Spot { mover: !mover, ..spot };
        next.energy[mover] = self.layout.duelists[mover].rested(spot.energy[mover] - blow.cost);
        let landing = target.struck(spot.health[!mover], blow);
        let mut chance = if mover == Side::First { landing.knockout } else { 0.0 };
        if landing.miss > 0.0 {
            chance += landing.miss * self.at(next, turns);
        }
        for (mark, weight) in landing.marks {
            next.health[!mover] = target.marks[mark];
            chance += weight * self.at(next, turns);
        }
        chance
    }

    fn at(&self, spot: Spot, turns: u32) -> f32 {
        let around = PerSide::from_fn(|side| self.layout.health[side].around(spot.health[side]));
        let is_on_marks = around.0.iter().all(|[_, (_, share)]| *share == 0.0);
        if turns == 0 || is_on_marks {
            return self.read(spot, around);
        }
        let blows = self.layout.duelists[spot.mover].affordable(spot.energy[spot.mover]);
        let best = if spot.mover == Side::First { f32::max } else { f32::min };
        let chances = blows.map(|blow| self.after(spot, blow, turns - 1));
        chances.reduce(best).unwrap_or_else(|| self.after(spot, Blow::PASS, turns - 1))
    }

    fn read(&self, spot: Spot, around: PerSide<[(usize, f32); 2]>) -> f32 {
        let [row, column] =
            Side::BOTH.map(|side| self.layout.energy[side].level(spot.energy[side]));
        let cell = row * self.layout.energy[Side::Second].levels + column;
        let mut sum = 0.0;
        for (first, first_share) in around[Side::First] {
            for (second, second_share) in around[Side::Second] {
                let share = first_share * second_share;
                if share > 0.0 {
                    sum += share
                        * f32::from(self.plane(spot.mover, PerSide::new(first, second))[cell]);
                }
            }
        }
        sum / CERTAIN
    }

    #[inline]
    fn start(&self, marks: PerSide<usize>) -> usize {
        let width = self.layout.health[Side::Second].marks.len();
        (marks[Side::First] * width + marks[Side::Second]) * self.layout.plane()
    }
}
