//! The model as it is written in files. Packs, saves and replays all embed these forms.
//!
//! Each converts from a reference to the model's type, and back with `into()`. The ranges in the
//! attributes are both the published schema and what [`read`](super::read) enforces; the doc
//! comments are what an editor shows.

mod condition;
mod creature;
mod effect;
mod mechanic;
mod mechanics_check;
mod roster;
mod rules;
mod skirmish;
mod skirmish_trait;
mod sprite;
mod words;

pub use creature::{AttackFile, CreatureFile, PerksFile};
pub use effect::EffectFile;
pub use mechanic::{MechanicFile, StatusFile, TraitFile};
pub use mechanics_check::MechanicsCheck;
pub(super) use roster::RosterEntry;
pub(super) use rules::blank_rules;
pub use rules::{ArenaNumbers, ClassicNumbers, RulesFile};
pub(super) use skirmish::{
    PresetFile, SkirmishChanges, SkirmishNumbers, WeaponEntry, blank_skirmish,
};
pub use skirmish::{SkirmishRulesFile, WeaponFile};
pub use skirmish_trait::{Bearer, SkirmishTraitFile};
pub use sprite::SpriteFile;
pub use words::{Vocabulary, Word};

/// The most characters in a name.
pub const MAX_NAME: usize = 200;
/// The most characters in a line of description.
pub const MAX_BLURB: usize = 1000;

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Replaces `number` if the file gives one.
fn change<T>(number: &mut T, given: Option<T>) {
    if let Some(given) = given {
        *number = given;
    }
}
