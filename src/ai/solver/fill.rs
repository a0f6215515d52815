//! Works out a table, one pair of health marks at a time, from the lowest up.
//!
//! Each pair has a plane of chances over the two energies, with a row for each level of the first
//! side. A hit leads to planes that are already known. A miss stays in the plane, so the plane is
//! swept until it settles.

use super::health::Landing;
use super::layout::Layout;
use super::table::{CERTAIN, Table};
use crate::model::Side::{First, Second};
use crate::model::{PerSide, Side};

/// The error that a settled plane may have left.
const TOLERANCE: f32 = 2e-4;
/// How many times its expected sweeps a plane is given at most.
const SWEEP_ALLOWANCE: f32 = 4.0;
/// How many cells are summed at a time, so that they stay in the fastest cache.
const BLOCK: usize = 2048;

pub(super) fn fill(layout: Layout) -> Table {
    let mut table = Table::blank(layout.clone());
    let mut plane = Plane::new(&layout);
    let landings = PerSide::from_fn(|side| landings(&layout, side));
    for (first, by_second) in landings[Second].iter().enumerate() {
        for (second, by_first) in landings[First].iter().enumerate() {
            let marks = PerSide::new(first, second);
            plane.gather(&table, marks, First, by_first);
            plane.gather(&table, marks, Second, by_second);
            plane.guess(&table, marks);
            plane.settle();
            table.store(marks, &plane.chances);
        }
    }
    table
}

/// What each move of `side` does, by the target's mark.
fn landings(layout: &Layout, side: Side) -> Vec<Vec<Landing>> {
    let (target, moves) = (&layout.health[!side], &layout.energy[side].moves);
    let at = |&health: &u32| moves.iter().map(|each| target.struck(health, each.blow)).collect();
    target.marks.iter().map(at).collect()
}

struct Plane<'a> {
    layout: &'a Layout,
    /// The first side's chance, by who moves.
    chances: PerSide<Vec<f32>>,
    /// By side and move.
    continuations: PerSide<Vec<Continuation>>,
    row: Vec<f32>,
}

/// What one move leads to, by the energies after it.
#[derive(Clone)]
struct Continuation {
    /// The part of the first side's chance that comes from leaving the plane.
    known: Vec<f32>,
    /// The chance of staying in the plane.
    stay: f32,
}

impl<'a> Plane<'a> {
    fn new(layout: &'a Layout) -> Self {
        let blank = Continuation { known: vec![0.0; layout.plane()], stay: 0.0 };
        Self {
            layout,
            chances: PerSide::from_fn(|_| vec![0.0; layout.plane()]),
            continuations: PerSide::from_fn(|side| {
                vec![blank.clone(); layout.energy[side].moves.len()]
            }),
            row: vec![0.0; layout.energy[Second].levels],
        }
    }

    /// Sums up where the hits of `side` lead.
    fn gather(&mut self, table: &Table, marks: PerSide<usize>, side: Side, landings: &[Landing]) {
        let axis = &self.layout.energy[side];
        for ((continuation, landing), each) in
            self.continuations[side].iter_mut().zip(landings).zip(&axis.moves)
        {
            let (here, lower): (Vec<_>, Vec<_>) =
                landing.marks.iter().partition(|&&(mark, _)| mark == marks[!side]);
            continuation.stay = landing.miss + here.iter().map(|(_, chance)| chance).sum::<f32>();
            let reached = match side {
                First => {
                    let [low, high] =
                        [each.from.start, each.from.end - 1].map(|level| axis.after(each, level));
                    low * self.row.len()..(high + 1) * self.row.len()
                }
                Second => 0..continuation.known.len(),
            };
            let blocks = continuation.known[reached.clone()].chunks_mut(BLOCK);
            for (block, start) in blocks.zip(reached.step_by(BLOCK)) {
                block.fill(if side == First { landing.knockout } else { 0.0 });
                for &(mark, chance) in &lower {
                    let mut landed = marks;
                    landed[!side] = mark;
                    add(block, &table.plane(!side, landed)[start..], chance);
                }
            }
        }
    }

    /// Starts from what the neighbouring planes suggest, which saves sweeps.
    fn guess(&mut self, table: &Table, marks: PerSide<usize>) {
        let guess = &mut self.chances[Second];
        guess.fill(0.0);
        // Starting from nothing leaves a fight that never ends worth nothing.
        if self.layout.can_be_drawn() {
            return;
        }
        let neighbours: &[([usize; 2], f32)] = match marks.0 {
            [0, 0] => &[],
            [0, second] => &[([0, second - 1], 1.0)],
            [first, 0] => &[([first - 1, 0], 1.0)],
            [first, second] => &[
                ([first - 1, second], 1.0),
                ([first, second - 1], 1.0),
                ([first - 1, second - 1], -1.0),
            ],
        };
        for &(neighbour, weight) in neighbours {
            add(guess, table.plane(Second, PerSide(neighbour)), weight);
        }
    }

    fn settle(&mut self) {
        let tolerance = TOLERANCE * (1.0 - self.layout.standstill());
        for _ in 0..(self.layout.sweeps() * SWEEP_ALLOWANCE) as u32 {
            // From the top down, a side that saves energy meets rows that are already new.
            let mut moved = false;
            for level in (0..self.layout.energy[First].levels).rev() {
                self.move_first(level);
                moved |= self.move_second(level, tolerance);
            }
            if !moved {
                break;
            }
        }
    }

    /// The first side's move changes the row and keeps the column.
    fn move_first(&mut self, level: usize) {
        let (axis, width) = (&self.layout.energy[First], self.row.len());
        let [chances, replies] = &mut self.chances.0;
        let row = &mut chances[level * width..][..width];
        row.fill(0.0);
        for (each, continuation) in axis.moves.iter().zip(&self.continuations[First]) {
            if each.from.contains(&level) {
                let start = axis.after(each, level) * width;
                let after = continuation.known[start..].iter().zip(&replies[start..]);
                for (best, (known, reply)) in row.iter_mut().zip(after) {
                    let chance = known + continuation.stay * reply;
                    *best = if chance > *best { chance } else { *best };
                }
            }
        }
    }

    /// The second side's move keeps the row and changes the column. Tells whether the row changed.
    fn move_second(&mut self, level: usize, tolerance: f32) -> bool {
        let (axis, width) = (&self.layout.energy[Second], self.row.len());
        let cells = level * width..(level + 1) * width;
        let replies = &self.chances[First][cells.clone()];
        self.row.fill(1.0);
        for (each, continuation) in axis.moves.iter().zip(&self.continuations[Second]) {
            let (known, to) = (&continuation.known[cells.clone()], each.to.min(width));
            let (shifted, topped) =
                self.row[each.from.clone()].split_at_mut(each.from.len().min(width - to));
            for (best, (known, reply)) in
                shifted.iter_mut().zip(known[to..].iter().zip(&replies[to..]))
            {
                let chance = known + continuation.stay * reply;
                *best = if chance < *best { chance } else { *best };
            }
            let chance = known[width - 1] + continuation.stay * replies[width - 1];
            topped.iter_mut().for_each(|best| *best = if chance < *best { chance } else { *best });
        }
        let mut moved = false;
        for (old, &new) in self.chances[Second][cells].iter_mut().zip(&self.row) {
            moved |= (new - *old).abs() > tolerance;
            *old = new;
        }
        moved
    }
}

#[inline]
fn add(sums: &mut [f32], stored: &[u16], weight: f32) {
    let weight = weight / CERTAIN;
    for (sum, &chance) in sums.iter_mut().zip(stored) {
        *sum += weight * f32::from(chance);
    }
}
