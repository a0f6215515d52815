//! Short messages across the top of the window.

use std::fmt::Display;
use std::time::Duration;

use ratatui::layout::Margin;
use ratatui::style::Style;

use super::{View, text};
use crate::text::printable;

const MOST_SHOWN: usize = 3;
const MOST_LINES: usize = 4;
const TIME_TO_NOTICE: Duration = Duration::from_secs(3);
const TIME_PER_LETTER: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Notices {
    messages: Vec<String>,
    time_left: Duration,
}

impl Notices {
    pub fn add(&mut self, message: impl Display) {
        let message = printable(&message.to_string());
        if self.messages.len() < MOST_SHOWN && !self.messages.contains(&message) {
            let letters = message.len().min(400) as u32;
            self.time_left = self.time_left.max(TIME_TO_NOTICE) + TIME_PER_LETTER * letters;
            self.messages.push(message);
        }
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.time_left = self.time_left.saturating_sub(elapsed);
        if self.time_left.is_zero() {
            self.clear();
        }
    }

    pub fn next_frame(&self) -> Option<Duration> {
        (!self.messages.is_empty()).then_some(self.time_left)
    }

    pub fn draw(&self, view: &mut View) {
        let style = Style::new().fg(view.theme.background).bg(view.theme.accent);
        let width = usize::from(view.area.width.saturating_sub(2));
        let lines = (self.messages.iter())
            .flat_map(|message| text::wrap(message, width).into_iter().take(MOST_LINES));
        for (row, line) in view.area.rows().zip(lines) {
            view.fill(row, style);
            view.line(row.inner(Margin::new(1, 0)), line);
        }
    }
}
