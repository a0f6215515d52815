//! What the enemies of a skirmish do from afar.

use super::{DUST, GREEN, INK, Tones};
use crate::model::Type;
use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::motion::{Point, at, ease_out, particles, swell};
use crate::ui::theme::WHITE;

/// A point on a flight that rises over whoever stands between.
fn arc(from: Point, to: Point, share: f32) -> Point {
    from.towards(to, share) - at(0.0, 6.0 * swell(share))
}

/// It lands halfway through, as any attack does.
pub fn arrow(brush: &mut Brush, archer: Spot, target: Spot, progress: f32) {
    let share = progress * 2.0;
    if share < 1.0 {
        let (from, to) = (archer.front(), target.heart());
        let tip = arc(from, to, share);
        let way = tip - arc(from, to, share - 0.05);
        let way = way * way.length().max(0.1).recip();
        brush.line(tip - way * 9.0, tip, 2.4, INK);
        brush.line(tip - way * 9.0, tip, 1.1, DUST);
        brush.spike(tip - way * 2.0, tip + way * 2.5, 3.6, WHITE);
    }
}

/// A ball of fire that bursts, with a shock wave.
pub fn blast(brush: &mut Brush, spot: Spot, progress: f32) {
    let (tones, spread) = (Tones::of(Some(Type::Fire)), ease_out(progress * 1.5));
    brush.glow(spot.heart(), 30.0 * spread, tones.main);
    for (colour, size) in tones.layers() {
        for flame in particles(12) {
            let place = spot.heart() + flame.flung(progress * 1.4, 15.0, -4.0);
            brush.disc(place, size * (4.0 + 4.0 * flame.luck) * (1.0 - progress), colour);
        }
    }
}

/// Sparks of health that fly from a healer.
pub fn gift(brush: &mut Brush, healer: Spot, patient: Spot, progress: f32) {
    for spark in particles(7) {
        if let Some(share) = spark.staggered(progress, 0.5) {
            let place = arc(healer.heart(), patient.heart(), share) + spark.stray * 1.5;
            brush.sparkle(place, 2.0, GREEN);
        }
    }
}
