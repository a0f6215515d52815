//! The classic duel, solved by dynamic programming over both healths and both energies.
//!
//! Energy is kept exactly, since one point can decide what is affordable. Health is kept at a few
//! dozen marks, and the turns nearest the question are played on its true value.

mod duelist;
mod energy;
mod fill;
mod health;
mod layout;
mod solution;
mod table;

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use duelist::Duelist;
use layout::Layout;
use solution::{Solution, ends_in_time};

use super::assessment::Precision;
use crate::battle::duel::{Action, Battle};
use crate::model::{PerSide, Side};

const MOST_BYTES: usize = 3 * layout::MOST_BYTES;
const MOST_PAIRS: usize = 64;

/// Keeps the solved tables of classic duels, so that each pair of creatures is worked out once.
///
/// It costs nothing until `master` or an assessment meets a classic duel. It keeps at most 144 MiB,
/// which is three pairs or more, and forgets first the pair that it was asked about longest ago.
/// Clones share their tables, across threads too. What it holds never changes an answer.
#[derive(Clone)]
pub struct Solver {
    entries: Arc<Mutex<Vec<Entry>>>,
    most_bytes: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self::keeping(MOST_BYTES)
    }
}

struct Entry {
    duelists: PerSide<Duelist>,
    bytes: usize,
    solution: Option<Shared>,
}

/// Worked out by the first thread that needs it, outside the solver's lock.
type Shared = Arc<LazyLock<Solution, Box<dyn FnOnce() -> Solution + Send>>>;

/// One position of a solved duel.
pub(super) struct Solved<'a> {
    battle: Battle<'a>,
    solution: Shared,
    /// The side that the solution calls first.
    first: Side,
}

impl Solver {
    pub(crate) fn keeping(most_bytes: usize) -> Self {
        Self { entries: Arc::default(), most_bytes }
    }

    /// `None` unless this is a classic duel that a table within the budgets describes.
    pub(super) fn solve<'a>(&self, battle: &Battle<'a>) -> Option<Solved<'a>> {
        if battle.setup().rules().arena.is_some() || !battle.is_duel() {
            return None;
        }
        let mut duelists = PerSide::from_fn(|side| Duelist::new(battle, side));
        if !ends_in_time(battle, &duelists) {
            return None;
        }
        // One table serves both seatings. In a mirror match the mover is first.
        let mover = battle.mover();
        let first = if duelists[mover] <= duelists[!mover] { mover } else { !mover };
        if first == Side::Second {
            duelists.0.reverse();
        }
        Some(Solved { battle: *battle, solution: self.solution(duelists)?, first })
    }

    fn solution(&self, duelists: PerSide<Duelist>) -> Option<Shared> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = match entries.iter().position(|entry| entry.duelists == duelists) {
            Some(place) => entries.remove(place),
            None => Entry::new(duelists),
        };
        let solution = entry.solution.clone();
        entries.push(entry);
        while entries.len() > MOST_PAIRS
            || entries.iter().map(|entry| entry.bytes).sum::<usize>() > self.most_bytes
        {
            entries.remove(0);
        }
        solution
    }
}

impl Entry {
    fn new(duelists: PerSide<Duelist>) -> Self {
        let layout = Layout::new(&duelists);
        let bytes = layout.as_ref().map_or(0, Layout::bytes);
        let solution = layout.map(|layout| -> Shared {
            Arc::new(LazyLock::new(Box::new(|| Solution::new(layout))))
        });
        Self { duelists, bytes, solution }
    }
}

impl Solved<'_> {
    /// Each side's chance to win after an allowed action.
    pub fn after(&self, action: Action) -> PerSide<f64> {
        self.solution.after(&self.battle, self.first, action)
    }

    pub fn precision(&self) -> Precision {
        self.solution.precision()
    }
}

/// All solvers are equal, as all give the same answers.
impl PartialEq for Solver {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
