//! Text that a spreadsheet saved, as rows of cells.

/// What may stand between cells. The comma comes last, as it is also a decimal mark.
pub(super) const DELIMITERS: [u8; 4] = *b"\t;|,";

pub(super) struct Row {
    /// The line that it starts on, from 1.
    pub line: usize,
    cells: Vec<String>,
}

impl Row {
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        // Quotation marks after a space are no part of CSV, but people type them.
        let clean = |cell: &str| cell.trim().trim_matches(['"', '*']).trim().to_owned();
        Self { line, cells: cells.into_iter().map(|cell| clean(cell.as_ref())).collect() }
    }

    /// With each cell cut down to a part of it.
    pub fn cut(&self, part: fn(&str) -> &str) -> Self {
        Self::new(self.line, self.cells.iter().map(|cell| part(cell)))
    }

    /// A row is blank beyond its end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not blank, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// The rows that hold anything but the rules of a drawn table. Lines must end in `\n`.
pub(super) fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(|record| {
        // A record's position is that of the empty lines before it.
        let (line, byte) = record.position().map_or((1, 0), |it| (it.line(), it.byte()));
        let empty = text.bytes().skip(byte as usize).take_while(|&it| it == b'\n').count();
        Row::new(line as usize + empty, &record)
    });
    rows.filter(|row| row.filled().any(|(_, cell)| !cell.trim_matches(['-', ':', '=']).is_empty()))
}
