use std::fmt;

use super::{Type, Typing};

/// What damage is multiplied by: 0, ¼, ½, 1, 2 or 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Factor {
    quarters: u8,
}

impl Factor {
    /// No effect.
    pub const IMMUNE: Self = Self { quarters: 0 };
    /// Half damage.
    pub const HALF: Self = Self { quarters: 2 };
    /// Plain damage.
    pub const NEUTRAL: Self = Self { quarters: 4 };
    /// Double damage.
    pub const DOUBLE: Self = Self { quarters: 8 };

    /// The factor for one of the six values, and `None` for any other.
    pub fn from_value(value: f64) -> Option<Self> {
        let all = [0, 1, 2, 4, 8, 16].map(|quarters| Self { quarters });
        all.into_iter().find(|factor| factor.value() == value)
    }

    /// The factor as a number, which is exact.
    pub fn value(self) -> f64 {
        f64::from(self.quarters) / 4.0
    }

    /// Four times the factor, for sums in whole numbers.
    pub const fn quarters(self) -> u32 {
        self.quarters as u32
    }

    /// The product of a chart's cells against each of a defender's types, of which there are at most two.
    #[inline]
    pub(crate) fn product(cells: impl Iterator<Item = Self>) -> Self {
        cells.fold(Self::NEUTRAL, |product, cell| Self {
            quarters: product.quarters * cell.quarters / 4,
        })
    }
}

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

/// How each type fares against each other type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart([[Factor; Type::ALL.len()]; Type::ALL.len()]);

impl Chart {
    /// A chart on which no type matters.
    pub const NEUTRAL: Self = Self([[Factor::NEUTRAL; Type::ALL.len()]; Type::ALL.len()]);

    /// Sets one cell. A cell holds 0, ½, 1 or 2, so ¼ becomes ½ and 4 becomes 2.
    pub fn set(&mut self, attacker: Type, defender: Type, factor: Factor) {
        self.0[attacker as usize][defender as usize] = match factor {
            Factor::IMMUNE => factor,
            _ => factor.clamp(Factor::HALF, Factor::DOUBLE),
        };
    }

    /// One type against one type.
    #[inline]
    pub fn cell(&self, attacker: Type, defender: Type) -> Factor {
        self.0[attacker as usize][defender as usize]
    }

    /// One type against a creature: the product of its cells against each of the creature's types.
    #[inline]
    pub fn factor(&self, attacker: Type, defender: Typing) -> Factor {
        Factor::product(defender.iter().map(|kind| self.cell(attacker, kind)))
    }
}
