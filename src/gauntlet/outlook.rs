//! The rehearsals that a player is shown before a choice.

use super::{Choice, Course, Kind, Odds, Phase, Preview, Run, Stage};

/// A floor and a lane.
type Place = (usize, usize);

/// What has been rehearsed so far. It holds until a choice settles something.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// With that lead, or else with the best.
    odds: Vec<((Place, Option<usize>), Odds)>,
    previews: Vec<((Phase, Choice), Preview)>,
}

/// How much of the map is rehearsed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// The next floor, and the act's boss.
    Near,
    Act,
}

enum Subject<'a> {
    Stage(&'a Stage, Option<usize>),
    Choice(Choice),
}

impl Outlook {
    /// The odds at a stage with that lead, or else with the best.
    pub fn odds(&self, run: &Run, stage: &Stage, lead: Option<usize>) -> Option<Odds> {
        let key = (run.place_of(stage), lead);
        self.odds.iter().find(|(known, _)| *known == key).map(|&(_, odds)| odds)
    }

    pub fn preview(&self, run: &Run, choice: Choice) -> Option<&Preview> {
        let key = (run.phase(), choice);
        self.previews.iter().find(|(known, _)| *known == key).map(|(_, preview)| preview)
    }

    /// Rehearses what is still missing, the most pressing first, for as long as `goes_on` says so.
    /// It is slow enough to belong on a worker.
    pub fn extend(&mut self, run: &Run, reach: Reach, goes_on: &dyn Fn(&Self) -> bool) {
        for subject in run.subjects(reach) {
            match subject {
                Subject::Stage(stage, lead) if self.odds(run, stage, lead).is_none() => {
                    let odds = lead.map_or_else(|| run.odds(stage), |it| run.odds_with(stage, it));
                    self.odds.push(((run.place_of(stage), lead), odds));
                }
                Subject::Choice(choice) if self.preview(run, choice).is_none() => {
                    let now = |stage: &Stage| self.odds(run, stage, None).unwrap_or_default();
                    let preview = run.preview(choice, &now);
                    self.previews.push(((run.phase(), choice), preview));
                }
                Subject::Stage(..) | Subject::Choice(_) => continue,
            }
            if !goes_on(self) {
                return;
            }
        }
    }
}

impl Run {
    /// The lanes of a floor that some path still leads to, from the map.
    pub fn lanes_in_reach(&self, floor: usize) -> Vec<usize> {
        let next = self.route().len();
        let lanes = self.open_lanes().filter(|_| floor >= next).collect();
        self.course.lanes_reached(next, lanes, floor)
    }

    /// The stages that some path still leads to, each with its floor.
    pub(super) fn stages_in_reach(&self) -> Vec<(usize, &Stage)> {
        let mut found = Vec::new();
        for (floor, stages) in self.course.floors().enumerate() {
            found.extend(self.lanes_in_reach(floor).iter().map(|&lane| (floor, &stages[lane])));
        }
        found
    }

    /// The stage of the boss that ends this act.
    pub fn boss_stage(&self) -> Option<&Stage> {
        self.act().floors.last()?.iter().find(|stage| stage.kind == Kind::Boss)
    }

    fn place_of(&self, stage: &Stage) -> Place {
        let lane_in = |stages: &[Stage]| stages.iter().position(|it| std::ptr::eq(it, stage));
        let mut floors = self.course.floors().enumerate();
        floors.find_map(|(floor, stages)| Some((floor, lane_in(stages)?))).unwrap_or_default()
    }

    fn subjects(&self, reach: Reach) -> Vec<Subject<'_>> {
        if let (Phase::Muster, Some(stage)) = (self.phase(), self.stage()) {
            return (0..self.party().team.len())
                .map(|it| Subject::Stage(stage, Some(it)))
                .collect();
        }
        let mut stages = Vec::new();
        if self.phase() == Phase::Map {
            let end = self.course.act_of(self.floor()).1 + self.act().floors.len();
            let end = if reach == Reach::Near { self.floor() + 1 } else { end };
            let ahead = self.stages_in_reach().into_iter();
            stages.extend(ahead.filter_map(|(floor, stage)| (floor < end).then_some(stage)));
            stages.extend(self.boss_stage());
            stages.retain(|stage| stage.kind != Kind::Camp);
        }
        // Wares that cannot be afforded are no choices, but they can be looked at.
        let is_offered = matches!(self.phase(), Phase::Spoils | Phase::Shop);
        let offers = (0..self.offers().len()).filter(|_| is_offered).map(Choice::Offer);
        let choices: Vec<_> =
            offers.chain(self.choices()).filter(|&choice| self.can_preview(choice)).collect();
        stages.extend(self.trial_stages().filter(|_| !choices.is_empty()).map(|(_, it)| it));
        let stages = stages.into_iter().map(|stage| Subject::Stage(stage, None));
        stages.chain(choices.into_iter().map(Subject::Choice)).collect()
    }
}

impl Course {
    /// Whether it has camps, shops and events between its stages, and so gold. One of format 1 has not.
    pub fn has_stops(&self) -> bool {
        self.floors().flatten().any(|stage| stage.stop.is_some())
    }

    /// The lanes of floor `to` that some path leads to from those `lanes` of floor `from`.
    pub fn lanes_reached(&self, from: usize, mut lanes: Vec<usize>, to: usize) -> Vec<usize> {
        for (stages, next) in self.floors().zip(self.floors().skip(1)).take(to).skip(from) {
            let is_reached = |&lane: &usize| lanes.iter().any(|&it| stages[it].leads_to(lane));
            lanes = (0..next.len()).filter(is_reached).collect();
        }
        lanes
    }
}
