use crate::ai::Assessment;
use crate::model::PerSide;

/// Each side's chance to win from one position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub sides: PerSide<f64>,
    pub is_estimate: bool,
}

impl Chance {
    pub fn of<C: Copy + PartialEq>(assessment: &Assessment<C>) -> Self {
        let sides = PerSide::from_fn(|side| assessment.win_chance(side));
        Self { sides, is_estimate: assessment.is_estimate() }
    }

    pub fn is_certain(self) -> bool {
        !self.is_estimate && self.sides.0.contains(&1.0)
    }
}

/// The chance after each number of steps, as far as it has been worked out.
#[derive(Clone, Debug, Default)]
pub struct Chances(Vec<Option<Chance>>);

impl Chances {
    pub fn set(&mut self, steps: usize, chance: Chance) {
        self.0.resize(self.0.len().max(steps + 1), None);
        self.0[steps] = Some(chance);
    }

    pub fn get(&self, steps: usize) -> Option<Chance> {
        self.0.get(steps).copied().flatten()
    }

    /// The last position up to `steps` that has still to be worked out.
    pub fn missing(&self, steps: usize) -> Option<usize> {
        (0..=steps).rfind(|&steps| self.get(steps).is_none())
    }

    /// The latest chance that is known after `steps` steps.
    pub fn latest(&self, steps: usize) -> Option<Chance> {
        self.0.iter().take(steps + 1).rev().find_map(|&chance| chance)
    }
}
