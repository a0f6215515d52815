//! The form in which names are compared, so that the way they were typed does not matter.

use unicode_normalization::UnicodeNormalization;

/// Words that people add to the name of a form, and that tell no two forms apart.
const FILLERS: [&str; 17] = [
    "form", "forme", "mode", "style", "breed", "cloak", "mask", "size", "rider", "pattern",
    "plumage", "drive", "sea", "flower", "trim", "cap", "type",
];

/// Characters that web pages, chat programs and DOS slip into text, and that nobody can see.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{1a}' | '\u{ad}' | '\u{200b}'
            ..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}

/// The text with the lines that fence a block of code left empty.
pub(super) fn without_fences(text: &str) -> String {
    let languages = ["", "txt", "text", "plaintext", "json", "yaml", "csv", "tsv", "showdown"];
    let is_fence =
        |line: &str| line.trim().strip_prefix("```").is_some_and(|it| languages.contains(&it));
    text.lines().map(|line| if is_fence(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}

/// The first line that is neither empty nor a `//` comment.
pub(super) fn first_line(text: &str) -> &str {
    text.lines()
        .map(str::trim)
        .find(|it| !it.is_empty() && !it.starts_with("//"))
        .unwrap_or_default()
}

/// The words of a name, in lower case and without accents or punctuation.
pub(super) fn words(name: &str) -> Vec<String> {
    let mut plain = String::with_capacity(name.len());
    for letter in name.nfkd().flat_map(char::to_lowercase) {
        match letter {
            '♀' => plain.push_str(" f "),
            '♂' => plain.push_str(" m "),
            '!' => plain.push_str(" exclamation "),
            '?' => plain.push_str(" question "),
            '\'' | '’' | '‘' | 'ʼ' | '`' | '\u{300}'..='\u{36f}' => {}
            _ if is_invisible(letter) => {}
            _ if letter.is_alphanumeric() => plain.push(letter),
            _ => plain.push(' '),
        }
    }
    plain.split_whitespace().map(str::to_owned).collect()
}

/// A name as one word: `Mr. Mime` and `mrmime` have the same key.
pub(crate) fn key(name: &str) -> String {
    // Nearly every line of a large backup comes this way.
    if name.is_ascii() && !name.contains(['!', '?']) {
        let mut key = name.to_ascii_lowercase();
        key.retain(|letter| letter.is_ascii_alphanumeric());
        return key;
    }
    words(name).concat()
}

/// The words that tell a form apart, each in one agreed spelling.
pub(super) fn form_words<'a>(words: impl IntoIterator<Item = &'a String>) -> Vec<&'a str> {
    let agreed = words.into_iter().map(|word| match word.as_str() {
        "alolan" => "alola",
        "galarian" => "galar",
        "hisuian" => "hisui",
        "paldean" => "paldea",
        "gigantamax" => "gmax",
        "female" => "f",
        "male" => "m",
        "defence" => "defense",
        other => other,
    });
    agreed.filter(|word| !FILLERS.contains(word)).collect()
}

/// Whether two lists of form words are the same but for their order or their spaces.
pub(super) fn is_same_form(one: &[&str], other: &[&str]) -> bool {
    let has_all = |all: &[&str], some: &[&str]| some.iter().all(|word| all.contains(word));
    one.concat() == other.concat() || (has_all(one, other) && has_all(other, one))
}
