use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;

use super::Multiplier;
use super::multiplier::PARTS;
use crate::model::Factor;

/// A sum of factors, held exactly. It displays to one decimal, with halves going to the even digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength {
    pub(super) parts: i64,
}

impl Strength {
    pub(crate) fn of(factors: impl Iterator<Item = Multiplier>) -> Self {
        Self { parts: factors.map(|factor| i64::from(factor.parts())).sum() }
    }

    /// The exact value, such as 0.25.
    pub fn value(self) -> f64 {
        self.parts as f64 / f64::from(PARTS)
    }

    /// The value as it is displayed, such as 0.2.
    pub fn rounded(self) -> f64 {
        (self.value() * 10.0).round_ties_even() / 10.0
    }

    /// Four times the exact value, for sums in whole numbers.
    pub const fn quarters(self) -> u32 {
        let quarters = self.parts / (PARTS / 4) as i64;
        if quarters > u32::MAX as i64 { u32::MAX } else { quarters as u32 }
    }
}

impl Sum<Factor> for Strength {
    fn sum<I: Iterator<Item = Factor>>(factors: I) -> Self {
        Self::of(factors.map(Multiplier::from))
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.1}", self.rounded()))
    }
}

/// Which team is the stronger. It displays as `ME`, `FOE` or `EQUAL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The first team.
    Me,
    /// The second team.
    Foe,
    /// Neither.
    Equal,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Me => "ME",
            Self::Foe => "FOE",
            Self::Equal => "EQUAL",
        })
    }
}

/// The strengths of two teams against each other. It displays as `(17.0,16.0,"ME")`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// The first team's strength.
    pub mine: Strength,
    /// The second team's strength.
    pub foe: Strength,
}

impl Outcome {
    /// The stronger team, by the exact strengths.
    pub fn verdict(self) -> Verdict {
        match self.mine.cmp(&self.foe) {
            Ordering::Greater => Verdict::Me,
            Ordering::Less => Verdict::Foe,
            Ordering::Equal => Verdict::Equal,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{},\"{}\")", self.mine, self.foe, self.verdict())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_go_to_the_even_digit() {
        for quarters in 0..=6 * 6 * 16 {
            let tenth = [0, 2, 5, 8][quarters as usize % 4];
            let strength = Strength::of([Multiplier::quarters(quarters)].into_iter());
            assert_eq!(strength.quarters(), quarters);
            assert_eq!(strength.to_string(), format!("{}.{tenth}", quarters / 4));
        }
    }
}
