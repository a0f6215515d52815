//! What the first run teaches.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Kind, Phase, Run};
use crate::content::file::MAX_BLURB;

/// Under this share of its health, a team is told about wounds.
const WOUNDED: f64 = 0.75;

/// A line that is shown once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Hint {
    when: Moment,
    #[schemars(length(max = MAX_BLURB))]
    text: String,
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

impl Run {
    /// The hint for the choice at hand, if one is left.
    pub fn hint(&self) -> Option<&str> {
        self.due_hint().map(|place| self.progress.hints[place].text.as_str())
    }

    pub(super) fn due_hint(&self) -> Option<usize> {
        let kind = self.stage().map(|stage| stage.kind);
        let is_due = |moment| match self.phase() {
            Phase::Starter => moment == Moment::Starter,
            Phase::Map => {
                moment == Moment::Map
                    || moment == Moment::Wounded && self.party().fitness() < WOUNDED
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
        };
        self.progress.hints.iter().position(|hint| is_due(hint.when))
    }
}
