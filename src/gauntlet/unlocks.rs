//! The deeds that open starters. Nothing else is locked, so a newcomer's run is as strong as anyone's.

use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::Deserialize;

use super::{BestRuns, Run, Shelf};
use crate::content;

const FORMAT: u32 = 1;

/// What opens a starter. A starter with no deed is always open.
#[derive(Deserialize, JsonSchema)]
pub struct Deed {
    pub starter: String,
    pub feat: Feat,
    pub goal: usize,
}

/// What a deed counts.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Feat {
    /// The stages cleared in one run.
    Stages,
    /// The different bosses fought, over all runs.
    Bosses,
    Events,
    Relics,
}

#[derive(Deserialize, JsonSchema)]
struct Unlocks {
    #[serde(rename = "format")]
    _format: u32,
    starters: Vec<Deed>,
}

impl Deed {
    pub fn all() -> &'static [Self] {
        // No input reaches this panic: the asset is embedded, and the tests read it.
        static UNLOCKS: LazyLock<Unlocks> = LazyLock::new(|| {
            content::read(include_bytes!("../../assets/gauntlet/unlocks.json"), FORMAT)
                .unwrap_or_else(|refusal| panic!("assets/gauntlet/unlocks.json: {refusal}"))
        });
        &UNLOCKS.starters
    }

    pub fn of(starter: &str) -> Option<&'static Self> {
        Self::all().iter().find(|deed| deed.starter == starter)
    }
}

impl BestRuns {
    /// How far the player has come towards a deed's goal.
    pub fn progress(&self, deed: &Deed) -> usize {
        match deed.feat {
            Feat::Stages => self.best.iter().map(|run| run.cleared).max().unwrap_or(0),
            Feat::Bosses => self.collection.count(Shelf::Bosses),
            Feat::Events => self.collection.count(Shelf::Events),
            Feat::Relics => self.collection.count(Shelf::Relics),
        }
    }

    /// The deeds of the starters that are still locked.
    pub fn deeds_left(&self) -> impl Iterator<Item = &'static Deed> {
        Deed::all().iter().filter(|deed| !self.collection.is_open(&deed.starter))
    }

    /// Opens the starters whose deeds are done, and gives their names. They are kept by name, so
    /// that no later change to a deed locks one again.
    pub(super) fn open_starters(&mut self) -> Vec<String> {
        let done = self.deeds_left().filter(|deed| self.progress(deed) >= deed.goal);
        let opened: Vec<_> = done.map(|deed| deed.starter.clone()).collect();
        self.collection.starters.extend_from_slice(&opened);
        opened
    }
}

impl Run {
    /// The same new run without the starters that are locked. A daily run has them all.
    #[must_use]
    pub fn with_open_starters(mut self, best_runs: &BestRuns) -> Self {
        if self.course.daily.is_none() {
            let starters = &mut Arc::make_mut(&mut self.course).starters;
            starters.retain(|starter| best_runs.collection.is_open(&starter.creature.name));
        }
        self
    }
}
