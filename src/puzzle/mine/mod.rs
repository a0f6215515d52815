//! Finds the puzzles of a book in simulated games, and checks a finished one.
//!
//! A glance at every position of many games gives the prospects. The one that would add most variety
//! to the book is then confirmed, with far more work and other dice, until the book is full.
//! All is bounded by work, so a seed gives the same book on any number of threads.

mod audit;
mod confirm;
mod games;
mod shelf;
#[cfg(test)]
mod tests;
mod trial;

pub use audit::Audit;

use super::{Book, Entry};
use crate::record::Mode;
use shelf::Shelf;

/// The modes of a book, in the order in which they take turns.
pub const MODES: [Mode; 3] = [Mode::Duel, Mode::Teams, Mode::Skirmish];
/// The seed of the built-in book, and its puzzles in each mode: together, the days of a leap year.
pub const BOOK_SEED: u64 = 1;
pub const BOOK_SHARE: u16 = 122;

/// A book with `share` puzzles of each mode, or fewer if the games hold no more.
/// `progress` hears how many have been found.
pub fn book(seed: u64, share: u16, progress: &mut dyn FnMut(u64)) -> Book {
    let mut found = 0;
    let mut count = || {
        found += 1;
        progress(found);
    };
    let mut shelves = MODES.map(|mode| puzzles(mode, seed, share.into(), &mut count).into_iter());
    let mut entries = Vec::new();
    for _ in 0..share {
        entries.extend(shelves.iter_mut().filter_map(Iterator::next));
    }
    Book { entries }
}

fn puzzles(mode: Mode, seed: u64, wanted: usize, progress: &mut dyn FnMut()) -> Vec<Entry> {
    let (mut prospects, mut shelf) = (games::prospects(mode, seed, wanted), Shelf::default());
    while shelf.len() < wanted
        && let Some(prospect) = shelf.take_most_wanted(&mut prospects)
    {
        if let Some(puzzle) = confirm::puzzle(&prospect.origin) {
            shelf.add(prospect, &puzzle);
            progress();
        }
    }
    shelf.shuffled()
}
