//! Enlarging pixel art so that its slopes stay slopes, by the rule known as EPX or Scale2x.

use crate::model::{Rgb, Sprite};

use super::motion::Point;

/// The colour at a place between a sprite's pixels, when it is enlarged `scale` times.
#[inline]
pub fn sample(sprite: &Sprite, place: Point, scale: f32) -> Option<Rgb> {
    let (x, y) = (place.x as usize, place.y as usize);
    let (across, down) = (place.x - x as f32 - 0.5, place.y - y as f32 - 0.5);
    let own = sprite.pixel(x, y);
    let is_in_corner = across.abs() + down.abs() > 0.49;
    if scale < 2.0 || !is_in_corner {
        return own;
    }
    // A corner takes the colour of the two pixels that meet at it, if they are part of a slope.
    let neighbour =
        |right, below| sprite.pixel(x.wrapping_add_signed(right), y.wrapping_add_signed(below));
    let (right, below) = (across.signum() as isize, down.signum() as isize);
    let beside = neighbour(right, 0);
    let is_slope = beside == neighbour(0, below)
        && beside != neighbour(-right, 0)
        && beside != neighbour(0, -below);
    if is_slope { beside } else { own }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::stage::motion::at;

    fn doubled(rows: [&str; 3]) -> Vec<String> {
        let sprite = Sprite::from_fn(3, 3, |x, y| (&rows[y][x..=x] == "#").then_some([0; 3]));
        let mark = |x: u8, y: u8| {
            sample(&sprite, at(f32::from(x) + 0.5, f32::from(y) + 0.5) * 0.5, 2.0)
                .map_or('.', |_| '#')
        };
        (0..6).map(|y| (0..6).map(|x| mark(x, y)).collect()).collect()
    }

    #[test]
    fn a_staircase_becomes_a_slope_and_a_lone_pixel_stays_whole() {
        assert_eq!(doubled(["#..", "##.", "###"])[1..4], ["###...", "###...", "#####."]);
        assert_eq!(doubled(["...", ".#.", "..."])[2..4], ["..##..", "..##.."]);
    }
}
