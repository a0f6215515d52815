//! What a fight is made of: creatures, attacks, mechanics, weapons, types and the numbers of the rules.
//!
//! These are plain values. A fight checks them against the [`limits`] when it is set up.
//!
//! ```
//! use arena::model::{Attack, Creature, Effect, EffectKind, Type};
//!
//! let mut jolt = Attack::new("jolt", 40, 90, 20);
//! jolt.kind = Some(Type::Electric);
//! jolt.effects.push(Effect::new(EffectKind::Stun, 25));
//!
//! let mut sparkit = Creature::new("Sparkit", 180, 100, 120, vec![jolt]);
//! sparkit.typing = Type::Electric.into();
//! assert!(sparkit.check().is_ok());
//! assert!(sparkit.classic().attacks[0].effects.is_empty());
//! ```

mod chart;
mod consumable;
mod creature;
mod effect;
mod in_play;
pub mod limits;
mod mechanic;
mod perks;
mod rules;
mod side;
mod skirmish;
mod span;
mod sprite;
mod status;
mod types;
mod words;

pub use chart::{Chart, Factor};
pub use consumable::Consumable;
pub use creature::{Attack, Creature};
pub use effect::{Effect, EffectKind, Quantity, Reach, SpecialRule, Stat};
pub(crate) use in_play::InPlay;
pub use limits::OutOfRange;
pub use mechanic::{
    AttackFact, AttackState, Condition, Fact, Mechanic, State, Trait, TraitKind, Trigger,
};
pub use perks::Perks;
pub use rules::{ArenaRules, Rules};
pub use side::{PerSide, Side};
pub use skirmish::{SkirmishRules, SkirmishTrait, Switch, Switches, Weapon};
pub use span::Span;
pub(crate) use sprite::{Rgb, Sprite};
pub use status::{Look, Scope, Status, StatusId};
pub use types::{Type, Typing};
pub(crate) use words::words;
