use std::cmp::Ordering;

use crate::battle::Outcome;
use crate::model::{PerSide, Side};

/// How a position stands, and what each choice in it is worth.
///
/// A win chance runs from 0 to 1, and supposes `master` on both sides, or `planner` in a skirmish.
/// `C` is what the mover chooses: an action, the number of an enemy, or a command.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment<C> {
    mover: Side,
    chances: PerSide<f64>,
    /// Best first.
    choices: Vec<Rated<C>>,
    /// What a person may choose but the computer never does.
    unconsidered: Vec<Rated<C>>,
    precision: Precision,
}

/// A choice, and each side's chance to win once it is made and before its dice are rolled.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rated<C> {
    /// What is chosen.
    pub choice: C,
    /// Each side's chance to win. What is left of 1 is the chance of a draw.
    pub chances: PerSide<f64>,
}

/// How far the chances of an assessment can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Precision {
    pub is_estimate: bool,
    pub noise: f64,
}

impl Precision {
    pub const EXACT: Self = Self { is_estimate: false, noise: 0.0 };

    pub const fn estimate(noise: f64) -> Self {
        Self { is_estimate: true, noise }
    }
}

impl<C: Copy + PartialEq> Assessment<C> {
    pub(super) fn finished(mover: Side, outcome: Outcome) -> Self {
        let chances = PerSide::from_fn(|side| f64::from(outcome.winner() == Some(side)));
        let (choices, unconsidered) = Default::default();
        Self { mover, chances, choices, unconsidered, precision: Precision::EXACT }
    }

    /// Of two choices that are worth the same, the one given first ranks higher.
    /// Nothing unconsidered is rated above the best choice, which stands for the position.
    pub(super) fn new(
        mover: Side,
        mut choices: Vec<Rated<C>>,
        mut unconsidered: Vec<Rated<C>>,
        precision: Precision,
    ) -> Self {
        choices.sort_by(|one, other| compare(mover, &other.chances, &one.chances));
        let chances = choices.first().map_or_else(PerSide::default, |best| best.chances);
        for rated in unconsidered.iter_mut().filter(|rated| rated.chances[mover] > chances[mover]) {
            rated.chances = chances;
        }
        Self { mover, chances, choices, unconsidered, precision }
    }

    /// The same findings, with each choice as `convert` gives it.
    pub(crate) fn map<D>(self, convert: fn(C) -> D) -> Assessment<D> {
        self.filter_map(|choice| Some(convert(choice)))
    }

    /// The same chances, with only the choices that `convert` gives.
    pub(super) fn filter_map<D>(self, convert: impl Fn(C) -> Option<D>) -> Assessment<D> {
        let all = |rated: Vec<Rated<C>>| {
            rated
                .iter()
                .filter_map(|it| Some(Rated { choice: convert(it.choice)?, chances: it.chances }))
                .collect()
        };
        let Self { mover, chances, choices, unconsidered, precision } = self;
        Assessment {
            mover,
            chances,
            choices: all(choices),
            unconsidered: all(unconsidered),
            precision,
        }
    }

    /// The side that chooses.
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// A side's chance to win. What the two sides leave of 1 is the chance of a draw.
    pub fn win_chance(&self, side: Side) -> f64 {
        self.chances[side]
    }

    /// The choices that the computer would consider, best first. A finished fight has none.
    pub fn choices(&self) -> &[Rated<C>] {
        &self.choices
    }

    /// Each side's chance to win after any allowed choice, even an attack that cannot be paid for.
    pub fn after(&self, choice: C) -> Option<PerSide<f64>> {
        let mut allowed = self.choices.iter().chain(&self.unconsidered);
        allowed.find(|rated| rated.choice == choice).map(|rated| rated.chances)
    }

    /// The best choice, unless the fight is over.
    pub fn best(&self) -> Option<C> {
        self.choices.first().map(|rated| rated.choice)
    }

    /// How much more the mover wins with the best choice than with the next; `None` if there is no next.
    pub fn margin(&self) -> Option<f64> {
        let next = self.choices.get(1)?;
        Some(self.chances[self.mover] - next.chances[self.mover])
    }

    /// Whether the chances are estimated, rather than solved.
    pub fn is_estimate(&self) -> bool {
        self.precision.is_estimate
    }

    /// The difference between two choices' chances that could be error alone.
    pub fn noise(&self) -> f64 {
        self.precision.noise
    }
}

/// Orders chances as `side` likes them: by its own chance to win, then by its chance not to lose.
pub(super) fn compare(side: Side, one: &PerSide<f64>, other: &PerSide<f64>) -> Ordering {
    one[side].total_cmp(&other[side]).then(other[!side].total_cmp(&one[!side]))
}
