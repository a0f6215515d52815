//! What a run remembers of its past, and the score and the story that are made of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::course::MOST;
use super::{Kind, Odds, Phase, Reward, Run, Stage};
use crate::content::file::MAX_NAME;

const STAGE_POINTS: u32 = 100;
const ELITE_POINTS: u32 = 150;
const BOSS_POINTS: u32 = 300;
const VICTORY_POINTS: u32 = 500;
/// What each tier above the first adds to the score, in per cent.
const TIER_BONUS: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Memory {
    /// The names of all that has been offered, which is not offered again.
    pub offered: Vec<String>,
    /// The names of the events that were met.
    pub events: Vec<String>,
    /// What answers to them have left.
    pub marks: Vec<String>,
    pub gains: Vec<Gain>,
    #[schemars(length(max = MOST))]
    pub wins: Vec<Win>,
}

/// A recruit, an attack, a weapon, a relic or a consumable that the party took.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Gain {
    #[schemars(length(max = MAX_NAME))]
    pub name: String,
    /// The floor at or after which it came, from 0.
    #[schemars(range(max = MOST))]
    pub floor: usize,
}

/// A fight that was won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Win {
    #[schemars(range(max = MOST))]
    pub floor: usize,
    /// The health that those who fought had left.
    pub health: u32,
    /// The same in per cent of their full health.
    #[schemars(range(max = 100))]
    pub percent: u32,
}

/// The names of what a run has come across.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Met {
    /// Those that were fought.
    pub bosses: Vec<String>,
    pub events: Vec<String>,
    /// Those that were held at any time.
    pub relics: Vec<String>,
    pub consumables: Vec<String>,
}

/// The one thing that the last win owed the most to.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint<'a> {
    pub gain: &'a Gain,
    /// Where that win was.
    pub stage: &'a Stage,
    /// The rested team's odds there, without it and with it.
    pub without: Odds,
    pub with: Odds,
}

impl Run {
    /// The stages that were entered, in order.
    pub fn stages(&self) -> impl Iterator<Item = &Stage> {
        self.course.floors().zip(self.route()).filter_map(|(floor, &lane)| floor.get(lane))
    }

    /// Points for each stage cleared, for the health left after it, and for winning the run.
    pub fn score(&self) -> u32 {
        let stages = self.stages().take(self.cleared()).map(|stage| match stage.kind {
            Kind::Duel | Kind::Battle | Kind::Skirmish | Kind::Camp => STAGE_POINTS,
            Kind::Elite => ELITE_POINTS,
            Kind::Boss => BOSS_POINTS,
        });
        let health = self.progress.memory.wins.iter().map(|win| win.percent);
        let victory = (self.phase() == Phase::Won).then_some(VICTORY_POINTS);
        let points: u32 = stages.chain(health).chain(victory).sum();
        points * (100 + TIER_BONUS * (self.course.tier() as u32 - 1)) / 100
    }

    pub fn met(&self) -> Met {
        let (stock, memory) = (&self.course.stock, &self.progress.memory);
        let fought =
            self.stages().take(self.route().len() - usize::from(self.phase() == Phase::Muster));
        let was_held = |name: &String| {
            memory.gains.iter().any(|gain| gain.name == *name)
                || self.party().relics.iter().any(|it| it.name == *name)
        };
        Met {
            bosses: fought.filter_map(Stage::boss).map(|boss| boss.name.clone()).collect(),
            events: memory.events.clone(),
            relics: stock.relics.iter().map(|it| it.name.clone()).filter(was_held).collect(),
            consumables: stock
                .consumables
                .iter()
                .map(|it| it.name.clone())
                .filter(was_held)
                .collect(),
        }
    }

    /// The builds of which two or more relics are held, each with their names. The largest is first.
    pub fn builds(&self) -> Vec<(&str, Vec<&str>)> {
        let mut builds: Vec<(&str, Vec<&str>)> = Vec::new();
        for relic in self.party().relics.iter().filter(|relic| !relic.build.is_empty()) {
            match builds.iter_mut().find(|(build, _)| *build == relic.build) {
                Some((_, names)) => names.push(&relic.name),
                None => builds.push((&relic.build, vec![&relic.name])),
            }
        }
        builds.retain(|(_, names)| names.len() > 1);
        builds.sort_by_key(|(_, names)| usize::MAX - names.len());
        builds
    }

    /// The win that left the least health, with its stage.
    pub fn closest_call(&self) -> Option<(Win, &Stage)> {
        let win = self.progress.memory.wins.iter().min_by_key(|win| win.percent)?;
        Some((*win, self.stages().nth(win.floor)?))
    }

    /// Rehearses the last battle that was won without each relic and recruit in turn. It is slow
    /// enough to belong on a worker.
    pub fn turning_point(&self) -> Option<TurningPoint<'_>> {
        let memory = &self.progress.memory;
        let mut won =
            memory.wins.iter().filter_map(|win| Some((win.floor, self.stages().nth(win.floor)?)));
        let (floor, stage) = won.rfind(|(_, stage)| !stage.kind.is_solo())?;
        let mut then = self.rested();
        memory
            .gains
            .iter()
            .filter(|gain| gain.floor >= floor)
            .for_each(|gain| then.forgo(&gain.name));
        let with = then.odds(stage);
        let trials = memory.gains.iter().filter(|gain| gain.floor < floor).filter_map(|gain| {
            let mut run = then.clone();
            run.forgo(&gain.name);
            (run.party() != then.party()).then(|| TurningPoint {
                gain,
                stage,
                without: run.odds(stage),
                with,
            })
        });
        let best =
            trials.min_by(|one, other| one.without.merit().total_cmp(&other.without.merit()));
        best.filter(|it| it.without.wins < with.wins)
    }

    /// Takes the relic or the member of that name away, unless it is the only member.
    fn forgo(&mut self, name: &str) {
        let party = &mut self.progress.party;
        party.relics.retain(|relic| relic.name != name);
        if let Some(place) = party.team.iter().position(|member| member.creature.name == name)
            && party.team.len() > 1
        {
            party.team.remove(place);
        }
    }

    pub(super) fn note_gain(&mut self, reward: &Reward) {
        let floor = self.route().len().saturating_sub(1);
        self.progress
            .memory
            .gains
            .extend(reward.name().map(|name| Gain { name: name.to_owned(), floor }));
    }
}
