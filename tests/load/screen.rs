//! The text on a client's screen. Thousands of whole terminals would take the processor from the
//! server, so this follows only the codes that place text; a sample is checked against a real one.

const WIDTH: usize = 80;
const HEIGHT: usize = 24;
/// The first row below a fight's picture.
const MENU: usize = 16;

pub struct Screen {
    cells: [[char; WIDTH]; HEIGHT],
    row: usize,
    column: usize,
    /// An escape sequence or a character that has not ended yet.
    pending: Vec<u8>,
}

impl Screen {
    pub fn new() -> Self {
        Self { cells: [[' '; WIDTH]; HEIGHT], row: 0, column: 0, pending: Vec::new() }
    }

    /// Takes bytes up to the end of a frame, and tells whether it has come to one.
    pub fn take(&mut self, bytes: &mut &[u8]) -> bool {
        while let Some(&byte) = bytes.split_off_first() {
            self.pending.push(byte);
            match self.pending[..] {
                [0x1b, b'[', .., b'@'..=b'~'] => {
                    if self.obey() {
                        return true;
                    }
                }
                [0x1b, ..] | [0xc0..=0xff] | [0xe0..=0xff, _] | [0xf0..=0xff, _, _] => {}
                _ => self.print(),
            }
        }
        false
    }

    fn obey(&mut self) -> bool {
        let code = &self.pending[2..];
        let mut numbers = code[..code.len() - 1].split(|&byte| byte == b';').map(|digits| {
            digits.iter().fold(0, |sum, digit| sum * 10 + usize::from(digit & 0xf)).max(1)
        });
        let mut next = || numbers.next().unwrap_or(1);
        match code {
            [.., b'H'] => (self.row, self.column) = (next() - 1, next() - 1),
            [.., b'C'] => self.column += next(),
            b"2J" => self.cells = [[' '; WIDTH]; HEIGHT],
            _ => {}
        }
        let ends_frame = code == b"?2026l";
        self.pending.clear();
        ends_frame
    }

    fn print(&mut self) {
        let letter = str::from_utf8(&self.pending).ok().and_then(|text| text.chars().next());
        if let Some(cell) = self.cells.get_mut(self.row).and_then(|row| row.get_mut(self.column)) {
            *cell = letter.unwrap_or('?');
        }
        self.column += 1;
        self.pending.clear();
    }

    pub fn header(&self) -> String {
        self.cells[0].iter().collect()
    }

    pub fn fighters(&self) -> [char; WIDTH] {
        self.cells[1]
    }

    /// A fight's menu or its result, and the footer.
    pub fn menu(&self) -> String {
        self.cells[MENU..].as_flattened().iter().collect()
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells.iter().map(|row| String::from_iter(row).trim_end().to_owned()).collect()
    }
}
