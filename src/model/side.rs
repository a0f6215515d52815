use std::ops::{Index, IndexMut, Not};

/// One of the two sides of a fight. In a skirmish the hero is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The side named first, drawn on the left.
    First,
    /// The side named second, drawn on the right.
    Second,
}

impl Side {
    /// Both sides, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// 1 or 2, as people count the sides.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerSide<T>(pub [T; 2]);

impl<T> PerSide<T> {
    /// The first side's value, then the second's.
    #[inline]
    pub const fn new(first: T, second: T) -> Self {
        Self([first, second])
    }

    /// Asks `value` for each side, in order.
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self([value(Side::First), value(Side::Second)])
    }

    /// Converts both values.
    #[inline]
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> PerSide<U> {
        let [first, second] = self.0;
        PerSide([convert(first), convert(second)])
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
