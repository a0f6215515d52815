//! What is remembered of finished runs.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Collection, GauntletData, Met, Phase, Run, Shelf};
use crate::content::file::MAX_NAME;
use crate::content::{self, InvalidFile};
use crate::record::lay_out;

/// Format 2 adds scores, the days played and the collection.
const FORMAT: u32 = 2;
/// The bosses of every run that format 1 tells of, each with the stages that lay before it.
const FORMAT_1_BOSSES: [(&str, usize); 3] =
    [("Old Bramble", 3), ("Forge Tyrant", 7), ("Eclipse Queen", 11)];
/// How many of the best runs are kept.
const BEST_RUNS: usize = 10;

/// A run in a few words and figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    /// The seed, as text because many programs round a JSON number above 2^53.
    #[schemars(length(max = 20))]
    pub seed: String,
    /// The UTC date of a daily run.
    #[schemars(length(max = 10))]
    pub daily: Option<String>,
    /// The tier, counted from 1.
    #[schemars(range(min = 1, max = 1000))]
    pub tier: usize,
    /// The name of the first creature.
    #[schemars(length(max = MAX_NAME))]
    pub starter: String,
    /// Whether the last boss fell.
    pub won: bool,
    /// How many stages were cleared.
    #[schemars(range(max = 1000))]
    pub cleared: usize,
    /// How many stages there were.
    #[schemars(range(max = 1000))]
    pub stages: usize,
    /// Its points. A run that was filed in format 1 has none.
    pub score: Option<u32>,
    /// The turns and rounds of all its fights.
    pub turns: u32,
    /// The names of the team at the end.
    pub team: Vec<String>,
    /// The names of the relics.
    pub relics: Vec<String>,
}

/// The best runs, and what they have unlocked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BestRuns {
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
    /// How many runs have ended.
    pub runs: u32,
    /// How many of them were won.
    pub wins: u32,
    /// The highest tier that has been won, or 0.
    #[schemars(range(max = 1000))]
    conquered: usize,
    /// The latest daily run that ended, and how many of its date have.
    daily: Option<Daily>,
    /// The dates of the daily runs that have ended, in order.
    #[serde(default)]
    days: Vec<String>,
    /// The best first.
    pub best: Vec<Summary>,
    #[serde(default)]
    pub collection: Collection,
}

/// What the end of a run has changed in the records.
#[derive(Clone, Default)]
pub struct BestRunsChange {
    /// Its place among the best runs, from 1, if it cleared a stage.
    pub place: Option<usize>,
    /// The tier that it has opened.
    pub unlocked: Option<usize>,
    /// How many daily runs of its date have ended, itself included.
    pub tries: u32,
    /// The starters that it has opened.
    pub starters: Vec<String>,
    /// How much it has added to each shelf of the collection that has grown.
    pub finds: Vec<(Shelf, usize)>,
    /// After a daily run, the days in a row that have been played.
    pub streak: u32,
    /// After a daily run on a server, where the player stands on its board.
    pub board: Option<Placing>,
}

/// A place on a day's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Counted from 1.
    pub place: usize,
    pub among: usize,
    /// Whether it is that of the run that has just ended, and not of an earlier try.
    pub is_this_run: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
struct Daily {
    date: String,
    tries: u32,
    /// The best of those tries. Format 1 has none.
    score: Option<u32>,
}

impl Run {
    /// How it stands, or how it ended.
    pub fn summary(&self) -> Summary {
        let party = self.party();
        Summary {
            seed: self.seed.to_string(),
            daily: self.course.daily.clone(),
            tier: self.course.tier(),
            starter: self.progress.starter.clone(),
            won: self.phase() == Phase::Won,
            cleared: self.cleared(),
            stages: self.course.floors().count(),
            score: Some(self.score()),
            turns: self.progress.turns,
            team: party.team.iter().map(|member| member.creature.name.clone()).collect(),
            relics: party.relics.iter().map(|relic| relic.name.clone()).collect(),
        }
    }
}

