//! Text measured in terminal cells, so that wide and accented names keep the layout.

use ratatui::text::{Line, Span};
use textwrap::WordSeparator;
use textwrap::core::{Word, break_words};
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.graphemes(true).map(str::width).sum() }
}

/// The longest start of `text` that fits in `room` cells.
pub fn head(text: &str, room: usize) -> &str {
    text.unicode_truncate(room).0
}

/// At most `room` cells, ending in `…` if something was cut.
pub fn truncate(text: &str, room: usize) -> String {
    match room {
        _ if head(text, room).len() == text.len() => text.to_owned(),
        0 => String::new(),
        _ => format!("{}…", head(text, room - 1)),
    }
}

/// Exactly `room` cells: cut, or filled with spaces on the right.
pub fn pad(text: &str, room: usize) -> String {
    let text = truncate(text, room);
    let spaces = " ".repeat(room.saturating_sub(width(&text)));
    text + &spaces
}

/// [`truncate`] for a styled line.
pub fn fit(mut line: Line<'_>, room: usize) -> Line<'_> {
    if line.width() <= room {
        return line;
    }
    let mut left = room.saturating_sub(1);
    for span in std::mem::take(&mut line.spans) {
        if span.width() > left {
            line.push_span(Span::styled(format!("{}…", head(&span.content, left)), span.style));
            break;
        }
        left -= span.width();
        line.push_span(span);
    }
    line
}

/// Breaks text into lines of at most `room` cells, between words where it can.
pub fn wrap(text: &str, room: usize) -> Vec<String> {
    text.split('\n').flat_map(|paragraph| wrap_paragraph(paragraph, room)).collect()
}

fn wrap_paragraph(text: &str, room: usize) -> Vec<String> {
    // Left alone, textwrap adds up single characters, which is wrong for emoji such as ❤️.
    let words = WordSeparator::AsciiSpace.find_words(text);
    let words = break_words(words.map(|word| Word { width: width(word.word), ..word }), room);
    let joined = |line: &[Word]| {
        let line: String = line.iter().flat_map(|word| [word.word, word.whitespace]).collect();
        line.trim_end().to_owned()
    };
    wrap_first_fit(&words, &[room as f64]).into_iter().map(joined).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn wide_and_combined_characters_are_never_split() {
        assert_eq!(pad("火の鳥です", 6), "火の… ");
        assert_eq!(truncate("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
        assert_eq!(truncate("سلام علي", 5), "سلام…");
        assert_eq!(wrap("❤\u{fe0f} ab", 4), ["❤\u{fe0f}", "ab"]);
        assert_eq!(fit(Line::from(vec!["ab".into(), "火の".into()]), 5).to_string(), "ab火…");
    }

    #[test]
    fn wrapping_prefers_spaces_and_keeps_blank_lines() {
        assert_eq!(wrap("one two three\n\nunbroken", 7), ["one two", "three", "", "unbroke", "n"]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn padding_is_exact_and_wrapping_loses_nothing(text in "[a-c é火\n]{0,30}", room in 0..12usize) {
            prop_assert_eq!(width(&pad(&text.replace('\n', ""), room)), room);
            let lines = wrap(&text, room);
            prop_assert!(lines.iter().all(|line| width(line) <= room.max(2)));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
