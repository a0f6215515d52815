use std::iter::once;

use crate::battle::DiceSeed;
use crate::game::Occasion;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::ui::widgets::panel;
use crate::ui::{Action, Control, Input, View, text};

const GAP: usize = 3;
const LONGEST_NAME: usize = 20;

/// How a fight ended: the winner, a few figures for each side, the seed and the way on.
#[derive(Clone, Debug)]
pub struct ResultCard {
    /// Such as `Charizard wins in 7 turns.`
    pub headline: String,
    /// What each figure is. Those at the end are left out when there is no room.
    pub headings: Vec<&'static str>,
    /// A name, and a figure under each heading.
    pub rows: Vec<(Span<'static>, Vec<String>)>,
    /// For the last row.
    pub note: String,
    pub offers_rematch: bool,
}

impl ResultCard {
    /// The rows that a card with two sides needs.
    pub const HEIGHT: u16 = 6;

    /// A card with no figures yet.
    pub fn new(headline: String, occasion: Occasion, seed: DiceSeed) -> Self {
        let note = match occasion {
            Occasion::Single | Occasion::Run => format!("Seed {}", seed.seed()),
            Occasion::Practice => format!("Practice: not counted · Seed {}", seed.seed()),
            Occasion::Lesson => "Next: the daily puzzle, the gauntlet, a friend".into(),
            Occasion::Online => String::new(),
        };
        let (headings, rows) = Default::default();
        let offers_rematch = !matches!(occasion, Occasion::Run | Occasion::Lesson);
        Self { headline, headings, rows, note, offers_rematch }
    }

    /// `Restart` asks for a rematch, and where there is none, `Confirm` goes on.
    pub fn control(&self) -> Control {
        let (action, label) = self.way_on();
        Control::new(action, label)
    }

    fn way_on(&self) -> (Action, &'static str) {
        if self.offers_rematch {
            (Action::Restart, "rematch")
        } else {
            (Action::Confirm, "continue")
        }
    }

    pub fn draw(&self, view: &mut View, area: Rect) {
        let theme = view.theme;
        view.fill(area, Style::new().bg(theme.panel));
        let inside = panel(view, area, &self.headline);
        let [table, last] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inside);
        let faint = Style::new().fg(theme.dim);
        let mut grid = self.grid(faint);
        // A tall card has a row for each heading, and a low one a column.
        if self.headings.len() < table.height.into() {
            grid = (0..grid[0].len())
                .map(|row| grid.iter().map(|column| column[row].clone()).collect())
                .collect();
        }
        let lines = set(&grid, table.width.into());
        let size = |cells: usize| Constraint::Length(cells as u16);
        view.lines(table.centered(size(lines[0].width()), size(lines.len())), lines);

        view.line(last, Line::from(self.note.as_str().fg(theme.dim)).right_aligned());
        let mut room = last;
        for (action, label) in [self.way_on(), (Action::Review, "review")] {
            let key = view.cx.settings.keys.label(action).fg(theme.key).bold();
            let hint = key + format!(" {label}").bold();
            let place = Rect { width: hint.width() as u16, ..room };
            view.clickable(place, Input::Action(action));
            view.line(place, hint);
            room.x = place.right() + GAP as u16;
        }
    }

    /// A column of names, and then one for each heading.
    fn grid(&self, faint: Style) -> Vec<Vec<Span<'static>>> {
        let names = self
            .rows
            .iter()
            .map(|(name, _)| Span::styled(text::truncate(&name.content, LONGEST_NAME), name.style));
        let column = |(index, &heading): (usize, &&'static str)| {
            let figures = self
                .rows
                .iter()
                .map(|(_, figures)| figures.get(index).cloned().unwrap_or_default().into());
            once(Span::styled(heading, faint)).chain(figures).collect()
        };
        once(once(Span::default()).chain(names).collect())
            .chain(self.headings.iter().enumerate().map(column))
            .collect()
    }
}

/// As many columns as there is room for, the first set to the left and the others to the right.
fn set(columns: &[Vec<Span<'static>>], room: usize) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default(); columns[0].len()];
    for (index, column) in columns.iter().enumerate() {
        let width =
            column.iter().map(Span::width).max().unwrap_or(0) + if index > 0 { GAP } else { 0 };
        if lines[0].width() + width > room {
            break;
        }
        for (line, cell) in lines.iter_mut().zip(column.iter().cloned()) {
            let padding = Span::raw(" ".repeat(width - cell.width()));
            line.extend(if index > 0 { [padding, cell] } else { [cell, padding] });
        }
    }
    lines
}
