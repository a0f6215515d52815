//! The puzzles that come with the game, and the text that they are kept as: one line for each.

use std::fmt;
use std::sync::LazyLock;

use super::origin::{Origin, fingerprint};
use super::{AS_GOOD, Answer, Difficulty, Puzzle, moves, place_of};
use crate::record::{Mode, ReasonKind};

const HEADING: &str = "id\trating\treason\tchances\tfingerprint\tcast\tseed\tmoves";
/// Chances are kept as whole numbers of this many parts.
const PARTS: f64 = 1000.0;

/// Puzzles in the order of their days, in which the modes take turns.
#[derive(Debug, PartialEq, Eq)]
pub struct Book {
    pub(super) entries: Vec<Entry>,
}

/// A puzzle as the book keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: String,
    /// As [`Puzzle::kind`].
    pub kind: ReasonKind,
    pub rating: u32,
    /// One for each move on offer.
    chances: Vec<u16>,
    pub(super) fingerprint: u32,
    pub(super) origin: Origin,
}

impl Book {
    /// It is read when first asked for. No pack changes it.
    pub fn builtin() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            Book::read(include_str!("../../assets/puzzles.tsv")).expect("the tests read the book")
        });
        &BOOK
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let entries = text.lines().skip(1).map(Entry::read).collect::<Option<_>>()?;
        Some(Self { entries })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The puzzle of that id, in any letter case.
    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id.eq_ignore_ascii_case(id))
    }

    /// The puzzle of a day, counted from 1970-01-01. None comes again until all have had their day.
    pub fn daily(&self, day: i64) -> &Entry {
        &self.entries[day.rem_euclid(self.entries.len() as i64) as usize]
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        for Entry { id, kind, rating, chances, fingerprint, origin } in &self.entries {
            let chances: Vec<_> = chances.iter().map(u16::to_string).collect();
            let (kind, chances) = (kind.name(), chances.join(" "));
            writeln!(f, "{id}\t{rating}\t{kind}\t{chances}\t{fingerprint:08x}\t{origin}")?;
        }
        Ok(())
    }
}

impl Entry {
    pub(super) fn new(puzzle: &Puzzle, origin: Origin) -> Self {
        let in_parts = |answer: &Answer| (answer.win_chance * PARTS).round() as u16;
        Self {
            id: puzzle.id.clone(),
            kind: puzzle.kind,
            rating: puzzle.rating,
            chances: puzzle.choices.iter().map(in_parts).collect(),
            fingerprint: fingerprint(&puzzle.fight),
            origin,
        }
    }

    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let [id, rating, kind, chances, fingerprint, origin @ ..] =
            [(); 8].map(|()| fields.next().unwrap_or(""));
        Some(Self {
            id: id.to_owned(),
            kind: ReasonKind::from_name(kind)?,
            rating: rating.parse().ok()?,
            chances: chances.split(' ').map(|it| it.parse().ok()).collect::<Option<_>>()?,
            fingerprint: u32::from_str_radix(fingerprint, 16).ok()?,
            origin: Origin::read(origin)?,
        })
    }

    pub fn mode(&self) -> Mode {
        self.origin.mode()
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.rating)
    }

    /// Plays its game again up to the position. Nothing is solved or estimated.
    pub fn puzzle(&self) -> Puzzle {
        self.rebuild().expect("the tests rebuild every puzzle of the book")
    }

    fn rebuild(&self) -> Option<Puzzle> {
        let fight = self.origin.fight()?;
        let answer = |(choice, &parts)| Answer { choice, win_chance: f64::from(parts) / PARTS };
        let choices: Vec<_> =
            moves::offered(&fight).into_iter().zip(&self.chances).map(answer).collect();
        Some(Puzzle {
            id: self.id.clone(),
            mode: self.mode(),
            kind: self.kind,
            rating: self.rating,
            best: (0..choices.len()).max_by_key(|&place| self.chances[place])?,
            obvious: place_of(&choices, moves::obvious(&fight))?,
            choices,
            is_estimate: self.mode() != Mode::Duel,
            tolerance: AS_GOOD,
            fight,
        })
    }
}
