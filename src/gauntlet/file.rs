//! A run as a file, and the checks that make a file a run again.

use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::checked::AsWritten;
use super::run::Progress;
use super::{Course, Kind, Phase, Reward, Run, Stage, Stop};
use crate::content::{self, Catalogue, InvalidFile, Place, Problems, Shape};
use crate::game::{Fight, Occasion};
use crate::model::Side;
use crate::record::{FightFile, REMEDY, Record, read_seed};

/// Format 2 adds mechanics, statuses, the cap on a blow, and all that lies between stages.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize, JsonSchema)]
struct RunFile {
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
    /// Text, because many programs round a JSON number above 2^53.
    #[schemars(length(min = 1, max = 20))]
    seed: String,
    progress: Box<Progress>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fight: Option<FightFile>,
    course: Course,
}

impl Run {
    /// The text of its file.
    pub fn to_json(&self) -> String {
        let record = self.fight.clone().map(|fight| Record::new(fight, Catalogue::builtin()));
        let file = RunFile {
            format: FORMAT,
            seed: self.seed.to_string(),
            progress: self.progress.clone(),
            fight: record.as_ref().map(FightFile::from),
            course: self.course().clone(),
        };
        serde_json::to_string(&file).expect("the file's types have only text as keys") + "\n"
    }

    /// Reads and checks a file.
    pub fn read(bytes: &[u8]) -> Result<Self, InvalidFile> {
        let mut run = None;
        static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<RunFile>);
        content::read_shaped(bytes, FORMAT, &SHAPE, |file: &AsWritten<RunFile>, problems| {
            file.check_mechanics(&file.contents.course.rules, problems);
            run = file.contents.rebuild(problems);
        })?;
        run.ok_or_else(|| InvalidFile::of_file("the run cannot be rebuilt", REMEDY))
    }

    /// The field at fault and what is wrong with it, if the parts of the run do not fit together.
    fn fault(&self) -> Option<(&'static str, &'static str)> {
        let floors: Vec<_> = self.course.floors().collect();
        let next_lanes = |floor: usize| floors.get(floor + 1).map_or(0, |next| next.len());
        let mut stages =
            (0..).zip(&floors).flat_map(|(at, floor)| floor.iter().map(move |it| (at, it)));
        let is_on_map = self.route().len() <= floors.len()
            && self.route().iter().zip(&floors).all(|(&lane, floor)| lane < floor.len());
        if !stages.all(|(floor, stage)| is_complete(stage, next_lanes(floor))) {
            Some(("course", "a stage lacks its foes, or leads off the map"))
        } else if !is_on_map {
            Some(("progress", "the route leaves the map"))
        } else if self.party().team.iter().any(|member| member.health > member.creature.health) {
            Some(("progress", "a creature has more than its full health"))
        } else if !self.is_in_phase() {
            Some((
                "progress",
                "the phase does not fit the route, the team, the offers or the fight",
            ))
        } else {
            None
        }
    }

    fn is_in_phase(&self) -> bool {
        let (size, offers) = (self.party().team.len(), self.offers());
        let at_a_fight = self.stage().is_some_and(|stage| stage.kind != Kind::Camp);
        match self.phase() {
            Phase::Starter => self.route().is_empty(),
            _ if size == 0 => false,
            Phase::Map | Phase::Muster | Phase::Fight { .. } if self.progress.visit.is_some() => {
                false
            }
            Phase::Map => self.open_lanes().next().is_some(),
            Phase::Muster | Phase::Lost => at_a_fight,
            Phase::Fight { lead } => {
                at_a_fight && lead < size && self.fight().is_some_and(belongs_to_a_run)
            }
            _ if self.route().is_empty() => false,
            Phase::Spoils => true,
            Phase::Shop => self.stop() == Some(Stop::Shop),
            Phase::Event => self.event().is_some(),
            Phase::Aftermath => self.event().and(self.aftermath()).is_some(),
            Phase::Assign { offer } => offer < offers.len(),
            Phase::Discard { offer } => {
                offer < offers.len() && !self.party().consumables.is_empty()
            }
            Phase::Forget { offer, member } => {
                member < size && matches!(offers.get(offer), Some(Reward::Attack { .. }))
            }
            Phase::Won => self.route().len() == self.course.floors().count(),
        }
    }
}

impl RunFile {
    fn rebuild(&self, problems: &mut Problems) -> Option<Run> {
        let seed = read_seed(&self.seed)
            .map_err(|cause| problems.add(Place::top("seed"), cause, REMEDY))
            .ok()?;
        let fight = match &self.fight {
            Some(file) => Some(file.rebuild(&Place::top("fight"), problems)?.fight),
            None => None,
        };
        let (course, progress) = (Arc::new(self.course.clone()), self.progress.clone());
        let run = Run { seed, course, progress, fight };
        let Some((field, cause)) = run.fault() else { return Some(run) };
        problems.add(Place::top(field), cause, REMEDY);
        None
    }
}

fn is_complete(stage: &Stage, next_lanes: usize) -> bool {
    let has_foes = match stage.kind {
        Kind::Camp => true,
        Kind::Skirmish => stage.horde.is_some(),
        Kind::Duel | Kind::Battle | Kind::Elite | Kind::Boss => {
            stage.horde.is_none() && !stage.foes.is_empty()
        }
    };
    has_foes && stage.exits.iter().all(|&lane| lane < next_lanes)
}

fn belongs_to_a_run(fight: &Fight) -> bool {
    fight.occasion() == Occasion::Run && fight.viewpoint() == Side::First
}
