//! The lines of a stream, each as soon as it has arrived.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem;

use super::decode::{as_utf8, checked};

const LONGEST_LINE: usize = 1 << 20;
/// How many bytes the decoder waits for before it gives any.
const MARK_LENGTH: usize = 3;

/// Why a line could not be read. Only after `NotText` is it any use to read on.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("not valid UTF-8 text; save the file as UTF-8")]
    NotText,
    #[error("longer than the limit of {} MiB; check that it is the right file", LONGEST_LINE >> 20)]
    TooLong,
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
}

/// Lines without their endings, which may be LF, CRLF or CR.
///
/// It never waits for a byte beyond the line that it gives. It may read ahead, so keep one for as
/// long as the stream is in use.
pub struct Lines<'a> {
    bytes: BufReader<Box<dyn Read + 'a>>,
    /// What has arrived of the next line. It outlasts an error, such as a read that would block.
    line: Vec<u8>,
    after_return: bool,
    is_decoding: bool,
}

impl<'a> Lines<'a> {
    /// Reads nothing until the first line is asked for.
    pub fn new(source: impl Read + 'a) -> Self {
        let bytes = BufReader::new(Box::new(source) as _);
        Self { bytes, line: Vec::new(), after_return: false, is_decoding: false }
    }

    /// Whether the next line has arrived, so that asking for it does not wait.
    pub fn is_ready(&self) -> bool {
        let mut waiting = self.bytes.buffer().iter().skip(self.after_return.into());
        waiting.any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    fn read(&mut self) -> Result<Option<String>, LineError> {
        // The decoder's first read must not fail, so it starts once there is something to read.
        if !self.is_decoding {
            if self.bytes.fill_buf()?.is_empty() {
                return Ok(None);
            }
            let source = mem::replace(&mut self.bytes, BufReader::new(Box::new(io::empty())));
            *self.bytes.get_mut() =
                Box::new(as_utf8(ShortFirstLine { source, count: 0, is_complete: false }));
            self.is_decoding = true;
        }
        let is_ended = loop {
            let Some(byte) = self.bytes.by_ref().bytes().next().transpose()? else { break false };
            let after_return = mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => break true,
                _ if self.line.len() == LONGEST_LINE => return Err(LineError::TooLong),
                _ => self.line.push(byte),
            }
        };
        let line = mem::take(&mut self.line);
        let line = checked(&line).map_err(|_| LineError::NotText)?;
        Ok((is_ended || !line.is_empty()).then(|| line.to_owned()))
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Follows a first line such as `1\n` with one empty read, which ends the decoder's wait.
struct ShortFirstLine<R> {
    source: R,
    count: usize,
    is_complete: bool,
}

impl<R: Read> Read for ShortFirstLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if mem::take(&mut self.is_complete) {
            return Ok(0);
        }
        let count = self.source.read(buffer).map_err(|error| match error.kind() {
            // The decoder tries again after this one, and keeps the bytes that it has.
            ErrorKind::WouldBlock if self.count < MARK_LENGTH => ErrorKind::Interrupted.into(),
            _ => error,
        })?;
        let ends_line = buffer[..count].iter().any(|byte| matches!(byte, b'\n' | b'\r'));
        self.is_complete = ends_line && self.count.saturating_add(count) < MARK_LENGTH;
        self.count = if self.is_complete { MARK_LENGTH } else { self.count.saturating_add(count) };
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn every_encoding_and_ending_reads_alike(
            lines in prop::collection::vec("[a-z]\\PC{0,9}", 1..5),
            ending in "\n|\r\n|\r",
            ended: bool,
            split: prop::sample::Index,
        ) {
            let bare = lines.join(&ending) + if ended { &ending } else { "" };
            let marked = format!("\u{feff}{bare}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [bare.into_bytes(), marked.into_bytes(), little, big] {
                let (start, rest) = bytes.split_at(split.index(bytes.len()));
                let read: Result<Vec<_>, _> = Lines::new(start.chain(rest)).collect();
                prop_assert_eq!(&read.unwrap(), &lines);
            }
        }
    }

    /// Stands for a person who has not typed any more yet.
    struct Silence;

    impl Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this read would wait")
        }
    }

    #[test]
    fn a_short_first_line_is_given_without_waiting() {
        for (typed, line) in [("1\n", "1"), ("\n", ""), ("q\r", "q"), ("\n1", ""), ("12\n", "12")] {
            assert_eq!(Lines::new(typed.as_bytes().chain(Silence)).next().unwrap().unwrap(), line);
        }
        let slowly = b"\n".chain(&b"\n"[..]).chain(&b"2\n"[..]);
        assert_eq!(Lines::new(slowly).collect::<Result<Vec<_>, _>>().unwrap(), ["", "", "2"]);
    }

    /// Would block once, and then has nothing more.
    struct Pause(bool);

    impl Read for Pause {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if mem::take(&mut self.0) { Err(ErrorKind::WouldBlock.into()) } else { Ok(0) }
        }
    }

    #[test]
    fn a_read_that_would_block_loses_nothing() {
        for text in ["1\n2\n", "\u{feff}1\r\n2"] {
            for (start, rest) in (0..text.len()).map(|at| text.as_bytes().split_at(at)) {
                let (next, rest) = rest.split_at(rest.len().min(2));
                let lines = Lines::new(start.chain(Pause(true)).chain(next).chain(rest));
                assert_eq!(lines.flatten().collect::<Vec<_>>(), ["1", "2"], "after {start:?}");
            }
        }
    }

    #[test]
    fn a_line_that_is_not_text_spoils_no_other() {
        let lines = Lines::new(&b"one\ncaf\xe9\nt\0w\0o\0\nfour"[..]).map(Result::ok);
        assert_eq!(
            lines.collect::<Vec<_>>(),
            [Some("one".into()), None, None, Some("four".into())]
        );
    }

    #[test]
    fn an_endless_line_is_refused() {
        let refusal = Lines::new(io::repeat(b' ')).next().unwrap().unwrap_err();
        assert!(refusal.to_string().contains("limit of 1 MiB"), "{refusal}");
    }
}
