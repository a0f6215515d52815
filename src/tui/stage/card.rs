use arena::game::Occasion;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::tui::widgets::panel;
use crate::tui::{Action, Control, Input, View, text};

const GAP: usize = 3;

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
        let lines = self.table(table.width.into(), Style::new().fg(theme.dim));
        view.lines(table.centered_vertically(Constraint::Length(lines.len() as u16)), lines);

        let practice =
            if self.occasion == Occasion::Practice { "Practice: not recorded · " } else { "" };
        let seed = format!("{practice}Seed {}", self.seed);
        view.line(last, Line::from(seed.fg(theme.dim)).right_aligned());
        let (action, label) = self.way_on();
        let key =
            view.cx.settings.keys.label(action).fg(theme.key).bold() + format!(" {label}").bold();
        view.clickable(Rect { width: key.width() as u16, ..last }, Input::Action(action));
        view.line(last, key);
    }

    fn table(&self, room: usize, faint: Style) -> Vec<Line<'static>> {
        let names = self.rows.iter().map(|(name, _)| name.width()).max().unwrap_or(0).min(room / 4);
        let named =
            |name: &Span| Line::from(Span::styled(text::pad(&name.content, names), name.style));
        let mut lines = vec![named(&Span::default())];
        lines.extend(self.rows.iter().map(|(name, _)| named(name)));
        for (column, heading) in self.headings.iter().enumerate() {
            let figures =
                self.rows.iter().map(|(_, figures)| figures.get(column).map_or("", String::as_str));
            let cells = [Span::styled(*heading, faint)]
                .into_iter()
                .chain(figures.map(|figure| figure.to_owned().into()));
            let width = cells.clone().map(|cell| cell.width()).max().unwrap_or(0) + GAP;
            if lines[0].width() + width > room {
                break;
            }
            for (line, cell) in lines.iter_mut().zip(cells) {
                line.extend([" ".repeat(width - cell.width()).into(), cell]);
            }
        }
        lines
    }
}
