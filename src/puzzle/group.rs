//! The parts of the book that a player can choose from, and the puzzle that is due in each.

use super::mine::MODES;
use super::{Book, Difficulty, Entry, Progress};
use crate::record::Mode;

/// A puzzle of the mode that was just played counts as this much further from the player's rating.
const SAME_MODE: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    All,
    Mode(Mode),
    Difficulty(Difficulty),
    Theme(&'static str),
}

impl Group {
    /// Every group that has a puzzle.
    pub fn all(book: &Book) -> Vec<Self> {
        let mut themes: Vec<_> = book.entries().iter().map(|entry| entry.kind.theme()).collect();
        themes.sort_unstable();
        themes.dedup();
        let mut groups = vec![Self::All];
        groups.extend(MODES.map(Self::Mode));
        groups.extend(Difficulty::ALL.iter().copied().map(Self::Difficulty));
        groups.extend(themes.into_iter().map(Self::Theme));
        groups.retain(|group| group.entries(book).next().is_some());
        groups
    }

    pub fn entries(self, book: &Book) -> impl Iterator<Item = &Entry> {
        book.entries().iter().filter(move |entry| match self {
            Self::All => true,
            Self::Mode(mode) => entry.mode() == mode,
            Self::Difficulty(difficulty) => entry.difficulty() == difficulty,
            Self::Theme(theme) => entry.kind.theme() == theme,
        })
    }

    /// How many of its puzzles are solved, and how many it has.
    pub fn solved(self, book: &Book, progress: &Progress) -> (u32, u32) {
        self.entries(book).fold((0, 0), |(solved, all), entry| {
            (solved + u32::from(progress.status(&entry.id).is_solved()), all + 1)
        })
    }

    /// The nearest to the player's rating of the untried puzzles, or else of the missed ones, and
    /// so on. It is never one that was `seen`, and the puzzle of `today` is kept for last.
    pub fn next<'a>(
        self,
        book: &'a Book,
        progress: &Progress,
        seen: &[String],
        today: u32,
    ) -> Option<&'a Entry> {
        let daily = &book.daily(today.into()).id;
        let last_mode = progress.latest().and_then(|id| book.find(id)).map(Entry::mode);
        self.entries(book).filter(|entry| !seen.contains(&entry.id)).min_by_key(|entry| {
            let repeat = if Some(entry.mode()) == last_mode { SAME_MODE } else { 0 };
            let distance = entry.rating.abs_diff(progress.rating()) + repeat;
            (progress.status(&entry.id), entry.id == *daily, distance)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Attempt;

    #[test]
    fn a_group_deals_each_puzzle_once_and_then_the_missed_ones() {
        let (book, mut progress, day) = (Book::builtin(), Progress::default(), 20_000);
        let group = Group::Mode(book.daily(day.into()).mode());
        let mut dealt = Vec::new();
        while let Some(Entry { id, rating, .. }) = group.next(book, &progress, &dealt, day) {
            let is_right = dealt.len() != 1;
            progress.enter(Attempt { id, rating: *rating, is_right, day, is_daily: false });
            dealt.push(id.clone());
        }
        assert_eq!(dealt.len(), group.entries(book).count());
        assert_eq!(dealt.last(), Some(&book.daily(day.into()).id));
        assert_eq!(group.next(book, &progress, &[], day).unwrap().id, dealt[1]);
    }

    #[test]
    fn the_first_puzzle_is_near_the_first_rating() {
        let progress = Progress::default();
        let first = Group::All.next(Book::builtin(), &progress, &[], 20_000).unwrap();
        assert!(first.rating.abs_diff(progress.rating()) < 100, "{}", first.rating);
    }
}
