//! An attack on its way, by type.

use crate::model::Type;

use super::{INK, RED, Tones};
use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::motion::{Point, at, heading, noise, particles, swell};
use crate::ui::theme::WHITE;

/// The progress at which an attack leaves, and at which it lands.
const LAUNCH: f32 = 0.1;
const LANDING: f32 = 0.5;

#[rustfmt::skip]
const GLOVE: [&str; 11] = [
    "......00000..",
    "....00122110.",
    ".000111122210",
    "0330111111210",
    "0330111111110",
    "0330111111110",
    "0330110001140",
    "0330401110440",
    ".00044111040.",
    "....0444400..",
    ".....0000....",
];

#[rustfmt::skip]
pub(super) const SPOOK: [&str; 8] = [
    "...1111..",
    "..122221.",
    ".12202021",
    ".12202021",
    "112222221",
    "122220021",
    "112122221",
    "1.1.1.11.",
];

struct Flight<'a, 'b> {
    brush: &'a mut Brush<'b>,
    tones: Tones,
    attacker: Spot,
    target: Spot,
    /// 0 as the first of it leaves, and 1 as that lands. The rest follows.
    lead: f32,
}

pub fn paint(brush: &mut Brush, kind: Option<Type>, attacker: Spot, target: Spot, progress: f32) {
    let lead = (progress - LAUNCH) / (LANDING - LAUNCH);
    let mut flight = Flight { brush, tones: Tones::of(kind), attacker, target, lead };
    match kind {
        None | Some(Type::Normal | Type::Dark) => flight.rush(),
        Some(Type::Fire) => flight.flames(),
        Some(Type::Water) => flight.jet(),
        Some(Type::Electric) => flight.lightning(),
        Some(Type::Grass) => flight.leaves(),
        Some(Type::Ice) => flight.shards(),
        Some(Type::Fighting) => flight.fist(),
        Some(Type::Poison) => flight.sludge(),
        Some(Type::Ground) => flight.tremor(),
        Some(Type::Flying) => flight.gusts(),
        Some(Type::Psychic) => flight.waves(),
        Some(Type::Bug) => flight.swarm(),
        Some(Type::Rock) => flight.boulder(),
        Some(Type::Ghost) => flight.spook(),
        Some(Type::Dragon) => flight.beam(),
        Some(Type::Steel) => flight.blade(),
        Some(Type::Fairy) => flight.stardust(),
    }
}

/// A jagged line that strikes anew whenever `flicker` changes.
pub(super) fn bolt(brush: &mut Brush, from: Point, to: Point, flicker: u32, tones: Tones) {
    let way = to - from;
    let (aside, joints) =
        (at(-way.y, way.x) * way.length().max(1.0).recip(), (way.length() / 4.5) as u32 + 1);
    let joint = |number: u32| {
        let zigzag = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
        let stray = if number == 0 { 0.0 } else { zigzag * (0.5 + 3.0 * noise(number, flicker)) };
        from.towards(to, number as f32 / joints as f32) + aside * stray
    };
    for (colour, width) in [(tones.main, 2.2), (WHITE, 0.9)] {
        (0..joints).for_each(|number| brush.line(joint(number), joint(number + 1), width, colour));
    }
}

impl Flight<'_, '_> {
    fn along(&self, share: f32) -> Point {
        self.attacker.front().towards(self.target.heart(), share)
    }

    /// How far something has come that flies `behind` the lead, while it is in the air.
    fn following(&self, behind: f32) -> Option<f32> {
        Some(self.lead - behind).filter(|share| (0.0..1.0).contains(share))
    }

    fn ahead(&self, by: f32) -> Point {
        at(self.attacker.facing() * by, 0.0)
    }

    /// Streaks behind a fighter that charges.
    fn rush(&mut self) {
        let Some(share) = self.following(0.3).filter(|&share| share > 0.2) else { return };
        self.brush.alpha = 0.6 * swell(share);
        for streak in particles(4) {
            let tail =
                self.attacker.crown() + at(0.0, self.attacker.size.y * (0.2 + 0.8 * streak.order));
            let tail = tail + self.ahead(6.0 * streak.stray.x - 8.0);
            self.brush.slash(tail, tail + self.ahead(12.0), 1.2, WHITE);
        }
    }

    fn flames(&mut self) {
        self.brush.glow(
            self.along(self.lead.clamp(0.0, 0.7)),
            13.0 * swell(self.lead / 2.0),
            self.tones.main,
        );
        for (colour, size) in self.tones.layers() {
            for flame in particles(22) {
                let Some(share) = self.following(flame.order * 0.9) else { continue };
                let place = self.along(share) + at(0.0, flame.stray.y * 3.5 * share);
                self.brush.disc(place, size * (1.3 + share * (2.0 + 2.0 * flame.luck)), colour);
            }
        }
    }

