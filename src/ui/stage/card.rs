use std::iter::once;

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
    pub seed: u64,
    pub occasion: Occasion,
}

impl ResultCard {
    /// The rows that a card with two sides needs.
    pub const HEIGHT: u16 = 6;

    /// `Confirm` goes on with a run, and `Restart` asks for a rematch of any other fight.
    pub fn control(&self) -> Control {
        let (action, label) = self.way_on();
        Control::new(action, label)
    }

    fn way_on(&self) -> (Action, &'static str) {
        match self.occasion {
            Occasion::Run => (Action::Confirm, "continue"),
            Occasion::Single | Occasion::Practice => (Action::Restart, "rematch"),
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

        let practice =
            if self.occasion == Occasion::Practice { "Practice: not counted · " } else { "" };
        let seed = format!("{practice}Seed {}", self.seed);
        view.line(last, Line::from(seed.fg(theme.dim)).right_aligned());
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
