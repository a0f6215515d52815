//! Weather, which fills the stage behind the fighters.

use ratatui::style::Color;

use crate::ui::stage::brush::Brush;
use crate::ui::stage::motion::{Point, at, heading, noise};
use crate::ui::theme::{BLACK, WHITE, mix};

fn size(brush: &Brush) -> Point {
    at(brush.canvas.width() as f32, brush.canvas.height() as f32) * brush.scale.recip()
}

/// A place in each cell of a grid over the stage, so that they are scattered but leave no hole,
/// and a number from 0 to 1 for each.
fn scattered(brush: &Brush, cell: Point) -> impl Iterator<Item = (Point, f32)> + use<> {
    let size = size(brush);
    let (columns, rows) = ((size.x / cell.x).ceil() as u32, (size.y / cell.y).ceil() as u32);
    (0..columns * rows).map(move |index| {
        let (x, y) = (
            (index % columns) as f32 + noise(index, 4),
            (index / columns) as f32 + noise(index, 5),
        );
        (at((x * cell.x).floor() + 0.5, (y * cell.y).floor() + 0.5), noise(index, 6))
    })
}

/// Mounds along the top or the bottom edge, each `width` wide.
fn banks(brush: &mut Brush, y: f32, width: f32, height: f32, colour: Color) {
    for index in 0..=(size(brush).x / width) as u32 {
        let radii = at(width * 0.8, height * (0.55 + 0.45 * noise(index, 7)));
        brush.oval(at(index as f32 * width, y), radii, colour);
    }
}

pub fn rain(brush: &mut Brush, ink: Color, grown: f32) {
    // At the smallest scale a slanting streak is a blot.
    let (slant, width) = if brush.scale > 1.0 { (-0.3, brush.scale.recip()) } else { (0.0, 0.9) };
    let way = at(slant, 1.0);
    let fall = way * (-size(brush).y * (1.0 - grown));
    for (place, luck) in scattered(brush, at(4.0, 7.0)) {
        let colour = mix(ink, BLACK, 0.35 * luck);
        brush.line(place + fall, place + fall + way * 2.0, width, colour);
    }
    banks(brush, 0.0, 9.0, 3.4 * grown, Color::from_u32(0x485068));
}

pub fn sun(brush: &mut Brush, ink: Color, grown: f32) {
    let centre = at((size(brush).x / 2.0).round(), 5.0 - 14.0 * (1.0 - grown));
    for ray in 0..8u8 {
        let way = heading(f32::from(ray) / 8.0 + 0.2 * (1.0 - grown));
        brush.spike(centre + way * 5.2, centre + way * 9.0, 2.0, ink);
    }
    brush.disc(centre, 4.0, ink);
    brush.disc(centre, 2.6, mix(ink, WHITE, 0.6));
}

pub fn sand(brush: &mut Brush, ink: Color, grown: f32) {
    let (blown, width) = (at(-size(brush).x * (1.0 - grown), 0.0), brush.scale.recip().max(0.6));
    for (place, luck) in scattered(brush, at(15.0, 4.5)) {
        let (from, colour) = (place + blown, mix(ink, BLACK, 0.25 * luck));
        brush.line(from, from + at(2.0 + 5.0 * luck, 0.0), width, colour);
        brush.disc(from - at(2.0, 0.0), 0.5, colour);
    }
    banks(brush, size(brush).y, 17.0, 3.2 * grown, mix(ink, BLACK, 0.2));
}

pub fn snow(brush: &mut Brush, ink: Color, grown: f32) {
    let fall = at(0.0, -size(brush).y * (1.0 - grown));
    for (place, luck) in scattered(brush, at(7.0, 7.0)) {
        if luck < 0.25 {
            brush.sparkle(place + fall, 1.1, ink);
        } else {
            brush.disc(place + fall, 0.6, ink);
        }
    }
    banks(brush, size(brush).y, 8.0, 2.4 * grown, mix(ink, BLACK, 0.1));
}
