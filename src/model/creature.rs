use super::limits::{
    AMOUNT, HEALTH, MAX_ATTACKS, MAX_EFFECTS, MAX_TRAITS, OutOfRange, PERCENT, check, check_count,
};
use super::{Effect, Mechanic, Perks, StatusId, Trait, TraitKind, Type, Typing};

/// A creature as it enters a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Creature {
    /// Its name.
    pub name: String,
    /// A line of character. May be empty.
    pub blurb: String,
    /// Its types, which count under arena rules.
    pub typing: Typing,
    /// Its full health.
    pub health: u32,
    /// Its full energy.
    pub energy: u32,
    /// The faster creature moves first.
    pub speed: u32,
    /// Its attacks, in menu order.
    pub attacks: Vec<Attack>,
    /// Its standing advantages, which count under arena rules.
    pub perks: Perks,
    /// Its ability, its item and any other named mechanics, which count under arena rules.
    pub traits: Vec<Trait>,
}

/// One of a creature's attacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// Its name.
    pub name: String,
    /// Its type. A typeless attack is neutral against everything.
    pub kind: Option<Type>,
    /// The middle of its damage range.
    pub power: u32,
    /// On how many uses in a hundred it hits.
    pub accuracy: u32,
    /// The energy that it costs.
    pub difficulty: u32,
    /// What else a hit does, in order.
    pub effects: Vec<Effect>,
    /// Mechanics that its user has while it makes this attack.
    pub mechanics: Vec<Mechanic>,
}

impl Creature {
    /// A typeless creature with no perks.
    pub fn new(
        name: impl Into<String>,
        health: u32,
        energy: u32,
        speed: u32,
        attacks: Vec<Attack>,
    ) -> Self {
        let (blurb, typing, perks, traits) = Default::default();
        Self { name: name.into(), blurb, typing, health, energy, speed, attacks, perks, traits }
    }

    /// Its ability, if it has one.
    pub fn ability(&self) -> Option<&Trait> {
        self.traits.iter().find(|it| it.kind == TraitKind::Ability)
    }

    /// The item that it brings, if any.
    pub fn item(&self) -> Option<&Trait> {
        self.traits.iter().find(|it| it.kind == TraitKind::Item)
    }

    /// The statuses that its attacks and traits name.
    pub(crate) fn statuses(&self) -> impl Iterator<Item = StatusId> {
        let mechanics = self.traits.iter().flat_map(|it| &it.mechanics);
        self.attacks.iter().flat_map(Attack::statuses).chain(mechanics.flat_map(Mechanic::statuses))
    }

    /// The creature as a classic duel sees it: no effects, perks or traits, and no attack that only carries an effect.
    #[must_use]
    pub fn classic(mut self) -> Self {
        (self.perks, self.traits) = Default::default();
        self.attacks.retain(|attack| !attack.is_effect_only());
        for attack in &mut self.attacks {
            (attack.effects, attack.mechanics) = Default::default();
        }
        self
    }

    /// Checks every number against [`limits`](super::limits).
    pub fn check(&self) -> Result<(), OutOfRange> {
        check("health", self.health, HEALTH)?;
        check("energy", self.energy, AMOUNT)?;
        check("speed", self.speed, AMOUNT)?;
        check_count("the number of attacks", self.attacks.len(), 0..=MAX_ATTACKS)?;
        self.attacks.iter().try_for_each(Attack::check)?;
        check_count("the number of traits", self.traits.len(), 0..=MAX_TRAITS)?;
        self.traits.iter().try_for_each(|it| Mechanic::check_all(&it.mechanics))?;
        self.perks.check()
    }
}

impl Attack {
    /// A typeless attack with no effects.
    pub fn new(name: impl Into<String>, power: u32, accuracy: u32, difficulty: u32) -> Self {
        let (kind, effects, mechanics) = Default::default();
        Self { name: name.into(), kind, power, accuracy, difficulty, effects, mechanics }
    }

    /// Whether it deals no damage and is used for its effects.
    #[inline]
    pub fn is_effect_only(&self) -> bool {
        (self.power == 0) & !self.effects.is_empty()
    }

    /// Whether it is aimed at the opponent, rather than only helping its user.
    pub fn is_hostile(&self) -> bool {
        !self.is_effect_only() || self.effects.iter().any(|effect| effect.is_hostile())
    }

    /// The statuses that it names.
    pub(crate) fn statuses(&self) -> impl Iterator<Item = StatusId> {
        let caused = self.effects.iter().filter_map(|effect| effect.kind.status());
        caused.chain(self.mechanics.iter().flat_map(Mechanic::statuses))
    }

    fn check(&self) -> Result<(), OutOfRange> {
        check("power", self.power, AMOUNT)?;
        check("accuracy", self.accuracy, PERCENT)?;
        check("an attack's energy", self.difficulty, AMOUNT)?;
        check_count("the number of effects", self.effects.len(), 0..=MAX_EFFECTS)?;
        self.effects.iter().try_for_each(|effect| effect.check())?;
        Mechanic::check_all(&self.mechanics)
    }
}
