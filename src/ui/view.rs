use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Context, Frame, Input, Picture, Theme, text};

/// What a screen draws on. Whatever falls outside the window is clipped.
pub struct View<'a> {
    /// The window, less the footer.
    pub area: Rect,
    frame: &'a mut Frame,
    pub theme: &'static Theme,
    pub cx: &'a Context,
    pub(super) regions: Regions,
}

/// What a frame put where, so that later input can be understood.
#[derive(Default)]
pub struct Regions {
    clicks: Vec<(Rect, Input)>,
    extents: Vec<(&'static str, Extent)>,
}

/// How much there was of something that scrolls, and how much of it fitted.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub rows: usize,
    pub shown: usize,
}

impl Regions {
    pub fn click(&self, at: Position) -> Option<Input> {
        self.clicks.iter().rfind(|(area, _)| area.contains(at)).map(|(_, input)| input.clone())
    }

    pub fn extent(&self, name: &str) -> Extent {
        let found = self.extents.iter().find(|(known, _)| *known == name);
        found.map(|&(_, extent)| extent).unwrap_or_default()
    }

    pub fn set_extent(&mut self, name: &'static str, extent: Extent) {
        self.extents.push((name, extent));
    }
}

impl<'a> View<'a> {
    pub(super) fn new(frame: &'a mut Frame, cx: &'a Context) -> Self {
        Self { area: frame.buffer.area, frame, theme: cx.theme(), cx, regions: Regions::default() }
    }

    /// Draws any ratatui widget.
    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.frame.buffer.area);
        if !area.is_empty() {
            widget.render(area, &mut self.frame.buffer);
        }
    }

    /// Writes on the first row of `area`, ending in `…` if there is no room.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let row = Rect { height: area.height.min(1), ..area };
        self.render(row, text::fit(line.into(), area.width.into()));
    }

    /// Writes a line on each row of `area`, as far as both go.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item: Into<Line<'t>>>) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }

    /// Blanks an area, in the theme's plain style with `style` on top.
    pub fn fill(&mut self, area: Rect, style: Style) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.theme.plain().patch(style));
        for row in area.rows() {
            let (cells, pictures) = self.row(row);
            cells.fill(blank.clone());
            pictures.fill(None);
        }
    }

    /// The cells of an area's first row, and what is known of the pixel art in them.
    pub(super) fn row(&mut self, area: Rect) -> (&mut [Cell], &mut [Option<Picture>]) {
        let Frame { buffer, pictures } = &mut *self.frame;
        let area = area.intersection(buffer.area);
        if area.is_empty() {
            return Default::default();
        }
        let (start, width) = (buffer.index_of(area.x, area.y), area.width.into());
        (&mut buffer.content[start..][..width], &mut pictures[start..][..width])
    }

    /// Makes a click in `area` arrive as `input`. What is drawn later lies on top.
    pub fn clickable(&mut self, area: Rect, input: Input) {
        self.regions.clicks.push((area, input));
    }
}
