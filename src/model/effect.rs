use super::limits::{MAX_AFFLICTION_TURNS, MAX_DRAIN, MAX_STAGE, OutOfRange, PERCENT, check};

/// A stat that effects raise or lower in stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stat {
    /// Scales the damage dealt.
    Attack,
    /// Scales the damage taken.
    Defence,
    /// Decides who moves first after a knockout.
    Speed,
}

impl Stat {
    /// Every stat.
    pub const ALL: &[Self] = &[Self::Attack, Self::Defence, Self::Speed];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Defence => "defence",
            Self::Speed => "speed",
        }
    }
}

/// Something that an attack may do when it hits, beyond its damage. Arena rules only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// What happens.
    pub kind: EffectKind,
    /// On how many hits in a hundred it happens.
    pub chance: u32,
}

/// What an [`Effect`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum EffectKind {
    /// The user regains `percent` of its full health.
    Heal { percent: u32 },
    /// The user gains a shield of `percent` of its full health.
    Shield { percent: u32 },
    /// The user takes `percent` of the energy that the target has left.
    Drain { percent: u32 },
    /// The target loses `percent` of its full health after each of its next `turns` turns.
    Afflict { percent: u32, turns: u32 },
    /// On its next turn the target may guard or switch, but not attack.
    Stun,
    /// Raises a stat of the user.
    Raise { stat: Stat, stages: u8 },
    /// Lowers a stat of the target.
    Lower { stat: Stat, stages: u8 },
    /// The user loses `percent` of the damage dealt, but never its last point of health.
    Recoil { percent: u32 },
    /// The user regains `percent` of the health that the target lost.
    Leech { percent: u32 },
}

impl Effect {
    /// An effect that happens on `chance` hits in a hundred.
    pub const fn new(kind: EffectKind, chance: u32) -> Self {
        Self { kind, chance }
    }

    pub(super) fn check(self) -> Result<(), OutOfRange> {
        use EffectKind::*;
        check("an effect's chance", self.chance, PERCENT)?;
        match self.kind {
            Heal { percent } | Shield { percent } | Recoil { percent } | Leech { percent } => {
                check("an effect's percent", percent, PERCENT)
            }
            Drain { percent } => check("a drain's percent", percent, 0..=MAX_DRAIN),
            Afflict { percent, turns } => {
                check("an effect's percent", percent, PERCENT)?;
                check("an effect's turns", turns, 1..=MAX_AFFLICTION_TURNS)
            }
            Raise { stages, .. } | Lower { stages, .. } => {
                check("an effect's stages", stages.into(), 1..=MAX_STAGE.unsigned_abs().into())
            }
            Stun => Ok(()),
        }
    }
}

impl EffectKind {
    /// Whether it acts on the target, whose types can then make it immune.
    pub const fn is_hostile(self) -> bool {
        matches!(self, Self::Drain { .. } | Self::Afflict { .. } | Self::Stun | Self::Lower { .. })
    }
}