    fn jet(&mut self) {
        for (colour, size) in self.tones.layers() {
            for drop in particles(30) {
                let Some(share) = self.following(drop.order * 0.8) else { continue };
                let place = self.along(share)
                    + at(0.0, 2.2 * heading(share * 1.5 - self.lead).y * share + size - 1.0);
                self.brush.disc(place, size * (2.8 - 1.4 * drop.order), colour);
            }
        }
        for spray in particles(9) {
            let Some(share) = self.following(spray.order * 0.8) else { continue };
            self.brush.disc(self.along(share) + at(0.0, spray.stray.y * 8.0 * share), 0.7, WHITE);
        }
    }

    fn lightning(&mut self) {
        if (0.0..1.4).contains(&self.lead) {
            let (from, to) = (self.along(0.0), self.along((self.lead * 1.3).min(1.0)));
            self.brush.glow(to, 8.0, self.tones.main);
            bolt(self.brush, from, to, (self.lead * 5.0) as u32, self.tones);
        }
    }

    fn leaves(&mut self) {
        for leaf in particles(7) {
            let Some(share) = self.following(leaf.order * 0.7) else { continue };
            let place = self.along(share)
                + at(0.0, 6.0 * swell(share) * heading(leaf.order * 3.0 + share * 0.5).y);
            let half = heading(leaf.luck + share) * 3.4;
            self.brush.slash(place - half * 1.3, place + half * 1.3, 4.6, self.tones.dark);
            self.brush.slash(place - half, place + half, 3.0, self.tones.main);
            self.brush.line(place - half * 0.4, place + half * 0.4, 0.7, self.tones.light);
        }
    }

    fn shards(&mut self) {
        for (behind, aside) in [(0.0, 0.0), (0.2, -5.0), (0.35, 5.0), (0.55, -1.5)] {
            let Some(share) = self.following(behind) else { continue };
            let place = self.along(share) + at(0.0, aside * (0.4 + 0.6 * share));
            for (colour, size) in [(self.tones.dark, 1.0), (self.tones.main, 0.8), (WHITE, 0.4)] {
                self.brush.spike(place, place + self.ahead(8.0 * size), 4.2 * size, colour);
                self.brush.spike(place, place - self.ahead(3.0 * size), 4.2 * size, colour);
            }
            self.brush.sparkle(place - self.ahead(6.0), 1.2, self.tones.light);
        }
    }

    fn fist(&mut self) {
        self.rush();
        if (0.3..1.15).contains(&self.lead) {
            let place = self.along(self.lead.min(1.0).powi(3) * 0.8) + self.ahead(3.0);
            self.brush.alpha = 1.0;
            self.brush.stamp(
                place,
                &GLOVE,
                self.attacker.facing(),
                &[INK, RED, self.tones.light, WHITE, self.tones.dark],
            );
        }
    }

    fn sludge(&mut self) {
        for (behind, radius) in [(0.5, 1.6), (0.36, 2.4), (0.2, 1.8), (0.0, 3.6)] {
            let Some(share) = self.following(behind) else { continue };
            let place = self.along(share) - at(0.0, 5.5 * swell(share));
            for (colour, size) in self.tones.layers() {
                self.brush.disc(
                    place - at(1.0, 1.0) * (0.5 * radius * (1.0 - size)),
                    radius * size,
                    colour,
                );
            }
            self.brush.disc(place + at(0.0, radius + 5.0 * share), 0.8, self.tones.main);
        }
    }

    fn tremor(&mut self) {
        for crest in particles(8).rev() {
            let Some(age) = self.following(crest.order * 0.8) else { continue };
            let base = self.attacker.feet.towards(self.target.feet, 0.3 + 0.7 * crest.order)
                + at(0.0, 1.0);
            let tip =
                at(self.attacker.facing() * 2.0, -(5.0 + 8.0 * crest.order) * swell(age).sqrt());
            for (colour, size) in self.tones.layers() {
                self.brush.spike(base, base + tip * size.sqrt(), 7.0 * size, colour);
            }
        }
    }

    fn gusts(&mut self) {
        let facing = self.attacker.facing();
        for behind in [0.5, 0.25, 0.0] {
            let Some(share) = self.following(behind) else { continue };
            let (place, radii) = (self.along(share), at(5.0, 5.0 + 4.0 * share));
            for (colour, thickness) in [(self.tones.main, 3.2), (WHITE, 1.6)] {
                self.brush.shape(place, radii, colour, |offset| {
                    f32::from(
                        offset.is_within(radii)
                            && !(offset + at(facing * thickness, 0.0)).is_within(radii),
                    )
                });
            }
        }
    }

