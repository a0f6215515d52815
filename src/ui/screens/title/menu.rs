//! A menu whose entries own their keys, in one column or several.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::ui::widgets::{Menu, wrap_around};
use crate::ui::{Action, Context, Control, Input, Transition, View, text};

const ENTRIES: &str = "entries";
/// The cells of the marker, the key and the spaces around the label.
const TRIM: usize = 5;
/// From this width the columns stand further apart.
const WIDE: u16 = 110;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    /// From 1 to 9.
    Digit(usize),
    Action(Action),
}

type Open = Box<dyn Fn(&mut Context) -> Transition>;

pub struct Entry {
    pub shortcut: Shortcut,
    pub label: &'static str,
    /// What stands beside the label.
    pub note: String,
    /// Whether the note tells of something that waits for the player.
    pub is_news: bool,
    /// What stands under the menu while it is selected.
    pub description: String,
    /// Without it the entry is dimmed, and keeps its place.
    pub open: Option<Open>,
}

impl Entry {
    pub fn new(
        shortcut: Shortcut,
        label: &'static str,
        description: impl Into<String>,
        open: impl Fn(&mut Context) -> Transition + 'static,
    ) -> Self {
        let (note, description) = (String::new(), description.into());
        Self { shortcut, label, note, is_news: false, description, open: Some(Box::new(open)) }
    }

    /// With its description beside it, for a menu of one column.
    pub fn spelt_out(self) -> Self {
        Self { note: self.description.clone(), ..self }
    }
}

pub struct EntryMenu {
    columns: Vec<Vec<Entry>>,
    /// Counts down each column in turn.
    cursor: Menu,
}

impl EntryMenu {
    /// Starts on the first entry that opens.
    pub fn new(columns: Vec<Vec<Entry>>) -> Self {
        let mut cursor = Menu::new(ENTRIES, columns.iter().map(Vec::len).sum());
        cursor.select(columns.iter().flatten().position(|it| it.open.is_some()).unwrap_or(0));
        Self { columns, cursor }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.columns.iter().flatten()
    }

    pub fn selected(&self) -> &Entry {
        self.entries().nth(self.cursor.selected()).expect("a menu has entries")
    }

    pub fn select(&mut self, shortcut: Shortcut) {
        self.place_of(shortcut).into_iter().for_each(|place| self.cursor.select(place));
    }

    fn place_of(&self, shortcut: Shortcut) -> Option<usize> {
        self.entries().position(|entry| entry.shortcut == shortcut)
    }

    /// The place of a column's first entry.
    fn top_of(&self, column: usize) -> usize {
        self.columns[..column].iter().map(Vec::len).sum()
    }

    /// `leave` is the screen's way out.
    pub fn controls(&self, leave: Control) -> Vec<Control> {
        let arrows = [Action::Up, Action::Down, Action::Left, Action::Right];
        let arrows = &arrows[..if self.columns.len() > 1 { 4 } else { 2 }];
        let mut controls = vec![
            Control::group(arrows, "choose"),
            Control::group([Action::First, Action::Last], "first, last").hidden(),
            Control::new(Action::Confirm, "open"),
            leave,
        ];
        let mut digits = 0;
        for entry in self.entries() {
            match entry.shortcut {
                Shortcut::Digit(digit) => digits = digits.max(digit),
                Shortcut::Action(action) => {
                    controls.push(Control::new(action, entry.label.to_lowercase()).hidden());
                }
            }
        }
        controls.push(Control::digits(digits, "open").hidden());
        controls
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let keyed = match input {
            Input::Pick(index) => self.place_of(Shortcut::Digit(index + 1)),
            Input::Action(action) => self.place_of(Shortcut::Action(action)),
            _ => None,
        };
        let mut chosen = None;
        match input {
            _ if keyed.is_some() => chosen = keyed.inspect(|&place| self.cursor.select(place)),
            // The cursor would take a digit for a place.
            Input::Pick(_) => {}
            Input::Action(Action::Left) => self.move_across(-1),
            Input::Action(Action::Right) => self.move_across(1),
            _ => chosen = self.cursor.input(&input),
        }
        chosen.and(self.selected().open.as_ref()).map_or(Transition::Stay, |open| open(cx))
    }

    fn move_across(&mut self, by: isize) {
        let (here, count) = (self.cursor.selected(), self.columns.len());
        let from = (0..count).rfind(|&column| self.top_of(column) <= here).unwrap_or(0);
        let to = wrap_around(from, by, count);
        let row = (here - self.top_of(from)).min(self.columns[to].len() - 1);
        self.cursor.select(self.top_of(to) + row);
    }

    /// The rows that it takes with an entry on every `pitch`th.
    pub fn height(&self, pitch: u16) -> u16 {
        (self.columns.iter().map(Vec::len).max().unwrap_or(1) as u16 - 1) * pitch + 1
    }

    /// The first column has the notes, and so takes the width that the others leave.
    pub fn draw(&self, view: &mut View, area: Rect, pitch: u16) {
        let labels = |entries: &[Entry]| entries.iter().map(|it| it.label.len()).max().unwrap_or(0);
        let width = |entries: &Vec<Entry>| Constraint::Length((labels(entries) + TRIM) as u16);
        let widths = [Constraint::Fill(1)].into_iter().chain(self.columns[1..].iter().map(width));
        let gap = if area.width >= WIDE { 8 } else { 1 };
        let areas = Layout::horizontal(widths).flex(Flex::Start).spacing(gap).split(area);
        let mut place = 0;
        for (entries, area) in self.columns.iter().zip(areas.iter()) {
            for (entry, row) in entries.iter().zip(area.rows().step_by(pitch.into())) {
                let is_selected = place == self.cursor.selected();
                if is_selected {
                    view.fill(row, view.theme.selected());
                }
                let line = entry_line(entry, labels(entries), is_selected, view);
                view.line(row, line);
                view.clickable(row, Input::Click(ENTRIES, place));
                place += 1;
            }
        }
    }
}

fn entry_line<'a>(entry: &'a Entry, labels: usize, is_selected: bool, view: &View) -> Line<'a> {
    let theme = view.theme;
    let key = match entry.shortcut {
        Shortcut::Digit(digit) => digit.to_string(),
        Shortcut::Action(action) => view.cx.settings.keys.label(action),
    };
    let (key, label) = (format!(" {key} "), text::pad(entry.label, labels));
    let mut line = Line::from(if is_selected { "▶" } else { " " }.fg(theme.accent));
    line.extend(match entry.open {
        Some(_) => [key.fg(theme.key), label.bold()],
        None => [key, label].map(|words| words.fg(theme.dim).not_bold()),
    });
    if !entry.note.is_empty() {
        let ink = if is_selected && entry.open.is_some() { theme.text } else { theme.dim };
        let ink = if entry.is_news { theme.accent } else { ink };
        line.extend([Span::raw("  "), entry.note.as_str().fg(ink).not_bold()]);
    }
    line
}
