use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Bytes that are neither UTF-8 nor UTF-16 with a byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not valid UTF-8 text; save the file as UTF-8")]
pub struct DecodeError {
    line: usize,
}

/// `source` as UTF-8: UTF-16 with a byte-order mark is converted, and other bytes pass unchanged.
///
/// The first read waits for three bytes, to look for the mark. A caller that talks to a person or a
/// program, whose first answer may be `1\n`, must read through [`Lines`](super::Lines) instead.
pub(super) fn as_utf8<R: Read>(source: R) -> impl Read + use<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}

/// The text of a whole file, with every line ending as `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let mut utf8 = Vec::with_capacity(bytes.len());
    as_utf8(bytes).read_to_end(&mut utf8).map_err(|_| DecodeError { line: 1 })?;
    let unix = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
    checked(&utf8).map(unix).map_err(|good| DecodeError { line: unix(good).split('\n').count() })
}

/// The text without its byte-order mark, or else the part before the first byte that is not text.
///
/// A zero byte is valid UTF-8, but it only comes from a binary file or from UTF-16 with no mark.
pub(super) fn checked(utf8: &[u8]) -> Result<&str, &str> {
    let valid = str::from_utf8(utf8)
        .unwrap_or_else(|_| utf8.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
    let good = valid.split_once('\0').map_or(valid, |(before, _)| before);
    if good.len() == utf8.len() { Ok(good.trim_start_matches('\u{feff}')) } else { Err(good) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn every_encoding_and_ending_reads_alike(line in "[a-z]\\PC*", ending in "\n|\r\n|\r") {
            let marked = format!("\u{feff}{line}{ending}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [format!("{line}{ending}").into_bytes(), marked.into_bytes(), little, big] {
                prop_assert_eq!(decode(&bytes), Ok(format!("{line}\n")));
            }
        }
    }

    #[test]
    fn other_encodings_are_refused_with_their_line() {
        let refused: [(&[u8], _); 5] = [
            (b"ok\ncaf\xe9", 2),
            (b"\xef\xbb\xbfok\r\n\r\ncaf\xe9", 3),
            (b"ok\rcaf\xe9", 2),
            (b"o\0k\0", 1),
            (b"\0o\0k", 1),
        ];
        for (bytes, line) in refused {
            assert_eq!(decode(bytes), Err(DecodeError { line }));
        }
    }
}
