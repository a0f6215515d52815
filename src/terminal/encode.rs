//! Rows of cells as escape codes, in few bytes.
//!
//! ratatui's own backend spells the sixteen basic colours as `38;5;n`, which the terminals that
//! have only those do not understand.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::ui::art::HALF_BLOCK;
use crate::ui::text;

const ATTRIBUTES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    ink: Color,
    ground: Color,
    modifier: Modifier,
}

/// Knows where the terminal's cursor is and what its pen is like, once it has set them.
#[derive(Default)]
pub struct Encoder {
    cursor: Option<(u16, u16)>,
    pen: Option<Pen>,
}

impl Encoder {
    /// Appends what turns row `y` from `shown` into `wanted`, and updates `shown`.
    pub fn row(&mut self, codes: &mut Vec<u8>, y: u16, shown: &mut [Cell], wanted: &[Cell]) {
        // Most rows are as they were. The cell before the first change may cover it.
        let Some(first) = shown.iter().zip(wanted).position(|(old, new)| old != new) else {
            return;
        };
        let mut is_covered = first > 0 && is_wide(&wanted[first - 1]);
        let mut was_covered = is_covered;
        for ((x, old), new) in (0..).zip(shown).zip(wanted).skip(first) {
            let has_changed = old != new;
            // The cell after a wide character is left alone, and repainted once that has gone.
            if (has_changed || was_covered) && !is_covered {
                self.cell(codes, x, y, new);
            }
            (is_covered, was_covered) = (is_wide(new), is_wide(old));
            if has_changed {
                old.clone_from(new);
            }
        }
    }

    fn cell(&mut self, codes: &mut Vec<u8>, x: u16, y: u16, cell: &Cell) {
        self.go_to(codes, x, y);
        let (symbol, pen) = self.cheapest(cell);
        self.change_pen(codes, pen);
        codes.extend(symbol.as_bytes());
        // Terminals disagree on the width of rarer characters, so none is trusted to move the cursor.
        let is_common = symbol.parse().is_ok_and(|glyph| matches!(glyph, ' '..='ſ' | '─'..='▟'));
        self.cursor = is_common.then_some((x + 1, y));
    }

    /// A cell of one colour is a space, for which any ink will do.
    fn cheapest<'a>(&self, cell: &'a Cell) -> (&'a str, Pen) {
        let own = Pen { ink: cell.fg, ground: cell.bg, modifier: cell.modifier };
        // A terminal's own sixteen colours may differ between ink and ground.
        let is_flat =
            own.ink == own.ground && matches!(own.ink, Color::Rgb(..) | Color::Indexed(16..));
        let is_blank = cell.symbol() == " " || (cell.symbol() == HALF_BLOCK && is_flat);
        if is_blank && own.modifier.is_empty() {
            (" ", Pen { ink: self.pen.unwrap_or(own).ink, ..own })
        } else {
            (cell.symbol(), own)
        }
    }

    fn go_to(&mut self, codes: &mut Vec<u8>, x: u16, y: u16) {
        match self.cursor {
            Some(cursor) if cursor == (x, y) => {}
            Some((column, row)) if row == y && column < x => sequence(codes, [x - column], b'C'),
            _ => sequence(codes, [y + 1, x + 1], b'H'),
        }
    }

    fn change_pen(&mut self, codes: &mut Vec<u8>, new: Pen) {
        let old = self.pen.replace(new);
        if old == Some(new) {
            return;
        }
        let kept = old.filter(|old| old.modifier == new.modifier);
        let attributes = ATTRIBUTES.iter().filter(|(flag, _)| new.modifier.contains(*flag));
        let reset = [0].into_iter().chain(attributes.map(|&(_, code)| code));
        let old = kept.unwrap_or_default();
        let numbers = reset
            .filter(|_| kept.is_none())
            .chain(colour(new.ink, 30).filter(|_| new.ink != old.ink))
            .chain(colour(new.ground, 40).filter(|_| new.ground != old.ground));
        sequence(codes, numbers.map(u16::from), b'm');
    }
}

fn is_wide(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    symbol.len() > 1 && symbol != HALF_BLOCK && text::width(symbol) > 1
}

/// The numbers that choose a colour: as ink if `base` is 30, and as ground if it is 40.
fn colour(colour: Color, base: u8) -> impl Iterator<Item = u8> {
    let (numbers, count) = match colour {
        Color::Rgb(red, green, blue) => ([base + 8, 2, red, green, blue], 5),
        Color::Indexed(index @ ..8) => ([base + index; 5], 1),
        Color::Indexed(index @ ..16) => ([base + 60 + index - 8; 5], 1),
        Color::Indexed(index) => ([base + 8, 5, index, 0, 0], 3),
        _ => ([base + 9; 5], 1),
    };
    numbers.into_iter().take(count)
}

fn sequence(codes: &mut Vec<u8>, numbers: impl IntoIterator<Item = u16>, last: u8) {
    codes.push(0x1b);
    let mut separator = b'[';
    for number in numbers {
        codes.push(std::mem::replace(&mut separator, b';'));
        push_number(codes, number);
    }
    codes.push(last);
}

fn push_number(codes: &mut Vec<u8>, number: u16) {
    if number > 9 {
        push_number(codes, number / 10);
    }
    codes.push(b'0' + (number % 10) as u8);
}
