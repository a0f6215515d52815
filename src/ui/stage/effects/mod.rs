//! What each effect paints around its fighter. Each is a function of its progress, from 0 to 1.

mod auras;
mod blows;
mod flights;
mod impacts;
pub mod looks;
mod roles;
mod states;

use crate::model::Type;
pub use auras::Aura;
use ratatui::style::Color;

use super::brush::Brush;
use super::motion::fade;
use super::{Effect, Spot};
use crate::ui::theme::{BLACK, WHITE, mix, type_colour};

const GOLD: Color = Color::from_u32(0xffd040);
const RED: Color = Color::from_u32(0xf04038);
const GREEN: Color = Color::from_u32(0x68f080);
const BLUE: Color = Color::from_u32(0x60a8ff);
const SHIELD: Color = Color::from_u32(0x90e8f8);
const DUST: Color = Color::from_u32(0xc8c0b8);
/// The outline of things that are thrown.
const INK: Color = Color::from_u32(0x1c1428);

/// Three tones of one colour.
#[derive(Clone, Copy)]
struct Tones {
    dark: Color,
    main: Color,
    light: Color,
}

impl Tones {
    fn of(kind: Option<Type>) -> Self {
        let main = kind.map_or(GOLD, type_colour);
        match kind {
            Some(Type::Fire) => Self { dark: RED, main, light: Color::from_u32(0xffe868) },
            _ => Self { dark: mix(main, BLACK, 0.45), main, light: mix(main, WHITE, 0.65) },
        }
    }

    /// From the back to the front, each with the share of the full size that it is painted at.
    fn layers(self) -> [(Color, f32); 3] {
        [(self.dark, 1.0), (self.main, 0.72), (self.light, 0.38)]
    }
}

pub fn paint<W: Copy>(
    brush: &mut Brush,
    effect: &Effect<W>,
    spot: Spot,
    progress: f32,
    spot_of: impl Fn(W) -> Option<Spot>,
) {
    brush.alpha = fade(progress);
    match *effect {
        Effect::Attack { target, kind } => {
            if let Some(target) = spot_of(target) {
                flights::paint(brush, kind, spot, target, progress);
            }
        }
        Effect::Drain { to } => {
            if let Some(to) = spot_of(to) {
                states::drain(brush, spot, to, progress);
            }
        }
        Effect::Arrow { target } => {
            spot_of(target).into_iter().for_each(|it| roles::arrow(brush, spot, it, progress));
        }
        Effect::Gift { to } => {
            spot_of(to).into_iter().for_each(|it| roles::gift(brush, spot, it, progress));
        }
        Effect::Blast => roles::blast(brush, spot, progress),
        Effect::Impact(kind) => impacts::paint(brush, kind, spot, progress),
        Effect::Critical => blows::critical(brush, spot, progress),
        Effect::WeakSpot => blows::weak_spot(brush, spot, progress),
        Effect::Dodge => blows::dodge(brush, spot, progress),
        Effect::Immune => blows::immune(brush, spot, progress),
        Effect::ShieldHit => blows::shield_hit(brush, spot, progress),
        Effect::ShieldBreak => blows::shield_break(brush, spot, progress),
        Effect::Recoil => blows::recoil(brush, spot, progress),
        Effect::Knockout => blows::knockout(brush, spot, progress),
        Effect::Focus(kind) => states::focus(brush, Tones::of(kind), spot, progress),
        Effect::Guard => states::guard(brush, spot, progress),
        Effect::ShieldUp => states::shield_up(brush, spot, progress),
        Effect::Regain => states::regain(brush, spot, progress),
        Effect::Heal => states::heal(brush, spot, progress),
        Effect::Energise => states::energise(brush, spot, progress),
        Effect::Affliction(kind) => states::affliction(brush, kind, spot, progress),
        Effect::Arrival(look) if looks::is_weather(look) => {}
        Effect::Arrival(look) | Effect::Flare(look) => looks::flare(brush, look, spot, progress),
        Effect::Raise => states::arrows(brush, spot, -1.0, GOLD, progress),
        Effect::Lower => states::arrows(brush, spot, 1.0, BLUE, progress),
        Effect::Exhaustion => states::exhaustion(brush, spot, progress),
        Effect::Leave => states::dust(brush, spot, progress),
        Effect::Enter => states::dust(brush, spot, (progress - 0.6) / 0.4),
        Effect::Number(..) | Effect::Word(..) | Effect::Name(_) => {}
        // A skirmish paints these itself, as it knows the weapons.
        Effect::Rearm | Effect::Catch { .. } => {}
    }
}

/// The colour that an effect throws on the backdrop, and how strongly.
pub fn light<W>(effect: &Effect<W>, progress: f32) -> Option<(Color, f32)> {
    match effect {
        Effect::Critical => (progress < 0.2).then_some((GOLD, 0.3)),
        Effect::Knockout => (progress < 0.7).then_some((BLACK, 0.45)),
        Effect::Attack { kind: Some(Type::Dark | Type::Ghost), .. } => Some((INK, 0.55)),
        Effect::Blast => (progress < 0.3).then_some((RED, 0.35)),
        Effect::Attack { .. }
        | Effect::Arrow { .. }
        | Effect::Gift { .. }
        | Effect::Focus(_)
        | Effect::Impact(_)
        | Effect::WeakSpot
        | Effect::Dodge
        | Effect::Immune
        | Effect::Guard
        | Effect::ShieldUp
        | Effect::ShieldHit
        | Effect::ShieldBreak
        | Effect::Heal
        | Effect::Energise
        | Effect::Drain { .. }
        | Effect::Affliction(_)
        | Effect::Arrival(_)
        | Effect::Flare(_)
        | Effect::Name(_)
        | Effect::Raise
        | Effect::Lower
        | Effect::Recoil
        | Effect::Exhaustion
        | Effect::Rearm
        | Effect::Catch { .. }
        | Effect::Regain
        | Effect::Leave
        | Effect::Enter
        | Effect::Number(..)
        | Effect::Word(..) => None,
    }
}
