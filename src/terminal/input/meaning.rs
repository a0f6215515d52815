//! What a character or a whole sequence stands for.

use ratatui::layout::Position;
use vte::{Params, Perform};

use crate::ui::Gesture;
use crate::ui::keys::{Key, KeyCode};

const SHIFT: u16 = 1;
const CTRL: u16 = 4;
/// Shift, Alt and Ctrl in a mouse report.
const MOUSE_MODIFIERS: u16 = 0b1_1100;

pub enum Meaning {
    Gesture(Gesture),
    PasteStart,
}

/// Reads text, or one sequence.
#[derive(Default)]
pub struct Reader {
    // No string ever reaches it, so it needs no room for one.
    parser: vte::Parser<0>,
    /// The sequence began with `ESC [`.
    is_csi: bool,
    /// It has only digits so far.
    is_number: bool,
}

impl Reader {
    /// What follows `ESC O` has the same form as what follows `ESC [`.
    pub fn sequence(is_csi: bool) -> Self {
        let mut parser = vte::Parser::default();
        parser.advance(&mut Found(None), b"\x1b[");
        Self { parser, is_csi, is_number: true }
    }

    pub fn is_csi(&self) -> bool {
        self.is_csi
    }

    pub fn read(&mut self, byte: u8) -> Option<Meaning> {
        self.is_number &= byte.is_ascii_digit();
        let mut found = Found(None);
        self.parser.advance(&mut found, &[byte]);
        found.0
    }

    /// Whether `byte` is the sequence's last. rxvt ends a key with Shift in `$`.
    pub fn ends_with(&self, byte: u8) -> bool {
        matches!(byte, b'@'..=b'~') || (byte == b'$' && self.is_number)
    }
}

struct Found(Option<Meaning>);

impl Perform for Found {
    fn print(&mut self, typed: char) {
        self.0 = match typed {
            '\x7f' => key(KeyCode::Backspace, 0),
            char::REPLACEMENT_CHARACTER => None,
            _ if typed.is_control() => None,
            _ => key(KeyCode::Char(typed), 0),
        };
    }

    fn execute(&mut self, byte: u8) {
        self.0 = match byte {
            // Some terminals and scripts send a line feed for Enter.
            b'\r' | b'\n' => key(KeyCode::Enter, 0),
            b'\t' => key(KeyCode::Tab, 0),
            0 => key(KeyCode::Char(' '), CTRL),
            0x01..=0x1a => key(KeyCode::Char((b'a' + byte - 1).into()), CTRL),
            0x1c..=0x1f => key(KeyCode::Char((b'4' + byte - 0x1c).into()), CTRL),
            _ => None,
        };
    }

    fn csi_dispatch(&mut self, params: &Params, marks: &[u8], too_long: bool, last: char) {
        let numbers: Vec<u16> = params.iter().flat_map(|parts| parts.first()).copied().collect();
        self.0 = match (marks, &numbers[..], last) {
            _ if too_long => None,
            (b"<", &[button, x, y], 'M') => mouse(button, x, y),
            ([], [200], '~') => Some(Meaning::PasteStart),
            ([], &[number], _) => named_key(number, last).and_then(|code| key(code, 0)),
            ([], &[number, modifiers], _) => {
                named_key(number, last).and_then(|code| key(code, modifiers.saturating_sub(1)))
            }
            _ => None,
        };
    }
}

fn named_key(number: u16, last: char) -> Option<KeyCode> {
    Some(match (number, last) {
        (0 | 1, 'A') => KeyCode::Up,
        (0 | 1, 'B') => KeyCode::Down,
        (0 | 1, 'C') => KeyCode::Right,
        (0 | 1, 'D') => KeyCode::Left,
        (0 | 1, 'H') | (1 | 7, '~') => KeyCode::Home,
        (0 | 1, 'F') | (4 | 8, '~') => KeyCode::End,
        (0 | 1, 'Z') => KeyCode::BackTab,
        // With a modifier, F3 cannot be told from a report of the cursor's place.
        (0, 'R') | (0 | 1, 'P' | 'Q' | 'S') => KeyCode::F(1 + last as u8 - b'P'),
        (2, '~') => KeyCode::Insert,
        (3, '~') => KeyCode::Delete,
        (5, '~') => KeyCode::PageUp,
        (6, '~') => KeyCode::PageDown,
        (11..=15, '~') => KeyCode::F(number as u8 - 10),
        (17..=21, '~') => KeyCode::F(number as u8 - 11),
        (23..=26, '~') => KeyCode::F(number as u8 - 12),
        _ => return None,
    })
}

/// With Alt or a system key held it is another key, which no action has.
fn key(code: KeyCode, modifiers: u16) -> Option<Meaning> {
    let key = Key::new(code, modifiers & CTRL != 0);
    (modifiers & !(SHIFT | CTRL) == 0).then_some(Meaning::Gesture(Gesture::Key(key)))
}

pub fn console_key(letter: u8) -> Option<Meaning> {
    matches!(letter, b'A'..=b'E').then(|| key(KeyCode::F(1 + letter - b'A'), 0))?
}

fn mouse(button: u16, x: u16, y: u16) -> Option<Meaning> {
    Some(Meaning::Gesture(match button & !MOUSE_MODIFIERS {
        0 => Gesture::Click(Position::new(x.checked_sub(1)?, y.checked_sub(1)?)),
        64 => Gesture::Wheel(-1),
        65 => Gesture::Wheel(1),
        _ => return None,
    }))
}

pub fn old_mouse(button: u8, x: u8, y: u8) -> Option<Meaning> {
    let number = |byte: u8| byte.checked_sub(b' ').map(u16::from);
    mouse(number(button)?, number(x)?, number(y)?)
}
