//! What the first run teaches.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Kind, Party, Phase};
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
}

impl Hint {
    /// Whether it is about the choice at hand. `kind` is that of the stage that was entered last.
    pub fn is_due(&self, phase: Phase, kind: Option<Kind>, party: &Party) -> bool {
        let moment = self.when;
        match phase {
            Phase::Starter => moment == Moment::Starter,
            Phase::Map => {
                moment == Moment::Map || moment == Moment::Wounded && party.fitness() < WOUNDED
            }
            Phase::Muster if kind == Some(Kind::Duel) => moment == Moment::Duellist,
            Phase::Muster if kind == Some(Kind::Skirmish) => moment == Moment::Hero,
            Phase::Muster => moment == Moment::Lead,
            Phase::Spoils if kind == Some(Kind::Camp) => moment == Moment::Camp,
            Phase::Spoils => moment == Moment::Spoils,
            Phase::Fight { .. }
            | Phase::Assign { .. }
            | Phase::Forget { .. }
            | Phase::Won
            | Phase::Lost => false,
        }
    }
}
