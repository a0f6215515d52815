use super::limits::{
    AMOUNT, HEALTH, MAX_ENEMIES, MAX_ROLES, MAX_TURNS, MAX_WEAPONS, OutOfRange, PERCENT, check,
    check_count, check_span,
};
use super::{Mechanic, Span};

/// A weapon that the hero can carry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weapon {
    /// Its name.
    pub name: String,
    /// The range from which its damage is rolled when a skirmish starts.
    pub damage: Span,
    /// Its trait, which the hero has while it is in hand.
    pub special: Option<SkirmishTrait>,
}

/// An enemy's role or a weapon's trait: named mechanics for a skirmish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkirmishTrait {
    /// Its name.
    pub name: String,
    /// What it does, in a line.
    pub blurb: String,
    /// What a role does when it is given an order, in a line; empty if it takes none.
    pub order: String,
    /// What it does.
    pub mechanics: Vec<Mechanic>,
}

impl SkirmishTrait {
    /// A trait of that name, with no lines to explain it.
    pub fn new(name: impl Into<String>, mechanics: Vec<Mechanic>) -> Self {
        Self { name: name.into(), blurb: String::new(), order: String::new(), mechanics }
    }
}

impl Weapon {
    /// A weapon of that name and damage.
    pub fn new(name: impl Into<String>, damage: Span) -> Self {
        Self { name: name.into(), damage, special: None }
    }
}

/// A rule of the skirmish that can be switched off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Switch {
    /// Some strikes deal double.
    Crits,
    /// Weapons lose damage with use.
    Wear,
    /// The hero takes the next weapon after each strike.
    Rotation,
    /// Two enemies exchange weapons each round.
    Swaps,
    /// Fighters heal and regain shield each round.
    Recovery,
}

impl Switch {
    /// Every switch.
    pub const ALL: &[Self] =
        &[Self::Crits, Self::Wear, Self::Rotation, Self::Swaps, Self::Recovery];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Crits => "crits",
            Self::Wear => "wear",
            Self::Rotation => "rotation",
            Self::Swaps => "swaps",
            Self::Recovery => "recovery",
        }
    }
}

/// Which rules of the skirmish are on. All are, by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Switches {
    off: u8,
}

impl Switches {
    /// Whether that rule applies.
    #[inline]
    pub const fn is_on(self, switch: Switch) -> bool {
        self.off >> switch as u8 & 1 == 0
    }

    /// Turns a rule on or off.
    pub fn set(&mut self, switch: Switch, on: bool) {
        self.off = self.off & !(1 << switch as u8) | u8::from(!on) << switch as u8;
    }
}

/// The numbers of a skirmish. The catalogue has the standard ones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkirmishRules {
    /// How many enemies the hero faces.
    pub enemies: usize,
    /// The range of the hero's health.
    pub hero_health: Span,
    /// The range of the hero's shield.
    pub hero_shield: Span,
    /// The hero's weapons, in the order of rotation.
    pub inventory: Vec<Weapon>,
    /// The range of each enemy's health.
    pub enemy_health: Span,
    /// The range of each enemy's shield.
    pub enemy_shield: Span,
    /// The range of each enemy weapon's damage.
    pub enemy_damage: Span,
    /// How many strikes in a hundred deal double.
    pub critical: u32,
    /// The per cent of its current damage that a weapon loses with each strike.
    pub wear: u32,
    /// The per cent of its new damage under which a weapon never wears.
    pub wear_floor: u32,
    /// In how many rounds of a hundred a fighter heals.
    pub heal_chance: u32,
    /// The range of a heal.
    pub heal: Span,
    /// The shield that each fighter regains in a round.
    pub shield_regain: u32,
    /// The skirmish is a draw after this many rounds.
    pub round_limit: u32,
    /// The rules that are on.
    pub switches: Switches,
    /// The enemies' roles in order, repeated as often as it takes. One with no mechanics is a gap.
    pub roles: Vec<SkirmishTrait>,
}

impl SkirmishRules {
    /// The role of the enemy with that number, if it has one.
    pub fn role_of(&self, enemy: u8) -> Option<&SkirmishTrait> {
        let role = &self.roles[usize::from(enemy).checked_rem(self.roles.len())?];
        (!role.mechanics.is_empty()).then_some(role)
    }

    /// Whether any role or weapon trait is named.
    pub fn has_traits(&self) -> bool {
        self.traits().next().is_some()
    }

    fn traits(&self) -> impl Iterator<Item = &SkirmishTrait> {
        self.roles.iter().chain(self.inventory.iter().flat_map(|weapon| &weapon.special))
    }

    /// Checks every number against [`limits`](super::limits).
    pub fn check(&self) -> Result<(), OutOfRange> {
        check_count("the number of enemies", self.enemies, 1..=MAX_ENEMIES)?;
        check_count("the number of weapons", self.inventory.len(), 1..=MAX_WEAPONS)?;
        check_span("the hero's health", self.hero_health, HEALTH)?;
        check_span("the hero's shield", self.hero_shield, AMOUNT)?;
        self.inventory
            .iter()
            .try_for_each(|weapon| check_span("a weapon's damage", weapon.damage, AMOUNT))?;
        check_span("an enemy's health", self.enemy_health, HEALTH)?;
        check_span("an enemy's shield", self.enemy_shield, AMOUNT)?;
        check_span("an enemy's damage", self.enemy_damage, AMOUNT)?;
        check("the critical chance", self.critical, PERCENT)?;
        check("the wear", self.wear, PERCENT)?;
        check("the wear floor", self.wear_floor, PERCENT)?;
        check("the heal chance", self.heal_chance, PERCENT)?;
        check_span("a heal", self.heal, AMOUNT)?;
        check("the shield regain", self.shield_regain, AMOUNT)?;
        check_count("the number of roles", self.roles.len(), 0..=MAX_ROLES)?;
        self.traits().try_for_each(|it| Mechanic::check_all(&it.mechanics))?;
        check("the round limit", self.round_limit, 1..=MAX_TURNS)
    }
}
