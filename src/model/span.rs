use std::fmt;

/// A range of whole numbers with both ends included. It is never empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    low: u32,
    high: u32,
}

impl Span {
    /// The numbers from one end to the other, in either order.
    #[inline]
    pub fn new(one_end: u32, other_end: u32) -> Self {
        Self { low: one_end.min(other_end), high: one_end.max(other_end) }
    }

    /// One number alone.
    pub const fn exactly(value: u32) -> Self {
        Self { low: value, high: value }
    }

    /// The least number.
    #[inline]
    pub const fn low(self) -> u32 {
        self.low
    }

    /// The greatest number.
    #[inline]
    pub const fn high(self) -> u32 {
        self.high
    }

    /// How many numbers it holds.
    #[inline]
    pub const fn count(self) -> u32 {
        (self.high - self.low).saturating_add(1)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high {
            self.low.fmt(f)
        } else {
            f.pad(&format!("{}–{}", self.low, self.high))
        }
    }
}
