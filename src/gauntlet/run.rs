//! The state of a run, and what can be read from it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::course::{LANES, MOST};
use super::first_try::FirstTry;
use super::hint::Hint;
use super::modifier::InForce;
use super::shop::SHELF;
use super::stop::Visit;
use super::story::Memory;
use super::{
    Act, Course, GauntletData, Kind, Party, Phase, Reward, RunSetting, RunSetup, Stage, Stored,
    Until,
};
use crate::battle::DiceSeed;
use crate::content::file::{MAX_NAME, is_default};
use crate::game::Fight;

/// A course, and the way made along it. Clones share the course.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub(super) seed: u64,
    pub(super) course: Arc<Course>,
    pub(super) progress: Box<Progress>,
    /// The fight under way, or the one that ended the run.
    pub(super) fight: Option<Fight>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Progress {
    pub phase: Phase,
    /// The lane that was entered on each floor so far.
    #[schemars(length(max = MOST))]
    pub route: Vec<usize>,
    #[schemars(length(max = MAX_NAME))]
    pub starter: String,
    /// The turns and rounds of all finished fights.
    pub turns: u32,
    pub party: Party,
    #[schemars(length(max = SHELF))]
    pub offers: Vec<Reward>,
    /// Those that have not been shown yet.
    #[schemars(length(max = MOST))]
    pub hints: Vec<Hint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visit: Option<Visit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub memory: Memory,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_try: Option<FirstTry>,
}

impl Run {
    /// A run that waits for its starter.
    pub fn new(setup: &RunSetup) -> Self {
        let course = GauntletData::builtin().deal(setup);
        let weapons = course.skirmish.inventory.iter().cloned().map(Stored).collect();
        let progress = Progress {
            phase: Phase::Starter,
            route: Vec::new(),
            starter: String::new(),
            turns: 0,
            party: Party { weapons, gold: GauntletData::builtin().start.gold, ..Party::default() },
            visit: None,
            memory: Memory::default(),
            first_try: None,
            offers: Vec::new(),
            hints: Vec::new(),
        };
        Self {
            seed: setup.seed,
            course: Arc::new(course),
            progress: Box::new(progress),
            fight: None,
        }
    }

    /// The same run, with hints for a newcomer.
    #[must_use]
    pub fn teaching(mut self) -> Self {
        self.progress.hints.clone_from(&GauntletData::builtin().start.hints);
        self
    }

    /// The seed that gives this run again.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The map and its rules.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// What it is waiting for.
    pub fn phase(&self) -> Phase {
        self.progress.phase
    }

    /// Whether it has been won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Won | Phase::Lost)
    }

    /// The team and its belongings.
    pub fn party(&self) -> &Party {
        &self.progress.party
    }

    /// What is on offer.
    pub fn offers(&self) -> &[Reward] {
        &self.progress.offers
    }

    /// The lane that was entered on each floor so far.
    pub fn route(&self) -> &[usize] {
        &self.progress.route
    }

    /// The fight under way, or the one that ended the run.
    pub fn fight(&self) -> Option<&Fight> {
        self.fight.as_ref()
    }

    /// The floor that is being played or chosen, counted from 0 through all acts.
    pub fn floor(&self) -> usize {
        let is_between = matches!(self.phase(), Phase::Starter | Phase::Map);
        self.route().len().saturating_sub(usize::from(!is_between))
    }

    /// The act of that floor.
    pub fn act(&self) -> &Act {
        &self.course.acts[self.course.act_of(self.floor()).0]
    }

    /// The stages of that floor.
    pub fn lanes(&self) -> &[Stage] {
        self.course.floors().nth(self.floor()).unwrap_or_default()
    }

    /// The stage that was entered last.
    pub fn stage(&self) -> Option<&Stage> {
        self.stages().last()
    }

    /// How many stages lie behind.
    pub fn cleared(&self) -> usize {
        let is_unbeaten = matches!(self.phase(), Phase::Muster | Phase::Fight { .. } | Phase::Lost);
        self.route().len().saturating_sub(usize::from(is_unbeaten))
    }

    /// The value of a setting under the tiers and relics.
    pub fn setting(&self, setting: RunSetting) -> u32 {
        self.in_force(None).setting(setting)
    }

    /// The hint for the choice at hand, if one is left.
    pub fn hint(&self) -> Option<&str> {
        self.due_hint().map(|place| self.progress.hints[place].text.as_str())
    }

    pub(super) fn due_hint(&self) -> Option<usize> {
        self.progress.hints.iter().position(|hint| hint.is_due(self))
    }

    pub(super) fn in_force<'a>(&'a self, stage: Option<&'a Stage>) -> InForce<'a> {
        let trick = stage.and_then(|stage| stage.trick.as_ref());
        let lasting =
            self.course.tiers.iter().chain(&self.course.twist).chain(&self.party().relics);
        let passing = self.party().passing.iter().filter(|it| self.reaches(it.until, stage));
        InForce(lasting.chain(passing.map(|it| &it.modifier)).chain(trick).collect())
    }

    /// Whether a passing modifier counts at a stage, which may be one further ahead that is rehearsed.
    fn reaches(&self, until: Until, stage: Option<&Stage>) -> bool {
        let Some(stage) = stage else { return false };
        let mut ahead = self.course.floors().skip(self.cleared());
        let floor = match until {
            Until::Fight => ahead.next(),
            Until::Boss => ahead.find(|floor| floor.iter().any(|it| it.kind == Kind::Boss)),
        };
        floor.is_some_and(|floor| floor.iter().any(|it| std::ptr::eq(it, stage)))
    }

    /// The dice of the stage that was entered last. They depend on its place alone, so nothing
    /// that the player does can roll them again.
    pub(super) fn dice_seed(&self) -> DiceSeed {
        let lane = self.route().last().copied().unwrap_or(0);
        let key = DiceSeed::new(self.seed ^ self.secret()).opening().word();
        DiceSeed::nth(key, (self.route().len() * LANES + lane) as u64)
    }
}
