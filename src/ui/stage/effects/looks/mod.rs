//! The picture of each status. Each takes how far it has `grown`, from 0 to 1, and then stands
//! still, as a waiting screen draws nothing. Each has solid, bright paint, which is all that is left
//! of it without colours.

mod creature;
mod field;
mod side;

use ratatui::style::Color;

use super::states::climbing;
use crate::model::Look;
use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::motion::{at, ease_out, particles, swell};

/// Whether it fills the stage behind the fighters, rather than staying with one of them.
pub fn is_weather(look: Look) -> bool {
    matches!(look, Look::Rain | Look::Sun | Look::Sand | Look::Snow)
}

pub fn colour(look: Look) -> Color {
    Color::from_u32(match look {
        Look::Flames => 0xff8040,
        Look::Bubbles => 0xd070f0,
        Look::Frost => 0xa8f0ff,
        Look::Stars => 0xffd040,
        Look::Vines => 0x50d048,
        Look::Swirl => 0xff88d8,
        Look::Shadow => 0x9060e0,
        Look::Glow => 0xfff0a0,
        Look::Spikes => 0xd8dce8,
        Look::Web => 0xf0f0f0,
        Look::Wall => 0x70d8ff,
        Look::Spring => 0x48e0d0,
        Look::Rain => 0x78a8ff,
        Look::Sun => 0xffd838,
        Look::Sand => 0xe8c070,
        Look::Snow => 0xf4f8ff,
    })
}

/// `body` is the fighter as it is posed, and `ground` its place on the floor.
pub fn paint(brush: &mut Brush, look: Look, body: Spot, ground: Spot, grown: f32) {
    let (ink, grown) = (colour(look), ease_out(grown));
    match look {
        _ if grown == 0.0 => {}
        Look::Flames => creature::flames(brush, body, grown),
        Look::Bubbles => creature::bubbles(brush, body, ink, grown),
        Look::Frost => creature::frost(brush, body, ink, grown),
        Look::Stars => super::auras::halo(brush, body, grown - 1.0, grown),
        Look::Vines => creature::vines(brush, body, ink, grown),
        Look::Swirl => creature::swirl(brush, body, ink, grown),
        Look::Shadow => creature::shadow(brush, body, ink, grown),
        Look::Glow => creature::glow(brush, body, ink, grown),
        Look::Spikes => side::spikes(brush, ground, ink, grown),
        Look::Web => side::web(brush, ground, ink, grown),
        Look::Wall => side::wall(brush, ground, ink, grown),
        Look::Spring => side::spring(brush, ground, ink, grown),
        Look::Rain => field::rain(brush, ink, grown),
        Look::Sun => field::sun(brush, ink, grown),
        Look::Sand => field::sand(brush, ink, grown),
        Look::Snow => field::snow(brush, ink, grown),
    }
}

/// The light that the weather throws on the backdrop, and how strongly.
pub fn light(look: Look) -> Option<(Color, f32)> {
    let lights = [
        (Look::Rain, 0x141c38, 0.55),
        (Look::Sun, 0xe07828, 0.36),
        (Look::Sand, 0x886030, 0.62),
        (Look::Snow, 0x7888b0, 0.4),
    ];
    let (_, code, amount) = lights.into_iter().find(|light| light.0 == look)?;
    Some((Color::from_u32(code), amount))
}

/// A status takes hold of a fighter, or acts on it.
pub fn flare(brush: &mut Brush, look: Look, spot: Spot, progress: f32) {
    brush.glow(spot.heart(), 15.0 * swell(progress), colour(look));
    for speck in particles(9) {
        let Some(own) = speck.staggered(progress, 0.4) else { continue };
        let (place, size) = (climbing(spot, speck, own), 0.6 + 0.6 * swell(own));
        if look == Look::Flames {
            creature::flame(brush, place, size);
        } else if look == Look::Bubbles {
            creature::bubble(brush, place, 2.2 * size, colour(look));
        } else {
            brush.sparkle(place - at(0.0, 1.0), 1.8 * size, colour(look));
        }
    }
}
