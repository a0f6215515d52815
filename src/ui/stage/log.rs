use std::cell::RefCell;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::narrate::{self, Sentence, Tone};
use crate::ui::widgets::{Pager, page};
use crate::ui::{Action, Context, Control, Input, Screen, Theme, Transition, View, text};

/// The cells before an entry, which hold its number.
const GUTTER: u16 = 4;

/// The story of a fight so far, an entry to an action. As a screen it fills the window.
#[derive(Clone, Debug)]
pub struct Log {
    entries: Vec<Entry>,
    pager: Pager,
    /// Kept between frames, as a fight can last thousands of turns.
    wrapped: RefCell<Wrapped>,
}

#[derive(Clone, Debug)]
struct Entry {
    number: Option<u32>,
    sentences: Vec<Sentence>,
}

#[derive(Clone, Debug, Default)]
struct Wrapped {
    width: u16,
    rows: Vec<Row>,
}

#[derive(Clone, Debug)]
struct Row {
    entry: usize,
    number: Option<u32>,
    pieces: Vec<Sentence>,
}

impl Default for Log {
    fn default() -> Self {
        Self { entries: Vec::new(), pager: Pager::following("log"), wrapped: RefCell::default() }
    }
}

impl Log {
    /// Starts an entry, with the number of its turn or round if it is one.
    pub fn begin(&mut self, number: Option<u32>) {
        self.entries.push(Entry { number, sentences: Vec::new() });
    }

    /// Adds to the latest entry.
    pub fn tell(&mut self, sentences: impl IntoIterator<Item = Sentence>) {
        if let Some(entry) = self.entries.last_mut() {
            entry.sentences.extend(sentences);
        }
    }

    /// Opens the whole log on a screen of its own.
    pub fn open(&self) -> Transition {
        Transition::push(Self { entries: self.entries.clone(), ..Self::default() })
    }

    /// Scrolls by the wheel, or by whichever keys the screen passes on.
    pub fn scroll(&mut self, input: &Input, cx: &Context) {
        self.pager.input(input, cx);
    }

    /// Goes back to following the end.
    pub fn catch_up(&mut self) {
        self.pager = Pager::following("log");
    }

    pub fn draw_in(&self, view: &mut View, area: Rect) {
        let mut wrapped = self.wrapped.borrow_mut();
        wrapped.update(&self.entries, area.width.saturating_sub(GUTTER + Pager::MARGIN));
        let theme = view.theme;
        self.pager
            .draw_with(view, area, wrapped.rows.len(), |index| wrapped.rows[index].line(theme));
    }
}

impl Wrapped {
    /// Only the last entry that was wrapped can have grown since.
    fn update(&mut self, entries: &[Entry], width: u16) {
        let first = self.rows.last().filter(|_| width == self.width).map_or(0, |row| row.entry);
        self.width = width;
        self.rows.truncate(self.rows.partition_point(|row| row.entry < first));
        for (index, entry) in entries.iter().enumerate().skip(first) {
            let mut number = entry.number;
            let rows = wrap(&entry.sentences, width.into()).into_iter();
            self.rows.extend(rows.map(|pieces| Row {
                entry: index,
                number: number.take(),
                pieces,
            }));
        }
    }
}

/// Rows of text in which each piece keeps the tone of its sentence.
fn wrap(sentences: &[Sentence], width: usize) -> Vec<Vec<Sentence>> {
    let toned =
        sentences.iter().flat_map(|said| said.text.chars().map(|letter| (letter, said.tone)));
    let mut tones = toned.filter(|(letter, _)| !letter.is_whitespace()).map(|(_, tone)| tone);
    let split = |row: String| {
        let mut pieces: Vec<Sentence> = Vec::new();
        for letter in row.chars() {
            let tone = if letter.is_whitespace() { None } else { tones.next() };
            match pieces.last_mut() {
                Some(piece) if tone.is_none_or(|tone| tone == piece.tone) => {
                    piece.text.push(letter)
                }
                _ => pieces
                    .push(Sentence { text: letter.into(), tone: tone.unwrap_or(Tone::Action) }),
            }
        }
        pieces
    };
    let rows = text::wrap(&narrate::line(sentences), width).into_iter();
    rows.filter(|row| !row.is_empty()).map(split).collect()
}

impl Row {
    fn line(&self, theme: &Theme) -> Line<'static> {
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        let pieces = self
            .pieces
            .iter()
            .map(|piece| Span::styled(piece.text.clone(), tone_style(piece.tone, theme)));
        [format!("{number:>3} ").fg(theme.dim)].into_iter().chain(pieces).collect()
    }
}

pub fn tone_style(tone: Tone, theme: &Theme) -> Style {
    let ink = |colour| Style::new().fg(colour);
    match tone {
        Tone::Action => ink(theme.text),
        Tone::Damage => ink(theme.bad),
        Tone::Critical => ink(theme.accent).bold(),
        Tone::Miss => ink(theme.dim),
        Tone::Healing => ink(theme.good),
        Tone::Shield => ink(theme.shield),
        Tone::Energy => ink(theme.energy),
        Tone::Status => ink(theme.warning),
        Tone::Knockout => ink(theme.bad).bold(),
    }
}

impl Screen for Log {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let closing =
            [Control::new(Action::Log, "close").hidden(), Control::new(Action::Back, "back")];
        Pager::controls().into_iter().chain(closing).collect()
    }

    fn rules(&self, _: &Context) -> String {
        "# The log\nAll that has happened in this fight, by turn. The fight waits while you read."
            .into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.scroll(&input, cx);
        if matches!(input, Input::Action(Action::Log | Action::Back)) {
            Transition::Back
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, view: &mut View) {
        let area = page(view, "Log", "");
        self.draw_in(view, area);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_keeps_its_tone_across_rows() {
        let said = |text: &str, tone| Sentence { text: text.into(), tone };
        let rows = wrap(&[said("It hit.", Tone::Action), said("火火 lost 7.", Tone::Damage)], 12);
        let first = vec![said("It hit. ", Tone::Action), said("火火", Tone::Damage)];
        assert_eq!(rows, [first, vec![said("lost 7.", Tone::Damage)]]);
    }
}
