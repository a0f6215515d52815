use super::limits::{
    AMOUNT, HEALTH, MAX_ATTACKS, MAX_EFFECTS, OutOfRange, PERCENT, check, check_count,
};
use super::{Effect, Type, Typing};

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
}

/// Advantages that work by themselves under arena rules. Relics and bosses have them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Perks {
    /// Added to the chance of a critical hit, in points.
    pub keen: u32,
    /// Added to the shield that a guard gives, in per cent of full health.
    pub bulwark: u32,
    /// A shield on entering the fight or switching in, in per cent of full health.
    pub entrance: u32,
    /// Health regained after each of its own turns, in per cent of full health.
    pub regrowth: u32,
    /// Health regained after each of its side's turns on the bench, in per cent of full health.
    pub repose: u32,
    /// The per cent of damage taken that the attacker loses, short of its last point of health.
    pub thorns: u32,
    /// Its attack rises one stage when it knocks a creature out.
    pub momentum: bool,
    /// Its attack rises one stage when a hit takes it below half health.
    pub rage: bool,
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
        let (blurb, typing, perks) = Default::default();
        Self { name: name.into(), blurb, typing, health, energy, speed, attacks, perks }
    }

    /// The creature as a classic duel sees it: no effects or perks, and no attack that only carries an effect.
    #[must_use]
    pub fn classic(mut self) -> Self {
        self.perks = Perks::default();
        self.attacks.retain(|attack| !attack.is_effect_only());
        self.attacks.iter_mut().for_each(|attack| attack.effects.clear());
        self
    }

    /// Checks every number against [`limits`](super::limits).
    pub fn check(&self) -> Result<(), OutOfRange> {
        check("health", self.health, HEALTH)?;
        check("energy", self.energy, AMOUNT)?;
        check("speed", self.speed, AMOUNT)?;
        check_count("the number of attacks", self.attacks.len(), 0..=MAX_ATTACKS)?;
        self.attacks.iter().try_for_each(Attack::check)?;
        let Perks { keen, bulwark, entrance, regrowth, repose, thorns, .. } = self.perks;
        [keen, bulwark, entrance, regrowth, repose, thorns]
            .into_iter()
            .try_for_each(|perk| check("a perk", perk, PERCENT))
    }
}

impl Attack {
    /// A typeless attack with no effects.
    pub fn new(name: impl Into<String>, power: u32, accuracy: u32, difficulty: u32) -> Self {
        Self { name: name.into(), kind: None, power, accuracy, difficulty, effects: Vec::new() }
    }

    /// Whether it deals no damage and is used for its effects.
    #[inline]
    pub fn is_effect_only(&self) -> bool {
        (self.power == 0) & !self.effects.is_empty()
    }

    /// Whether it is aimed at the opponent, rather than only helping its user.
    pub fn is_hostile(&self) -> bool {
        !self.is_effect_only() || self.effects.iter().any(|effect| effect.kind.is_hostile())
    }

    fn check(&self) -> Result<(), OutOfRange> {
        check("power", self.power, AMOUNT)?;
        check("accuracy", self.accuracy, PERCENT)?;
        check("difficulty", self.difficulty, AMOUNT)?;
        check_count("the number of effects", self.effects.len(), 0..=MAX_EFFECTS)?;
        self.effects.iter().try_for_each(|effect| effect.check())
    }
}
