use super::Effect;
use super::limits::{MAX_EFFECTS, OutOfRange, check_count};

/// Something that the first side brings to a battle and can use once, at no cost of a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Consumable {
    /// Its name.
    pub name: String,
    /// What it does, in order. The active creature is the user, and no attack is under way.
    pub effects: Vec<Effect>,
}

impl Consumable {
    /// A consumable of that name.
    pub fn new(name: impl Into<String>, effects: Vec<Effect>) -> Self {
        Self { name: name.into(), effects }
    }

    pub(crate) fn check(&self) -> Result<(), OutOfRange> {
        check_count("the number of effects", self.effects.len(), 0..=MAX_EFFECTS)?;
        self.effects.iter().try_for_each(|effect| effect.check())
    }
}
