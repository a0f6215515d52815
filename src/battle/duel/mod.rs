//! Duels and team battles. A classic duel is a team battle of one a side with the extras off.
//!
//! ```
//! use arena::battle::Fate;
//! use arena::battle::duel::{Action, Field};
//! use arena::content::Catalogue;
//! use arena::model::PerSide;
//!
//! let catalogue = Catalogue::builtin();
//! let pair = vec![catalogue.creature("Charizard")?.clone(), catalogue.creature("Machamp")?.clone()];
//! let field = Field::new(catalogue.classic_rules().clone(), pair)?;
//!
//! let fate = Fate::new(7);
//! let mut battle = field.start(PerSide::new(&[0], &[1]), &mut fate.opening())?;
//! let mut events = Vec::new();
//! battle.apply(Action::Attack(1), &mut fate.combat(battle.steps()), &mut events)?;
//! assert_eq!(battle.turns(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod attack;
mod deal;
mod effects;
mod event;
mod field;
mod forecast;
mod position;
mod state;
mod turn;

pub use action::{Action, Choices, Refusal};
pub use deal::Deal;
pub use event::{Event, Harm};
pub use field::Field;
pub use forecast::Forecast;
pub use position::{Affliction, Fighter, Position, Stun, Team};
pub use state::Battle;
