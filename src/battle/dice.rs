use std::hint::select_unpredictable;

use crate::model::Span;

/// How many bits the rolls of one [`Dice::handful`] may use. The rest of the word keeps them even.
pub(super) const HANDFUL_BITS: u32 = 56;

/// A source of chance. The rules ask only through these methods, so a test or a search can answer for them.
///
/// The rules trust the answers. Given one outside the range that was asked for, they may panic.
pub trait Dice {
    /// A number from `0` to `sides - 1`, each as likely as the next.
    fn roll(&mut self, sides: u32) -> u32;

    /// True `percent` times in a hundred.
    #[inline]
    fn chance(&mut self, percent: u32) -> bool {
        self.roll(100) < percent
    }

    /// A number of the span.
    #[inline]
    fn between(&mut self, span: Span) -> u32 {
        span.low() + self.roll(span.count())
    }

    // The rest let the rules roll without branches. They are hidden because they serve only the
    // simulator's speed, and may change.

    /// [`Dice::chance`] if `wanted`, and otherwise false. Scripted dice are then not asked.
    #[doc(hidden)]
    #[inline]
    fn chance_if(&mut self, wanted: bool, percent: u32) -> bool {
        wanted && self.chance(percent)
    }

    /// [`Dice::between`] if `wanted`, and otherwise 0. Scripted dice are then not asked.
    #[doc(hidden)]
    #[inline]
    fn between_if(&mut self, wanted: bool, span: Span) -> u32 {
        if wanted { self.between(span) } else { 0 }
    }

    /// Dice for a few small rolls, whose sides multiply to well under 2⁶⁴.
    #[doc(hidden)]
    #[inline]
    fn handful(&mut self) -> impl Dice
    where
        Self: Sized,
    {
        Borrowed(self)
    }
}

struct Borrowed<'a, D>(&'a mut D);

impl<D: Dice> Dice for Borrowed<'_, D> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.roll(sides)
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.0.chance(percent)
    }

    fn between(&mut self, span: Span) -> u32 {
        self.0.between(span)
    }
}

/// Seeded dice that roll the same on every machine and in every release.
///
/// The generator is SplitMix64, because it costs nothing to seed and every action seeds its own.
#[derive(Clone, Debug)]
pub struct Stream(u64);

impl Stream {
    /// The dice of that seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Sixty-four random bits, such as a seed for other dice.
    #[inline]
    pub fn word(&mut self) -> u64 {
        // Written out, because `rand_xoshiro` seeds in a call that cannot be inlined.
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ (word >> 31)
    }
}

impl Dice for Stream {
    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        Word(self.word()).roll(sides)
    }

    #[inline]
    fn handful(&mut self) -> impl Dice {
        Word(self.word())
    }
}

/// One random word read as a fraction. A roll takes the whole part of a product and leaves the rest.
struct Word(u64);

impl Dice for Word {
    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        let product = u128::from(self.0) * u128::from(sides);
        self.0 = product as u64;
        (product >> 64) as u32
    }

    // Wasting a roll is far cheaper than a branch on an earlier one.
    #[inline]
    fn chance_if(&mut self, wanted: bool, percent: u32) -> bool {
        wanted & self.chance(percent)
    }

    #[inline]
    fn between_if(&mut self, wanted: bool, span: Span) -> u32 {
        select_unpredictable(wanted, self.between(span), 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_and_the_cutting_are_pinned() {
        assert_eq!(Stream::new(0).word(), 0xe220_a839_7b1d_cdaf);
        // That word is 0.88331080… of 2⁶⁴.
        let mut stream = Stream::new(0);
        let mut dice = stream.handful();
        assert_eq!([100; 4].map(|sides| dice.roll(sides)), [88, 33, 10, 80]);
    }

    #[test]
    fn rolls_cut_from_one_word_are_even_and_independent() {
        let (mut stream, mut counts) = (Stream::new(1), [[0_u32; 7]; 6]);
        for _ in 0..420_000 {
            let mut dice = stream.handful();
            counts[dice.roll(6) as usize][dice.roll(7) as usize] += 1;
        }
        assert!(
            counts.as_flattened().iter().all(|count| count.abs_diff(10_000) < 400),
            "{counts:?}"
        );
    }
}
