//! A line of a team without what lists, forums and chat programs put around it.

use super::detail::is_among;

const TAGS: &str =
    "b i u p br pre code quote spoiler hide list center size color font url strong em div ul ol li";
/// What counts the items of a list, apart from numbers.
const COUNTERS: &str = "a b c d e f i ii iii iv v vi";
/// The commands that ask a trading bot for a set, after a sign such as `$`.
const COMMANDS: &str = "trade t bt";
/// What starts a line within a set.
const BREAKS: [&str; 8] =
    ["  ", " - ", " Ability:", " Level:", " Shiny:", " Tera Type:", " EVs:", " IVs:"];

/// The bullet or number before an item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Marker {
    /// One sign for all numbers, one for all dashes and one for all pictures.
    style: char,
    indent: usize,
}

pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// As it was written, but trimmed.
    pub raw: &'a str,
    /// Without markup and marker.
    pub text: String,
    pub marker: Option<Marker>,
    /// Whether it starts with `#` or `//`, or is an underlined title.
    pub is_aside: bool,
    /// How many empty lines come before it.
    pub gap: usize,
}

impl Marker {
    /// Whether both mark items of one list. A single space of indent is a slip, and no nesting.
    pub fn is_like(one: Option<Self>, other: Option<Self>) -> bool {
        match (one, other) {
            (Some(one), Some(other)) => {
                one.style == other.style && one.indent.abs_diff(other.indent) < 2
            }
            _ => one == other,
        }
    }
}

/// The lines that hold anything. The first counts as following a gap.
pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut gap) = (Vec::<Line>::new(), usize::MAX / 2);
    // Without a second item, `A. Ninetales` is more likely the Alolan form.
    let is_second = |(counter, _): (&str, _)| is_among(&counter.to_lowercase(), "b ii");
    let is_lettered = text.lines().filter_map(|it| lettered(it.trim())).any(is_second);
    let numbered = text.lines().zip(1..);
    for (written, number) in numbered.flat_map(|(it, at)| unfolded(it).map(move |it| (it, at))) {
        match Line::read(written, number, gap, is_lettered) {
            Some(line) => {
                lines.push(line);
                gap = 0;
            }
            None => {
                if let ([title], 0) = (&mut lines[..], gap) {
                    title.is_aside |= written.starts_with("===");
                }
                gap += 1;
            }
        }
    }
    lines
}

/// The line, or the lines of a set that a web page has run together.
fn unfolded(line: &str) -> impl Iterator<Item = &str> {
    let item = line.find(" @ ").filter(|&at| line[at..].contains(" Ability: "));
    let spaces = item.into_iter().flat_map(move |item| {
        line.match_indices(' ').map(|(at, _)| at).filter(move |&at| at > item)
    });
    let is_break = move |&at: &usize| {
        !line[..at].ends_with(' ') && BREAKS.iter().any(|it| line[at..].starts_with(it))
    };
    let ends = spaces.filter(is_break).chain([line.len()]);
    ends.scan(0, move |start, end| Some(&line[std::mem::replace(start, end)..end]))
}

impl<'a> Line<'a> {
    fn read(written: &'a str, number: usize, gap: usize, is_lettered: bool) -> Option<Self> {
        let raw = written.trim();
        if raw.is_empty() {
            return None;
        }
        let plain = without_tags(raw).replace("**", "").replace("__", "").replace(['`', '\\'], "");
        let plain = plain.trim_matches([',', ';', '\t', ' ']).trim_start_matches("> ").trim();
        // A spreadsheet quotes a line that has a comma, and guards one that starts with a dash.
        let plain = plain.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(plain);
        let plain = plain.trim_start_matches('\'');
        let command =
            plain.strip_prefix(['$', '!', '.', '%', '?']).and_then(|it| it.split_once(' '));
        let plain = command.filter(|it| is_among(it.0, COMMANDS)).map_or(plain, |it| it.1);
        let unheaded = plain.trim_start_matches('#').trim_start_matches("//").trim_start();
        let (style, text) = match lettered(unheaded).filter(|_| is_lettered) {
            Some((_, text)) => (Some('a'), text),
            None => unmarked(unheaded),
        };
        let link = text.strip_prefix('[').filter(|it| it.ends_with(')'));
        let text = link.and_then(|it| it.split_once("](http")).map_or(text, |(name, _)| name);
        let is_rule = |it: char| it.is_ascii_punctuation() || "–—─━═ ".contains(it);
        if text.chars().all(is_rule) {
            return None;
        }
        let comment = [" # ", " // "].iter().filter_map(|sign| text.find(sign)).min();
        let text = comment.filter(|&at| !text[at..].contains('(')).map_or(text, |at| &text[..at]);
        let blanks = written.chars().take_while(|it| it.is_whitespace());
        let indent = blanks.map(|it| if it == '\t' { 4 } else { 1 }).sum();
        let marker = style.map(|style| Marker { style, indent });
        let is_aside = unheaded.len() < plain.len() && marker.is_none();
        Some(Self { number, raw, text: text.trim().to_owned(), marker, is_aside, gap })
    }
}

/// The style of the bullet or number that the text starts with, and what follows it.
pub(super) fn unmarked(text: &str) -> (Option<char>, &str) {
    let is_picture = |it: char| !it.is_ascii() && !it.is_alphabetic() && !"♀♂".contains(it);
    let after_number = ['.', ')', ']', ':', '-', ' ', '\t', '\u{20e3}'];
    let unbracketed = text.strip_prefix(['(', '[']).unwrap_or(text);
    let uncounted = unbracketed.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_counted = (1..=4).contains(&(unbracketed.len() - uncounted.len()));
    let (style, rest) = match text.chars().next() {
        Some(dash @ ('-' | '‐' | '‑' | '–' | '—' | '−')) => {
            ('-', &text[dash.len_utf8()..])
        }
        Some(sign @ ('~' | '*' | '+')) => (sign, &text[1..]),
        Some(first) if is_picture(first) => ('•', text.trim_start_matches(is_picture)),
        _ if is_counted && uncounted.starts_with(after_number) => {
            ('1', uncounted.trim_start_matches(after_number))
        }
        // Word's hollow bullet.
        Some('o') if text[1..].starts_with([' ', '\t']) => ('o', &text[1..]),
        _ => return (None, text),
    };
    let rest = rest.trim_start();
    (Some(style), ["[ ] ", "[x] "].iter().fold(rest, |it, tick| it.trim_start_matches(tick)))
}

/// The letter or Roman number of `b) Gengar` or `II. Gengar`, and what follows it.
fn lettered(text: &str) -> Option<(&str, &str)> {
    let (mark, rest) = text.split_once([' ', '\t'])?;
    let counter = mark.strip_suffix(['.', ')'])?;
    is_among(&counter.to_lowercase(), COUNTERS).then_some((counter, rest))
}

/// The text without a forum's `[b]` or a page's `<br>`.
fn without_tags(text: &str) -> String {
    let mut parts = text.split_inclusive(['[', '<']);
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let tag = part.split_once([']', '>']).filter(|(tag, _)| {
            let name = tag.trim_matches('/').split(['=', ' ']).next().unwrap_or_default();
            name == "*" || is_among(&name.to_lowercase(), TAGS)
        });
        if let Some((tag, _)) = tag {
            plain.pop();
            plain.push_str(if tag == "*" { "* " } else { "" });
        }
        plain.push_str(tag.map_or(part, |(_, rest)| rest));
    }
    plain
}