    fn waves(&mut self) {
        for wave in particles(5) {
            let Some(share) = self.following(wave.order * 0.9) else { continue };
            let (place, radii) = (self.along(share), at(1.6 + 2.4 * share, 2.5 + 6.5 * share));
            self.brush.ring(place, radii + at(0.6, 0.6), 1.8, self.tones.main);
            self.brush.ring(place, radii, 0.7, self.tones.light);
        }
    }

    fn swarm(&mut self) {
        for insect in particles(16) {
            let Some(share) = self.following(insect.order * 0.7) else { continue };
            let weave =
                insect.stray.y * 6.0 * share.sqrt() + 1.5 * heading(share * 2.0 + insect.luck).y;
            self::insect(self.brush, self.along(share) + at(0.0, weave), self.tones);
        }
    }

    fn boulder(&mut self) {
        for (behind, radius) in [(0.45, 2.2), (0.25, 2.8), (0.0, 5.0)] {
            let Some(share) = self.following(behind) else { continue };
            let place = self.along(share) - at(0.0, (9.0 - radius) * swell(share));
            rock(self.brush, place, radius, share * self.attacker.facing() * 0.5, self.tones);
        }
    }

    fn spook(&mut self) {
        for (behind, alpha) in [(0.36, 0.2), (0.18, 0.45), (0.0, 1.0)] {
            let Some(share) = self.following(behind) else { continue };
            let place = self.along(share) + at(0.0, 3.0 * heading(share).y);
            self.brush.alpha = alpha;
            self.brush.glow(place, 9.0, self.tones.main);
            self.brush.stamp(
                place,
                &SPOOK,
                self.attacker.facing(),
                &[INK, self.tones.main, self.tones.light],
            );
        }
    }

    fn beam(&mut self) {
        let (power, reach) = (swell(self.lead / 1.9).sqrt(), self.lead.clamp(0.0, 1.0).powi(2));
        let (from, to) = (self.along(0.08), self.along(reach.max(0.08)));
        for (colour, size) in self.tones.layers() {
            self.brush.line(from, to, 6.0 * size * power, colour);
            self.brush.disc(from, 4.5 * size * power, colour);
        }
        for coil in particles(36).filter(|coil| coil.order < reach) {
            let modifier = at(0.0, 5.0 * power * heading(coil.order * 2.5 - self.lead * 2.0).y);
            self.brush.disc(self.along(coil.order) + modifier, 0.8 * power, RED);
        }
    }

    fn blade(&mut self) {
        self.rush();
        if let Some(share) = self.following(-0.2) {
            self.brush.alpha = 1.0;
            self.brush.sparkle(
                self.attacker.front() - at(0.0, 3.0),
                6.0 * swell(share * 1.3),
                self.tones.light,
            );
        }
    }

    fn stardust(&mut self) {
        for mote in particles(10) {
            let Some(share) = self.following(0.1 + mote.order * 0.8) else { continue };
            let place = self.along(share) + at(0.0, mote.stray.y * 4.0 - 4.0 * swell(share));
            self.brush.sparkle(place, 1.0 + 1.5 * mote.luck, self.tones.main);
        }
        if let Some(share) = self.following(0.0) {
            let place = self.along(share) - at(0.0, 4.0 * swell(share));
            self.brush.glow(place, 9.0, self.tones.main);
            self.brush.star(place, 5.5, 5, share * 0.4, self.tones.main);
            self.brush.star(place, 3.2, 5, share * 0.4, WHITE);
        }
    }
}

pub(super) fn insect(brush: &mut Brush, place: Point, tones: Tones) {
    brush.stamp(place, &["2.2", "010"], 1.0, &[INK, tones.main, tones.light]);
}

/// A lump with six flat sides, lit from the upper left.
pub(super) fn rock(brush: &mut Brush, centre: Point, radius: f32, turns: f32, tones: Tones) {
    let faces = [0.0, 0.15, 0.34].map(|face| heading(turns + face));
    for (colour, size) in [(INK, 1.2)].into_iter().chain(tones.layers()) {
        let centre = centre - at(1.0, 1.0) * (0.45 * radius * (1.0 - size).max(0.0));
        brush.shape(centre, at(radius, radius) * 1.5, colour, |offset| {
            f32::from(
                faces.iter().all(|face| {
                    (offset.x * face.x + offset.y * face.y).abs() < radius * size * 0.9
                }),
            )
        });
    }
}
