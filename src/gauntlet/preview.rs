//! What a reward, a purchase or a sale would change for this team.

use super::{Choice, ComputerPlayer, Kind, Odds, Run, Stage};
use crate::ai::Level;

/// A stage ahead, as it would go now and after a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial<'a> {
    pub stage: &'a Stage,
    /// Its floor, from 0.
    pub floor: usize,
    pub before: Odds,
    pub after: Odds,
}

impl Run {
    /// The stages that a choice is tried on, each with its floor: the nearest battle or duel, the
    /// next boss, and the nearest skirmish.
    pub(super) fn trial_stages(&self) -> impl Iterator<Item = (usize, &Stage)> {
        let ahead = self.course.floors().enumerate().skip(self.route().len());
        let reachable = |(floor, lane): (usize, usize)| {
            floor > self.route().len() || self.open_lanes().any(|it| it == lane)
        };
        let stages: Vec<_> = ahead
            .flat_map(|(floor, stages)| {
                stages.iter().enumerate().map(move |(lane, stage)| (floor, lane, stage))
            })
            .filter(|&(floor, lane, _)| reachable((floor, lane)))
            .map(|(floor, _, stage)| (floor, stage))
            .collect();
        let kinds: [&[Kind]; 3] =
            [&[Kind::Battle, Kind::Elite, Kind::Duel], &[Kind::Boss], &[Kind::Skirmish]];
        kinds.into_iter().filter_map(move |kinds| {
            stages.iter().copied().find(|(_, stage)| kinds.contains(&stage.kind))
        })
    }

    /// The run after a choice and those that it asks for, such as who learns an attack, made as
    /// `tactician` would. Not for an answer or a reroll, as it would show the dice.
    pub fn after(&self, choice: Choice) -> Option<Self> {
        let mut after = self.clone();
        if let Choice::Offer(offer) = choice {
            // What cannot be afforded can still be looked at.
            after.progress.party.gold =
                self.party().gold.max(self.price(self.offers().get(offer)?));
        }
        after.choose(choice).ok()?;
        while after.can_go_back() {
            after.choose(ComputerPlayer(Level::Tactician).choose(&after)?).ok()?;
        }
        Some(after)
    }

    /// Rehearses the stages ahead as the team is, and as it would be after each of the choices.
    /// It is slow enough to belong on a worker.
    pub fn preview(&self, choices: &[Choice]) -> Vec<Vec<Trial<'_>>> {
        let stages: Vec<_> =
            self.trial_stages().map(|(floor, stage)| (floor, stage, self.odds(stage))).collect();
        let trials = |after: Self| {
            let trial =
                |&(floor, stage, before)| Trial { stage, floor, before, after: after.odds(stage) };
            stages.iter().map(trial).collect()
        };
        choices.iter().map(|&choice| self.after(choice).map(trials).unwrap_or_default()).collect()
    }
}
