use unicode_normalization::UnicodeNormalization;

/// Longer text is no misspelt name, and comparing it would be slow.
const LONGEST_TYPO: usize = 100;

/// The form in which names are compared: trimmed, in lower case, with accents composed.
pub fn fold_case(name: &str) -> String {
    name.trim().nfc().flat_map(char::to_lowercase).collect()
}

/// The known name that `typed` most likely meant, if any is close.
pub fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold_case(typed);
    let length = typed.chars().count();
    if length > LONGEST_TYPO {
        return None;
    }
    let tolerance = length.div_ceil(3);
    let close = known.into_iter().filter_map(|name| {
        let folded = fold_case(name);
        let edits = strsim::osa_distance(&typed, &folded);
        let cut_short = length >= 3 && folded.starts_with(&typed);
        (edits <= tolerance || cut_short).then_some((edits, name))
    });
    close.min_by_key(|&(edits, _)| edits).map(|(_, name)| name)
}

/// The tail of an error message: `; did you mean "Fire"?`, or nothing.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    suggest(typed, known).map(|name| format!("; did you mean \"{name}\"?")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_close_names_are_suggested() {
        let known = ["Fire", "Fairy", "Electric"];
        assert_eq!(suggest("FIER", known), Some("Fire"));
        assert_eq!(suggest("elec", known), Some("Electric"));
        assert_eq!(suggest("banana", known), None);
    }
}
