//! Where each enemy stands on the battlefield. Everyone keeps a place for the whole fight.

/// The widest that a figure is drawn, which is the width of its sprite.
pub const LIFE_SIZE: i32 = 16;

/// A rectangle of the canvas's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Plot {
    pub fn middle(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The pixels just outside it.
    pub fn frame(self) -> impl Iterator<Item = (i32, i32)> {
        let (columns, rows) = (self.x..self.x + self.width, self.y..self.y + self.height);
        self.pixels(1).filter(move |(x, y)| !(columns.contains(x) && rows.contains(y)))
    }

    /// Its pixels, and `margin` more on every side.
    fn pixels(self, margin: i32) -> impl Iterator<Item = (i32, i32)> {
        let columns = self.x - margin..self.x + self.width + margin;
        columns.flat_map(move |x| (-margin..self.height + margin).map(move |y| (x, self.y + y)))
    }
}

/// Files that run from the top down, the first nearest to the hero.
pub struct Ranks {
    /// The place of the first enemy.
    pub first: Plot,
    /// The distance to the next file, and to the next in a file.
    pitch: (i32, i32),
    pub in_a_file: i32,
    /// How much lower every other file stands.
    stagger: i32,
}

impl Ranks {
    /// The largest figures of which `count` fit on the ground, spread over it.
    pub fn new(ground: Plot, count: u8) -> Self {
        let count = i32::from(count.max(1));
        let fits = |&width: &i32| {
            let (across, down) = footprint(width);
            (ground.width / across) * (ground.height / down) >= count
        };
        let width = (2..=LIFE_SIZE).rev().find(fits).unwrap_or(1);
        let (across, down) = footprint(width);
        let most_files = (ground.width / across).max(1);
        let files = ceiling(count, (ground.height / down).max(1));
        // A few stand in a line, rather than in one tall file.
        let in_a_file = ceiling(count, (files + 1).min(most_files).max(files));
        let files = ceiling(count, in_a_file);

        let pitch = (
            (ground.width / files).min(across * 3 / 2).max(1),
            (ground.height / in_a_file).min(down + width / 4).max(1),
        );
        let spare = ground.height - pitch.1 * in_a_file;
        let stagger = spare.min(pitch.1 / 3).max(0);
        let x = ground.x + (ground.width - pitch.0 * files) / 2 + ceiling(pitch.0 - width, 2);
        let y = ground.y + (spare - stagger) * 3 / 4 + pitch.1 - down;
        Self { first: Plot { x, y, width, height: height(width) }, pitch, in_a_file, stagger }
    }

    pub fn plot(&self, enemy: u8) -> Plot {
        let (file, rank) = (i32::from(enemy) / self.in_a_file, i32::from(enemy) % self.in_a_file);
        let (x, y) = (file * self.pitch.0, rank * self.pitch.1 + file % 2 * self.stagger);
        Plot { x: self.first.x + x, y: self.first.y + y, ..self.first }
    }
}

pub fn height(width: i32) -> i32 {
    if (4..LIFE_SIZE).contains(&width) { width + 1 } else { width }
}

/// A figure with a gap before it, and a row for its health beneath it.
fn footprint(width: i32) -> (i32, i32) {
    match width {
        1 => (2, 1),
        2..=5 => (width + 1, height(width) + 1),
        _ => (width + 2, height(width) + 2),
    }
}

fn ceiling(count: i32, by: i32) -> i32 {
    (count + by - 1) / by
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::limits::MAX_ENEMIES;

    #[test]
    fn any_number_stand_apart_and_in_sight() {
        for (width, height) in [(32, 10), (32, 24), (59, 28), (116, 68), (200, 20)] {
            let ground = Plot { x: 7, y: 0, width, height };
            let free: HashSet<_> = ground.pixels(0).collect();
            for count in 1..=MAX_ENEMIES as u8 {
                let (ranks, mut free) = (Ranks::new(ground, count), free.clone());
                let mut pixels = (0..count).flat_map(|enemy| ranks.plot(enemy).pixels(0));
                assert!(pixels.all(|pixel| free.remove(&pixel)), "{count} on {ground:?}");
            }
        }
    }
}
