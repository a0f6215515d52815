//! Rows of a menu, set in columns.

use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::ui::text;

const SHORTEST_NAME: usize = 8;
const WIDEST_GAP: usize = 5;

pub struct Column {
    heading: String,
    is_figure: bool,
    cells: Vec<Span<'static>>,
}

impl Column {
    pub fn words(heading: impl Into<String>, cells: impl Iterator<Item = Span<'static>>) -> Self {
        Self { heading: heading.into(), is_figure: false, cells: cells.collect() }
    }

    /// A column that is set to the right.
    pub fn figures(heading: &str, cells: impl Iterator<Item = Span<'static>>) -> Self {
        Self { is_figure: true, ..Self::words(heading, cells) }
    }

    fn width(&self) -> usize {
        self.cells.iter().map(Span::width).fold(text::width(&self.heading), usize::max)
    }

    fn set(&self, cell: Span<'static>, width: usize) -> Span<'static> {
        let content = if self.is_figure {
            format!("{:>width$}", cell.content)
        } else {
            text::pad(&cell.content, width)
        };
        Span::styled(content, cell.style)
    }
}

/// Names, then columns that are shown whole, then remarks that have what room is left.
pub struct Table {
    pub names: Column,
    pub columns: Vec<Column>,
    pub remarks: Option<Column>,
}

impl Table {
    /// A row ends in so many spans for its remark, if it has one: the gap, and the words.
    pub const SPANS_OF_REMARK: usize = 2;

    /// The headings, and then each row. A row may be longer than `room` by its remark.
    pub fn lines(&self, room: usize, faint: Color) -> Vec<Line<'static>> {
        let fixed: usize = self.columns.iter().map(Column::width).sum();
        let remarks = self.remarks.as_ref().map_or(0, Column::width);
        let gaps = (self.columns.len() + usize::from(remarks > 0)).max(1);
        let gap =
            (room.saturating_sub(self.names.width() + fixed + remarks) / gaps).clamp(1, WIDEST_GAP);
        let for_names = room.saturating_sub(fixed + gaps * gap + remarks.min(room / 5));
        let names = self.names.width().min(for_names.max(SHORTEST_NAME));

        let line = |row: Option<usize>| {
            let cell = |column: &Column| {
                row.map_or(column.heading.clone().fg(faint), |row| column.cells[row].clone())
            };
            let columns =
                self.columns.iter().map(|column| column.set(cell(column), column.width()));
            // Any closer, and a dash before a remark would read as its minus sign.
            let remark = self.remarks.iter().map(cell).filter(|remark| remark.width() > 0);
            let rest = columns.map(|cell| (gap, cell)).chain(remark.map(|it| (gap.max(2), it)));
            let spaced = rest.flat_map(|(gap, cell)| [" ".repeat(gap).into(), cell]);
            [self.names.set(cell(&self.names), names)].into_iter().chain(spaced).collect()
        };
        [None].into_iter().chain((0..self.names.cells.len()).map(Some)).map(line).collect()
    }
}
