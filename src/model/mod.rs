//! What a fight is made of: creatures, attacks, weapons, types and the numbers of the rules.

mod chart;
mod creature;
mod effect;
pub mod limits;
mod rules;
mod side;
mod skirmish;
mod span;
mod sprite;
mod types;

pub use chart::{Chart, Factor};
pub use creature::{Attack, Creature, Perks};
pub use effect::{Effect, EffectKind, Stat};
pub use limits::OutOfRange;
pub use rules::{ArenaRules, Rules};
pub use side::{PerSide, Side};
pub use skirmish::{SkirmishRules, Switch, Switches, Weapon};
pub use span::Span;
pub use sprite::{Rgb, Sprite};
pub use types::{Type, Typing};
