//! The lines of a stream as they arrive, in any encoding that [`decode`] knows.

use std::io::{self, BufRead, Bytes};

use crate::text::decode;

const LONGEST_LINE: usize = 1 << 20;

pub struct Lines<R> {
    bytes: Bytes<R>,
    /// Told from the first two bytes.
    encoding: Option<Encoding>,
    /// Read, and not yet part of a line.
    ahead: Vec<u8>,
    after_return: bool,
}

/// How an encoding writes its mark and the ends of lines.
#[derive(Clone, Copy)]
struct Encoding {
    mark: &'static [u8],
    line_feed: &'static [u8],
    carriage_return: &'static [u8],
}

impl Encoding {
    fn of(start: &[u8]) -> Self {
        let (mark, line_feed, carriage_return): (&[u8], &[u8], &[u8]) = match start {
            [0xff, 0xfe] | [1..=0x7f, 0] => (b"\xff\xfe", b"\n\0", b"\r\0"),
            [0xfe, 0xff] | [0, 1..=0x7f] => (b"\xfe\xff", b"\0\n", b"\0\r"),
            _ => (b"\xef\xbb\xbf", b"\n", b"\r"),
        };
        Self { mark, line_feed, carriage_return }
    }
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { bytes: reader.bytes(), encoding: None, ahead: Vec::new(), after_return: false }
    }

    /// The next `count` bytes, or as many as there are, without using them up.
    fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        for byte in self.bytes.by_ref().take(count.saturating_sub(self.ahead.len())) {
            self.ahead.push(byte?);
        }
        Ok(&self.ahead[..count.min(self.ahead.len())])
    }

    /// The next line behind a byte-order mark, cut off soon after the limit.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => Encoding::of(self.peek(2)?),
        };
        self.encoding = Some(encoding);
        let mut line = encoding.mark.to_vec();
        while line.len() <= LONGEST_LINE {
            let unit = self.peek(encoding.line_feed.len())?;
            let (is_feed, is_return) =
                (unit == encoding.line_feed, unit == encoding.carriage_return);
            let length = unit.len();
            let unit = self.ahead.drain(..length);
            let after_return = std::mem::replace(&mut self.after_return, is_return);
            match length {
                0 => return Ok((line != encoding.mark).then_some(line)),
                _ if is_feed && after_return => {}
                _ if is_feed || is_return => break,
                _ => line.extend(unit),
            }
        }
        Ok(Some(line))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    /// A line without its ending, or what is wrong with it.
    type Item = Result<String, String>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.read().transpose()? {
            Err(error) => Err(format!("cannot be read: {error}")),
            Ok(line) if line.len() > LONGEST_LINE => Err(format!(
                "longer than the limit of {} MiB; put one position on each line",
                LONGEST_LINE >> 20
            )),
            Ok(line) => decode(&line).map_err(|_| "not valid text; save the file as UTF-8".into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn every_encoding_and_ending_reads_alike(
            lines in prop::collection::vec("[a-z]\\PC{0,9}", 1..5),
            ending in "\n|\r\n|\r",
            marked: bool,
            ended: bool,
        ) {
            let (mark, last) = (if marked { "\u{feff}" } else { "" }, if ended { &ending } else { "" });
            let saved = format!("{mark}{}{last}", lines.join(&ending));
            let little = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [saved.into_bytes(), little, big] {
                prop_assert_eq!(Lines::new(&bytes[..]).collect::<Result<Vec<_>, _>>(), Ok(lines.clone()));
            }
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        let refusal = Lines::new(io::BufReader::new(io::repeat(b' '))).next().unwrap().unwrap_err();
        assert!(refusal.contains("limit of 1 MiB"), "{refusal}");
    }
}
