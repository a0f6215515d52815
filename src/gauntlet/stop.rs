//! What lies between two stages: a camp, a shop or an event.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::course::MOST;
use super::{Consequence, Kind, Phase, Run};
use crate::battle::{DiceSeed, Stream};
use crate::content::file::is_default;

/// What follows a stage's reward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    Camp,
    Shop,
    Event,
}

/// How far the stop after the latest stage has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Visit {
    Camp,
    Shop {
        /// The places of the offers that have been bought.
        #[schemars(length(max = MOST))]
        sold: Vec<usize>,
        #[schemars(range(max = 1000))]
        rerolls: u32,
    },
    Event {
        /// Its place in the course's stock.
        event: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        aftermath: Option<Aftermath>,
    },
}

/// What came of an answer to an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Aftermath {
    #[schemars(length(max = super::event::MAX_TALE))]
    pub text: String,
    /// With all that was left to chance settled.
    #[schemars(length(max = MOST))]
    pub consequences: Vec<Consequence>,
}

impl Run {
    /// The stop at which the team is. In a run of format 1, a camp is a stage of its own.
    pub fn stop(&self) -> Option<Stop> {
        match self.progress.visit {
            Some(Visit::Camp) => Some(Stop::Camp),
            Some(Visit::Shop { .. }) => Some(Stop::Shop),
            Some(Visit::Event { .. }) => Some(Stop::Event),
            None if self.phase() == Phase::Map => None,
            None => self.stage().filter(|stage| stage.kind == Kind::Camp).map(|_| Stop::Camp),
        }
    }

    /// Goes from a stage to its stop, or from either to the map.
    pub(super) fn move_on(&mut self) {
        self.progress.offers.clear();
        let has_stopped = self.progress.visit.take().is_some();
        match self.stage().and_then(|stage| stage.stop).filter(|_| !has_stopped) {
            Some(Stop::Camp) => {
                self.progress.visit = Some(Visit::Camp);
                self.offer(&self.act().camp.clone(), self.stop_dice(0));
            }
            Some(Stop::Shop) => self.stock_shop(0),
            Some(Stop::Event) => self.meet_event(),
            None => self.go_to_map(),
        }
    }

    pub(super) fn go_to_map(&mut self) {
        let is_last = self.route().len() >= self.course.floors().count();
        self.progress.phase = if is_last { Phase::Won } else { Phase::Map };
    }

    /// The dice of the stop's draw with that number. Like a stage's, nothing rolls them again.
    pub(super) fn stop_dice(&self, number: u32) -> Stream {
        DiceSeed::nth(self.dice_seed().deal().word(), number.into()).deal()
    }
}
