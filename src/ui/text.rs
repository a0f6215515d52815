//! Text measured in terminal cells, so that wide and accented names keep the layout.

use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.graphemes(true).map(str::width).sum() }
}

/// The longest start of `text` that fits in `room` cells.
pub fn head(text: &str, room: usize) -> &str {
    let mut used = 0;
    let over = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > room
    });
    over.map_or(text, |(end, _)| &text[..end])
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
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let (line, after) = rest.split_at(line_end(rest, room));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

fn line_end(text: &str, room: usize) -> usize {
    let fits = head(text, room);
    if fits.len() == text.len() || text[fits.len()..].starts_with(' ') {
        return fits.len();
    }
    // One character goes on each line even where it does not fit, so that wrapping ends.
    let first = text.graphemes(true).next().map_or(0, str::len);
    fits.rfind(' ').unwrap_or(fits.len()).max(first)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn wide_and_combined_characters_are_never_split() {
        assert_eq!(pad("火の鳥です", 6), "火の… ");
        assert_eq!(truncate("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
        assert_eq!(fit(Line::from(vec!["ab".into(), "火の".into()]), 5).to_string(), "ab火…");
    }

    #[test]
    fn wrapping_prefers_spaces_and_keeps_blank_lines() {
        assert_eq!(wrap("one two three\n\nunbroken", 7), ["one two", "three", "", "unbroke", "n"]);
    }

    proptest! {
        #[test]
        fn padding_is_exact_and_wrapping_loses_nothing(text in "[a-c é火\n]{0,30}", room in 0..12usize) {
            prop_assert_eq!(width(&pad(&text.replace('\n', ""), room)), room);
            let lines = wrap(&text, room);
            prop_assert!(lines.iter().all(|line| width(line) <= room.max(2)));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
