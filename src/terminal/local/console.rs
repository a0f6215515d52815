//! The Windows console, which gives records of keys and of the mouse instead of bytes.

use std::io::stdout;
use std::sync::mpsc::SyncSender;
use std::thread;

use crossterm::event::{self, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::execute;

use crate::terminal::{Driver, Event, Stop};
use crate::ui::Gesture;
use crate::ui::keys::{Key, KeyCode};

/// Starts the thread that sends the driver its input.
pub fn attach<W>(driver: &mut Driver<W>, sender: SyncSender<Event>) {
    // Asking is what makes the console understand escape codes.
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    driver.switch_mouse = switch_mouse;
    thread::spawn(move || {
        let mut keyboard = Keyboard::default();
        while let Ok(record) = event::read() {
            let event = match record {
                event::Event::Key(key) => keyboard.key(key).map(Gesture::Key).map(Event::Gesture),
                event::Event::Mouse(mouse) => gesture(mouse).map(Event::Gesture),
                // The record has the size of the console's buffer, not of its window.
                event::Event::Resize(..) => super::window().ok().map(Event::Resize),
                _ => None,
            };
            _ = event.map(|event| sender.send(event));
        }
        _ = sender.send(Event::Stop(Stop::End));
    });
}

/// The console takes a call for this, and no codes.
pub fn switch_mouse(wanted: bool) -> &'static [u8] {
    _ = match wanted {
        true => execute!(stdout(), event::EnableMouseCapture),
        false => execute!(stdout(), event::DisableMouseCapture),
    };
    &[]
}

fn gesture(mouse: event::MouseEvent) -> Option<Gesture> {
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Some(Gesture::Click((mouse.column, mouse.row).into()))
        }
        MouseEventKind::ScrollUp => Some(Gesture::Wheel(-1)),
        MouseEventKind::ScrollDown => Some(Gesture::Wheel(1)),
        _ => None,
    }
}

#[derive(Default)]
struct Keyboard {
    held: Vec<event::KeyCode>,
}

impl Keyboard {
    fn key(&mut self, event: KeyEvent) -> Option<Key> {
        if event.kind == KeyEventKind::Release {
            return self.release(event.code);
        }
        if !self.held.contains(&event.code) {
            self.held.push(event.code);
        }
        let code = code(event.code)?;
        let [ctrl, alt] =
            [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|flag| event.modifiers.contains(flag));
        // AltGr, which types characters, is reported as Ctrl with Alt.
        let is_typed = ctrl && code.as_char().is_some_and(|typed| !typed.is_ascii_alphanumeric());
        (!alt || is_typed).then(|| Key::new(code, ctrl && !alt))
    }

    /// An Alt code arrives as the release of a character that was never pressed. So does the
    /// accent of a dead key, and a key's character may have changed with Shift meanwhile.
    fn release(&mut self, code: event::KeyCode) -> Option<Key> {
        if !self.held.is_empty() {
            self.held.remove(self.held.iter().position(|&held| held == code).unwrap_or(0));
            return None;
        }
        let is_accent =
            |typed| matches!(typed, '\'' | '"' | '`' | '^' | '~' | '´' | '¨' | '¸' | 'ˆ'..='˝');
        code.as_char().filter(|&typed| !is_accent(typed)).map(|typed| KeyCode::Char(typed).into())
    }
}

fn code(code: event::KeyCode) -> Option<KeyCode> {
    use event::KeyCode as Console;
    Some(match code {
        Console::Char(typed) => KeyCode::Char(typed),
        Console::F(number) => KeyCode::F(number),
        Console::Up => KeyCode::Up,
        Console::Down => KeyCode::Down,
        Console::Left => KeyCode::Left,
        Console::Right => KeyCode::Right,
        Console::Enter => KeyCode::Enter,
        Console::Esc => KeyCode::Esc,
        Console::Tab => KeyCode::Tab,
        Console::BackTab => KeyCode::BackTab,
        Console::Backspace => KeyCode::Backspace,
        Console::Delete => KeyCode::Delete,
        Console::Insert => KeyCode::Insert,
        Console::Home => KeyCode::Home,
        Console::End => KeyCode::End,
        Console::PageUp => KeyCode::PageUp,
        Console::PageDown => KeyCode::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_codes_and_alt_gr_type_but_releases_and_alt_do_not() {
        let (none, alt) = (KeyModifiers::NONE, KeyModifiers::ALT);
        let (press, release) = (KeyEventKind::Press, KeyEventKind::Release);
        let records = [
            ('2', KeyModifiers::SHIFT, press),
            ('ě', none, release),
            ('é', none, release),
            ('´', none, release),
            ('1', alt, press),
            ('@', alt | KeyModifiers::CONTROL, press),
        ];
        let mut keyboard = Keyboard::default();
        let typed = records.into_iter().filter_map(|(typed, modifiers, kind)| {
            keyboard.key(KeyEvent::new_with_kind(event::KeyCode::Char(typed), modifiers, kind))
        });
        assert_eq!(typed.map(String::from).collect::<String>(), "2é@");
    }
}
