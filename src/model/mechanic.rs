//! The one vocabulary of abilities, items, statuses, perks, relics and tricks: when, if, and what.

use super::limits::{MAX_CONDITIONS, MAX_EFFECTS, MAX_MECHANICS, OutOfRange, check_count};
use super::{Effect, StatusId, Type, words};

/// One rule in data. Its owner is the creature that has it, and the foe is the one that it faces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mechanic {
    /// When it acts.
    pub when: Trigger,
    /// It acts only if all of these hold.
    pub conditions: Vec<Condition>,
    /// It does not act if any of these holds.
    pub exceptions: Vec<Condition>,
    /// What it does, in order.
    pub effects: Vec<Effect>,
    /// Whether acting uses up its trait, or ends its status.
    pub once: bool,
}

words! {
    /// When a mechanic acts.
    Trigger {
        /// All the time. It takes the [standing](super::EffectKind::is_standing) effects alone.
        Always = "always",
        /// Its owner has come in.
        Enters = "enters",
        /// Its owner is about to be switched out.
        Leaves = "leaves",
        /// Its owner's attack has dealt damage.
        Hits = "hits",
        /// Its owner's attack has missed.
        Misses = "misses",
        /// Its owner's attack has knocked the foe out.
        KnocksOut = "knocks-out",
        /// An attack has dealt its owner damage.
        Struck = "struck",
        /// Its owner was immune to an attack.
        Immune = "immune",
        /// An attack has knocked its owner out.
        Falls = "falls",
        /// Its owner has guarded.
        Guards = "guards",
        /// Its owner has gained a harmful status.
        Afflicted = "afflicted",
        /// The foe has lowered one of its owner's stats.
        Weakened = "weakened",
        /// Its owner has attacked or guarded.
        TurnEnds = "turn-ends",
        /// Its owner has spent one of its side's turns on the bench. It can only heal.
        Benched = "benched",
        /// Its status has run out of turns.
        Expires = "expires",
        /// The horde's commander has given its owner an order. Skirmishes only.
        Ordered = "ordered",
    }
}

/// Something that is true or false of a mechanic's owner, of its foe, or of the attack under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// The owner is so.
    Is(State),
    /// The foe is so.
    FoeIs(State),
    /// The attack under way is so, whoever makes it.
    AttackIs(AttackState),
}

/// How a creature can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// Of that type.
    Type(Type),
    /// Under that status: its own, its side's or the field's.
    Under(StatusId),
    /// As that word says.
    Fact(Fact),
}

words! {
    /// A word for how a creature stands.
    Fact {
        /// At full health.
        Unhurt = "unhurt",
        /// Below half health.
        Wounded = "wounded",
        /// Below half energy.
        Tired = "tired",
        /// With a shield.
        Shielded = "shielded",
        /// With a harmful status of its own.
        Ailing = "ailing",
        /// With a raised stat.
        Boosted = "boosted",
        /// Yet to finish its first turn since it came in.
        Fresh = "fresh",
        /// With nobody left on its bench.
        Alone = "alone",
    }
}

/// How an attack can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttackState {
    /// Of that type.
    Type(Type),
    /// As that word says.
    Fact(AttackFact),
}

words! {
    /// A word for an attack. The last two are known only once it has hit.
    AttackFact {
        /// It costs [`LIGHT`](super::limits::LIGHT) or less.
        Light = "light",
        /// It costs [`HEAVY`](super::limits::HEAVY) or more.
        Heavy = "heavy",
        /// Its type factor is above 1.
        Effective = "effective",
        /// Its type factor is below 1.
        Resisted = "resisted",
        /// It was a critical hit.
        Critical = "critical",
        /// It took its target below half health.
        Wounding = "wounding",
    }
}

/// A named set of mechanics that a creature has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trait {
    /// Its name.
    pub name: String,
    /// What it is to its owner.
    pub kind: TraitKind,
    /// What it does.
    pub mechanics: Vec<Mechanic>,
}

words! {
    /// What a trait is to its owner.
    #[derive(Default)]
    TraitKind {
        /// One of the abilities that its kind can have.
        Ability = "ability",
        /// A held item: one of a kind on a team, and it can be knocked away.
        Item = "item",
        /// Anything else, such as a relic's gift or a boss's trick.
        #[default]
        Other = "other",
    }
}

impl Mechanic {
    /// A mechanic that acts every time, with no conditions.
    pub fn new(when: Trigger, effects: Vec<Effect>) -> Self {
        Self { when, conditions: Vec::new(), exceptions: Vec::new(), effects, once: false }
    }

    /// The statuses that it names.
    pub(crate) fn statuses(&self) -> impl Iterator<Item = StatusId> {
        let asked = self.conditions.iter().chain(&self.exceptions).filter_map(|it| it.status());
        asked.chain(self.effects.iter().filter_map(|effect| effect.kind.status()))
    }

    pub(super) fn check_all(mechanics: &[Self]) -> Result<(), OutOfRange> {
        check_count("the number of mechanics", mechanics.len(), 0..=MAX_MECHANICS)?;
        mechanics.iter().try_for_each(|mechanic| {
            let conditions = mechanic.conditions.len().max(mechanic.exceptions.len());
            check_count("the number of conditions", conditions, 0..=MAX_CONDITIONS)?;
            check_count("the number of effects", mechanic.effects.len(), 0..=MAX_EFFECTS)?;
            mechanic.effects.iter().try_for_each(|effect| effect.check())
        })
    }
}

impl Condition {
    /// The status that it asks about, if it does.
    pub(crate) fn status(self) -> Option<StatusId> {
        let (Self::Is(State::Under(id)) | Self::FoeIs(State::Under(id))) = self else {
            return None;
        };
        Some(id)
    }
}

impl Trait {
    /// A trait of that name and kind.
    pub fn new(name: impl Into<String>, kind: TraitKind, mechanics: Vec<Mechanic>) -> Self {
        Self { name: name.into(), kind, mechanics }
    }
}
