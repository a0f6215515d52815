//! A picture for a creature that has none: rounded parts chosen by its name, coloured by its types.

use crate::model::{Sprite, Type, Typing};
use crate::text::fold_case;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use ratatui::style::Color;

use crate::ui::theme::{WHITE, mix, rgb, type_colour};

const WIDTH: usize = 24;
const HEIGHT: usize = 19;
/// Where the feet end. The outline takes the row below.
const GROUND: f32 = 18.0;
const SHADOW: Color = Color::from_u32(0x1c1030);
const SUNLIGHT: Color = Color::from_u32(0xfff8d8);

/// An ellipse: its centre and its two radii.
#[derive(Clone, Copy)]
struct Oval(f32, f32, f32, f32);

impl Oval {
    fn holds(self, x: usize, y: usize) -> bool {
        let Self(centre_x, centre_y, across, down) = self;
        ((x as f32 + 0.5 - centre_x) / across).hypot((y as f32 + 0.5 - centre_y) / down) <= 1.0
    }
}

struct Drawing {
    pixels: [[Option<Color>; WIDTH]; HEIGHT],
    choices: SplitMix64,
    coat: Color,
    trim: Color,
}

pub fn sprite(name: &str, typing: Typing) -> Sprite {
    let mut drawing = Drawing::new(name, typing);
    let (body, head) = drawing.build();
    drawing.tail(body);
    drawing.back(body);
    drawing.trunk(body);
    drawing.crown(head);
    drawing.part(head, drawing.coat);
    drawing.face(head);
    drawing.outlined()
}

impl Drawing {
    fn new(name: &str, typing: Typing) -> Self {
        // FNV-1a: the standard hasher may change between releases, and a face must not.
        let seed = fold_case(name).bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        let mut choices = SplitMix64::seed_from_u64(seed);
        let any_type = Type::ALL[choices.next_u32() as usize % Type::ALL.len()];
        let mut colours = typing.iter().map(type_colour);
        let coat = colours.next().unwrap_or(type_colour(any_type));
        let trim = colours.next().unwrap_or(mix(coat, SUNLIGHT, 0.6));
        Self { pixels: [[None; WIDTH]; HEIGHT], choices, coat, trim }
    }

    fn choose(&mut self, among: u32) -> u32 {
        self.choices.next_u32() % among
    }

    /// The body and the head: of a beast, of something upright, or of something nearly all head.
    fn build(&mut self) -> (Oval, Oval) {
        let (stout, tall) = (self.choose(3) as f32 * 0.5, self.choose(2) as f32);
        match self.choose(3) {
            0 => (Oval(10.5, 12.5, 6.0 + stout, 3.8), Oval(17.0, 9.0 - tall, 5.0, 4.2)),
            1 => (Oval(12.0, 13.0, 4.2 + stout, 4.2), Oval(14.0, 8.0 - tall, 5.0 + stout, 3.9)),
            _ => (Oval(12.0, 13.5, 6.0 + stout, 3.5), Oval(14.0, 11.0 - tall, 6.4 + stout, 5.4)),
        }
    }

    fn tail(&mut self, Oval(x, y, across, _): Oval) {
        let root = x - across;
        match self.choose(3) {
            0 => self.part(Oval(root - 0.5, y - 1.0, 2.2, 2.0), self.trim),
            1 => self.part(Oval(root - 0.5, y - 3.0, 2.0, 4.0), self.trim),
            _ => {
                self.part(Oval(root, y + 1.0, 3.0, 1.4), self.coat);
                self.part(Oval(root - 1.5, y - 1.0, 1.3, 2.2), self.trim);
            }
        }
    }

    /// A wing, spines or nothing.
    fn back(&mut self, Oval(x, y, _, down): Oval) {
        let (reach, gap) = match self.choose(3) {
            0 => ([5.5, 4.5, 3.0], 1.5),
            1 => ([2.0, 2.8, 2.8], 2.6),
            _ => return,
        };
        for (step, reach) in [2.0, 1.0, 0.0].into_iter().zip(reach) {
            self.part(Oval(x - 1.5 - step * gap, y - down + 0.5, 1.4, reach), self.trim);
        }
    }

    fn trunk(&mut self, body: Oval) {
        let Oval(x, y, across, down) = body;
        self.part(body, self.coat);
        self.part(Oval(x + across * 0.3, y + 1.0, across * 0.5, down * 0.6), self.trim);
        for side in [-0.55, 0.6] {
            self.part(Oval(x + across * side, GROUND - 1.2, 2.0, 1.6), mix(self.coat, SHADOW, 0.2));
        }
    }

    /// Ears, horns or a crest.
    fn crown(&mut self, Oval(x, y, across, down): Oval) {
        let (places, width, height, colour): (&[f32], _, _, _) = match self.choose(4) {
            0 => (&[-0.65, 0.55], 1.9, 2.0, self.coat),
            1 => (&[-0.5, 0.4], 1.3, 3.6, self.coat),
            2 => (&[-0.6, 0.6], 1.0, 3.0, SUNLIGHT),
            _ => (&[-0.7, -0.25, 0.2], 1.2, 2.6, self.trim),
        };
        for place in places {
            self.part(Oval(x + across * place, y - down + 0.3, width, height), colour);
        }
    }

    fn face(&mut self, Oval(x, y, ..): Oval) {
        let (x, y) = (x as usize, y as usize);
        let (fierce, fanged) = (self.choose(2) == 0, self.choose(2) == 0);
        for eye in [x - 2, x + 2] {
            self.pixels[y - 1][eye..eye + 2].copy_from_slice(&[Some(WHITE), Some(SHADOW)]);
            self.pixels[y][eye] = Some(if fierce { WHITE } else { SHADOW });
            self.pixels[y][eye + 1] = Some(SHADOW);
        }
        self.pixels[y + 2][x..x + 2].fill(Some(mix(self.coat, SHADOW, 0.75)));
        if fanged {
            self.pixels[y + 2][x + 2] = Some(WHITE);
        }
    }

    /// Paints an oval, lit from above and shaded below, leaving room for the outline.
    fn part(&mut self, oval: Oval, colour: Color) {
        for y in 1..HEIGHT - 1 {
            for x in (1..WIDTH - 1).filter(|&x| oval.holds(x, y)) {
                self.pixels[y][x] = Some(match (oval.holds(x, y - 1), oval.holds(x - 1, y + 1)) {
                    (false, _) => mix(colour, SUNLIGHT, 0.35),
                    (_, false) => mix(colour, SHADOW, 0.3),
                    _ => colour,
                });
            }
        }
    }

    fn outlined(&self) -> Sprite {
        let at = |x: usize, y: usize| *self.pixels.get(y)?.get(x)?;
        Sprite::from_fn(WIDTH, HEIGHT, |x, y| {
            let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            let edge = around.into_iter().any(|(x, y)| at(x, y).is_some());
            at(x, y).or(edge.then(|| mix(self.coat, SHADOW, 0.88))).map(rgb)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_always_gives_the_same_picture_and_every_picture_has_eyes() {
        assert_eq!(sprite("Blob", Typing::NONE), sprite("BLOB", Typing::NONE));
        assert_ne!(sprite("Blob", Type::Fire.into()), sprite("Blub", Type::Fire.into()));
        for number in 0..300 {
            let sprite = sprite(&number.to_string(), Typing::NONE);
            let pixels = (0..WIDTH * HEIGHT).map(|at| sprite.pixel(at % WIDTH, at / WIDTH));
            assert!(pixels.filter(|&pixel| pixel == Some(rgb(SHADOW))).count() >= 4);
        }
    }
}
