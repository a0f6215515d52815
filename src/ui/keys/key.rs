use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Edit;
use crate::text::is_unsafe;

/// A key's name in the settings file, and on the screen.
const NAMES: [(KeyCode, &str, &str); 16] = [
    (KeyCode::Up, "up", "↑"),
    (KeyCode::Down, "down", "↓"),
    (KeyCode::Left, "left", "←"),
    (KeyCode::Right, "right", "→"),
    (KeyCode::Enter, "enter", "Enter"),
    (KeyCode::Esc, "esc", "Esc"),
    (KeyCode::Char(' '), "space", "Space"),
    (KeyCode::Tab, "tab", "Tab"),
    (KeyCode::BackTab, "shift-tab", "Shift-Tab"),
    (KeyCode::Backspace, "backspace", "Backspace"),
    (KeyCode::Delete, "del", "Del"),
    (KeyCode::Insert, "ins", "Ins"),
    (KeyCode::Home, "home", "Home"),
    (KeyCode::End, "end", "End"),
    (KeyCode::PageUp, "pgup", "PgUp"),
    (KeyCode::PageDown, "pgdn", "PgDn"),
];

/// The keys 1 to 9 as digits, then unshifted on Czech, Slovak and French keyboards.
const NUMBER_ROWS: [&str; 4] = ["123456789", "+ěščřžýáí", "+ľščťžýáí", "&é\"'(-è_ç"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyCode {
    Char(char),
    F(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
}

impl KeyCode {
    pub fn as_char(self) -> Option<char> {
        if let Self::Char(typed) = self { Some(typed) } else { None }
    }

    /// Its name in the settings file, and on the screen.
    fn names(self) -> (String, String) {
        match (NAMES.iter().find(|(code, ..)| *code == self), self) {
            (Some(&(_, name, label)), _) => (name.into(), label.into()),
            (None, Self::F(number)) => (format!("f{number}"), format!("F{number}")),
            (None, typed) => {
                (String::from_iter(typed.as_char()), String::from_iter(typed.as_char()))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key {
    pub code: KeyCode,
    pub ctrl: bool,
}

impl Key {
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), ctrl: true };
    pub const SUSPEND: Self = Self { code: KeyCode::Char('z'), ctrl: true };
    pub const REDRAW: Self = Self { code: KeyCode::Char('l'), ctrl: true };
    pub const DELETE_WORD: Self = Self { code: KeyCode::Char('w'), ctrl: true };
    pub const CLEAR: Self = Self { code: KeyCode::Char('u'), ctrl: true };

    pub fn new(code: KeyCode, ctrl: bool) -> Self {
        let key = Self { code, ctrl };
        // Terminals do not tell Ctrl-A from Ctrl-a.
        if ctrl { key.lower_case() } else { key }
    }

    /// Whether an action may have it. Digits and the terminal's own keys are taken.
    pub fn is_bindable(self) -> bool {
        let reserved = [Self::INTERRUPT, Self::SUSPEND, Self::REDRAW].contains(&self)
            || matches!(self.code, KeyCode::Char('1'..='9'));
        !reserved && String::from(self).parse() == Ok(self)
    }

    /// Its place in the number row, from 0.
    pub(super) fn number_row_index(self) -> Option<usize> {
        let typed = self.code.as_char().filter(|_| !self.ctrl)?;
        NUMBER_ROWS.iter().find_map(|row| row.chars().position(|key| key == typed))
    }

    /// The digit that it types, with or without Shift.
    pub fn digit(self) -> Option<u32> {
        let is_zero = !self.ctrl && matches!(self.code, KeyCode::Char('0' | 'à'));
        self.number_row_index().map(|index| index as u32 + 1).or(is_zero.then_some(0))
    }

    /// What it does in a text field.
    pub(super) fn edit(self) -> Option<Edit> {
        Some(match (self.code, self.ctrl) {
            (KeyCode::Char(typed), false) => Edit::Insert(typed),
            (KeyCode::Backspace, false) | (KeyCode::Char('h'), true) => Edit::Backspace,
            (KeyCode::Backspace, true) => Edit::DeleteWord,
            _ if self == Self::DELETE_WORD => Edit::DeleteWord,
            _ if self == Self::CLEAR => Edit::Clear,
            (KeyCode::Delete, _) => Edit::Delete,
            (KeyCode::Left, _) => Edit::Left,
            (KeyCode::Right, _) => Edit::Right,
            (KeyCode::Home, _) | (KeyCode::Char('a'), true) => Edit::Home,
            (KeyCode::End, _) | (KeyCode::Char('e'), true) => Edit::End,
            _ => return None,
        })
    }

    /// The same key with Caps Lock off.
    pub(super) fn lower_case(self) -> Self {
        let lower = self.code.as_char().and_then(|typed| typed.to_lowercase().next());
        Self { code: lower.map_or(self.code, KeyCode::Char), ..self }
    }
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self { code, ctrl: false }
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "{0:?} is not a key; write one character, or a name such as \"enter\", \"f2\" or \"ctrl-x\""
)]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let (name, ctrl) = match text.split_at_checked("ctrl-".len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case("ctrl-") => (rest, true),
            _ => (text, false),
        };
        let named = NAMES.iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name));
        let composed = name.nfc().collect::<String>().parse().ok();
        let character = composed.filter(|&typed| !is_unsafe(typed)).map(KeyCode::Char);
        let function = || name.strip_prefix(['f', 'F'])?.parse().ok().map(KeyCode::F);
        let code = named.map(|&(code, ..)| code).or(character).or_else(function);
        code.map(|code| Self::new(code, ctrl)).ok_or_else(|| UnknownKey(text.into()))
    }
}

impl TryFrom<String> for Key {
    type Error = UnknownKey;

    fn try_from(text: String) -> Result<Self, UnknownKey> {
        text.parse()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        let (name, _) = key.code.names();
        if key.ctrl { format!("ctrl-{name}") } else { name }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, label) = self.code.names();
        match (self.ctrl, name == label) {
            (false, _) => f.write_str(&label),
            (true, false) => write!(f, "Ctrl-{label}"),
            (true, true) => write!(f, "Ctrl-{}", label.to_uppercase()),
        }
    }
}
