//! States that last, and so stand still: a waiting screen draws nothing.

use crate::model::Type;

use super::{GOLD, INK, SHIELD, Tones};
use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::motion::{Point, at, heading, particles};
use crate::ui::theme::{WHITE, type_colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aura {
    Shielded,

    Afflicted(Option<Type>),
    /// Confetti.
    Triumphant,
}

impl Aura {
    pub(in crate::ui::stage) fn paint(self, brush: &mut Brush, spot: Spot) {
        match self {
            Self::Shielded => bubble(brush, spot, 1.0, 0.0),

            Self::Afflicted(kind) => {
                for (aside, up) in [(-0.45, 0.15), (-0.15, 0.1), (0.3, 0.12), (0.52, 0.3)] {
                    mote(brush, kind, spot.feet + at(aside * spot.size.x, -up * spot.size.y), 0.9);
                }
            }
            Self::Triumphant => {
                for (scrap, kind) in particles(54).zip(Type::ALL[1..7].iter().cycle()) {
                    let place = spot.heart()
                        + at(
                            spot.facing() * 20.0 + scrap.stray.x * 42.0,
                            scrap.stray.y * 11.0 - 2.0,
                        );
                    if !(place - spot.heart()).is_within(spot.size * 0.6) {
                        brush.line(
                            place,
                            place + heading(scrap.luck) * 0.7,
                            0.8,
                            type_colour(*kind),
                        );
                    }
                }
            }
        }
    }
}

pub(super) fn bubble_radii(spot: Spot) -> Point {
    at(spot.size.x * 0.6, spot.size.y * 0.6)
}

/// A shield at a share of its full `size`. `flare` lights it up, from 0 to 1.
pub(super) fn bubble(brush: &mut Brush, spot: Spot, size: f32, flare: f32) {
    let (alpha, radii) = (brush.alpha, bubble_radii(spot) * size);
    brush.alpha = alpha * (0.08 + 0.25 * flare);
    brush.oval(spot.heart(), radii, SHIELD);
    brush.alpha = alpha * (0.55 + 0.45 * flare);
    brush.ring(spot.heart(), radii, brush.scale.recip().max(0.6) + 0.5 * flare, SHIELD);
    brush.arc(spot.heart(), radii * 0.88, 0.8, WHITE, |offset| {
        offset.x < radii.x * -0.55 && offset.y < radii.y * -0.3
    });
    brush.alpha = alpha;
}

/// Stars around the head.
pub(super) fn halo(brush: &mut Brush, spot: Spot, turns: f32, size: f32) {
    let centre = spot.crown() + at(spot.facing() * 2.0, 3.0);
    for star in particles(3) {
        let way = heading(star.order + turns + 0.25);
        let place = centre + at(way.x * 8.0, way.y * 1.6);
        brush.star(place, 3.6 * size, 4, 0.0, INK);
        brush.sparkle(place, 2.0 * size, GOLD);
        brush.disc(place, 1.1 * size, GOLD);
    }
}

/// One speck of damage over time: a flame, a flake, a bubble or a drop.
pub(super) fn mote(brush: &mut Brush, kind: Option<Type>, place: Point, size: f32) {
    let tones = Tones::of(kind.or(Some(Type::Fighting)));
    match kind {
        Some(Type::Ice) => brush.sparkle(place, 2.2 * size, tones.light),
        Some(Type::Poison | Type::Bug | Type::Grass) => {
            brush.disc(place, 2.5 * size, tones.dark);
            brush.disc(place, 1.8 * size, tones.main);
            brush.disc(place - at(0.6, 0.6) * size, 0.7, WHITE);
        }
        _ => {
            for (colour, share) in tones.layers() {
                brush.spike(place, place - at(0.0, 5.0 * size * share), 3.8 * size * share, colour);
                brush.disc(place, 1.9 * size * share, colour);
            }
        }
    }
}
