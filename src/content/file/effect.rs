use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Word;
use super::mechanic::status_id;
use crate::model::limits::{MAX_AFFLICTION_TURNS, MAX_DRAIN, MAX_SCALE, MAX_STAGE};
use crate::model::{Effect, EffectKind, Quantity, Reach, SpecialRule, Stat, StatusId};

const ALWAYS: u32 = 100;

/// Something that an attack or a mechanic does. A mechanic's owner is its user, and the foe its target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Effect", deny_unknown_fields)]
pub struct EffectFile {
    #[serde(flatten)]
    kind: KindFile,
    /// On how many hits in a hundred it happens; on all of them if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = ALWAYS))]
    chance: Option<u32>,
    /// Whom it acts on, if not the one that its kind says.
    #[serde(skip_serializing_if = "Option::is_none")]
    on: Option<Subject>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Subject {
    #[serde(rename = "self")]
    User,
    Foe,
    Allies,
    Neighbours,
    MostHurtAlly,
    FoeNeighbours,
}

const REACHES: [(Subject, Reach); 4] = [
    (Subject::Allies, Reach::Allies),
    (Subject::Neighbours, Reach::Neighbours),
    (Subject::MostHurtAlly, Reach::MostHurtAlly),
    (Subject::FoeNeighbours, Reach::FoeNeighbours),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    /// The target loses a per cent of its full health, through any shield.
    Hurt {
        #[schemars(range(max = 100))]
        percent: u32,
    },
    /// In a skirmish: the target takes a per cent of the damage of the user's weapon.
    Strike {
        #[schemars(range(max = MAX_SCALE))]
        percent: u32,
    },
    /// The user regains a per cent of its full energy.
    Energise {
        #[schemars(range(max = 100))]
        percent: u32,
    },
    /// The target, or its side, gains a status.
    Inflict {
        #[schemars(length(min = 1, max = StatusId::LONGEST))]
        status: String,
    },
    /// The user, its side or the field gains a status.
    Gain {
        #[schemars(length(min = 1, max = StatusId::LONGEST))]
        status: String,
    },
    /// Ends a status for the user; if none is named, every harmful one of its own.
    Cure {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(length(min = 1, max = StatusId::LONGEST))]
        status: Option<String>,
    },
    /// Ends the harmful statuses of the user's side, and that of the field.
    Sweep,
    /// The target loses its raised stages.
    Reset,
    /// The target loses its item.
    Disarm,
    /// After the attack under way, the user makes way for a creature of its bench, at no cost.
    Switch,
    /// The user takes the next turn too, unless this one is already an extra turn.
    Priority,
    /// Standing: multiplies a number.
    Scale {
        what: Word<Quantity>,
        #[schemars(range(max = MAX_SCALE))]
        percent: u32,
    },
    /// Standing: adds to a number, before it is multiplied.
    Add {
        what: Word<Quantity>,
        #[schemars(range(max = 100))]
        points: u32,
    },
    /// Standing: makes an exception to the rules.
    Rule { rule: Word<SpecialRule> },
    /// Standing: the user cannot gain a status; if none is named, any harmful one of its own.
    Resist {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(length(min = 1, max = StatusId::LONGEST))]
        status: Option<String>,
    },
}

impl EffectFile {
    /// The id of the status that it names, as it is written.
    pub(super) fn status(&self) -> Option<&str> {
        if let KindFile::Inflict { status } | KindFile::Gain { status } = &self.kind {
            Some(status)
        } else if let KindFile::Cure { status } | KindFile::Resist { status } = &self.kind {
            status.as_deref()
        } else {
            None
        }
    }

    /// Whether format 1 can hold it.
    pub(super) fn fits_format_1(&self) -> bool {
        use KindFile::*;
        self.on.is_none()
            && matches!(
                self.kind,
                Heal { .. }
                    | Shield { .. }
                    | Drain { .. }
                    | Afflict { .. }
                    | Stun
                    | Raise { .. }
                    | Lower { .. }
                    | Recoil { .. }
                    | Leech { .. }
            )
    }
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
            KindFile::Hurt { percent } => EffectKind::Hurt { percent },
            KindFile::Strike { percent } => EffectKind::Strike { percent },
            KindFile::Energise { percent } => EffectKind::Energise { percent },
            KindFile::Inflict { status } => EffectKind::Inflict { status: status_id(&status) },
            KindFile::Gain { status } => EffectKind::Gain { status: status_id(&status) },
            KindFile::Cure { status } => {
                EffectKind::Cure { status: status.as_deref().map(status_id) }
            }
            KindFile::Sweep => EffectKind::Sweep,
            KindFile::Reset => EffectKind::Reset,
            KindFile::Disarm => EffectKind::Disarm,
            KindFile::Switch => EffectKind::Switch,
            KindFile::Priority => EffectKind::Priority,
            KindFile::Scale { what, percent } => EffectKind::Scale { what: what.0, percent },
            KindFile::Add { what, points } => EffectKind::Add { what: what.0, points },
            KindFile::Rule { rule } => EffectKind::Rule { rule: rule.0 },
            KindFile::Resist { status } => {
                EffectKind::Resist { status: status.as_deref().map(status_id) }
            }
        };
        let reversed =
            file.on == Some(if kind.is_hostile() { Subject::User } else { Subject::Foe });
        let reach = REACHES.into_iter().find(|&(on, _)| file.on == Some(on)).map(|(_, it)| it);
        Self { kind, chance: file.chance.unwrap_or(ALWAYS), reversed, reach }
    }
}

impl From<&Effect> for EffectFile {
    fn from(effect: &Effect) -> Self {
        let text = |id: StatusId| id.as_str().to_owned();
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
            EffectKind::Hurt { percent } => KindFile::Hurt { percent },
            EffectKind::Strike { percent } => KindFile::Strike { percent },
            EffectKind::Energise { percent } => KindFile::Energise { percent },
            EffectKind::Inflict { status } => KindFile::Inflict { status: text(status) },
            EffectKind::Gain { status } => KindFile::Gain { status: text(status) },
            EffectKind::Cure { status } => KindFile::Cure { status: status.map(text) },
            EffectKind::Sweep => KindFile::Sweep,
            EffectKind::Reset => KindFile::Reset,
            EffectKind::Disarm => KindFile::Disarm,
            EffectKind::Switch => KindFile::Switch,
            EffectKind::Priority => KindFile::Priority,
            EffectKind::Scale { what, percent } => KindFile::Scale { what: Word(what), percent },
            EffectKind::Add { what, points } => KindFile::Add { what: Word(what), points },
            EffectKind::Rule { rule } => KindFile::Rule { rule: Word(rule) },
            EffectKind::Resist { status } => KindFile::Resist { status: status.map(text) },
        };
        let subject = if effect.is_hostile() { Subject::Foe } else { Subject::User };
        let reach = REACHES.into_iter().find(|&(_, it)| effect.reach == Some(it));
        let on = reach.map(|(on, _)| on).or(effect.reversed.then_some(subject));
        Self { kind, chance: (effect.chance != ALWAYS).then_some(effect.chance), on }
    }
}
