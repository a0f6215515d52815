/// A colour as red, green and blue.
pub type Rgb = [u8; 3];

/// A picture as a grid of pixels, some of them transparent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    width: usize,
    height: usize,
    pixels: Vec<Option<Rgb>>,
}

impl Sprite {
    /// Asks `pixel` for the colour at each `(x, y)`, counted from the top left.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut pixel: impl FnMut(usize, usize) -> Option<Rgb>,
    ) -> Self {
        let pixels = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
        Self { width, height, pixels }
    }

    /// The width in pixels.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The height in pixels.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The colour at a place, or `None` where it is transparent or outside the picture.
    #[inline]
    pub fn pixel(&self, x: usize, y: usize) -> Option<Rgb> {
        if x < self.width && y < self.height { self.pixels[y * self.width + x] } else { None }
    }
}
