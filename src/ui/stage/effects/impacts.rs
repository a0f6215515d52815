//! An attack as it lands, by type.

use crate::model::Type;
use ratatui::style::Color;

use super::flights::{SPOOK, bolt, insect, rock};
use super::{DUST, GOLD, INK, RED, Tones};
use crate::ui::stage::Spot;
use crate::ui::stage::brush::Brush;
use crate::ui::stage::motion::{Point, at, ease_out, heading, particles, swell};
use crate::ui::theme::WHITE;

const HEART: [&str; 5] = [".0.0.", "01000", "00000", ".000.", "..0.."];

struct Impact<'a, 'b> {
    brush: &'a mut Brush<'b>,
    tones: Tones,
    spot: Spot,
    heart: Point,
    progress: f32,
    /// Quickly up to 1, where it stays.
    grown: f32,
}

pub fn paint(brush: &mut Brush, kind: Option<Type>, spot: Spot, progress: f32) {
    let (tones, heart, grown) = (Tones::of(kind), spot.heart(), ease_out(0.15 + progress * 3.0));
    let mut impact = Impact { brush, tones, spot, heart, progress, grown };
    match kind {
        None => impact.strike(),
        Some(Type::Normal) => impact.claws(),
        Some(Type::Fire) => impact.blaze(),
        Some(Type::Water) => impact.splash(),
        Some(Type::Electric) => impact.thunder(),
        Some(Type::Grass) => impact.vines(),
        Some(Type::Ice) => impact.frost(),
        Some(Type::Fighting) => impact.flurry(),
        Some(Type::Poison) => impact.bubbles(),
        Some(Type::Ground) => impact.eruption(),
        Some(Type::Flying) => impact.whirlwind(),
        Some(Type::Psychic) => impact.trance(),
        Some(Type::Bug) => impact.stings(),
        Some(Type::Rock) => impact.rubble(),
        Some(Type::Ghost) => impact.haunting(),
        Some(Type::Dragon) => impact.nova(),
        Some(Type::Dark) => impact.jaws(),
        Some(Type::Steel) => impact.cross_cut(),
        Some(Type::Fairy) => impact.charm(),
    }
}

impl Impact<'_, '_> {
    /// A place on the floor, from -1 at the fighter's left to 1 at its right.
    fn floor(&self, aside: f32) -> Point {
        self.spot.feet + at(aside * self.spot.size.x * 0.5, 0.5)
    }

    fn sparks(&mut self, count: u8, colour: Color) {
        for spark in particles(count) {
            let place = |progress| self.heart + spark.flung(progress, 17.0, 6.0);
            self.brush.line(place(self.progress), place(self.progress + 0.08), 0.9, colour);
        }
    }

    fn burst(&mut self, centre: Point, radius: f32, turns: f32) {
        for (colour, size) in [(RED, 1.0), (GOLD, 0.78), (WHITE, 0.48)] {
            self.brush.star(centre, radius * size, 7, turns, colour);
        }
    }

    fn strike(&mut self) {
        let radius = 8.0 * swell(0.25 + self.progress * 1.3);
        self.brush.star(self.heart, radius, 4, 0.125, GOLD);
        self.brush.star(self.heart, radius * 0.7, 4, 0.125, WHITE);
        self.sparks(8, WHITE);
    }

    fn claws(&mut self) {
        let stroke = at(self.spot.facing() * -11.0, 15.0);
        for aside in [-5.0, 0.0, 5.0] {
            let from = self.heart + at(aside, 0.0) - stroke * 0.5;
            self.brush.slash(from, from + stroke * self.grown, 3.6, INK);
            self.brush.slash(from, from + stroke * self.grown, 2.0, WHITE);
        }
    }

    fn blaze(&mut self) {
        self.brush.glow(self.heart, 17.0, self.tones.main);
        for (colour, size) in self.tones.layers() {
            for flame in particles(7) {
                let flicker = heading(flame.luck + self.progress * 2.0);
                let height = (7.0 + 9.0 * swell(flame.order + 0.07) + 2.0 * flicker.y)
                    * swell(0.15 + 0.8 * self.progress);
                let base = self.floor(flame.order * 1.9 - 0.8) - at(0.0, 1.5);
                self.brush.spike(
                    base,
                    base + at(1.5 * flicker.x, -height) * size,
                    5.5 * size,
                    colour,
                );
                self.brush.disc(base, 2.7 * size, colour);
            }
        }
        for ember in particles(9) {
            let place =
                self.heart + at(ember.stray.x * 12.0, ember.stray.y * 4.0 - 12.0 * self.progress);
            self.brush.disc(place, 0.7, self.tones.light);
        }
    }

    fn splash(&mut self) {
        let spread = ease_out(self.progress);
        self.brush.ring(
            self.floor(0.0) - at(0.0, 1.0),
            at(6.0 + 11.0 * spread, 2.2),
            1.0,
            self.tones.light,
        );
        self.brush.ring(
            self.heart,
            at(1.0, 1.0) * (4.0 + 9.0 * spread),
            2.5 * (1.0 - spread),
            self.tones.light,
        );
        for drop in particles(18) {
            let (place, radius) =
                (self.heart + drop.flung(self.progress + 0.1, 15.0, 16.0), 1.0 + drop.luck);
            self.brush.disc(place, radius, self.tones.main);
            self.brush.disc(place - at(0.4, 0.4), radius * 0.45, WHITE);
        }
    }

