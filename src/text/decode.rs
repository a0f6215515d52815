/// Bytes that are not text in any encoding that we read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not valid {encoding} text; save the file as UTF-8")]
pub struct DecodeError {
    encoding: &'static str,
    line: usize,
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and turns every line ending into `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8(bytes)?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf8(bytes: &[u8]) -> Result<String, DecodeError> {
    str::from_utf8(bytes)
        .map(str::to_owned)
        .map_err(|error| refusal("UTF-8", &bytes[..error.valid_up_to()]))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| refusal("UTF-16", text.as_bytes()))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(refusal("UTF-16", text.as_bytes())) }
}

fn refusal(encoding: &'static str, read_so_far: &[u8]) -> DecodeError {
    DecodeError { encoding, line: read_so_far.split(|&byte| byte == b'\n').count() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn every_encoding_reads_alike(line in "[a-z]\\PC*", marked: bool) {
            let saved = format!("{}{line}\r\n", if marked { "\u{feff}" } else { "" });
            let little = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [saved.into_bytes(), little, big] {
                prop_assert_eq!(decode(&bytes), Ok(format!("{line}\n")));
            }
        }
    }

    #[test]
    fn a_wrong_byte_is_refused_with_its_line() {
        assert_eq!(decode(b"ok\ncaf\xe9"), Err(DecodeError { encoding: "UTF-8", line: 2 }));
    }
}
