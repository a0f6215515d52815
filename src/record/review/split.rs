use crate::model::PerSide;

/// Where a win chance went: `start`, both sides' `choices` and the `dice` add up to `end`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split<T = f64> {
    /// The chance before the first step.
    pub start: T,
    /// What each side's choices added.
    pub choices: PerSide<T>,
    /// What the dice added. With estimates it also holds what they failed to foresee.
    pub dice: T,
    /// The chance after the last step.
    pub end: T,
}

/// A split in whole points of per cent.
pub type Points = Split<i32>;

impl Split {
    /// Rounded so that the parts still add up: the dice take what rounding leaves over.
    pub fn points(self) -> Points {
        let whole = |chance: f64| (chance * 100.0).round() as i32;
        let (start, choices, end) = (whole(self.start), self.choices.map(whole), whole(self.end));
        Split { start, choices, dice: end - start - choices.0.iter().sum::<i32>(), end }
    }
}
