//! The only text of one visitor's that reaches another: names and codes.

use unicode_normalization::UnicodeNormalization;

const LONGEST_NAME: usize = 16;
const LONGEST_CODE: usize = 32;
/// No two of these are mistaken for each other when they are read aloud or copied.
const CODE_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

/// The nearest name to an SSH user name. It is ASCII, so that no name can pass for another.
pub fn player_name(user: &str) -> String {
    let letters = user.nfkd().filter(|&it| it.is_ascii_alphanumeric() || "-_.".contains(it));
    let name = letters.skip_while(|it| !it.is_ascii_alphanumeric()).take(LONGEST_NAME);
    Some(name.collect::<String>()).filter(|name| !name.is_empty()).unwrap_or("player".into())
}

/// A name, and then those to fall back on if it is taken: `alice`, `alice-2`, `alice-3`.
pub fn candidates(name: &str) -> impl Iterator<Item = String> {
    let numbered = (2..).map(|number: u32| {
        let suffix = format!("-{number}");
        name.chars().take(LONGEST_NAME - suffix.len()).collect::<String>() + &suffix
    });
    [name.to_owned()].into_iter().chain(numbered)
}

/// No account can have such a name, as it has a space and brackets.
pub fn guest_name(user: &str) -> String {
    format!("{} (guest)", player_name(user))
}

pub fn check_code(code: &str) -> Result<(), String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    match (1..=LONGEST_CODE).contains(&code.len()) && code.chars().all(is_plain) {
        true => Ok(()),
        false => Err(format!("a code is 1 to {LONGEST_CODE} letters, digits, - or _")),
    }
}

pub fn fresh_code() -> String {
    (0..6).map(|_| char::from(CODE_LETTERS[rand::random_range(..CODE_LETTERS.len())])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_only_what_is_plain() {
        let users =
            ["Žluťoučký", "=cmd|' /C", "\u{1b}[2Jbob", "火", "аlice", "x'; DROP TABLE accounts;--"];
        let names = ["Zlutoucky", "cmdC", "2Jbob", "player", "lice", "xDROPTABLEaccoun"];
        assert_eq!(users.map(player_name), names);
        assert_eq!(candidates("abcdefghijklmnop").nth(9).unwrap(), "abcdefghijklm-10");
    }
}
