//! Shapes for effects, measured in a sprite's pixels whatever the stage's scale.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

use ratatui::style::Color;

use crate::tui::art::Canvas;

/// A place or a direction. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// The direction that lies `turns` of a full circle clockwise from the right.
pub fn heading(turns: f32) -> Point {
    let (y, x) = (turns * TAU).sin_cos();
    at(x, y)
}

impl Point {
    /// The point that lies `share` of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        at(self.x * factor, self.y * factor)
    }
}

/// A number from 0 to 1 that looks random, and is the same in every frame.
pub fn noise(index: u32, salt: u32) -> f32 {
    let mixed = (index ^ salt.wrapping_mul(0x85eb_ca6b)).wrapping_add(1).wrapping_mul(0x9e37_79b9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65536.0
}

/// From 0 up to 1 and back, as `progress` goes from 0 to 1.
pub fn swell(progress: f32) -> f32 {
    heading(progress.clamp(0.0, 1.0) / 2.0).y
}

/// From 0 to 1, fast at first.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}

/// 1 for most of the way, and down to 0 at the end.
pub fn fade(progress: f32) -> f32 {
    ((1.0 - progress) * 3.0).clamp(0.0, 1.0)
}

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
}