    fn thunder(&mut self) {
        let flicker = (self.progress * 7.0) as u32;
        self.brush.glow(self.heart, 16.0, self.tones.main);
        if self.progress < 0.6 {
            let (sky, ground) = (at(self.heart.x + 3.0, -1.0), self.floor(0.0));
            bolt(self.brush, sky, ground, flicker, self.tones);
        }
        for arc in particles(4) {
            let way = heading(arc.order + 0.125 + 0.04 * flicker as f32);
            bolt(
                self.brush,
                self.heart + way * 7.0,
                self.heart + way * (8.0 + 6.0 * self.grown),
                flicker,
                self.tones,
            );
        }
    }

    fn vines(&mut self) {
        for (aside, height) in [(-0.75, 12.0), (0.0, 17.0), (0.75, 14.0)] {
            let base = self.floor(aside);
            let stem =
                |share: f32| base + at(2.2 * heading(share * 1.3 + aside).y, -height * share);
            for (colour, width) in [(self.tones.dark, 1.5), (self.tones.main, 0.8)] {
                particles(20).for_each(|joint| {
                    self.brush.disc(stem(joint.order * self.grown), width, colour)
                });
            }
            for (share, way) in [(0.35, 1.0), (0.65, -1.0), (0.95, 1.0)] {
                let root = stem(share * self.grown);
                self.brush.slash(
                    root,
                    root + at(way * 5.0, -3.0) * self.grown,
                    2.8,
                    self.tones.light,
                );
            }
        }
    }

    fn frost(&mut self) {
        for (aside, height) in [(-0.9, 8.0), (0.9, 9.0), (-0.5, 13.0), (0.5, 12.0), (0.0, 8.0)] {
            let (base, tip) = (self.floor(aside), at(aside * 4.0, -height) * self.grown);
            self.brush.spike(base, base + tip * 1.1, 6.5, self.tones.dark);
            self.brush.spike(base, base + tip, 5.0, self.tones.main);
            self.brush.spike(base - at(1.0, 0.0), base + tip, 2.0, WHITE);
        }
        for flake in particles(7) {
            self.brush.sparkle(
                self.heart + flake.flung(self.progress, 16.0, 3.0) - at(0.0, 3.0),
                1.6,
                WHITE,
            );
        }
    }

    fn flurry(&mut self) {
        for (start, x, y) in [(-0.1, 5.0, 0.0), (0.15, -4.0, -3.5), (0.36, 0.0, 4.0)] {
            let radius = 8.0 * swell((self.progress - start) / 0.5);
            self.burst(self.heart + at(x * self.spot.facing(), y), radius, start);
        }
    }

    fn bubbles(&mut self) {
        self.brush.oval(
            self.floor(0.0) - at(0.0, 1.0),
            at(13.0 * self.grown, 1.8),
            self.tones.main,
        );
        self.brush.glow(self.heart, 14.0, self.tones.main);
        for bubble in particles(7) {
            let rise = 2.0 + (5.0 + 14.0 * bubble.luck) * ease_out(self.progress + 0.1);
            let (place, radius) = (
                self.floor(bubble.order * 2.0 - 0.9) - at(0.0, rise),
                2.2 + bubble.stray.x * 0.6 + self.progress,
            );
            self.brush.disc(place, radius, self.tones.dark);
            self.brush.ring(place, at(radius, radius), 0.8, self.tones.light);
            self.brush.disc(place - at(0.4, 0.4) * radius, 0.7, WHITE);
        }
    }

    fn eruption(&mut self) {
        for (aside, height) in [(-0.8, 10.0), (0.8, 11.0), (-0.35, 17.0), (0.4, 14.0)] {
            let (base, tip) =
                (self.floor(aside), at(aside * 6.0, -height) * swell(0.2 + 0.75 * self.progress));
            self.brush.spike(base, base + tip * 1.12, 10.0, INK);
            self.brush.spike(base, base + tip, 8.0, self.tones.dark);
            self.brush.spike(base - at(1.5, 0.0), base + tip, 4.0, self.tones.main);
        }
        for puff in particles(10) {
            let place = self.floor((puff.order * 2.2 - 1.0) * (0.8 + 0.7 * self.progress));
            self.brush.disc(place - at(0.0, 1.5 * puff.luck), 1.2 + puff.luck, self.tones.light);
        }
        for clod in particles(10) {
            let height = (8.0 + 11.0 * clod.luck) * swell(0.1 + self.progress * 0.8);
            let place = self.floor(clod.stray.x * (0.4 + self.progress)) - at(0.0, height);
            self.brush.disc(place, 1.1, self.tones.dark);
        }
    }

