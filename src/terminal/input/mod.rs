//! Bytes into gestures, however they are split.
//!
//! `vte` decodes UTF-8 and control sequences. It is made for a terminal's output, so what is
//! special to input is settled here first: a lone ESC, Alt, pastes and a few old forms.

mod meaning;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use crate::ui::Gesture;
use crate::ui::keys::{Key, KeyCode};
use meaning::{Meaning, Reader};

/// An ESC that nothing follows for this long is the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(60);
/// How long the rest of a sequence may take, even after its ESC has been taken for the key.
const REST_WAIT: Duration = Duration::from_secs(1);
/// The bytes of a paste that are kept.
const LONGEST_PASTE: usize = 256 << 10;

const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Text,
    Escape,
    /// The Esc key was passed on, but may have been the start of a sequence that is late.
    AfterEsc,
    /// This followed the Esc key. The next byte shows whether it was typed.
    Doubtful(u8),
    /// After `ESC [`, or the `ESC O` of arrows and function keys, and whether nothing has come since.
    Sequence {
        is_empty: bool,
    },
    /// After `ESC [ [`: F1 to F5 on the Linux console.
    ConsoleKey,
    /// After `ESC [ M`: three bytes from a terminal that has no newer mouse reports.
    OldMouse([u8; 3], usize),
    /// A string from the terminal, such as its colours or its name.
    Reply,
    /// In a paste, with that many bytes of its end seen.
    Paste(usize),
}

#[derive(Default)]
pub struct Parser {
    state: State,
    reader: Reader,
    /// A second ESC came first: the Esc key, or Alt if a key's sequence follows.
    has_prefix: bool,
    paste: Vec<u8>,
    last_byte: Option<Instant>,
    found: Vec<Gesture>,
}

impl Parser {
    /// Takes bytes that arrived `at` that time. With none, it only lets the time pass.
    pub fn feed(&mut self, bytes: &[u8], at: Instant) -> Vec<Gesture> {
        while self.deadline().is_some_and(|deadline| deadline <= at) {
            self.stop_waiting();
        }
        // A paste whose end was lost must not lock the player in.
        let paused = self.last_byte.is_some_and(|last| last + ESC_WAIT <= at);
        if paused && bytes.first() == Some(&CTRL_C) {
            (self.state, self.paste) = Default::default();
        }
        for &byte in bytes {
            self.take(byte);
            self.last_byte = Some(at);
        }
        std::mem::take(&mut self.found)
    }

    /// When silence will mean something.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match self.state {
            State::Text | State::Paste(_) => return None,
            State::Escape => ESC_WAIT,
            State::AfterEsc
            | State::Doubtful(_)
            | State::Sequence { .. }
            | State::ConsoleKey
            | State::OldMouse(..)
            | State::Reply => REST_WAIT,
        };
        Some(self.last_byte? + wait)
    }

    fn stop_waiting(&mut self) {
        let state = std::mem::take(&mut self.state);
        self.prefix_was_esc();
        if state == State::Escape {
            self.press(KeyCode::Esc);
            self.state = State::AfterEsc;
        } else if let State::Doubtful(typed) = state {
            self.press(KeyCode::Char(typed.into()));
        } else {
            self.reader = Reader::default();
        }
    }

    fn take(&mut self, byte: u8) {
        match (std::mem::take(&mut self.state), byte) {
            (State::Paste(matched), _) => self.take_pasted(matched, byte),
            (State::Doubtful(first), _) => {
                if continues(first, byte) {
                    self.begin(first);
                } else {
                    self.press(KeyCode::Char(first.into()));
                }
                self.take(byte);
            }
            (state, ESC) => {
                self.prefix_was_esc();
                self.reader = Reader::default();
                (self.state, self.has_prefix) = (State::Escape, state == State::Escape);
            }
            (_, CTRL_C) => {
                (self.reader, self.has_prefix) = Default::default();
                self.press(Key::INTERRUPT);
            }
            (State::AfterEsc, b'[' | b'O' | b']' | b'P') => self.state = State::Doubtful(byte),
            (State::Text | State::AfterEsc, _) => self.read(byte),
            (State::Escape, _) => self.begin(byte),
            (State::Sequence { is_empty: true }, b'[') => self.state = State::ConsoleKey,
            (State::Sequence { is_empty: true }, b'M') if self.reader.is_csi() => {
                self.state = State::OldMouse([0; 3], 0);
            }
            (State::Sequence { .. }, _) if self.reader.ends_with(byte) => {
                let meaning = self.reader.read(byte);
                self.end(meaning);
            }
            (State::Sequence { .. }, _) => {
                self.reader.read(byte);
                self.state = State::Sequence { is_empty: false };
            }
            (State::ConsoleKey, _) => self.end(meaning::console_key(byte)),
            (State::OldMouse([button, x, _], 2), y) => self.end(meaning::old_mouse(button, x, y)),
            (State::OldMouse(mut bytes, count), _) => {
                bytes[count] = byte;
                self.state = State::OldMouse(bytes, count + 1);
            }
            (State::Reply, BELL) => {}
            (State::Reply, _) => self.state = State::Reply,
        }
    }

    /// Takes the byte after an ESC.
    fn begin(&mut self, byte: u8) {
        if let b'[' | b'O' = byte {
            self.reader = Reader::sequence(byte == b'[');
            self.state = State::Sequence { is_empty: true };
            return;
        }
        self.prefix_was_esc();
        // Anything else is a key with Alt, which no action has. The rest of a character that
        // loses its first byte here is not UTF-8, and goes too.
        if let b']' | b'P' | b'_' | b'^' | b'X' = byte {
            self.state = State::Reply;
        }
    }

    fn read(&mut self, byte: u8) {
        if let Some(Meaning::Gesture(gesture)) = self.reader.read(byte) {
            self.found.push(gesture);
        }
    }

    fn end(&mut self, meaning: Option<Meaning>) {
        self.reader = Reader::default();
        if let Some(Meaning::Gesture(Gesture::Key(_))) = meaning
            && std::mem::take(&mut self.has_prefix)
        {
            return;
        }
        self.prefix_was_esc();
        match meaning {
            Some(Meaning::Gesture(gesture)) => self.found.push(gesture),
            Some(Meaning::PasteStart) => self.state = State::Paste(0),
            None => {}
        }
    }

    fn take_pasted(&mut self, matched: usize, byte: u8) {
        let matched = if byte == PASTE_END[matched] { matched + 1 } else { (byte == ESC).into() };
        if self.paste.len() < LONGEST_PASTE {
            self.paste.push(byte);
        }
        if matched < PASTE_END.len() {
            self.state = State::Paste(matched);
        } else {
            let pasted = std::mem::take(&mut self.paste);
            let text = pasted.strip_suffix(PASTE_END).unwrap_or(&pasted);
            self.found.push(Gesture::Paste(String::from_utf8_lossy(text).into()));
        }
    }

    fn prefix_was_esc(&mut self) {
        if std::mem::take(&mut self.has_prefix) {
            self.press(KeyCode::Esc);
        }
    }

    fn press(&mut self, key: impl Into<Key>) {
        self.found.push(Gesture::Key(key.into()));
    }
}

/// Whether terminals send these two bytes after an ESC.
fn continues(first: u8, second: u8) -> bool {
    match first {
        b'[' => matches!(second, b'0'..=b'?' | b'A'..=b'['),
        b'O' => matches!(second, b'A'..=b'H' | b'P'..=b'S'),
        _ => matches!(second, b'0'..=b'9' | b'>' | b'!'),
    }
}
