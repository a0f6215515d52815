//! What comes of a blow, whatever its type.

use super::auras::{bubble, bubble_radii};
use super::{DUST, GOLD, RED, SHIELD};
use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::motion::{at, ease_out, heading, particles, swell};
use crate::ui::theme::WHITE;

/// Rays of gold, far across the stage.
pub fn critical(brush: &mut Brush, spot: Spot, progress: f32) {
    for ray in particles(16) {
        let (way, near) = (heading(ray.order + 0.02), 7.0 + 12.0 * progress);
        let (from, to) =
            (spot.heart() + way * near, spot.heart() + way * (near + 10.0 + 12.0 * ray.luck));
        brush.slash(from, to, 2.8 * (1.0 - progress), GOLD);
        brush.slash(from, to, 1.2 * (1.0 - progress), WHITE);
    }
}

/// Sights that close on the target.
pub fn weak_spot(brush: &mut Brush, spot: Spot, progress: f32) {
    let radius = 15.0 - 7.0 * ease_out(progress * 2.5);
    brush.ring(spot.heart(), at(radius, radius), 1.1, RED);
    for mark in particles(4) {
        let way = heading(mark.order);
        brush.spike(
            spot.heart() + way * (radius + 3.0),
            spot.heart() + way * (radius - 3.0),
            3.0,
            RED,
        );
    }
}

/// Streaks of air where the target stood.
pub fn dodge(brush: &mut Brush, spot: Spot, progress: f32) {
    for (height, length) in [(0.25, 7.0), (0.5, 10.0), (0.75, 6.0)] {
        let from = spot.feet + at(spot.facing() * (14.0 - 6.0 * progress), -spot.size.y * height);
        brush.slash(from, from - at(spot.facing() * length, 0.0), 1.3, DUST);
    }
}

/// A sign that forbids, and the blow bouncing off it.
pub fn immune(brush: &mut Brush, spot: Spot, progress: f32) {
    let (centre, radius) = (spot.front(), 5.5 * ease_out(0.4 + progress * 3.0));
    brush.ring(centre, at(radius, radius), 1.5, WHITE);
    brush.line(centre - at(0.6, 0.6) * radius, centre + at(0.6, 0.6) * radius, 1.5, WHITE);
    for crumb in particles(6) {
        let way =
            at(spot.facing() * (6.0 + 8.0 * crumb.luck), crumb.stray.y * 8.0 + 6.0 * progress);
        brush.disc(centre + way * ease_out(progress + 0.2), 0.8, DUST);
    }
}

/// Ripples on the side that was struck.
pub fn shield_hit(brush: &mut Brush, spot: Spot, progress: f32) {
    bubble(brush, spot, 1.0, 1.0 - progress);
    for (ripple, colour) in [(0.0, WHITE), (3.0, SHIELD), (6.0, SHIELD)] {
        let radii = bubble_radii(spot) + at(1.0, 0.5) * (ripple * ease_out(progress));
        brush.arc(spot.heart(), radii, 1.2, colour, |offset| {
            offset.x * spot.facing() > radii.x * 0.7
        });
    }
}

/// The bubble flies apart.
pub fn shield_break(brush: &mut Brush, spot: Spot, progress: f32) {
    let radii = bubble_radii(spot);
    for shard in particles(18) {
        let way = heading(shard.order);
        let place = spot.heart()
            + at(way.x * radii.x, way.y * radii.y * 0.8)
            + shard.flung(progress, 8.0, 14.0);
        let half = heading(shard.order + 0.25 + progress * shard.stray.x) * 2.6;
        brush.spike(place - half, place + half, 3.2, SHIELD);
        brush.spike(place - half, place + half * 0.4, 1.2, WHITE);
    }
}

/// Jolts of pain where it struck.
pub fn recoil(brush: &mut Brush, spot: Spot, progress: f32) {
    for turns in [-0.2, -0.07, 0.07, 0.2] {
        let way = at(heading(turns).x * spot.facing(), heading(turns).y);
        let tip = spot.front() + way * (5.0 * (1.0 - ease_out(progress)));
        brush.spike(tip + way * 6.0, tip, 3.0, RED);
    }
}

/// A shock wave, and motes that rise from where it stood.
pub fn knockout(brush: &mut Brush, spot: Spot, progress: f32) {
    let spread = ease_out(progress * 1.6);
    brush.ring(
        spot.heart(),
        at(8.0 + 30.0 * spread, 6.0 + 16.0 * spread),
        2.0 * (1.0 - spread),
        WHITE,
    );
    for mote in particles(12) {
        let Some(own) = mote.staggered(progress, 0.5) else { continue };
        let place = spot.heart()
            + at(mote.stray.x * spot.size.x * 0.55, 4.0 + mote.stray.y * 5.0 - 10.0 * own);
        brush.sparkle(place, 2.0 * swell(own), GOLD);
    }
}
