//! What each effect paints around its fighter.

use super::brush::{Brush, ease_out, fade, heading};
use super::{Effect, Spot};
use crate::tui::theme::{WHITE, type_colour};

pub fn paint<W: Copy>(
    brush: &mut Brush,
    effect: &Effect<W>,
    spot: Spot,
    progress: f32,
    _: impl Fn(W) -> Option<Spot>,
) {
    brush.alpha = fade(progress);
    if let Effect::Impact(kind) = effect {
        for ray in 0..8u8 {
            let (way, far) = (heading(f32::from(ray) / 8.0), 11.0 * ease_out(progress));
            let (from, to) = (spot.heart() + way * (far * 0.7), spot.heart() + way * far);
            brush.line(from, to, 1.0, kind.map_or(WHITE, type_colour));
        }
    }
}
