use crate::model::Sprite;
use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::ui::theme::mix;
use crate::ui::{Picture, View};

/// Its ink is a cell's upper pixel, and its ground the lower.
pub const HALF_BLOCK: &str = "▀";

/// How to paint a sprite.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// Faces it the other way.
    pub mirror: bool,
    /// The side of the square that each of its pixels becomes.
    pub scale: u16,
    /// A colour to pull it towards, and how far from 0 to 1: a flash or a shadow.
    pub tint: Option<(Color, f32)>,
    /// From 0, unseen, to 1, solid.
    pub alpha: f32,
}

impl Default for Paint {
    fn default() -> Self {
        Self { mirror: false, scale: 1, tint: None, alpha: 1.0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Empty,
    Scenery,
    Figure,
}

#[derive(Clone, Copy)]
struct Pixel {
    colour: Color,
    layer: Layer,
}

/// The pixels over an area, counted from its top left. Whatever falls outside is clipped.
pub struct Canvas {
    area: Rect,
    pixels: Vec<Pixel>,
}

impl Canvas {
    /// A transparent canvas. `ground` is the colour behind it, which translucent paint mixes with.
    pub fn new(area: Rect, ground: Color) -> Self {
        let pixel = Pixel { colour: ground, layer: Layer::Empty };
        Self { area, pixels: vec![pixel; area.area() as usize * 2] }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        i32::from(self.area.height) * 2
    }

    /// Paints one pixel. Faint paint counts as scenery, which is left out where there is no colour.
    #[inline]
    pub fn blend(&mut self, x: i32, y: i32, colour: Color, alpha: f32) {
        if alpha > 0.0 && (0..self.width()).contains(&x) && (0..self.height()).contains(&y) {
            let index = (y * self.width() + x) as usize;
            let pixel = &mut self.pixels[index];
            pixel.colour = if alpha < 1.0 { mix(pixel.colour, colour, alpha) } else { colour };
            pixel.layer = pixel.layer.max(if alpha > 0.5 { Layer::Figure } else { Layer::Scenery });
        }
    }

    /// Paints one pixel of solid scenery.
    #[inline]
    pub fn scenery(&mut self, x: i32, y: i32, colour: Color) {
        if (0..self.width()).contains(&x) && (0..self.height()).contains(&y) {
            let index = (y * self.width() + x) as usize;
            self.pixels[index] = Pixel { colour, layer: Layer::Scenery };
        }
    }

    /// Paints a sprite with its top left corner at `(x, y)`.
    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32, paint: Paint) {
        let scale = i32::from(paint.scale.max(1));
        let (width, height) = (sprite.width() as i32 * scale, sprite.height() as i32 * scale);
        for row in y.max(0)..y.saturating_add(height).min(self.height()) {
            for column in x.max(0)..x.saturating_add(width).min(self.width()) {
                let across = if paint.mirror { width - 1 - (column - x) } else { column - x };
                if let Some(own) =
                    sprite.pixel((across / scale) as usize, ((row - y) / scale) as usize)
                {
                    let own = Color::from(own);
                    let colour = paint.tint.map_or(own, |(tint, amount)| mix(own, tint, amount));
                    self.blend(column, row, colour, paint.alpha);
                }
            }
        }
    }

    /// Covers the canvas with scenery whose middle is at column `x` and whose top is at row `y`.
    /// It repeats sideways, and its sky and its floor go on above and below.
    pub fn backdrop(&mut self, sprite: &Sprite, x: i32, y: i32, scale: u16) {
        let scale = i32::from(scale.max(1));
        let (width, height) = (sprite.width().max(1) as i32, sprite.height() as i32);
        let sky = commonest_in_row(sprite, 0);
        let floor = commonest_in_row(sprite, sprite.height().saturating_sub(1));
        let columns = usize::from(self.area.width.max(1));
        for (row, pixels) in (0..).zip(self.pixels.chunks_mut(columns)) {
            let down = (row - y).div_euclid(scale);
            for (column, pixel) in (0..).zip(pixels) {
                let across = ((column - x).div_euclid(scale) + width / 2).rem_euclid(width);
                let colour = match down {
                    ..0 => sky,
                    _ if down >= height => floor,
                    _ => sprite.pixel(across as usize, down as usize).map(Color::from),
                };
                if let Some(colour) = colour {
                    *pixel = Pixel { colour, layer: Layer::Scenery };
                }
            }
        }
    }

    /// Pulls all that is painted so far towards a colour: a flash, or a dimmed backdrop.
    pub fn wash(&mut self, colour: Color, amount: f32) {
        for pixel in self.pixels.iter_mut().filter(|pixel| pixel.layer != Layer::Empty) {
            pixel.colour = mix(pixel.colour, colour, amount);
        }
    }

    /// Puts the picture on the screen. Cells with nothing painted keep what they had.
    pub fn draw(&self, view: &mut View) {
        let width = usize::from(self.area.width.max(1));
        for (row, pixels) in self.area.rows().zip(self.pixels.chunks(2 * width)) {
            let ((cells, pictures), (upper, lower)) = (view.row(row), pixels.split_at(width));
            for (at, (cell, picture)) in cells.iter_mut().zip(pictures).enumerate() {
                paint_cell(cell, picture, upper[at], lower[at]);
            }
        }
    }
}

fn paint_cell(cell: &mut Cell, picture: &mut Option<Picture>, upper: Pixel, lower: Pixel) {
    if upper.layer == Layer::Empty && lower.layer == Layer::Empty {
        return;
    }
    if picture.is_none() || cell.symbol() != HALF_BLOCK {
        let ground = cell.bg;
        *cell = const { Cell::new(HALF_BLOCK) };
        (cell.fg, cell.bg, *picture) = (ground, ground, None);
    }
    let Picture { upper_is_figure, lower_is_figure } = picture.get_or_insert_default();
    for (pixel, half, is_figure) in
        [(upper, &mut cell.fg, upper_is_figure), (lower, &mut cell.bg, lower_is_figure)]
    {
        if pixel.layer != Layer::Empty {
            *half = pixel.colour;
            *is_figure = pixel.layer == Layer::Figure;
        }
    }
}

fn commonest_in_row(sprite: &Sprite, row: usize) -> Option<Color> {
    let mut colours: Vec<_> = (0..sprite.width()).map(|x| sprite.pixel(x, row)).collect();
    colours.sort_unstable();
    colours.chunk_by(PartialEq::eq).max_by_key(|run| run.len())?[0].map(Color::from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::{BLACK, rgb};

    /// The red of each pixel, a row at a time.
    fn reds(canvas: &Canvas) -> Vec<Vec<u8>> {
        let red = |pixel: &Pixel| rgb(pixel.colour)[0];
        canvas
            .pixels
            .chunks(canvas.area.width.into())
            .map(|row| row.iter().map(red).collect())
            .collect()
    }

    #[test]
    fn a_sprite_is_mirrored_scaled_blended_and_clipped() {
        let sprite = Sprite::from_fn(2, 1, |x, _| Some([100 + 100 * x as u8, 0, 0]));
        let mut canvas = Canvas::new(Rect::new(0, 0, 4, 1), BLACK);
        canvas.sprite(&sprite, -1, 1, Paint { mirror: true, scale: 2, alpha: 0.5, tint: None });
        canvas.sprite(&sprite, i32::MAX, i32::MIN, Paint::default());
        assert_eq!(reds(&canvas), [[0, 0, 0, 0], [100, 50, 50, 0]]);
    }

    #[test]
    fn a_backdrop_repeats_and_its_sky_has_no_streaks() {
        let sprite = Sprite::from_fn(3, 2, |x, y| Some([[[1, 9, 1], [2, 2, 3]][y][x], 0, 0]));
        let mut canvas = Canvas::new(Rect::new(0, 0, 4, 2), BLACK);
        canvas.backdrop(&sprite, 1, 1, 1);
        assert_eq!(reds(&canvas), [[1, 1, 1, 1], [1, 9, 1, 1], [2, 2, 3, 2], [2, 2, 2, 2]]);
    }
}
