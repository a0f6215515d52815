//! Duels and team battles. A classic duel is a team battle of one a side with the extras off.
//!
//! ```
//! use arena::battle::DiceSeed;
//! use arena::battle::duel::{Action, BattleSetup};
//! use arena::content::Catalogue;
//! use arena::model::PerSide;
//!
//! let catalogue = Catalogue::builtin();
//! let pair = vec![catalogue.creature("Charizard")?.clone(), catalogue.creature("Machamp")?.clone()];
//! let setup = BattleSetup::new(catalogue.classic_rules().clone(), pair)?;
//!
//! let dice_seed = DiceSeed::new(7);
//! let mut battle = setup.start(PerSide::new(&[0], &[1]), &mut dice_seed.opening())?;
//! let mut events = Vec::new();
//! battle.apply(Action::Attack(1), &mut dice_seed.combat(battle.steps()), &mut events)?;
//! assert_eq!(battle.turns(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod aim;
mod attack;
mod attack_facts;
mod chain;
mod conditions;
mod consumables;
mod deal;
mod effects;
mod event;
mod forecast;
mod hooks;
mod position;
mod probe;
mod setup;
mod standing;
mod start;
mod state;
mod statuses;
mod turn;
mod upkeep;

pub use action::{Action, Choices, IllegalAction};
pub use deal::Deal;
pub use event::{Event, Harm, Source};
pub use forecast::Forecast;
pub use position::{Affliction, Fighter, Position, Stun, Team};
pub(crate) use probe::{Change, Probe};
pub use setup::BattleSetup;
pub use state::Battle;
pub use statuses::{HeldStatus, Holder};

// A type alias would not let a program import the variants.
#[deprecated(note = "renamed to `IllegalAction`")]
pub use IllegalAction as Refusal;

/// The earlier name of [`BattleSetup`].
#[deprecated(note = "renamed to `BattleSetup`")]
pub type Field = BattleSetup;

impl<'a, const CLASSIC: bool> Battle<'a, CLASSIC> {
    /// The earlier name of [`Battle::setup`].
    #[deprecated(note = "renamed to `setup`")]
    pub fn field(&self) -> &'a BattleSetup {
        self.setup()
    }
}
