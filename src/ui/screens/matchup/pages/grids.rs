//! Both grids, and the product behind the chosen cell.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::super::halves;
use crate::matchup::{Blow, Report};
use crate::model::{PerSide, Side};
use crate::narrate::matchup as words;
use crate::ui::widgets::{Grid, wrap_around};
use crate::ui::{Action, Input, View};

const CLICKS: PerSide<&str> = PerSide::new("your grid", "foe's grid");
const TITLES: PerSide<&str> = PerSide::new("You attack", "The foe attacks");

/// The chosen cell.
pub struct Grids {
    side: Side,
    attacker: usize,
    defender: usize,
}

impl Grids {
    pub fn new() -> Self {
        Self { side: Side::First, attacker: 0, defender: 0 }
    }

    pub fn keep_within(&mut self, report: &Report) {
        self.attacker = self.attacker.min(report.team(self.side).len().saturating_sub(1));
        self.defender = self.defender.min(report.team(!self.side).len().saturating_sub(1));
    }

    /// Moving off the side of one grid enters the other.
    pub fn input(&mut self, input: &Input, report: &Report) {
        let (rows, columns) = (report.team(self.side).len(), report.team(!self.side).len());
        match *input {
            Input::Action(Action::Up) => self.attacker = wrap_around(self.attacker, -1, rows),
            Input::Action(Action::Down) => self.attacker = wrap_around(self.attacker, 1, rows),
            Input::Action(Action::Left) if self.defender > 0 => self.defender -= 1,
            Input::Action(Action::Left) => (self.side, self.defender) = (!self.side, rows - 1),
            Input::Action(Action::Right) if self.defender + 1 < columns => self.defender += 1,
            Input::Action(Action::Right) => (self.side, self.defender) = (!self.side, 0),
            Input::Click(name, cell) => {
                self.side = if name == CLICKS[Side::First] { Side::First } else { Side::Second };
                let columns = report.team(!self.side).len();
                (self.attacker, self.defender) = (cell / columns, cell % columns);
            }
            _ => {}
        }
        self.keep_within(report);
    }

    pub fn draw(&self, view: &mut View, area: Rect, report: &Report, focused: bool) {
        let rows = Side::BOTH.map(|side| report.team(side).len() as u16);
        let height = rows[0].max(rows[1]) + 1;
        let spare = u16::from(area.height >= height + 4);
        let [titles, grids, _, below] = area.layout(&Layout::vertical([
            1.into(),
            height.into(),
            spare.into(),
            Constraint::Fill(1),
        ]));
        let names = |side| report.team(side).iter().map(|it| it.name.as_str()).collect();
        let factors = |row: &Vec<Blow>| row.iter().map(|blow| blow.factor).collect();
        for side in Side::BOTH {
            view.line(halves(titles)[side], TITLES[side].fg(view.theme.dim));
            let grid = Grid {
                side,
                attackers: names(side),
                defenders: names(!side),
                factors: report.grid(side).iter().map(factors).collect(),
                selected: (focused && side == self.side).then_some((self.attacker, self.defender)),
                clicks: Some(CLICKS[side]),
            };
            grid.draw(view, halves(grids)[side]);
        }
        self.draw_working(view, below, report);
    }

    fn draw_working(&self, view: &mut View, area: Rect, report: &Report) {
        let theme = view.theme;
        let name =
            |side, at: usize| report.team(side)[at].name.as_str().fg(theme.side(side)).bold();
        let pair =
            name(self.side, self.attacker) + Span::from(" on ") + name(!self.side, self.defender);
        let blow = &report.grid(self.side)[self.attacker][self.defender];
        let lines = match &blow.other_working {
            Some(other) if area.height >= 3 => {
                vec![pair, blow.working.as_str().into(), other.as_str().fg(theme.dim).into()]
            }
            _ if area.height >= 2 => vec![pair, Line::from(words::blow(blow))],
            _ => vec![pair + Span::from(format!(": {}", words::blow(blow)))],
        };
        view.lines(area, lines);
    }
}