    fn whirlwind(&mut self) {
        for coil in particles(6) {
            let spin = heading(coil.order * 0.8 + self.progress * 2.5);
            let centre = self.floor(0.0) + at(1.5 * spin.x, -2.0 - coil.order * self.spot.size.y);
            let radii = at((4.0 + 11.0 * coil.order) * self.grown, 2.2);
            let is_lit = |offset: Point| offset.y > -0.5 || offset.x * spin.y > 0.0;
            self.brush.arc(
                centre,
                radii,
                1.0,
                if spin.x > 0.0 { WHITE } else { self.tones.main },
                is_lit,
            );
        }
    }

    fn trance(&mut self) {
        for wave in particles(3) {
            let radius = 15.0 * (1.0 - (wave.order + self.progress * 1.2).fract());
            self.brush.ring(self.heart, at(radius, radius * 0.75), 1.2, self.tones.main);
        }
        let eye = at(6.0, 3.4 * swell(0.1 + self.progress * 0.9));
        self.brush.oval(self.heart, eye + at(1.0, 1.0), self.tones.dark);
        self.brush.oval(self.heart, eye, WHITE);
        self.brush.oval(self.heart, at(2.4, eye.y), self.tones.main);
        self.brush.oval(self.heart, at(0.9, eye.y * 0.7), INK);
    }

    fn stings(&mut self) {
        for one in particles(20) {
            let (way, far) = (
                heading(one.order + self.progress * one.stray.x),
                5.0 + 7.0 * one.luck + 3.0 * self.progress,
            );
            insect(self.brush, self.heart + at(way.x, way.y * 0.7) * far, self.tones);
        }
        for sting in particles(5) {
            let Some(own) = sting.staggered(self.progress, 0.6) else { continue };
            self.brush.star(
                self.heart + sting.stray * 6.0,
                4.0 * swell(own),
                4,
                0.125,
                self.tones.light,
            );
        }
    }

    fn rubble(&mut self) {
        self.brush.star(self.heart, 10.0 * swell(0.4 + self.progress * 2.0), 6, 0.0, DUST);
        for lump in particles(8) {
            let place = self.heart + lump.flung(self.progress + 0.1, 14.0, 16.0);
            let place = at(place.x, place.y.min(self.spot.feet.y - 1.0));
            rock(self.brush, place, 1.5 + 1.4 * lump.luck, lump.order + self.progress, self.tones);
        }
    }

    fn haunting(&mut self) {
        self.brush.glow(self.heart, 16.0, INK);
        for spirit in particles(3) {
            let way = heading(spirit.order + self.progress * 0.6);
            let place =
                self.heart + at(way.x * 11.0 * self.grown, way.y * 4.0 + 2.0 - 6.0 * self.progress);
            self.brush.stamp(
                place,
                &SPOOK,
                -way.y.signum(),
                &[INK, self.tones.main, self.tones.light],
            );
        }
    }

    fn nova(&mut self) {
        let spread = ease_out(self.progress);
        for (colour, size) in self.tones.layers() {
            self.brush.star(
                self.heart,
                15.0 * size * swell(0.2 + self.progress),
                8,
                self.progress * 0.1,
                colour,
            );
        }
        self.brush.ring(self.heart, at(1.0, 0.8) * (5.0 + 13.0 * spread), 1.2, RED);
        self.sparks(10, self.tones.light);
    }

    fn jaws(&mut self) {
        let gape = 4.6 + 7.0 * (1.0 - self.grown);
        for jaw in [-1.0_f32, 1.0] {
            for tooth in -2..=2_i8 {
                let aside = f32::from(tooth) * 4.2 + jaw;
                let root = self.heart + at(aside, jaw * (gape - 0.025 * aside * aside));
                self.brush.line(root + at(-2.2, jaw), root + at(2.2, jaw), 3.0, INK);
                self.brush.spike(root, root - at(0.0, jaw * 7.0), 5.6, INK);
                self.brush.spike(root, root - at(0.0, jaw * 5.0), 3.6, self.tones.light);
            }
        }
    }

    fn cross_cut(&mut self) {
        for (start, stroke) in [(-0.05, at(22.0, 17.0)), (0.15, at(-22.0, 17.0))] {
            let (from, cut) = (self.heart - stroke * 0.5, ease_out((self.progress - start) * 4.0));
            for (colour, width) in [(self.tones.dark, 4.4), (self.tones.main, 3.0), (WHITE, 1.4)] {
                self.brush.slash(from, from + stroke * cut, width * cut, colour);
            }
        }
        self.sparks(10, GOLD);
    }

    fn charm(&mut self) {
        self.brush.glow(self.heart, 16.0, self.tones.main);
        for heart in particles(6) {
            let place = self.heart + heart.flung(self.progress + 0.15, 13.0, -4.0);
            self.brush.stamp(place, &HEART, 1.0, &[Color::from_u32(0xff68b8), WHITE]);
        }
        for glint in particles(9) {
            let Some(own) = glint.staggered(self.progress, 0.5) else { continue };
            self.brush.sparkle(
                self.heart + at(glint.stray.x * 14.0, glint.stray.y * 8.0),
                2.8 * swell(own),
                self.tones.light,
            );
        }
    }
}
