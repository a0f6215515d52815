//! The puzzles of one mode so far, and which prospect would add most to them.

use std::collections::BTreeMap;

use super::games::Prospect;
use crate::puzzle::{Difficulty, Entry, Puzzle};
use crate::record::ReasonKind;

/// What counts against a prospect for each puzzle on the shelf that shares its theme, its reason,
/// its difficulty, its subject or its pattern.
const SAME_THEME: f64 = 3.0;
const SAME_KIND: f64 = 1.0;
const SAME_DIFFICULTY: f64 = 2.0;
const SAME_SUBJECT: f64 = 3.0;
const SAME_PATTERN: f64 = 12.0;
/// What counts against one whose point cannot be told.
const NO_REASON: f64 = 1000.0;
/// What counts for a lead of 100 points. A wide one is likelier to be confirmed.
const LEAD: f64 = 40.0;

#[derive(Default)]
pub struct Shelf {
    entries: Vec<Entry>,
    /// How many puzzles have each of those features. No two sorts of them share a name.
    counts: BTreeMap<String, u32>,
    /// The prospect that was added last.
    latest: Option<Prospect>,
}

impl Shelf {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Drops the prospects that are too like a puzzle on the shelf, and takes the best of the rest.
    pub fn take_most_wanted(&mut self, prospects: &mut Vec<Prospect>) -> Option<Prospect> {
        if let Some(latest) = self.latest.take() {
            prospects.retain(|prospect| !is_like(prospect, &latest));
        }
        let flaws = prospects.iter().map(|prospect| self.flaws(prospect)).enumerate();
        let (place, _) = flaws.min_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(prospects.swap_remove(place))
    }

    /// Adds the puzzle that a prospect turned out to be.
    pub fn add(&mut self, prospect: Prospect, puzzle: &Puzzle) {
        for (feature, _) in features(puzzle.kind, puzzle.difficulty(), &prospect) {
            *self.counts.entry(feature.to_owned()).or_default() += 1;
        }
        self.entries.push(Entry::new(puzzle, prospect.origin.clone()));
        self.latest = Some(prospect);
    }

    /// In the order of their ids, which are as good as random.
    pub fn shuffled(mut self) -> Vec<Entry> {
        self.entries.sort_by(|one, other| one.id.cmp(&other.id));
        self.entries
    }

    fn flaws(&self, prospect: &Prospect) -> f64 {
        let crowding =
            features(prospect.kind, prospect.difficulty, prospect).map(|(feature, weight)| {
                self.counts.get(feature).map_or(0.0, |&n| weight * f64::from(n))
            });
        crowding.iter().sum::<f64>() + NO_REASON * f64::from(prospect.kind == ReasonKind::Other)
            - LEAD * prospect.lead
    }
}

fn features(kind: ReasonKind, difficulty: Difficulty, prospect: &Prospect) -> [(&str, f64); 5] {
    [
        (kind.theme(), SAME_THEME),
        (kind.name(), SAME_KIND),
        (difficulty.name(), SAME_DIFFICULTY),
        (&prospect.subject, SAME_SUBJECT),
        (&prospect.pattern, SAME_PATTERN),
    ]
}

/// Whether two prospects are of one game, have the same two creatures in the same seats, or share an id.
fn is_like(one: &Prospect, other: &Prospect) -> bool {
    one.origin.seed == other.origin.seed
        || one.foe.is_some() && (&one.subject, &one.foe) == (&other.subject, &other.foe)
        || one.id == other.id
}
