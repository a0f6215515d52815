use std::fmt;
use std::hint::select_unpredictable;
use std::ops::{Deref, DerefMut};

use crate::model::limits::MAX_ENEMIES;

/// A power of two, so that a place can be kept within it by a mask.
const ROOM: usize = (MAX_ENEMIES + 1).next_power_of_two();

/// A list with a value for each enemy. It is held in place, which spares a round the pointers and
/// the checks of a `Vec`. It reads as a slice.
pub(super) struct PerEnemy<T> {
    values: [T; ROOM],
    count: usize,
}

impl<T> PerEnemy<T> {
    /// The value at a place that is known to be in the list.
    #[inline(always)]
    pub fn at(&self, place: usize) -> &T {
        debug_assert!(place < self.count);
        &self.values[place % ROOM]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, place: usize) -> &mut T {
        debug_assert!(place < self.count);
        &mut self.values[place % ROOM]
    }

    /// Changes the length. The caller fills any new places.
    #[inline(always)]
    pub fn set_len(&mut self, count: usize) {
        self.count = count;
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count % ROOM
    }
}

impl PerEnemy<u8> {
    /// Takes a number out of a rising list that holds it, with no search to mispredict.
    #[inline(always)]
    pub fn remove(&mut self, number: u8) {
        for place in 1..self.len() {
            let (earlier, later) = (self.values[place - 1], self.values[place]);
            self.values[place - 1] = select_unpredictable(earlier < number, earlier, later);
        }
        self.count = self.count.saturating_sub(1);
    }
}

impl<T> Deref for PerEnemy<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.values[..self.len()]
    }
}

impl<T> DerefMut for PerEnemy<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        let count = self.len();
        &mut self.values[..count]
    }
}

impl<T: Copy + Default> Default for PerEnemy<T> {
    fn default() -> Self {
        Self { values: [T::default(); ROOM], count: 0 }
    }
}

impl<T: Copy> Clone for PerEnemy<T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }

    /// Copies only the places in use.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.count = source.count;
        self.copy_from_slice(source);
    }
}

impl<T: PartialEq> PartialEq for PerEnemy<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for PerEnemy<T> {}

impl<T: fmt::Debug> fmt::Debug for PerEnemy<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