impl Default for BestRuns {
    fn default() -> Self {
        let (days, best, collection) = Default::default();
        Self { format: FORMAT, runs: 0, wins: 0, conquered: 0, daily: None, days, best, collection }
    }
}

impl BestRuns {
    /// Reads and checks a file.
    pub fn read(bytes: &[u8]) -> Result<Self, InvalidFile> {
        let mut records: Self = content::read(bytes, FORMAT)?;
        if records.format == 1 {
            records.upgrade();
        }
        Ok(records)
    }

    /// Gives a file of format 1 the days, the finds and the starters that it is proof of.
    fn upgrade(&mut self) {
        self.format = FORMAT;
        for run in &self.best {
            let fought = FORMAT_1_BOSSES.iter().filter(|(_, before)| run.cleared >= *before);
            let bosses = fought.map(|(name, _)| (*name).to_owned()).collect();
            self.collection.add(Met { bosses, relics: run.relics.clone(), ..Met::default() });
        }
        let dates = self.best.iter().filter_map(|run| run.daily.clone());
        self.add_days(dates.chain(self.daily.clone().map(|latest| latest.date)).collect());
        self.open_starters();
    }

    fn add_days(&mut self, dates: Vec<String>) {
        self.days.extend(dates);
        self.days.sort();
        self.days.dedup();
    }

    /// Whether a daily run of that date has ended.
    pub fn has_played(&self, date: &str) -> bool {
        self.days.iter().rev().any(|day| day == date)
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        lay_out(self)
    }

    /// The hardest tier that may be played, counted from 1.
    pub fn unlocked(&self) -> usize {
        (self.conquered + 1).min(GauntletData::builtin().tiers().len())
    }

    /// How many daily runs of that date have ended.
    pub fn tries(&self, date: &str) -> u32 {
        self.daily.as_ref().filter(|daily| daily.date == date).map_or(0, |daily| daily.tries)
    }

    /// The best score of that date's daily runs, if it is the latest date.
    pub fn daily_score(&self, date: &str) -> Option<u32> {
        self.daily.as_ref().filter(|daily| daily.date == date)?.score
    }

    /// Counts a run that has ended, and tells what that has changed.
    pub fn enter(&mut self, summary: Summary, met: Met) -> BestRunsChange {
        let (date, was_open) = (summary.daily.clone(), self.unlocked());
        let has_cleared = summary.cleared > 0;
        let (place, finds) = (self.add(summary), self.collection.add(met));
        BestRunsChange {
            place: place.filter(|_| has_cleared),
            unlocked: Some(self.unlocked()).filter(|&tier| tier > was_open),
            tries: date.map_or(0, |date| self.tries(&date)),
            starters: self.open_starters(),
            finds,
            ..BestRunsChange::default()
        }
    }

    /// Counts a run that has ended, and gives its place among the best, from 1, if it has one.
    pub fn add(&mut self, summary: Summary) -> Option<usize> {
        self.runs = self.runs.saturating_add(1);
        if summary.won {
            self.wins = self.wins.saturating_add(1);
            self.conquered = self.conquered.max(summary.tier);
        }
        if let Some(date) = summary.daily.clone()
            && self.daily.as_ref().is_none_or(|latest| latest.date <= date)
        {
            let score = self.daily_score(&date).max(summary.score);
            self.daily = Some(Daily { tries: self.tries(&date).saturating_add(1), score, date });
        }
        self.add_days(Vec::from_iter(summary.daily.clone()));
        // The score comes late, so that a run which has none keeps the rank that it has earned.
        let merit = |run: &Summary| (run.won, run.cleared, run.tier, run.score, Reverse(run.turns));
        let place = self.best.iter().take_while(|best| merit(best) >= merit(&summary)).count();
        self.best.insert(place, summary);
        self.best.truncate(BEST_RUNS);
        (place < BEST_RUNS).then_some(place + 1)
    }
}
