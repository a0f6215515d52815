//! How effects move and colour the fighter itself.

use crate::model::Type;
use ratatui::style::Color;

use super::effects::looks;
use super::motion::{Point, at, ease_out, heading, swell};
use super::{Effect, Spot};
use crate::ui::theme::{BLACK, WHITE, type_colour};

/// How a figure differs from standing still.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub offset: Point,
    pub tint: Option<(Color, f32)>,
    /// How much lower it stands than usual, from 0 to 1. Less than 0 stretches it.
    pub squash: f32,
    /// How much of it has crumbled away, from 0 to 1.
    pub crumbled: f32,
}

/// Whether attacks of a type are struck at arm's length, rather than thrown.
pub fn is_melee(kind: Option<Type>) -> bool {
    use Type::{Dark, Fighting, Normal, Steel};
    matches!(kind, None | Some(Normal | Fighting | Dark | Steel))
}

impl Pose {
    /// Adds what an effect does to the fighter on `spot`.
    pub fn add<W: Copy>(
        &mut self,
        effect: &Effect<W>,
        progress: f32,
        spot: Spot,
        spot_of: impl Fn(W) -> Option<Spot>,
    ) {
        let (ahead, peak, waning) = (spot.facing(), swell(progress), 1.0 - progress);
        let tremble = heading(progress * 4.0).y * waning;
        match *effect {
            Effect::Attack { target, kind } => {
                let gap =
                    spot_of(target).map_or(0.0, |target| (target.front().x - spot.front().x).abs());
                let reach = if is_melee(kind) { gap + 3.0 } else { 2.0 };
                let thrust = lunge(progress, is_melee(kind));
                self.offset.x += ahead * thrust * if thrust > 0.0 { reach } else { 3.0 };
                self.squash += 0.12 * (-thrust).max(0.0);
            }
            Effect::Focus(kind) => {
                self.squash += 0.12 * heading(progress).y;
                self.tint = Some((kind.map_or(WHITE, type_colour), 0.5 * peak));
            }
            Effect::Impact(kind) => {
                self.offset.x -= ahead * 3.0 * swell(ease_out(progress));
                let after = (kind.map_or(WHITE, type_colour), 0.45 * waning);
                self.tint = Some(if progress < 0.14 { (WHITE, 0.9) } else { after });
            }
            Effect::Arrow { .. } => self.offset.x -= ahead * 2.0 * swell(ease_out(progress * 2.0)),
            Effect::Critical => self.offset.x -= ahead * 3.0 * swell(ease_out(progress)),
            Effect::Dodge => {
                self.offset = self.offset + at(-7.0 * ahead, -2.0) * swell(ease_out(progress))
            }
            Effect::Immune => self.tint = Some((Color::from_u32(0x9098a8), 0.8 * waning)),
            Effect::Guard => self.squash += 0.16 * (2.0 * peak).min(1.0),
            Effect::Heal => self.tint = Some((Color::from_u32(0xb8ffb0), 0.45 * peak)),
            Effect::Energise => self.tint = Some((Color::from_u32(0x90c8ff), 0.35 * peak)),
            Effect::Drain { .. } => self.tint = Some((Color::from_u32(0x202858), 0.55 * peak)),
            Effect::Affliction(kind) => {
                self.offset.x += tremble;
                self.tint = Some((type_colour(kind.unwrap_or(Type::Fighting)), 0.65 * peak));
            }
            Effect::Arrival(look) if looks::is_weather(look) => {}
            Effect::Arrival(look) | Effect::Flare(look) => {
                self.offset.x += tremble;
                self.tint = Some((looks::colour(look), 0.5 * peak));
            }
            Effect::Raise => self.squash -= 0.1 * peak,
            Effect::Lower => (self.squash, self.tint) = (0.14 * peak, Some((BLACK, 0.35 * peak))),
            Effect::Recoil => {
                self.offset.x -= ahead * 4.0 * swell(ease_out(progress));
                self.tint = Some((Color::from_u32(0xff3030), 0.6 * waning));
            }
            Effect::Exhaustion => {
                (self.squash, self.tint) = (0.22 * peak, Some((BLACK, 0.3 * peak)))
            }
            Effect::Leave => self.offset.x -= ahead * spot.offstage() * progress * progress,
            Effect::Enter => {
                let rest = 1.0 - ease_out(progress * 1.4);
                self.offset =
                    self.offset + at(-ahead * spot.offstage() * rest, -5.0 * swell(progress * 1.4));
                self.squash += 0.2 * swell((progress - 0.7) / 0.3);
            }
            Effect::Knockout => {
                self.tint = Some((WHITE, (progress * 3.0).min(0.85)));
                self.crumbled = ((progress - 0.2) / 0.7).clamp(0.0, 1.0);
            }
            Effect::WeakSpot
            | Effect::Blast
            | Effect::Gift { .. }
            | Effect::ShieldUp
            | Effect::ShieldHit
            | Effect::ShieldBreak
            | Effect::Rearm
            | Effect::Catch { .. }
            | Effect::Regain
            | Effect::Name(_)
            | Effect::Number(..)
            | Effect::Word(..) => {}
        }
    }
}

/// Back to -1 to wind up, forward to 1 for the blow, and home again.
fn lunge(progress: f32, is_melee: bool) -> f32 {
    let (wound, struck) = if is_melee { (0.28, 0.5) } else { (0.14, 0.26) };
    if progress < wound {
        -swell(progress / wound)
    } else if progress < struck {
        (progress - wound) / (struck - wound)
    } else {
        1.0 - ease_out((progress - struck) / (1.0 - struck))
    }
}
