//! A puzzle from when it is posed until its answer is stored.

use std::time::SystemTime;

use super::LiveFight;
use crate::host::{Host, Job, Store};
use crate::puzzle::{Attempt, Book, Entry, Group, Progress, Puzzle};
use crate::record::{Reason, ReasonKind};
use crate::text::printable_path;

/// Puzzles one after another, in one sitting.
#[derive(Clone)]
pub struct Series {
    pub source: Source,
    /// The ids of those that have been posed, which do not come again.
    pub seen: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Book(Group),
    Mistakes,
}

/// Which puzzle of the book to pose.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// The one that is due in the series.
    Next,
    Daily,
    This(&'static Entry),
}

/// A puzzle that waits for its answer.
#[derive(Clone)]
pub struct Posed {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// The player's, as it stood then.
    pub progress: Progress,
    /// What the player should hear of the store.
    pub notices: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    Book,
    Daily,
    Mistake { opponent: String, played_at: SystemTime },
}

/// An answer, judged and stored.
pub struct Verdict {
    /// Its place among the puzzle's choices.
    pub chosen: usize,
    pub is_right: bool,
    /// Why the best choice beats the obvious one, or the player's if that has the same fault.
    pub reason: Reason,
    /// Why it beats the player's, if that has another fault.
    pub own_reason: Option<Reason>,
    /// Only a first try at a puzzle of the book has one.
    pub rating_change: Option<i32>,
    pub progress: Progress,
    pub day: u32,
    /// What the player should hear of the store.
    pub notice: Option<String>,
}

impl Series {
    pub fn new(source: Source) -> Self {
        Self { source, seen: Vec::new() }
    }

    /// Poses a puzzle of the book, unless the series has none left.
    pub fn pose(&self, wanted: Wanted, host: &Host) -> Job<Option<Posed>> {
        let (Self { source, seen }, day) = (self.clone(), host.clock.day());
        host.with_store(move |store| {
            let (book, (progress, damage)) = (Book::builtin(), progress_in(store));
            let entry = match (wanted, source) {
                (Wanted::This(entry), _) => entry,
                (Wanted::Daily, _) => book.daily(day.into()),
                (Wanted::Next, Source::Book(group)) => group.next(book, &progress, &seen, day)?,
                (Wanted::Next, Source::Mistakes) => return None,
            };
            let origin = if is_daily(&entry.id, day) { Origin::Daily } else { Origin::Book };
            Some(Posed {
                puzzle: entry.puzzle(),
                origin,
                progress,
                notices: Vec::from_iter(damage),
            })
        })
    }
}

/// The stored progress; or a newcomer's, and what is wrong with the file.
pub fn progress_in(store: &Store) -> (Progress, Option<String>) {
    store.puzzle_progress().map_or_else(|it| (Progress::default(), Some(it)), |it| (it, None))
}

fn is_daily(id: &str, day: u32) -> bool {
    Book::builtin().daily(day.into()).id == id
}

impl Posed {
    pub fn is_mistake(&self) -> bool {
        matches!(self.origin, Origin::Mistake { .. })
    }

    /// The position for a board to draw. It has no aids, and is never played or saved.
    pub fn position(&self, host: &Host) -> LiveFight {
        LiveFight::new(self.puzzle.fight.clone(), host)
    }

    /// Judges the choice at that place. The verdict comes only once it is stored, against the
    /// progress as it then stands, so that neither a kill nor another window gives a second try.
    pub fn answer(&self, chosen: usize, host: &Host) -> Job<Verdict> {
        let (is_mistake, day) = (self.is_mistake(), host.clock.day());
        let Self { puzzle, mut progress, .. } = self.clone();
        host.with_store(move |store| {
            let (id, is_right) = (&*puzzle.id, puzzle.is_solved_by(puzzle.choices[chosen].choice));
            let mut rating_change = None;
            let written = store.change_puzzle_progress(|stored| {
                if !is_mistake {
                    let (rating, is_daily) = (puzzle.rating, is_daily(id, day));
                    rating_change = stored.enter(Attempt { id, rating, is_right, day, is_daily });
                } else if is_right {
                    stored.put_right(id);
                }
                progress = stored.clone();
            });
            let notice = match written {
                Ok(kept) => kept.map(|path| {
                    format!("The damaged progress is kept as {}", printable_path(&path))
                }),
                Err(error) => Some(format!("The answer was not saved: {error}")),
            };
            let against = |place: usize| {
                let [played, best] = [place, puzzle.best].map(|it| puzzle.choices[it].choice);
                Reason::of(&puzzle.fight, played, best)
            };
            let usual = against(puzzle.obvious);
            let (reason, own_reason) = match (!is_right).then(|| against(chosen)) {
                Some(own) if own.kind() == usual.kind() => (own, None),
                own => (usual, own.filter(|own| own.kind() != ReasonKind::Other)),
            };
            Verdict { chosen, is_right, reason, own_reason, rating_change, progress, day, notice }
        })
    }
}
