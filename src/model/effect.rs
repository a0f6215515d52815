use super::limits::{
    MAX_AFFLICTION_TURNS, MAX_DRAIN, MAX_SCALE, MAX_STAGE, OutOfRange, PERCENT, check,
};
use super::{StatusId, words};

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

words! {
    /// A number of the rules that standing effects change for their owner.
    Quantity {
        /// The damage that it deals, in per cent.
        Damage = "damage",
        /// The damage that it takes from hits, in per cent.
        DamageTaken = "damage-taken",
        /// Its attacks' chance to hit.
        Accuracy = "accuracy",
        /// Its hits' chance to be critical.
        Critical = "critical",
        /// Its speed.
        Speed = "speed",
        /// The energy that it regains while the foe moves.
        Regain = "regain",
        /// The health that it regains, in per cent.
        Healing = "healing",
        /// The shield that its guard gives, in per cent of full health.
        GuardShield = "guard-shield",
    }
}

words! {
    /// An exception to the rules that a standing effect makes for its owner.
    SpecialRule {
        /// It cannot attack.
        NoAttacks = "no-attacks",
        /// It cannot use a heavy attack.
        NoHeavyAttacks = "no-heavy-attacks",
        /// It cannot be switched out, except by an effect.
        NoSwitching = "no-switching",
        /// Attacks do nothing to it.
        Immune = "immune",
        /// A hit leaves it at least one point of health.
        Endures = "endures",
        /// The foe cannot lower its stats.
        Steadfast = "steadfast",
        /// It loses no health to effects, such as recoil, traps and poison.
        Sheltered = "sheltered",
        /// Harmful statuses of its side pass it by as it comes in.
        AvoidsTraps = "avoids-traps",
        /// Its hits pass through shields.
        Pierces = "pierces",
        /// Stages change neither the damage that it deals nor that which it takes.
        IgnoresStages = "ignores-stages",
    }
}

words! {
    /// The enemies that an effect acts on in a skirmish, in place of its user or its target.
    Reach {
        /// All of them but its user.
        Allies = "allies",
        /// Those whose numbers are next to its user's.
        Neighbours = "neighbours",
        /// The one that lacks the most health, other than its user.
        MostHurtAlly = "most-hurt-ally",
        /// Those whose numbers are next to that of the hero's target.
        FoeNeighbours = "foe-neighbours",
    }
}

/// Something that an attack or a [`Mechanic`](super::Mechanic) does. Arena rules and skirmishes only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// What happens.
    pub kind: EffectKind,
    /// On how many hits in a hundred it happens.
    pub chance: u32,
    /// Whether the user and the target change places, so that a user can lower its own stat.
    pub reversed: bool,
    /// Whom it acts on instead. Skirmishes only.
    pub reach: Option<Reach>,
}

/// What an [`Effect`] does. A mechanic's owner is its user, and the foe its target.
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
    /// The target loses `percent` of its full health, through any shield. That knocks out only the
    /// owner of a mechanic, at the end of its own turn.
    Hurt { percent: u32 },
    /// The user regains `percent` of its full energy.
    Energise { percent: u32 },
    /// The target, or its side, gains the status.
    Inflict { status: StatusId },
    /// The user, its side or the field gains the status.
    Gain { status: StatusId },
    /// Ends that status for the user; with `None`, every harmful one of its own.
    Cure { status: Option<StatusId> },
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
    Scale { what: Quantity, percent: u32 },
    /// Standing: adds to a number, before it is multiplied.
    Add { what: Quantity, points: u32 },
    /// Standing: makes an exception to the rules.
    Rule { rule: SpecialRule },
    /// Standing: the user cannot gain that status; with `None`, any harmful one of its own.
    Resist { status: Option<StatusId> },
    /// The target takes `percent` of the damage of the user's weapon. Skirmishes only.
    Strike { percent: u32 },
}

impl Effect {
    /// An effect that happens on `chance` hits in a hundred.
    pub const fn new(kind: EffectKind, chance: u32) -> Self {
        Self { kind, chance, reversed: false, reach: None }
    }

    /// Whether it acts on the target, whose types can then make it immune.
    #[inline]
    pub const fn is_hostile(self) -> bool {
        self.kind.is_hostile() != self.reversed
    }

    pub(super) fn check(self) -> Result<(), OutOfRange> {
        use EffectKind::*;
        check("an effect's chance", self.chance, PERCENT)?;
        match self.kind {
            Heal { percent }
            | Shield { percent }
            | Recoil { percent }
            | Leech { percent }
            | Hurt { percent }
            | Energise { percent }
            | Add { points: percent, .. } => check("an effect's percent", percent, PERCENT),
            Scale { percent, .. } => check("a scale's percent", percent, 0..=MAX_SCALE),
            Strike { percent } => check("a strike's percent", percent, 0..=MAX_SCALE),
            Drain { percent } => check("a drain's percent", percent, 0..=MAX_DRAIN),
            Afflict { percent, turns } => {
                check("an effect's percent", percent, PERCENT)?;
                check("an effect's turns", turns, 1..=MAX_AFFLICTION_TURNS)
            }
            Raise { stages, .. } | Lower { stages, .. } => {
                check("an effect's stages", stages.into(), 1..=MAX_STAGE.unsigned_abs().into())
            }
            Stun
            | Inflict { .. }
            | Gain { .. }
            | Cure { .. }
            | Sweep
            | Reset
            | Disarm
            | Switch
            | Priority
            | Rule { .. }
            | Resist { .. } => Ok(()),
        }
    }
}

impl EffectKind {
    /// Whether it acts on the target, whose types can then make it immune.
    #[inline]
    pub const fn is_hostile(self) -> bool {
        use EffectKind::*;
        matches!(
            self,
            Drain { .. }
                | Afflict { .. }
                | Stun
                | Lower { .. }
                | Hurt { .. }
                | Strike { .. }
                | Inflict { .. }
                | Reset
                | Disarm
        )
    }

    /// Whether it holds all the time under [`Trigger::Always`](super::Trigger::Always), rather than happens.
    pub const fn is_standing(self) -> bool {
        matches!(
            self,
            Self::Scale { .. } | Self::Add { .. } | Self::Rule { .. } | Self::Resist { .. }
        )
    }

    /// The status that it names, if any.
    pub(crate) const fn status(self) -> Option<StatusId> {
        use EffectKind::*;
        match self {
            Inflict { status } | Gain { status } => Some(status),
            Cure { status } | Resist { status } => status,
            Stun => Some(StatusId::STUN),
            Heal { .. }
            | Shield { .. }
            | Drain { .. }
            | Afflict { .. }
            | Raise { .. }
            | Lower { .. }
            | Recoil { .. }
            | Leech { .. }
            | Hurt { .. }
            | Strike { .. }
            | Energise { .. }
            | Sweep
            | Reset
            | Disarm
            | Switch
            | Priority
            | Scale { .. }
            | Add { .. }
            | Rule { .. } => None,
        }
    }
}
