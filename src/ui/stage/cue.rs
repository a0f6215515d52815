//! The things that can be seen to happen to a fighter. Times are milliseconds at normal speed.

use crate::model::{Look, Type};

/// One piece of animation, played on one fighter. `W` names a fighter.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect<W> {
    /// It attacks, and the blow arrives after [`Effect::FLIGHT`]. No type means a plain strike.
    Attack {
        target: W,
        kind: Option<Type>,
    },
    /// It shoots, and the arrow arrives after [`Effect::FLIGHT`].
    Arrow {
        target: W,
    },
    /// It explodes.
    Blast,
    /// Health flows from it to another fighter.
    Gift {
        to: W,
    },
    /// It gathers itself for a move that is aimed at nobody.
    Focus(Option<Type>),
    /// A blow lands on it.
    Impact(Option<Type>),
    /// The blow is a critical one. Shakes the stage.
    Critical,
    /// The blow has found a weak spot.
    WeakSpot,
    /// It steps out of a blow's way.
    Dodge,
    /// A blow glances off it.
    Immune,
    Guard,
    ShieldUp,
    /// Its shield takes a blow and holds.
    ShieldHit,
    ShieldBreak,
    Heal,
    Energise,
    /// Its energy flows to another fighter.
    Drain {
        to: W,
    },
    /// Damage over time begins, or bites.
    Affliction(Option<Type>),
    /// A status begins, and its lasting picture grows.
    Arrival(Look),
    /// A status acts on it.
    Flare(Look),
    Raise,
    Lower,
    /// Its own attack hurts it.
    Recoil,
    /// It sags for lack of energy.
    Exhaustion,
    /// It takes another weapon. The screen turns the weapon itself.
    Rearm,
    /// A weapon flies to it from another fighter. The screen paints the weapon.
    Catch {
        from: W,
    },
    /// A little of its shield grows back.
    Regain,
    Leave,
    Enter,
    /// It crumbles away. Shakes the stage.
    Knockout,
    /// A number floats up from it.
    Number(String, Callout),
    /// A word or two appear at its feet.
    Word(String, Callout),
    /// The name of an ability, an item or a status that acts appears over it.
    Name(String),
}

/// What a number or a word is about, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callout {
    Damage,
    Critical,
    Harm,
    Healing,
    Shield,
    Energy,
    Status,
    Faint,
}

impl<W> Effect<W> {
    /// How long an attack takes to reach its target.
    pub const FLIGHT: f32 = 240.0;

    pub(super) fn length(&self) -> f32 {
        match self {
            Self::Leave => 220.0,
            Self::Focus(_) | Self::Enter => 320.0,
            Self::Attack { .. } | Self::Arrow { .. } => 2.0 * Self::FLIGHT,
            Self::Blast | Self::Gift { .. } | Self::Guard | Self::Exhaustion | Self::Knockout => {
                520.0
            }
            Self::Arrival(_) | Self::Name(_) => 520.0,
            Self::Impact(_)
            | Self::Critical
            | Self::WeakSpot
            | Self::Dodge
            | Self::Immune
            | Self::ShieldUp
            | Self::ShieldHit
            | Self::ShieldBreak
            | Self::Heal
            | Self::Energise
            | Self::Drain { .. }
            | Self::Affliction(_)
            | Self::Flare(_)
            | Self::Raise
            | Self::Lower
            | Self::Recoil
            | Self::Rearm
            | Self::Catch { .. }
            | Self::Regain
            | Self::Number(..)
            | Self::Word(..) => 380.0,
        }
    }
}

/// An effect with its fighter and its place in time.
#[derive(Clone, Debug)]
pub(super) struct Cue<W> {
    pub on: W,
    pub effect: Effect<W>,
    pub start: f32,
}
