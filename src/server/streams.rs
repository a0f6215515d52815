//! A connection as the three streams of a program.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use tokio::sync::mpsc::Sender;
use tokio::sync::mpsc::error::TrySendError;

use super::connection::Outgoing;
use crate::terminal::Event;

const LARGEST_PIECE: usize = 8 << 10;
/// As much as a terminal's own line mode takes.
const LONGEST_TYPED_LINE: usize = 4096;

/// The connection's events, until the full screen takes them.
pub type Events = Rc<RefCell<Option<Receiver<Event>>>>;

/// Text for the client. It waits for a slow one.
#[derive(Clone)]
pub struct TextOutput {
    pub link: Sender<Outgoing>,
    pub is_error: bool,
    /// The client's terminal is in raw mode, where a line feed does not return the cursor.
    pub has_pty: bool,
}

impl Write for TextOutput {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let text = &text[..text.len().min(LARGEST_PIECE)];
        let lines: Vec<_> = text.split(|&byte| byte == b'\n').collect();
        let bytes = lines.join(if self.has_pty { &b"\r\n"[..] } else { b"\n" });
        let sent = self.link.blocking_send(Outgoing { is_error: self.is_error, bytes });
        sent.map(|()| text.len()).map_err(|_| ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.link.is_closed() { Err(ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }
}

/// Frames for the client. It refuses them while the client is behind, so that they are skipped.
pub struct FrameOutput(pub Sender<Outgoing>);

impl Write for FrameOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.try_reserve() {
            Ok(place) => place.send(Outgoing { is_error: false, bytes: bytes.to_vec() }),
            Err(TrySendError::Full(())) => return Err(ErrorKind::WouldBlock.into()),
            Err(TrySendError::Closed(())) => return Err(ErrorKind::BrokenPipe.into()),
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What the client sends, for plain mode. A read fails with `WouldBlock` when the session has news.
pub struct TextInput {
    events: Events,
    ready: VecDeque<u8>,
    has_ended: bool,
    /// With a terminal, the server has to echo and edit the line, as a local one does itself.
    echo: Option<TextOutput>,
    line: Vec<u8>,
}

impl TextInput {
    pub fn new(events: Events, output: &TextOutput) -> Self {
        let echo = output.has_pty.then(|| output.clone());
        Self { events, ready: VecDeque::new(), has_ended: false, echo, line: Vec::new() }
    }

    fn take(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        let Some(echo) = &mut self.echo else { return self.ready.write_all(&bytes) };
        let mut shown = Vec::new();
        for byte in bytes {
            match byte {
                // Ctrl-D.
                0x04 => {
                    self.has_ended = true;
                    break;
                }
                b'\r' | b'\n' => {
                    self.ready.extend(self.line.drain(..).chain([b'\n']));
                    shown.push(b'\n');
                }
                // Backspace, which takes every byte of the last character.
                0x08 | 0x7f => {
                    if let Some(start) = self.line.iter().rposition(|byte| byte & 0xc0 != 0x80) {
                        self.line.truncate(start);
                        shown.extend(b"\x08 \x08");
                    }
                }
                b' '.. if self.line.len() < LONGEST_TYPED_LINE => {
                    self.line.push(byte);
                    shown.push(byte);
                }
                _ => {}
            }
        }
        echo.write_all(&shown)
    }
}

impl Read for TextInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() && !self.has_ended {
            let event = self.events.borrow().as_ref().and_then(|events| events.recv().ok());
            match event {
                Some(Event::Bytes(bytes, _)) => self.take(bytes)?,
                Some(Event::Wake) => return Err(ErrorKind::WouldBlock.into()),
                Some(Event::Resize(_) | Event::Gesture(_)) => {}
                Some(Event::Stop(_)) | None => self.has_ended = true,
            }
        }
        self.ready.read(buffer)
    }
}
