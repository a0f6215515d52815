//! Statuses that cling to a fighter. They keep to its edges, so that its face stays in view.

use ratatui::style::Color;

use crate::model::Type;
use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::effects::INK;
use crate::ui::stage::effects::auras::mote;
use crate::ui::stage::motion::{Point, at, heading};
use crate::ui::theme::{BLACK, WHITE, mix};

#[rustfmt::skip]
const SKULL: [&str; 9] = [
    "..00000..",
    ".0111110.",
    "011111110",
    "012212210",
    "012212210",
    "011121110",
    ".0111110.",
    ".0101010.",
    "..0.0.0..",
];

#[rustfmt::skip]
const SPIRAL: [&str; 9] = [
    "..00000..",
    ".0111110.",
    "010000010",
    "010111010",
    "010101010",
    "010100010",
    "01001110.",
    ".010000..",
    "..0......",
];

/// A place by shares of the fighter's size: ahead of its middle, and up from its feet.
fn on(spot: Spot, ahead: f32, up: f32) -> Point {
    spot.feet + at(spot.facing() * ahead * spot.size.x, -up * spot.size.y)
}

pub fn flame(brush: &mut Brush, place: Point, size: f32) {
    mote(brush, Some(Type::Fire), place, size);
}

pub fn flames(brush: &mut Brush, spot: Spot, grown: f32) {
    for (ahead, up, size) in
        [(-0.42, 0.14, 1.3), (-0.16, 0.08, 0.9), (0.14, 0.08, 1.0), (0.42, 0.13, 1.4)]
    {
        flame(brush, on(spot, ahead, up), size * grown);
    }
}

pub fn bubble(brush: &mut Brush, place: Point, radius: f32, ink: Color) {
    brush.disc(place, radius + 0.7, INK);
    brush.disc(place, radius, ink);
    brush.disc(place - at(0.3, 0.3) * radius, 0.75, WHITE);
}

pub fn bubbles(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    for (ahead, up, radius) in
        [(-0.46, 0.2, 2.3), (-0.36, 0.5, 1.5), (0.34, 0.16, 1.6), (0.5, 0.4, 2.3)]
    {
        bubble(brush, on(spot, ahead, up * grown), radius * grown, ink);
    }
}

pub fn frost(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    for (ahead, lean, height) in
        [(-0.2, -0.04, 0.3), (0.16, 0.03, 0.26), (-0.38, -0.12, 0.55), (0.36, 0.13, 0.5)]
    {
        let (base, tip) = (on(spot, ahead, 0.0), on(spot, ahead + lean, height * grown));
        brush.spike(base, tip - at(0.0, 1.5), 7.0, mix(ink, BLACK, 0.55));
        brush.spike(base, tip, 5.0, ink);
        brush.spike(base, tip, 1.6, WHITE);
    }
    brush.sparkle(on(spot, -0.42, 0.72), 2.0 * grown, ink);
}

pub fn vines(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    let bends = [(-0.3, 0.0), (0.0, 0.12), (0.36, 0.14), (0.05, 0.3), (-0.36, 0.34), (-0.44, 0.55)];
    let bends = bends.map(|(ahead, up)| on(spot, ahead, up));
    for (colour, width) in [(INK, 2.2), (ink, 1.1)] {
        for (number, pair) in (0u8..).zip(bends.windows(2)) {
            let share = (grown * (bends.len() - 1) as f32 - f32::from(number)).min(1.0);
            if share > 0.0 {
                let end = pair[0].towards(pair[1], share);
                brush.line(pair[0], end, width, colour);
                brush.slash(end, end + at(1.5 * spot.facing(), -3.5), width + 1.2, colour);
            }
        }
    }
}

pub fn swirl(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    let place = on(spot, 0.52, 1.0) + at(0.0, 4.5) + heading(grown * 1.5) * (5.0 * (1.0 - grown));
    brush.stamp(place, &SPIRAL, spot.facing(), &[INK, ink]);
}

pub fn shadow(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    let pool = at(spot.size.x * 0.55, 1.8) * grown;
    brush.oval(spot.feet, pool + at(1.0, 0.8), ink);
    brush.oval(spot.feet, pool, INK);
    let place = on(spot, -0.3, grown) + at(0.0, 4.5);
    brush.stamp(place, &SKULL, 1.0, &[mix(ink, BLACK, 0.3), WHITE, INK]);
}

pub fn glow(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    brush.glow(spot.heart(), 0.5 * spot.size.y * grown, ink);
    for (ahead, up, radius) in
        [(-0.48, 0.62, 2.0), (0.52, 0.78, 2.0), (0.5, 0.25, 1.2), (-0.4, 0.2, 1.2)]
    {
        brush.sparkle(on(spot, ahead, up), radius * grown, ink);
    }
}
