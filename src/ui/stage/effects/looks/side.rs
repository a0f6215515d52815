//! Statuses that lie on a side's ground. They are the same size whoever stands there.

use ratatui::style::Color;

use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::effects::INK;
use crate::ui::stage::motion::{Point, at};
use crate::ui::theme::{BLACK, WHITE, mix};

const SPIKE: [&str; 5] = ["..0..", ".010.", ".010.", "01120", "01120"];

#[rustfmt::skip]
const WEB: [&str; 11] = [
    "0....0....0",
    ".0.00000.0.",
    "..0..0..0..",
    ".0.0.0.0.0.",
    ".0..000..0.",
    "00000.00000",
    ".0..000..0.",
    ".0.0.0.0.0.",
    "..0..0..0..",
    ".0.00000.0.",
    "0....0....0",
];

#[rustfmt::skip]
const BRICKS: [&str; 4] = [
    "22222",
    "01101",
    "22222",
    "10110",
];

#[rustfmt::skip]
const FOUNTAIN: [&str; 9] = [
    "..11.11..",
    ".1001001.",
    "10..1..01",
    "0...1...0",
    "....0....",
    "1...0...1",
    "...000...",
    ".0001000.",
    "000000000",
];

/// A place so far ahead of where the fighter stands, and so far up.
fn on(spot: Spot, ahead: f32, up: f32) -> Point {
    spot.feet + at(spot.facing() * ahead, -up)
}

pub fn spikes(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    for ahead in [-10.5, -4.5, 1.5, 7.5, 12.5, 17.5] {
        let place = on(spot, ahead, 2.5 - 5.0 * (1.0 - grown));
        brush.stamp(place, &SPIKE, 1.0, &[INK, ink, mix(ink, BLACK, 0.35)]);
    }
}

pub fn web(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    brush.stamp(
        on(spot, 12.5 + 12.0 * (1.0 - grown), 5.5 + 9.0 * (1.0 - grown)),
        &WEB,
        1.0,
        &[ink],
    );
}

pub fn wall(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    for course in [2.0, 6.0, 10.0, 14.0] {
        let place = on(spot, 16.5, course - 16.0 * (1.0 - grown));
        brush.stamp(
            place,
            &BRICKS,
            spot.facing(),
            &[mix(ink, BLACK, 0.6), ink, mix(ink, BLACK, 0.3)],
        );
    }
    brush.sparkle(on(spot, 17.5, 15.5 * grown), 1.6, WHITE);
}

pub fn spring(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    brush.oval(on(spot, -6.0, -0.5), at(13.0 * grown, 1.5), ink);
    brush.stamp(on(spot, -13.5, 6.5 - 11.0 * (1.0 - grown)), &FOUNTAIN, 1.0, &[ink, WHITE]);
}
