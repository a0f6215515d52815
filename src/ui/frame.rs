use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

/// What the screens drew, in true colour and Unicode.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub buffer: Buffer,
    /// For each cell of the buffer, the pixel art in it or behind its text.
    pub pictures: Vec<Option<Picture>>,
}

/// Which halves of a cell of pixel art show a figure. With few colours or none, a figure must
/// still stand out from the scenery behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub upper_is_figure: bool,
    pub lower_is_figure: bool,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        let buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
        Self { pictures: vec![None; buffer.content.len()], buffer }
    }

    pub fn size(&self) -> Size {
        self.buffer.area.as_size()
    }
}
