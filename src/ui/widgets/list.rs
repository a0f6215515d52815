//! The arithmetic of moving through a list, and of showing a part of it.

/// The place that lies `by` further on in a list of `len`, going round its ends.
pub fn wrap_around(place: usize, by: isize, len: usize) -> usize {
    (place as isize + by).rem_euclid(len.max(1) as isize) as usize
}

/// Where the `shown` rows of a list of `len` begin, with `chosen` as near their middle as can be.
pub fn first_shown(chosen: usize, shown: usize, len: usize) -> usize {
    chosen.saturating_sub(shown / 2).min(len.saturating_sub(shown))
}
