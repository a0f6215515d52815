use std::fmt;
use std::ops::Mul;

use crate::model::Factor;

/// The parts of one. They hold every product of a chart's cells and two abilities exactly.
pub(super) const PARTS: u32 = 64;

/// A [`Factor`] that abilities may have changed, so that it can be ⅛ or 1½ too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiplier(u32);

impl Multiplier {
    pub const IMMUNE: Self = Self(0);
    pub const NEUTRAL: Self = Self(PARTS);

    pub(super) const fn quarters(count: u32) -> Self {
        Self(count * (PARTS / 4))
    }

    pub(super) fn parts(self) -> u32 {
        self.0
    }

    /// The multiplier as a number, which is exact.
    pub fn value(self) -> f64 {
        f64::from(self.0) / f64::from(PARTS)
    }

    /// In three cells or fewer, as `¼` or `1½`, or rounded in ASCII as `.25` or `1.5`.
    pub fn symbol(self, ascii: bool) -> String {
        let (whole, rest) = (self.0 / PARTS, self.0 % PARTS);
        let whole = if whole == 0 && rest > 0 { String::new() } else { whole.to_string() };
        let fractions = ["", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"];
        if rest == 0 || (!ascii && rest % (PARTS / 8) == 0) {
            return whole + fractions[(rest * 8 / PARTS) as usize];
        }
        let digits = if whole.is_empty() { 2 } else { 1 };
        format!("{:.digits$}", self.value()).trim_matches('0').to_owned()
    }
}

impl From<Factor> for Multiplier {
    fn from(factor: Factor) -> Self {
        Self::quarters(factor.quarters())
    }
}

impl Mul for Multiplier {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 / PARTS)
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
