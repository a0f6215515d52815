use std::path::Path;

/// Whether a character could steer a terminal, break a line or reorder the text around it.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of someone else's text with each unsafe character spelt out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A path as [`printable`] text.
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelt_out_and_the_rest_stays() {
        assert_eq!(printable("é火\u{1b}[2J\u{9b}\u{202e}\n"), r"é火\u{1b}[2J\u{9b}\u{202e}\n");
    }
}
