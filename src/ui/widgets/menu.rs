use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::frame::scrollbar;
use super::{first_shown, wrap_around};
use crate::ui::{Action, Control, Input, View};

const PAGE: isize = 10;

/// The selection in a list of any length. The rows themselves stay with the screen.
#[derive(Clone, Debug)]
pub struct Menu {
    name: &'static str,
    len: usize,
    selected: usize,
}

impl Menu {
    /// `name` tells its clicks from those on the screen's other lists.
    pub fn new(name: &'static str, len: usize) -> Self {
        Self { name, len, selected: 0 }
    }

    /// The keys that move the selection. The screen adds `Confirm`, with its own label.
    pub fn controls() -> Vec<Control> {
        vec![
            Control::group([Action::Up, Action::Down], "choose"),
            Control::group([Action::PageUp, Action::PageDown], "a page at a time").hidden(),
            Control::group([Action::First, Action::Last], "first, last").hidden(),
        ]
    }

    /// The selected row, which is 0 in an empty list.
    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.len.saturating_sub(1));
    }

    pub fn set_len(&mut self, len: usize) {
        self.len = len;
        self.select(self.selected);
    }

    /// Moves the selection. Returns the row if it was chosen, by `Confirm`, a digit or a click.
    pub fn input(&mut self, input: &Input) -> Option<usize> {
        let last = self.len.checked_sub(1)?;
        let (here, moved) = (self.selected, |by| self.selected.saturating_add_signed(by));
        let (row, chosen) = match *input {
            Input::Action(Action::Up) => (wrap_around(here, -1, self.len), false),
            Input::Action(Action::Down) => (wrap_around(here, 1, self.len), false),
            Input::Action(Action::PageUp) => (moved(-PAGE), false),
            Input::Action(Action::PageDown) => (moved(PAGE), false),
            Input::Action(Action::First) => (0, false),
            Input::Action(Action::Last) => (last, false),
            Input::Wheel(notches) => (moved(notches), false),
            Input::Action(Action::Confirm) => (here, true),
            Input::Pick(row) if row <= last => (row, true),
            Input::Click(name, row) if name == self.name && row <= last => (row, true),
            _ => return None,
        };
        self.select(row);
        chosen.then_some(row)
    }

    /// As [`input`](Self::input), but a first click on a row only selects it.
    pub fn choose(&mut self, input: &Input) -> Option<usize> {
        let before = self.selected;
        self.input(input).filter(|&row| row == before)
    }

    /// Asks `row` only for the rows in view. The marker takes two cells, as does a scrollbar.
    pub fn draw<'t>(&self, view: &mut View, area: Rect, row: impl FnMut(usize) -> Line<'t>) {
        self.draw_focused(view, area, true, row);
    }

    /// For one list of several: only the one with the focus shows its selection.
    pub fn draw_focused<'t>(
        &self,
        view: &mut View,
        area: Rect,
        has_focus: bool,
        mut row: impl FnMut(usize) -> Line<'t>,
    ) {
        let shown = usize::from(area.height);
        let first = first_shown(self.selected, shown, self.len);
        let width = area.width.saturating_sub(if self.len > shown { 2 } else { 0 });
        for (place, index) in (Rect { width, ..area }).rows().zip(first..self.len) {
            if has_focus && index == self.selected {
                view.fill(place, view.theme.selected());
                view.line(place, "▶".fg(view.theme.accent));
            }
            view.line(Rect { x: place.x + 2, width: width.saturating_sub(2), ..place }, row(index));
            view.clickable(place, Input::Click(self.name, index));
        }
        scrollbar(view, area, first, self.len);
    }
}
