//! What the first run teaches.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Kind, Phase, Run, Stop};
use crate::content::file::MAX_BLURB;

/// Under this share of its health, a team is told about wounds.
const WOUNDED: f64 = 0.75;

/// A line that is shown once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Hint {
    when: Moment,
    #[schemars(length(max = MAX_BLURB))]
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Moment {
    Starter,
    Map,
    Wounded,
    Duellist,
    Hero,
    Lead,
    Spoils,
    Camp,
    Shop,
    Event,
    /// On the map, with a consumable in hand.
    Supplied,
}

impl Hint {
    /// Whether it is about the choice at hand.
    pub fn is_due(&self, run: &Run) -> bool {
        let (moment, party, kind) = (self.when, run.party(), run.stage().map(|stage| stage.kind));
        match run.phase() {
            Phase::Starter => moment == Moment::Starter,
            Phase::Map => {
                moment == Moment::Map
                    || moment == Moment::Wounded && party.fitness() < WOUNDED
                    || moment == Moment::Supplied && !party.consumables.is_empty()
            }
            Phase::Muster if kind == Some(Kind::Duel) => moment == Moment::Duellist,
            Phase::Muster if kind == Some(Kind::Skirmish) => moment == Moment::Hero,
            Phase::Muster => moment == Moment::Lead,
            Phase::Spoils if run.stop() == Some(Stop::Camp) => moment == Moment::Camp,
            Phase::Shop => moment == Moment::Shop,
            Phase::Event => moment == Moment::Event,
            Phase::Spoils => moment == Moment::Spoils,
            Phase::Fight { .. }
            | Phase::Assign { .. }
            | Phase::Forget { .. }
            | Phase::Discard { .. }
            | Phase::Aftermath
            | Phase::Won
            | Phase::Lost => false,
        }
    }
}
