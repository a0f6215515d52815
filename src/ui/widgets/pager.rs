use ratatui::layout::Rect;
use ratatui::text::Line;

use super::frame::{popup, scrollbar};
use crate::ui::view::Extent;
use crate::ui::{Action, Context, Control, Input, View};

const ROWS_PER_NOTCH: isize = 3;

/// The place reached in text that is longer than its room.
#[derive(Clone, Debug)]
pub struct Pager {
    name: &'static str,
    /// The first row in view, or `None` to follow the end.
    first: Option<usize>,
    follows: bool,
}

impl Pager {
    /// The columns on the right that the scrollbar takes.
    pub const MARGIN: u16 = 2;

    /// Starts at the top. `name` tells it from the screen's other pagers.
    pub fn new(name: &'static str) -> Self {
        Self { name, first: Some(0), follows: false }
    }

    /// Stays at the end as lines are added, unless scrolled away: a log.
    pub fn following(name: &'static str) -> Self {
        Self { name, first: None, follows: true }
    }

    pub fn controls() -> Vec<Control> {
        vec![
            Control::group([Action::Up, Action::Down], "scroll"),
            Control::group([Action::PageUp, Action::PageDown], "a page at a time").hidden(),
            Control::group([Action::First, Action::Last], "start, end").hidden(),
        ]
    }

    pub fn input(&mut self, input: &Input, cx: &Context) {
        let Extent { rows, shown } = cx.regions.extent(self.name);
        let page = shown.saturating_sub(1).max(1) as isize;
        let by = match *input {
            Input::Action(Action::Up) => -1,
            Input::Action(Action::Down) => 1,
            Input::Action(Action::PageUp) => -page,
            Input::Action(Action::PageDown) => page,
            Input::Action(Action::First) => isize::MIN,
            Input::Action(Action::Last) => isize::MAX,
            Input::Wheel(notches) => notches * ROWS_PER_NOTCH,
            _ => return,
        };
        let end = rows.saturating_sub(shown);
        let first = self.first_row(end).saturating_add_signed(by).min(end);
        self.first = (first < end || !self.follows).then_some(first);
    }

    pub fn draw(&self, view: &mut View, area: Rect, lines: &[Line]) {
        self.draw_with(view, area, lines.len(), |index| lines[index].clone());
    }

    /// Draws a pop-up of that `width` around the lines, which are told how wide they may be.
    pub fn draw_popup<'t>(
        &self,
        view: &mut View,
        title: &str,
        width: u16,
        lines: impl FnOnce(u16) -> Vec<Line<'t>>,
    ) {
        let lines = lines(width.saturating_sub(Self::MARGIN));
        let inside = popup(view, title, width, u16::try_from(lines.len()).unwrap_or(u16::MAX));
        self.draw(view, inside, &lines);
    }

    /// As [`draw`](Self::draw), but asks `line` only for those of the `rows` that are in view.
    pub fn draw_with<'t>(
        &self,
        view: &mut View,
        area: Rect,
        rows: usize,
        line: impl FnMut(usize) -> Line<'t>,
    ) {
        let shown = usize::from(area.height);
        let first = self.first_row(rows.saturating_sub(shown));
        let margin = if rows > shown { Self::MARGIN } else { 0 };
        view.lines(
            Rect { width: area.width.saturating_sub(margin), ..area },
            (first..rows).map(line),
        );
        scrollbar(view, area, first, rows);
        view.regions.set_extent(self.name, Extent { rows, shown });
    }

    fn first_row(&self, end: usize) -> usize {
        self.first.map_or(end, |first| first.min(end))
    }
}
