//! Frames as escape codes.
//!
//! ratatui's own backend spells the sixteen basic colours as `38;5;n`, which the terminals that
//! have only those do not understand.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

/// No screen is this large; a terminal that claims more must not take all the memory.
const LARGEST: Rect = Rect::new(0, 0, 1000, 400);
/// Between these, a terminal that knows them shows nothing, so that a frame never tears.
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

const ATTRIBUTES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

#[derive(Default)]
pub struct Output {
    shown: Buffer,
    next: Buffer,
}

impl Output {
    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.shown.resize(Rect::ZERO);
    }

    /// Has a frame drawn at the window's size, and sends what changed in one write.
    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (columns, rows) = crossterm::terminal::size()?;
        self.next.resize(Rect::new(0, 0, columns, rows).intersection(LARGEST));
        draw(&mut self.next);

        let mut codes = Vec::new();
        if self.shown.area != self.next.area {
            self.shown = Buffer::empty(self.next.area);
            codes.extend(b"\x1b[0m\x1b[2J");
        }
        encode(&mut codes, self.shown.diff(&self.next))?;
        std::mem::swap(&mut self.shown, &mut self.next);
        if codes.is_empty() {
            return Ok(());
        }
        let mut screen = io::stdout().lock();
        screen.write_all(&[BEGIN_FRAME, &codes, END_FRAME].concat())?;
        screen.flush()
    }
}

fn encode(codes: &mut Vec<u8>, changes: Vec<(u16, u16, &Cell)>) -> io::Result<()> {
    let (mut cursor, mut pen) = (None, None);
    for (x, y, cell) in changes {
        if cursor != Some((x, y)) {
            write!(codes, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        change_pen(codes, pen, cell)?;
        codes.extend(cell.symbol().as_bytes());
        // Terminals disagree on the width of rarer characters, so none is trusted to move the cursor.
        let is_common =
            cell.symbol().parse().is_ok_and(|glyph| matches!(glyph, ' '..='ſ' | '─'..='▟'));
        (cursor, pen) = (is_common.then_some((x + 1, y)), Some(cell));
    }
    Ok(())
}

fn change_pen(codes: &mut Vec<u8>, pen: Option<&Cell>, cell: &Cell) -> io::Result<()> {
    let (ink, ground) = match pen {
        Some(pen) if pen.modifier == cell.modifier => (pen.fg, pen.bg),
        _ => {
            codes.extend(b"\x1b[0");
            for (_, code) in ATTRIBUTES.iter().filter(|(flag, _)| cell.modifier.contains(*flag)) {
                write!(codes, ";{code}")?;
            }
            codes.push(b'm');
            (Color::Reset, Color::Reset)
        }
    };
    for (old, new, base) in [(ink, cell.fg, 30), (ground, cell.bg, 40)] {
        match new {
            _ if new == old => {}
            Color::Rgb(red, green, blue) => {
                write!(codes, "\x1b[{};2;{red};{green};{blue}m", base + 8)?
            }
            Color::Indexed(index @ ..8) => write!(codes, "\x1b[{}m", base + index)?,
            Color::Indexed(index @ ..16) => write!(codes, "\x1b[{}m", base + 60 + index - 8)?,
            Color::Indexed(index) => write!(codes, "\x1b[{};5;{index}m", base + 8)?,
            _ => write!(codes, "\x1b[{}m", base + 9)?,
        }
    }
    Ok(())
}
