//! A team's text, pasted or typed, where a wrong line can be mended.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::content::Catalogue;
use crate::game::team::{self, TextTeam, WrongText};
use crate::text::printable;
use crate::ui::widgets::{TextField, first_shown, panel};
use crate::ui::{Action, Control, Edit, Input, View, text};

const LINES: &str = "lines";
const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 1000;
const NUMBER_WIDTH: u16 = 5;
const HINT: &str = "Paste a team, or type one: a creature a line, and under it any of \
    \"Ability: NAME\", \"Item: NAME\" and \"- attack\". What is left out is standard.";

pub(super) struct PasteBox {
    lines: Vec<String>,
    /// The line that is in the field.
    at: usize,
    field: TextField,
    /// What was wrong when the text was last read.
    faults: Vec<(usize, String)>,
}

impl PasteBox {
    pub fn new() -> Self {
        let field = TextField::new(LONGEST_LINE);
        Self { lines: vec![String::new()], at: 0, field, faults: Vec::new() }
    }

    pub fn controls() -> Vec<Control> {
        vec![
            Control::group([Action::Up, Action::Down], "line"),
            Control::new(Action::Confirm, "new line").hidden(),
            Control::new(Action::TakeText, "take the team"),
        ]
    }

    /// Gives the team once its text is right.
    pub fn input(&mut self, input: &Input, catalogue: &Catalogue) -> Option<TextTeam> {
        let is_blank = self.lines.iter().all(String::is_empty);
        match input {
            Input::Paste(text) if is_blank || text.trim().contains('\n') => {
                let lines = text.split(['\n', '\u{2028}']).take(MOST_LINES);
                self.lines = lines.map(|line| line.chars().take(LONGEST_LINE).collect()).collect();
                return self.read(text, catalogue);
            }
            Input::Action(Action::TakeText) => return self.read(&self.lines.join("\n"), catalogue),
            Input::Action(Action::Confirm) if self.lines.len() < MOST_LINES => {
                self.lines.insert(self.at + 1, String::new());
                self.faults.iter_mut().filter(|it| it.0 > self.at + 1).for_each(|it| it.0 += 1);
                self.go_to(self.at + 1);
            }
            Input::Edit(Edit::Backspace)
                if self.field.text().is_empty() && self.lines.len() > 1 =>
            {
                self.lines.remove(self.at);
                self.faults.retain(|it| it.0 != self.at + 1);
                self.faults.iter_mut().filter(|it| it.0 > self.at).for_each(|it| it.0 -= 1);
                self.go_to(self.at.saturating_sub(1));
            }
            Input::Action(Action::Up) | Input::Wheel(..0) => self.go_to(self.at.saturating_sub(1)),
            Input::Action(Action::Down) | Input::Wheel(_) => self.go_to(self.at + 1),
            &Input::Click(LINES, line) => self.go_to(line),
            _ => {
                if self.field.input(input) {
                    self.lines[self.at] = self.field.text().to_owned();
                }
            }
        }
        None
    }

    fn go_to(&mut self, line: usize) {
        self.at = line.min(self.lines.len() - 1);
        self.field.set_text(&self.lines[self.at]);
    }

    fn read(&mut self, text: &str, catalogue: &Catalogue) -> Option<TextTeam> {
        let refuse = |WrongText(faults)| {
            self.go_to(faults[0].0 - 1);
            self.faults = faults;
        };
        team::read_text(catalogue, text).map_err(refuse).ok()
    }

    pub fn draw(&self, view: &mut View, room: Rect) {
        let (theme, width) = (view.theme, room.width.into());
        let (words, ink) = match self.faults.is_empty() {
            true => (HINT.to_owned(), theme.dim),
            false => (WrongText(self.faults.clone()).to_string(), theme.bad),
        };
        let notes = text::wrap(&words, width);
        let rows = [Constraint::Fill(1), Constraint::Length(notes.len().min(9) as u16)];
        let [top, below] = Layout::vertical(rows).areas(room);
        view.lines(below, notes.into_iter().map(|row| row.fg(ink)));
        let inside = panel(view, top, "A team's text");
        let first = first_shown(self.at, inside.height.into(), self.lines.len());
        for (row, (at, line)) in inside.rows().zip(self.lines.iter().enumerate().skip(first)) {
            let number = match self.faults.iter().any(|fault| fault.0 == at + 1) {
                true => format!("{:>3}✗", at + 1).fg(theme.bad).bold(),
                false => format!("{:>3}", at + 1).fg(theme.dim),
            };
            view.line(row, Line::from(number));
            view.clickable(row, Input::Click(LINES, at));
            let rest = Rect { x: row.x + NUMBER_WIDTH, width: row.width - NUMBER_WIDTH, ..row };
            match at == self.at {
                true => self.field.draw(view, rest, true, ""),
                false => view.line(rest, printable(&line.replace('\t', " "))),
            }
        }
    }
}
