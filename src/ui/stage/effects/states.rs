//! Changes in a fighter's state that are no blow.

use crate::model::Type;
use ratatui::style::Color;

use super::auras::{bubble, mote};
use super::{BLUE, DUST, GOLD, GREEN, INK, SHIELD, Tones};
use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::motion::{Particle, Point, at, ease_out, heading, particles, swell};
use crate::ui::theme::WHITE;

#[rustfmt::skip]
const BUCKLER: [&str; 13] = [
    "00000000000",
    "02222222220",
    "02113331120",
    "02111311120",
    "02333333320",
    "02111311120",
    "02111311120",
    "02111311120",
    ".021131120.",
    ".021131120.",
    "..0213120..",
    "...02220...",
    "....000....",
];
const CROSS: [&str; 5] = [".000.", "00100", "01110", "00100", ".000."];
const SPARK: [&str; 7] = ["..010", ".010.", "01100", "01110", "00110", ".010.", "010.."];

/// Where a particle is that climbs the fighter's height.
pub fn climbing(spot: Spot, particle: Particle, progress: f32) -> Point {
    let aside = (particle.order * 2.618).fract() * 1.1 - 0.55;
    spot.feet
        + at(aside * spot.size.x, -spot.size.y * (0.1 + 0.3 * particle.luck + 0.55 * progress))
}

/// Light gathers from all round.
pub fn focus(brush: &mut Brush, tones: Tones, spot: Spot, progress: f32) {
    brush.glow(spot.heart(), 16.0 * swell(progress), tones.main);
    for ray in particles(10) {
        let (way, far) = (heading(ray.order), 5.0 + (10.0 + 6.0 * ray.luck) * (1.0 - progress));
        brush.slash(spot.heart() + way * far, spot.heart() + way * (far + 5.0), 1.6, tones.light);
    }
}

pub fn guard(brush: &mut Brush, spot: Spot, progress: f32) {
    let place =
        spot.front() + at(spot.facing() * 2.0, 1.0 + 5.0 * (1.0 - ease_out(progress * 4.0)));
    brush.stamp(place, &BUCKLER, 1.0, &[INK, BLUE, WHITE, GOLD]);
    brush.sparkle(place + at(3.5, -5.0), 4.0 * swell((progress - 0.2) * 2.5), WHITE);
}

pub fn shield_up(brush: &mut Brush, spot: Spot, progress: f32) {
    bubble(brush, spot, 0.4 + 0.6 * ease_out(progress * 2.0) + 0.08 * swell(progress), 1.0);
}

/// It happens to many at once and in most rounds, so it is only a glint.
pub fn regain(brush: &mut Brush, spot: Spot, progress: f32) {
    for glint in particles(2) {
        brush.sparkle(
            climbing(spot, glint, progress),
            spot.size.y / 11.0 * swell(progress),
            SHIELD,
        );
    }
}

pub fn heal(brush: &mut Brush, spot: Spot, progress: f32) {
    brush.glow(spot.heart(), 17.0 * swell(progress).sqrt(), GREEN);
    for cross in particles(7) {
        let Some(own) = cross.staggered(progress, 0.35) else { continue };
        brush.stamp(climbing(spot, cross, own), &CROSS, 1.0, &[Color::from_u32(0x28a848), WHITE]);
    }
}

pub fn energise(brush: &mut Brush, spot: Spot, progress: f32) {
    for spark in particles(5) {
        let Some(own) = spark.staggered(progress, 0.3) else { continue };
        brush.stamp(climbing(spot, spark, own), &SPARK, 1.0, &[Color::from_u32(0x2048c0), GOLD]);
    }
}

pub fn drain(brush: &mut Brush, from: Spot, to: Spot, progress: f32) {
    for orb in particles(9) {
        let Some(own) = orb.staggered(progress, 0.4) else { continue };
        let place = from.heart().towards(to.heart(), own) + at(0.0, orb.stray.y * 8.0 * swell(own));
        brush.glow(place, 4.5, BLUE);
        brush.disc(place, 1.7, BLUE);
        brush.disc(place, 0.8, WHITE);
    }
}

pub fn affliction(brush: &mut Brush, kind: Option<Type>, spot: Spot, progress: f32) {
    for speck in particles(10) {
        let Some(own) = speck.staggered(progress, 0.4) else { continue };
        mote(brush, kind, climbing(spot, speck, own), 0.6 + 0.7 * swell(own));
    }
}

/// Chevrons that travel up (`way` is -1) or down (1).
pub fn arrows(brush: &mut Brush, spot: Spot, way: f32, colour: Color, progress: f32) {
    for (aside, delay) in [(-0.45, 0.2), (0.0, 0.0), (0.45, 0.3)] {
        for behind in [0.0, 4.0] {
            let travelled = 14.0 * (progress - delay) - behind;
            let tip = spot.heart() + at(aside * spot.size.x, way * travelled);
            for (ink, width) in [(INK, 3.0), (colour, 1.6)] {
                brush.line(tip, tip + at(-2.8, way * -2.8), width, ink);
                brush.line(tip, tip + at(2.8, way * -2.8), width, ink);
            }
        }
    }
}

/// Drops of sweat.
pub fn exhaustion(brush: &mut Brush, spot: Spot, progress: f32) {
    for (aside, down) in [(0.5, 3.0), (0.3, 0.0), (-0.35, 2.0)] {
        let place =
            spot.crown() + at(spot.facing() * aside * spot.size.x, 4.0 + down + 6.0 * progress);
        brush.spike(place, place - at(0.0, 4.0), 3.0, SHIELD);
        brush.disc(place, 1.5, SHIELD);
    }
}

/// Puffs where feet leave the floor or meet it.
pub fn dust(brush: &mut Brush, spot: Spot, progress: f32) {
    for puff in particles(8) {
        let aside = (puff.order * 2.0 - 0.9) * spot.size.x * (0.35 + 0.35 * progress);
        brush.disc(
            spot.feet + at(aside, -1.0 - 3.0 * puff.luck * progress),
            2.2 * swell(progress),
            DUST,
        );
    }
}
