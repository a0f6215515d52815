//! Places and the curves that things move along, in a sprite's pixels whatever the stage's scale.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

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

    /// Whether it lies in the oval around the origin that has those radii.
    pub fn is_within(self, radii: Self) -> bool {
        radii.x > 0.0
            && radii.y > 0.0
            && (self.x / radii.x).powi(2) + (self.y / radii.y).powi(2) <= 1.0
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

/// One of a crowd of specks. It keeps its numbers from frame to frame.
#[derive(Clone, Copy)]
pub struct Particle {
    /// Its place in the crowd, from 0 to 1.
    pub order: f32,
    /// From 0 to 1.
    pub luck: f32,
    /// Each part from -1 to 1.
    pub stray: Point,
}

pub fn particles(count: u8) -> impl DoubleEndedIterator<Item = Particle> {
    (0..count).map(move |index| Particle {
        order: f32::from(index) / f32::from(count),
        luck: noise(index.into(), 1),
        stray: at(noise(index.into(), 2), noise(index.into(), 3)) * 2.0 - at(1.0, 1.0),
    })
}

impl Particle {
    /// Its own progress, if each sets out a little after the last. `None` before and after.
    pub fn staggered(self, progress: f32, spread: f32) -> Option<f32> {
        Some((progress - self.order * spread) / (1.0 - spread))
            .filter(|own| (0.0..1.0).contains(own))
    }

    /// Where it is, after being flung out from a point and pulled down.
    pub fn flung(self, progress: f32, far: f32, fall: f32) -> Point {
        let out = heading(self.order) * (far * (0.5 + 0.5 * self.luck) * ease_out(progress));
        out + at(0.0, fall * progress * (progress - 0.5))
    }
}
