//! Keeps a terminal's screen up with the newest frame, through a writer that may be slow.
//!
//! A frame goes out a few rows at a time, and each piece is encoded only when the last has been
//! taken. So nothing queues, and a newer frame can take over in the middle of an older one.

use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::encode::Encoder;
use super::modes;
use crate::ui::Frame;

/// A piece ends with the row that takes it to this many bytes.
const PIECE: usize = 1500;

pub struct Output<W> {
    writer: W,
    frame: Frame,
    /// What the terminal has, once `unsent` is through.
    shown: Buffer,
    encoder: Encoder,
    next_row: u16,
    rows_left: u16,
    is_mid_frame: bool,
    unsent: Vec<u8>,
    /// The piece that the writer has not yet taken and flushed.
    offer: Option<Piece>,
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub bytes: usize,
    pub offered: Instant,
}

impl<W: Write> Output<W> {
    pub fn new(writer: W) -> Self {
        let (frame, shown, encoder, unsent) = Default::default();
        let (next_row, rows_left, is_mid_frame, offer) = Default::default();
        Self { writer, frame, shown, encoder, next_row, rows_left, is_mid_frame, unsent, offer }
    }

    /// Adds codes that are not part of a frame.
    pub fn push(&mut self, codes: &[u8]) {
        self.unsent.extend(codes);
    }

    /// Drops the rest of this frame, and makes the next repaint everything.
    pub fn forget(&mut self) {
        (self.shown, self.encoder, self.rows_left) = Default::default();
    }

    /// The frame to draw on. Whatever is drawn replaces all that has not been encoded yet.
    pub fn new_frame(&mut self, size: Size) -> &mut Frame {
        if self.frame.size() != size {
            self.frame = Frame::new(size);
        }
        if self.shown.area != self.frame.buffer.area {
            (self.shown, self.encoder) =
                (Buffer::empty(self.frame.buffer.area), Encoder::default());
            self.rows_left = 0;
            self.push(modes::CLEAR);
        }
        // Going on from the same row keeps a stream of keys from starving the lower ones.
        if self.rows_left == 0 {
            self.next_row = 0;
        }
        self.rows_left = size.height;
        &mut self.frame
    }

    pub fn is_done(&self) -> bool {
        self.rows_left == 0 && self.unsent.is_empty() && self.offer.is_none()
    }

    /// If the writer is not ready, how long to leave it: the longer it has refused, the longer.
    pub fn retry_in(&self) -> Option<Duration> {
        let refused_for = self.offer?.offered.elapsed();
        Some((refused_for / 8).clamp(Duration::from_millis(2), Duration::from_secs(1)))
    }

    /// Offers the writer one piece, and returns it once all of it has been taken.
    pub fn send(&mut self) -> io::Result<Option<Piece>> {
        if self.offer.is_none() {
            self.encode_piece();
            let piece = Piece { bytes: self.unsent.len(), offered: Instant::now() };
            self.offer = Some(piece).filter(|piece| piece.bytes > 0);
        }
        match self.offer.map(|_| self.write()) {
            Some(Err(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                Ok(None)
            }
            written => written.transpose().map(|_| self.offer.take()),
        }
    }

    fn write(&mut self) -> io::Result<()> {
        while !self.unsent.is_empty() {
            match self.writer.write(&self.unsent)? {
                0 => return Err(ErrorKind::WriteZero.into()),
                count => _ = self.unsent.drain(..count),
            }
        }
        self.writer.flush()
    }

    fn encode_piece(&mut self) {
        let (start, Size { width, height }) = (self.unsent.len(), self.frame.size());
        while self.rows_left > 0 && self.unsent.len() - start < PIECE {
            let (y, width) = (self.next_row, usize::from(width));
            let row = usize::from(y) * width..usize::from(y + 1) * width;
            let wanted = &self.frame.buffer.content[row.clone()];
            self.encoder.row(&mut self.unsent, y, &mut self.shown.content[row], wanted);
            (self.next_row, self.rows_left) = ((y + 1) % height, self.rows_left - 1);
        }
        if !self.is_mid_frame && self.unsent.len() > start {
            self.unsent.splice(..0, modes::BEGIN_FRAME.iter().copied());
            self.is_mid_frame = true;
        }
        if self.rows_left == 0 && std::mem::take(&mut self.is_mid_frame) {
            self.push(modes::END_FRAME);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;
    use ratatui::style::{Color, Style};

    use super::*;

    /// A cell's text, and the colours of its upper and lower half.
    fn look<T: Copy>(symbol: &str, ink: T, ground: T) -> (&str, T, T) {
        match symbol {
            "" | " " => ("", ground, ground),
            "▀" => ("", ink, ground),
            _ => (symbol, ink, ground),
        }
    }

    #[test]
    fn the_screen_ends_as_the_last_frame_however_many_were_cut_short() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let size = Size::new(40, 12);
        let mut terminal = vt100::Parser::new(12.try_into().unwrap(), 40.try_into().unwrap(), 0);
        let mut output = Output::new(Vec::new());
        for round in 0..60 {
            let buffer = &mut output.new_frame(size).buffer;
            for at in buffer.area.positions().filter(|at| at.x % 2 == 0) {
                let [ink, ground] = [(); 2].map(|()| Color::Rgb(dice.random_range(0..3), 0, 99));
                let pair = ["▀▀", "▀ ", " a", "★▀", "火"][dice.random_range(0..5)];
                if round == 0 || dice.random_bool(0.5) {
                    buffer.set_string(at.x, at.y, pair, Style::new().fg(ink).bg(ground));
                }
            }
            output.send().unwrap();
            if round % 3 == 0 {
                while output.send().unwrap().is_some() {}
                terminal.process(&std::mem::take(&mut output.writer));
                for at in output.shown.area.positions() {
                    let (own, seen) =
                        (&output.frame.buffer[at], terminal.screen().cell(at.y, at.x).unwrap());
                    if let (Color::Rgb(ink, ..), Color::Rgb(ground, ..)) = (own.fg, own.bg) {
                        let [ink, ground] = [ink, ground].map(|red| vt100::Color::Rgb(red, 0, 99));
                        let seen = look(seen.contents(), seen.fgcolor(), seen.bgcolor());
                        assert_eq!(seen, look(own.symbol(), ink, ground), "{round} {at}");
                    }
                }
            }
        }
    }
}
