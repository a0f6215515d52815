use super::{Blow, Consequence};
use crate::model::Factor;
use crate::record::ReasonKind;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Unaffordable,
    /// The played attack leaves too little energy for the attack that the better choice leads to.
    Starves(Blow),
    /// The better choice is a guard, which pays for that attack.
    Recharges(Blow),
    /// The played attack costs more, and deals little more for it.
    Dear,
    /// The better choice is a guard, whose energy is worth more than the played attack.
    Rests,
    /// The better attack is as likely to knock out, and costs less.
    Overkill,
    Knockout,
    /// Only an unlikely knockout forestalls that reply.
    LongShot(Blow),
    /// The better choice is likelier to bring a knockout within two turns.
    Finish,
    Inaccurate,
    Weaker,
    Resisted(Factor),
    /// The played attack does nothing to the foe, through its types or else this trait.
    Immune(Option<String>),
    Weakness(Factor),
    /// The played choice lets that reply knock out, and the better makes it less likely.
    Threatened(Blow),
    /// A guard's shield makes the knockout by that reply less likely.
    Unshielded(Blow),
    /// The mover's creature falls by the played turn itself.
    Falls,
    /// The better switch brings one that deals more than the one that stays, or takes less.
    Outmatched(Edge),
    /// The same, of two that come in.
    Newcomer(Edge),
    /// Only the better replacement moves before the foe.
    Slower,
    IdleSwitch,
    IdleGuard,
    /// The played attack deals no damage, and the better one does.
    IdleEffect,
    /// The played attack changes nothing.
    Futile,
    Forgoes(Consequence),
    Brings(Consequence),
}

/// Where one creature is ahead of another against the foe. Each pair has the worse one first.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub deals: Option<(Option<Blow>, Blow)>,
    pub takes: Option<(Blow, Option<Blow>)>,
}

impl Cause {
    pub fn kind(&self) -> ReasonKind {
        match self {
            Self::Unaffordable => ReasonKind::Unaffordable,
            Self::Starves(_) | Self::Dear => ReasonKind::LowEnergy,
            Self::Recharges(_) | Self::Rests | Self::Unshielded(_) => ReasonKind::MissedGuard,
            Self::Overkill => ReasonKind::Overkill,
            Self::Knockout => ReasonKind::MissedKnockout,
            Self::LongShot(_) => ReasonKind::MissedLongShot,
            Self::Finish => ReasonKind::SlowFinish,
            Self::Inaccurate => ReasonKind::Gamble,
            Self::Weaker => ReasonKind::WeakAttack,
            Self::Resisted(_) | Self::Immune(_) | Self::Weakness(_) => ReasonKind::WrongType,
            Self::Threatened(_) | Self::Falls => ReasonKind::IgnoredThreat,
            Self::Outmatched(_) => ReasonKind::BadMatchup,
            Self::Newcomer(_) | Self::Slower => ReasonKind::WrongNewcomer,
            Self::IdleSwitch => ReasonKind::NeedlessSwitch,
            Self::IdleGuard => ReasonKind::WastedGuard,
            Self::IdleEffect | Self::Futile => ReasonKind::WastedEffect,
            Self::Forgoes(_) => ReasonKind::MissedEffect,
            Self::Brings(_) => ReasonKind::Backfire,
        }
    }
}
