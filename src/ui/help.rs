//! The pop-up behind `?`: a screen's keys, from the real bindings, and its rules.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::keys::{Controls, Key};
use super::widgets::Pager;
use super::{Action, Context, Control, Input, Screen, Theme, Transition, View, text};

const WIDEST: u16 = 96;
const COLUMN_GAP: usize = 3;

// These keys are the same for everyone, so they are in no screen's controls.
const EDITING: [(Key, &str); 2] =
    [(Key::DELETE_WORD, "delete a word"), (Key::CLEAR, "clear the field")];
const QUIT: (Key, &str) = (Key::INTERRUPT, "quit at once");

pub struct Help {
    /// The keys of each control, and what they do.
    keys: Vec<(String, String)>,
    rules: String,
    pager: Pager,
}

impl Help {
    pub fn new(controls: &Controls, rules: String) -> Self {
        let mut keys: Vec<_> = controls
            .iter()
            .map(|control| (controls.all_keys(control), control.label.to_string()))
            .collect();
        let editing = EDITING.iter().filter(|_| controls.typing);
        keys.extend(
            editing.chain([&QUIT]).map(|(key, label)| (key.to_string(), label.to_string())),
        );
        Self { keys, rules, pager: Pager::new("help") }
    }

    fn lines(&self, width: usize, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = vec![Line::styled("Keys", theme.heading())];
        lines.extend(self.key_table(width, theme));
        lines.push(Line::default());
        for paragraph in self.rules.lines() {
            match paragraph.strip_prefix("# ") {
                Some(heading) => lines.push(Line::styled(heading.to_owned(), theme.heading())),
                None => lines.extend(text::wrap(paragraph, width).into_iter().map(Line::from)),
            }
        }
        lines
    }

    /// Two columns where they fit, which leaves room for the rules in a small window.
    fn key_table(&self, width: usize, theme: &Theme) -> Vec<Line<'static>> {
        let (left, right) = self.keys.split_at(self.keys.len().div_ceil(2));
        let (mut left, right) = (key_column(left, theme), key_column(right, theme));
        let widest = |column: &[Line]| column.iter().map(Line::width).max().unwrap_or(0);
        let indent = (widest(&left) + COLUMN_GAP).max(width / 2);
        if indent + widest(&right) > width {
            return key_column(&self.keys, theme);
        }
        for (line, beside) in left.iter_mut().zip(right) {
            line.push_span(" ".repeat(indent - line.width()));
            line.extend(beside);
        }
        left
    }
}

fn key_column(rows: &[(String, String)], theme: &Theme) -> Vec<Line<'static>> {
    let width = rows.iter().map(|(keys, _)| text::width(keys)).max().unwrap_or(0) + 2;
    let row = |(keys, label): &(String, String)| {
        Line::from(vec![text::pad(keys, width).fg(theme.key).bold(), label.clone().into()])
    };
    rows.iter().map(row).collect()
}

impl Screen for Help {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let close = [Action::Confirm, Action::Help].map(|key| Control::new(key, "close").hidden());
        [&Pager::controls()[..], &close, &[Control::new(Action::Back, "close")]].concat()
    }

    fn rules(&self, _: &Context) -> String {
        String::new()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if let Input::Action(Action::Back | Action::Confirm | Action::Help) = input {
            return Transition::Back;
        }
        self.pager.input(&input, cx);
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let (theme, width) = (view.theme, view.area.width.saturating_sub(6).min(WIDEST));
        self.pager.draw_popup(view, "Help", width, |room| self.lines(room.into(), theme));
    }
}
