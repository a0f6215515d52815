use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Word;
use crate::model::limits::{MAX_AFFLICTION_TURNS, MAX_DRAIN, MAX_STAGE};
use crate::model::{Effect, EffectKind, Stat};

const ALWAYS: u32 = 100;

/// Something that a hit does beyond its damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Effect", deny_unknown_fields)]
pub struct EffectFile {
    #[serde(flatten)]
    kind: KindFile,
    /// On how many hits in a hundred it happens; on all of them if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = ALWAYS))]
    chance: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum KindFile {
    /// The user regains a per cent of its full health.
    Heal {
        #[schemars(range(max = 100))]
        percent: u32,
    },
    /// The user gains a shield of a per cent of its full health.
    Shield {
        #[schemars(range(max = 100))]
        percent: u32,
    },
    /// The user takes a per cent of the energy that the target has left.
    Drain {
        #[schemars(range(max = MAX_DRAIN))]
        percent: u32,
    },
    /// The target loses a per cent of its full health after each of its next turns.
    Afflict {
        #[schemars(range(max = 100))]
        percent: u32,
        #[schemars(range(min = 1, max = MAX_AFFLICTION_TURNS))]
        turns: u32,
    },
    /// On its next turn the target may guard or switch, but not attack.
    Stun,
    /// Raises a stat of the user.
    Raise {
        stat: Word<Stat>,
        #[schemars(range(min = 1, max = MAX_STAGE))]
        stages: u8,
    },
    /// Lowers a stat of the target.
    Lower {
        stat: Word<Stat>,
        #[schemars(range(min = 1, max = MAX_STAGE))]
        stages: u8,
    },
    /// The user loses a per cent of the damage dealt.
    Recoil {
        #[schemars(range(max = 100))]
        percent: u32,
    },
    /// The user regains a per cent of the health that the target lost.
    Leech {
        #[schemars(range(max = 100))]
        percent: u32,
    },
}

impl From<EffectFile> for Effect {
    fn from(file: EffectFile) -> Self {
        let kind = match file.kind {
            KindFile::Heal { percent } => EffectKind::Heal { percent },
            KindFile::Shield { percent } => EffectKind::Shield { percent },
            KindFile::Drain { percent } => EffectKind::Drain { percent },
            KindFile::Afflict { percent, turns } => EffectKind::Afflict { percent, turns },
            KindFile::Stun => EffectKind::Stun,
            KindFile::Raise { stat, stages } => EffectKind::Raise { stat: stat.0, stages },
            KindFile::Lower { stat, stages } => EffectKind::Lower { stat: stat.0, stages },
            KindFile::Recoil { percent } => EffectKind::Recoil { percent },
            KindFile::Leech { percent } => EffectKind::Leech { percent },
        };
        Self::new(kind, file.chance.unwrap_or(ALWAYS))
    }
}

impl From<&Effect> for EffectFile {
    fn from(effect: &Effect) -> Self {
        let kind = match effect.kind {
            EffectKind::Heal { percent } => KindFile::Heal { percent },
            EffectKind::Shield { percent } => KindFile::Shield { percent },
            EffectKind::Drain { percent } => KindFile::Drain { percent },
            EffectKind::Afflict { percent, turns } => KindFile::Afflict { percent, turns },
            EffectKind::Stun => KindFile::Stun,
            EffectKind::Raise { stat, stages } => KindFile::Raise { stat: Word(stat), stages },
            EffectKind::Lower { stat, stages } => KindFile::Lower { stat: Word(stat), stages },
            EffectKind::Recoil { percent } => KindFile::Recoil { percent },
            EffectKind::Leech { percent } => KindFile::Leech { percent },
        };
        Self { kind, chance: (effect.chance != ALWAYS).then_some(effect.chance) }
    }
}
