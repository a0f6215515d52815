//! The backdrop, and how it is lit.

use crate::model::Sprite;
use ratatui::style::Color;

use super::motion::{Point, at, noise};
use super::smooth;
use crate::ui::Colours;
use crate::ui::art::Canvas;
use crate::ui::theme::{BLACK, WHITE, mix};

/// The share of an open sky's pixels that are stars.
const STARS: f32 = 0.012;
/// How dark the stage's sides are.
const VIGNETTE: f32 = 0.34;
/// Sixteen colours are all loud, so there only the brightest scenery is left to rival the fighters.
const BASIC_SHADE: f32 = 0.5;
/// Light falls off in bands, so that neighbouring cells mostly share their colours.
const BANDS: f32 = 8.0;

const BACKDROPS: [&str; 6] = [
    "backdrop/colosseum",
    "backdrop/shore",
    "backdrop/forest",
    "backdrop/glacier",
    "backdrop/volcano",
    "backdrop/citadel",
];

/// The name of the backdrop for a fight with that seed.
pub fn backdrop_for(seed: u64) -> &'static str {
    BACKDROPS[(seed % BACKDROPS.len() as u64) as usize]
}

/// Covers the canvas with a backdrop that stands on its lower edge and is mirrored sideways.
pub fn paint(canvas: &mut Canvas, sprite: &Sprite, scale: f32, shake: Point, colours: Colours) {
    let (width, height) = (sprite.width().max(1) as f32, sprite.height().max(1) as f32);
    // A little more height is filled by enlarging the picture, and much more by a starry sky.
    let zoom = (canvas.height() as f32 / height).clamp(scale, scale * 1.25);
    let anchor = at(canvas.width() as f32 / 2.0, canvas.height() as f32) + shake * scale;
    let sky = sprite.pixel(0, 0).map_or(BLACK, Color::from);
    let downs: Vec<_> =
        (0..canvas.height()).map(|y| height + (y as f32 + 0.5 - anchor.y) / zoom).collect();
    for x in 0..canvas.width() {
        let aside = (x as f32 + 0.5 - anchor.x) / zoom;
        let across = width - ((aside + width / 2.0).rem_euclid(2.0 * width) - width).abs();
        let edge = (2.0 * x as f32 / canvas.width() as f32 - 1.0).powi(2);
        let shade = match colours {
            Colours::Basic => BASIC_SHADE,
            Colours::Indexed => 0.0,
            Colours::Auto | Colours::True | Colours::None => {
                VIGNETTE * (edge * BANDS).round() / BANDS
            }
        };
        for (y, &down) in (0..).zip(&downs) {
            let colour = if down < 0.0 {
                let luck = noise(x as u32, y as u32);
                if luck < STARS { mix(sky, WHITE, 0.5 * luck / STARS) } else { sky }
            } else {
                let place = at(across.min(width - 0.01), down.min(height - 0.01));
                smooth::sample(sprite, place, zoom).map_or(sky, Color::from)
            };
            canvas.scenery(x, y, mix(colour, BLACK, shade));
        }
    }
}
