//! What reviews have found in the player's latest fights, kept because reviewing is slow.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::content;
use crate::host::{Found, WriteError};
use crate::record::{Findings, ReasonKind, Slip, lay_out};

const FORMAT: u32 = 1;
const LARGEST_FILE: usize = 1 << 20;
/// The file holds chances as whole parts of this.
const WHOLE: u32 = 10_000;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct FindingsFile {
    #[schemars(range(min = 1))]
    format: u32,
    fights: Vec<FightFindings>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct FightFindings {
    replay: String,
    size: u64,
    #[schemars(range(max = WHOLE))]
    accuracy: Option<u32>,
    #[schemars(length(max = Findings::MOST_SLIPS))]
    slips: Vec<SlipFile>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct SlipFile {
    step: u32,
    #[schemars(range(max = WHOLE))]
    loss: u32,
    kind: String,
}

impl FindingsFile {
    pub fn of(&self, replay: &Found) -> Option<Findings> {
        let fight = self.fights.iter().find(|fight| fight.is_of(replay))?;
        let chance = |parts| f64::from(parts) / f64::from(WHOLE);
        let slip = |it: &SlipFile| {
            let kind = ReasonKind::from_name(&it.kind).unwrap_or(ReasonKind::Other);
            Slip::new(it.step as usize, chance(it.loss), kind)
        };
        let slips = fight.slips.iter().filter_map(slip).collect();
        Some(Findings { accuracy: fight.accuracy.map(chance), slips })
    }
}

impl FightFindings {
    fn new(replay: &Found, findings: &Findings) -> Self {
        // Upwards, so that a loss just over a grade's threshold keeps its grade.
        let parts = |chance: f64| ((chance * f64::from(WHOLE)).ceil() as u32).min(WHOLE);
        let slip = |it: &Slip| SlipFile {
            step: it.step as u32,
            loss: parts(it.loss),
            kind: it.kind.name().to_owned(),
        };
        Self {
            replay: name_of(replay),
            size: replay.size,
            accuracy: findings.accuracy.map(parts),
            slips: findings.slips.iter().map(slip).collect(),
        }
    }

    fn is_of(&self, replay: &Found) -> bool {
        self.size == replay.size && self.replay == name_of(replay)
    }
}

/// A stored file may hold no control character, though a file's name may.
fn name_of(replay: &Found) -> String {
    crate::text::printable(&replay.name())
}

impl Store {
    pub fn findings(&self) -> Result<FindingsFile, String> {
        let parse = |text: &str| content::read(text.as_bytes(), FORMAT);
        Ok(self.load(&self.findings_file(), LARGEST_FILE, parse)?.unwrap_or_default())
    }

    /// Adds a replay's findings, by [`Store::update`], and drops all but those of the `others`.
    pub fn keep_findings(
        &self,
        replay: &Found,
        findings: &Findings,
        others: &[Found],
    ) -> Result<Option<PathBuf>, WriteError> {
        self.update(&self.findings_file(), Self::findings, |FindingsFile { mut fights, .. }| {
            fights.retain(|it| !it.is_of(replay) && others.iter().any(|other| it.is_of(other)));
            fights.push(FightFindings::new(replay, findings));
            lay_out(&FindingsFile { format: FORMAT, fights })
        })
    }

    fn findings_file(&self) -> PathBuf {
        self.folders.data("findings.json")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Grade;

    #[test]
    fn the_stored_file_of_format_1_opens() {
        let store = Store::in_memory();
        let stored = include_str!("../../../tests/data/formats/findings-1.json");
        store.write(&store.findings_file(), stored).unwrap();
        let of = |size| {
            let modified = std::time::UNIX_EPOCH;
            store.findings().unwrap().of(&Found { path: "replays/a.json".into(), size, modified })
        };
        let Findings { accuracy, slips } = of(2183).unwrap();
        assert_eq!((accuracy, slips.len()), (Some(0.6214), 2));
        let kind = ReasonKind::MissedKnockout;
        assert_eq!(slips[0], Slip { step: 16, grade: Grade::Blunder, loss: 0.6503, kind });
        assert_eq!(of(2184), None);
    }
}
