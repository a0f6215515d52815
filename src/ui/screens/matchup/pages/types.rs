//! A team against each type: who is weak, resistant or immune, and who covers it.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::super::halves;
use crate::matchup::{Coverage, Report};
use crate::model::{PerSide, Side, Type};
use crate::narrate::matchup as words;
use crate::ui::widgets::{column_heading, factor_cell};
use crate::ui::{Action, Input, Theme, View, text};

pub const CLICK: &str = "type";
pub const LEGEND: &str = " + covers  !3 weak  gap: uncovered ";
const WHOSE: PerSide<&str> = PerSide::new("On you", "On foe");
const NAME_WIDTH: usize = 8;
const FLAGS_WIDTH: usize = 6;
const WIDEST_CELL: usize = 11;
const DETAIL_HEIGHT: u16 = 2;

/// Whose team is shown, and the chosen type.
pub struct Types {
    side: Side,
    chosen: usize,
}

impl Types {
    pub fn new() -> Self {
        Self { side: Side::First, chosen: 0 }
    }

    /// Another generation has fewer types, and a side may have no members.
    pub fn keep_within(&mut self, report: &Report) {
        self.chosen = self.chosen.min(report.table().kinds().count() - 1);
        if report.is_alone() {
            self.side = report.subject();
        }
    }

    pub fn input(&mut self, input: &Input, report: &Report) {
        let count = report.table().kinds().count();
        let forwards = match *input {
            Input::Action(Action::Down) | Input::Wheel(1..) => 1,
            Input::Action(Action::Up) | Input::Wheel(_) => count - 1,
            Input::Action(Action::Right) => count.div_ceil(2),
            Input::Action(Action::Left) => count / 2,
            Input::Click(_, row) => count + row - self.chosen,
            _ => 0,
        };
        self.chosen = (self.chosen + forwards) % count;
        if *input == Input::Action(Action::Confirm) && !report.is_alone() {
            self.side = !self.side;
        }
    }

    /// The types fold into two columns where one is too short, and turn pages where two are.
    pub fn draw(&self, view: &mut View, area: Rect, report: &Report, focused: bool) {
        let rows = report.coverage(self.side);
        let room = usize::from(area.height.saturating_sub(DETAIL_HEIGHT + 1)).max(1);
        let is_folded = rows.len() > room;
        let length = if is_folded { rows.len().div_ceil(2).min(room) } else { rows.len() };
        let [table, detail] =
            area.layout(&Layout::vertical([(length as u16 + 1).into(), Constraint::Fill(1)]));
        let columns = if is_folded { halves(table).0.to_vec() } else { vec![table] };
        let shown = length * columns.len();
        let mut remaining = rows.iter().enumerate().skip(self.chosen / shown * shown);
        for column in columns {
            let members = report.team(self.side);
            let cells = usize::from(column.width).saturating_sub(NAME_WIDTH + FLAGS_WIDTH);
            let cell_width = (cells / members.len()).min(WIDEST_CELL);
            let headings = members.iter().map(|member| column_heading(&member.name, cell_width));
            let whose = text::pad(WHOSE[self.side], NAME_WIDTH).fg(view.theme.dim);
            view.line(column, whose + headings.collect::<String>().fg(view.theme.side(self.side)));
            for (place, (at, row)) in column.rows().skip(1).zip(remaining.by_ref()) {
                let line = self.row(view, report, row, cell_width, focused && at == self.chosen);
                view.line(place, line);
                view.clickable(place, Input::Click(CLICK, at));
            }
        }
        let lines =
            if focused { self.chosen_in_words(report, &rows) } else { self.summary(report) };
        view.lines(detail, text::wrap(&lines, detail.width.into()));
    }

    fn row(
        &self,
        view: &View,
        report: &Report,
        row: &Coverage,
        width: usize,
        chosen: bool,
    ) -> Line<'static> {
        let theme = view.theme;
        let name = report.table().name(row.kind);
        let style =
            Style::new().fg(Type::from_name(name).map_or(theme.text, |it| theme.type_ink(it)));
        let style = if chosen { style.reversed().bold() } else { style };
        let mut line = Line::from(Span::styled(text::pad(name, NAME_WIDTH), style));
        for (member, &factor) in row.taken.iter().enumerate() {
            let mark = if row.covered_by.contains(&member) { "+" } else { "" };
            line.push_span(factor_cell(view, factor, !self.side, mark, width));
        }
        line.extend(flags(row, theme));
        line
    }

    fn chosen_in_words(&self, report: &Report, rows: &[Coverage]) -> String {
        let row = &rows[self.chosen];
        let mut parts = words::coverage(report, self.side, row);
        if row.is_uncovered() {
            parts.push("nobody covers it".into());
        }
        format!("{} · {}", report.table().name(row.kind), parts.join(" · "))
    }

    fn summary(&self, report: &Report) -> String {
        let shared = words::shared_weaknesses(report, self.side);
        format!("Shared weaknesses: {shared} · Uncovered: {}", words::uncovered(report, self.side))
    }
}

fn flags(row: &Coverage, theme: &Theme) -> [Span<'static>; 2] {
    let shared =
        if row.is_shared_weakness() { format!("!{}", row.weak.len()) } else { "  ".into() };
    [shared.fg(theme.bad).bold(), if row.is_uncovered() { " gap" } else { "" }.fg(theme.warning)]
}
