//! Mechanics sorted by what sets them off, so that a turn can tell with one test that none applies.

use std::ops::BitOr;

use super::Source;
use super::attack_facts::AttackFacts;
use super::standing::Adjustment;
use crate::model::{Condition, Creature, EffectKind, Mechanic, Quantity, SpecialRule, Trigger};

/// A set of the places in the rules at which mechanics can act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hooks(u64);

/// A mechanic, with where it comes from and where it acts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Hooked {
    pub hooks: Hooks,
    pub origin: Origin,
    pub mechanic: Mechanic,
    /// The bit that its owner sets in using its trait up; 0 if it is of no trait.
    pub trait_bit: u32,
    pub asks_about_creatures: bool,
    /// What it does to each [`Quantity`].
    pub adjustments: [Adjustment; Quantity::ALL.len()],
    attack_is: AttackFacts,
    attack_is_not: AttackFacts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Named(Source),
    /// The attack with that number.
    Attack(u8),
    Perk,
}

/// The mechanics of one creature or one status, in the order in which they act.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Mechanics {
    pub hooks: Hooks,
    standing: Vec<Hooked>,
    triggered: Vec<Hooked>,
}

impl Hooked {
    fn new(origin: Origin, mechanic: Mechanic) -> Self {
        let mut asked = mechanic.conditions.iter().chain(&mechanic.exceptions);
        let attack_is = AttackFacts::asked_by(&mechanic.conditions);
        Self {
            hooks: Hooks::of(&mechanic),
            origin,
            trait_bit: if let Origin::Named(Source::Trait(number)) = origin {
                1 << number
            } else {
                0
            },
            asks_about_creatures: asked.any(|it| !matches!(it, Condition::AttackIs(_))),
            attack_is: if let Origin::Attack(number) = origin {
                attack_is.numbered(number)
            } else {
                attack_is
            },
            adjustments: std::array::from_fn(|it| {
                Adjustment::of(&mechanic.effects, Quantity::ALL[it])
            }),
            attack_is_not: AttackFacts::asked_by(&mechanic.exceptions),
            mechanic,
        }
    }

    /// Whether its conditions on the attack hold.
    #[inline(always)]
    pub fn suits(&self, attack: AttackFacts) -> bool {
        attack.fit(self.attack_is, self.attack_is_not)
    }
}

impl Hooks {
    pub const NONE: Self = Self(0);
    /// Every trigger but the first, which is `always`.
    const TRIGGERS: Self = Self((1 << Trigger::ALL.len()) - 2);
    pub const RESIST: Self = Self(1 << 62);
    /// A standing effect that acting uses up.
    pub const ONCE: Self = Self(1 << 63);

    #[inline(always)]
    pub fn meets(self, other: impl Into<Self>) -> bool {
        self.0 & other.into().0 != 0
    }

    fn of(mechanic: &Mechanic) -> Self {
        if mechanic.when != Trigger::Always {
            return mechanic.when.into();
        }
        let all = Self::from(Trigger::Always) | if mechanic.once { Self::ONCE } else { Self::NONE };
        mechanic.effects.iter().fold(all, |all, effect| all | effect.kind)
    }
}

impl<T: Into<Self>> BitOr<T> for Hooks {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

macro_rules! bits {
    ($($set:ident in $first:literal..$end:literal),*) => {$(
        const _: () = assert!($first + $set::ALL.len() <= $end);

        impl From<$set> for Hooks {
            #[inline(always)]
            fn from(value: $set) -> Self {
                Self(1 << $first << value as u8)
            }
        }
    )*};
}

bits!(Trigger in 0..24, Quantity in 24..40, SpecialRule in 40..62);

impl From<EffectKind> for Hooks {
    #[inline]
    fn from(kind: EffectKind) -> Self {
        if let EffectKind::Scale { what, .. } | EffectKind::Add { what, .. } = kind {
            what.into()
        } else if let EffectKind::Rule { rule } = kind {
            rule.into()
        } else if let EffectKind::Resist { .. } = kind {
            Self::RESIST
        } else {
            Self::NONE
        }
    }
}

impl Mechanics {
    pub fn of_creature(creature: &Creature) -> Self {
        let mut all = Self::default();
        for (number, attack) in (0..).zip(&creature.attacks) {
            all.add(Origin::Attack(number), attack.mechanics.iter().cloned());
        }
        for (number, named) in (0..).zip(&creature.traits) {
            all.add(Origin::Named(Source::Trait(number)), named.mechanics.iter().cloned());
        }
        all.add(Origin::Perk, creature.perks.mechanics());
        all
    }

    pub fn of_status(place: u8, mechanics: &[Mechanic]) -> Self {
        let mut all = Self::default();
        all.add(Origin::Named(Source::Status(place)), mechanics.iter().cloned());
        all
    }

    /// Those with one of the hooks, and perhaps others. The hooks are all triggers, or all standing effects.
    #[inline(always)]
    pub fn with(&self, wanted: Hooks) -> &[Hooked] {
        match (self.hooks.meets(wanted), wanted.meets(Hooks::TRIGGERS)) {
            (false, _) => &[],
            (true, true) => &self.triggered,
            (true, false) => &self.standing,
        }
    }

    fn add(&mut self, origin: Origin, mechanics: impl Iterator<Item = Mechanic>) {
        for hooked in mechanics.map(|mechanic| Hooked::new(origin, mechanic)) {
            self.hooks = self.hooks | hooked.hooks;
            let is_triggered = hooked.hooks.meets(Hooks::TRIGGERS);
            if is_triggered { &mut self.triggered } else { &mut self.standing }.push(hooked);
        }
    }
}
