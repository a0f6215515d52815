//! The shapes of single lines in Pokémon Showdown's text.

use super::species::SPECIES;

/// What may stand before the colon of a line that describes a set.
const LABELS: [&str; 23] = [
    "ability",
    "trait",
    "level",
    "shiny",
    "happiness",
    "friendship",
    "evs",
    "ivs",
    "dvs",
    "sps",
    "stat points",
    "nature",
    "item",
    "gender",
    "tera type",
    "gigantamax",
    "dynamax level",
    "hidden power",
    "pokeball",
    "ball",
    "moves",
    "ot",
    "language",
];

/// The line that starts a team in a backup.
#[derive(Clone, Copy)]
pub(crate) struct Header<'a> {
    pub format: &'a str,
    pub title: &'a str,
}

/// Reads `=== [gen9ou] Title ===`.
pub(crate) fn header(line: &str) -> Option<Header<'_>> {
    let inner = line.strip_prefix("===")?.strip_suffix("===")?.trim();
    let formatted = inner.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let (format, title) = formatted.unwrap_or(("", inner));
    Some(Header { format, title })
}

/// Whether the line is a move, an ability, a nature or the like.
pub(crate) fn is_detail(line: &str) -> bool {
    let line = line.to_lowercase();
    let is_labelled = line.split_once(':').is_some_and(|(label, _)| LABELS.contains(&label.trim()));
    let is_nature = line.strip_suffix(" nature").is_some_and(|name| !name.contains([' ', ',']));
    // The newer export puts the ability in square brackets, with the item after it.
    let before_item = line.split('@').next().unwrap_or_default().trim_end();
    let is_bracketed_ability = before_item.starts_with('[') && before_item.ends_with(']');
    line.starts_with(['-', '~', '–', '—', '•', '@'])
        || is_labelled
        || is_nature
        || is_bracketed_ability
        || matches!(line.as_str(), "shiny" | "gigantamax")
}

/// The first line of a set: `Nickname (Species) (F) @ Item`, of which only the species is needed.
pub(crate) struct Head<'a> {
    /// All that comes before the gender and the item.
    pub name: &'a str,
    /// What stands in the brackets that end `name`.
    pub bracketed: Option<&'a str>,
    pub item: Option<&'a str>,
}

impl<'a> Head<'a> {
    pub fn read(line: &'a str) -> Self {
        // An @ that is followed by brackets is part of the nickname, unless they hold a note on the item.
        let is_item = |item: &str| {
            let is_note = |inner| item.starts_with(' ') && SPECIES.find(inner).is_none();
            !item.contains('(') || Head::read(item).bracketed.is_some_and(is_note)
        };
        let (name, item) = match line.rsplit_once('@') {
            Some((name, item)) if is_item(item) && !name.trim().is_empty() => {
                (name.trim_end(), Some(item))
            }
            _ => (line, None),
        };
        let genderless = ["(M)", "(F)", "(m)", "(f)"].iter().find_map(|it| name.strip_suffix(it));
        let name = genderless.map(str::trim_end).filter(|name| !name.is_empty()).unwrap_or(name);
        let bracketed = name.strip_suffix(')').and_then(|open| open.rsplit_once('('));
        Self { name, bracketed: bracketed.map(|(_, inner)| inner.trim()), item }
    }
}
