/// A noun as it stands after that count: `turn` or `turns`, `enemy` or `enemies`.
pub fn noun_for(count: u64, noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        _ if count == 1 => noun.to_owned(),
        Some(stem) => format!("{stem}ies"),
        None if noun.ends_with('s') => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// A count with its noun, such as `1 turn` or `3 turns`.
pub fn plural(count: u32, noun: &str) -> String {
    format!("{count} {}", noun_for(count.into(), noun))
}

/// The text, or its first `most` characters and `...`, for a message to quote.
pub fn cut_short(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_follow_their_counts() {
        let counted = [(1, "enemy"), (2, "enemy"), (0, "day"), (3, "turn")];
        assert_eq!(
            counted.map(|(count, noun)| plural(count, noun)),
            ["1 enemy", "2 enemies", "0 days", "3 turns"]
        );
    }

    #[test]
    fn text_is_cut_between_characters() {
        assert_eq!([2, 3].map(|most| cut_short("žáb", most)), ["žá...", "žáb"]);
    }
}
