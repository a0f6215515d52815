//! The shapes that effects are made of.

use crate::model::Sprite;
use ratatui::style::Color;

use super::motion::{Point, at, heading};
use super::smooth;
use crate::ui::art::Canvas;
use crate::ui::theme::{WHITE, rgb};

pub struct Brush<'a> {
    pub canvas: &'a mut Canvas,
    pub scale: f32,
    /// How solid the paint is, from 0 to 1.
    pub alpha: f32,
}

impl Brush<'_> {
    /// Paints each pixel within `reach` of `centre` as strongly as `cover` says of its offset.
    pub fn shape(
        &mut self,
        centre: Point,
        reach: Point,
        colour: Color,
        cover: impl Fn(Point) -> f32,
    ) {
        let (low, high) = ((centre - reach) * self.scale, (centre + reach) * self.scale);
        for y in (low.y as i32).max(0)..=(high.y as i32).min(self.canvas.height()) {
            for x in (low.x as i32).max(0)..=(high.x as i32).min(self.canvas.width()) {
                let offset = at(x as f32 + 0.5, y as f32 + 0.5) * self.scale.recip() - centre;
                self.canvas.blend(x, y, colour, self.alpha * cover(offset));
            }
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Color) {
        self.shape(centre, at(radius, radius), colour, |offset| {
            f32::from(offset.length() <= radius)
        });
    }

    /// Light that thins out towards its edge.
    pub fn glow(&mut self, centre: Point, radius: f32, colour: Color) {
        self.shape(centre, at(radius, radius), colour, |offset| {
            0.5 * (1.0 - offset.length() / radius)
        });
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Color) {
        let (half, radius) = ((to - from) * 0.5, width / 2.0);
        let reach = at(half.x.abs() + radius, half.y.abs() + radius);
        self.shape(from + half, reach, colour, |offset| {
            let along = (offset.x * half.x + offset.y * half.y) / half.length().powi(2).max(0.01);
            f32::from((offset - half * along.clamp(-1.0, 1.0)).length() <= radius)
        });
    }

    /// An oval outline with those two radii.
    pub fn ring(&mut self, centre: Point, radii: Point, width: f32, colour: Color) {
        self.arc(centre, radii, width, colour, |_| true);
    }

    /// The part of a ring whose offsets from the centre `keep` accepts.
    pub fn arc(
        &mut self,
        centre: Point,
        radii: Point,
        width: f32,
        colour: Color,
        keep: impl Fn(Point) -> bool,
    ) {
        let inner = radii - at(width, width);
        self.shape(centre, radii, colour, |offset| {
            f32::from(offset.is_within(radii) && !offset.is_within(inner) && keep(offset))
        });
    }

    pub fn oval(&mut self, centre: Point, radii: Point, colour: Color) {
        self.shape(centre, radii, colour, |offset| f32::from(offset.is_within(radii)));
    }

    /// A triangle from a base of that width to a tip.
    pub fn spike(&mut self, base: Point, tip: Point, width: f32, colour: Color) {
        let (way, length) = (tip - base, (tip - base).length().max(0.1));
        let reach = at(way.x.abs() + width, way.y.abs() + width) * 0.5;
        self.shape(base.towards(tip, 0.5), reach, colour, |offset| {
            let along = 0.5 + (offset.x * way.x + offset.y * way.y) / (length * length);
            let aside = (offset.x * way.y - offset.y * way.x).abs() / length;
            f32::from(along >= 0.0 && aside <= (1.0 - along) * width / 2.0)
        });
    }

    /// A cut that is widest in the middle.
    pub fn slash(&mut self, from: Point, to: Point, width: f32, colour: Color) {
        for tip in [from, to] {
            self.spike(from.towards(to, 0.5), tip, width, colour);
        }
    }

    /// A star with that many points, turned by `turns`.
    pub fn star(&mut self, centre: Point, radius: f32, points: u8, turns: f32, colour: Color) {
        for point in 0..points {
            let way = heading(turns + f32::from(point) / f32::from(points));
            self.spike(centre, centre + way * radius, radius * 0.75, colour);
        }
    }

    /// A small cross of light.
    pub fn sparkle(&mut self, centre: Point, radius: f32, colour: Color) {
        // On the middle of a pixel, so that both arms are equally thick.
        let snap = |along: f32| ((along * self.scale).floor() + 0.5) / self.scale;
        let (centre, width) = (at(snap(centre.x), snap(centre.y)), self.scale.recip());
        for held_weapon in [at(radius, 0.0), at(0.0, radius)] {
            self.line(centre - held_weapon, centre + held_weapon, width, colour);
        }
        self.disc(centre, radius * 0.36, WHITE);
    }

    /// A little picture that faces right unless `facing` is -1. Its digits are places in `inks`.
    pub fn stamp(&mut self, centre: Point, rows: &[&str], facing: f32, inks: &[Color]) {
        let width = rows.first().map_or(0, |row| row.len());
        let sprite = Sprite::from_fn(width, rows.len(), |x, y| {
            let digit = char::from(*rows[y].as_bytes().get(x)?).to_digit(10)?;
            inks.get(digit as usize).copied().map(rgb)
        });
        let (half, scale) = (at(width as f32, rows.len() as f32) * 0.5, self.scale);
        for &ink in inks {
            self.shape(centre, half, ink, |offset| {
                let place = at(offset.x * facing, offset.y) + half;
                let is_inside = place.x >= 0.0 && place.y >= 0.0;
                f32::from(is_inside && smooth::sample(&sprite, place, scale) == Some(rgb(ink)))
            });
        }
    }
}
