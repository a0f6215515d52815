//! Statuses that lie on a side's ground. They are the same size whoever stands there.

use ratatui::style::Color;

use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::effects::INK;
use crate::ui::stage::motion::{Point, at, heading};
use crate::ui::theme::{BLACK, WHITE, mix};

const SPIKE: [&str; 5] = ["..0..", ".010.", ".010.", "01120", "01120"];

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
    // On the middle of a pixel, so that each thread is one pixel thick.
    let thread = brush.scale.recip();
    let centre = on(spot, 13.0, 6.0) + at(thread, thread) * 0.5;
    let corner =
        |number: u8, radius: f32| centre + heading(f32::from(number) / 8.0) * (radius * grown);
    // At the smallest scale a second ring would fill it in.
    let rings = [4.4, 2.4].into_iter().take(brush.scale as usize);
    for number in 0..8 {
        brush.line(centre, corner(number, 6.5), 0.9 * thread, ink);
        for radius in rings.clone() {
            brush.line(
                corner(number, radius),
                corner(number + 1, radius),
                0.9 * thread,
                mix(ink, BLACK, 0.2),
            );
        }
    }
}

pub fn wall(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    let (half, joint) = (at(2.5, 7.5 * grown), brush.scale.recip());
    let centre = on(spot, 15.5, half.y);
    let is_inside = |offset: Point| offset.x.abs() < half.x && offset.y.abs() < half.y;
    brush.shape(centre, half, mix(ink, BLACK, 0.7), |offset| f32::from(is_inside(offset)));
    brush.shape(centre, half, ink, |offset| {
        let Point { x, y } = offset + half;
        let staggered = x + 2.0 * (y / 3.0).floor().rem_euclid(2.0) + 3.0;
        f32::from(is_inside(offset) && y % 3.0 < 3.0 - joint && staggered % 4.0 > joint)
    });
}

pub fn spring(brush: &mut Brush, spot: Spot, ink: Color, grown: f32) {
    brush.oval(on(spot, -6.0, -0.5), at(13.0 * grown, 1.5), ink);
    let (place, width) =
        (on(spot, -13.5, 6.5 - 11.0 * (1.0 - grown)), brush.canvas.width() as f32 / brush.scale);
    // A narrow stage has little room behind a fighter.
    brush.stamp(at(place.x.min(width - 4.5).max(4.5), place.y), &FOUNTAIN, 1.0, &[ink, WHITE]);
}
