//! Names that look like what they are.

use unicode_normalization::char::canonical_combining_class;
use unicode_properties::{
    GeneralCategory, GeneralCategoryGroup, UnicodeEmoji, UnicodeGeneralCategory,
};
use unicode_width::UnicodeWidthChar;

/// Letters, marks and symbols by their category, which all the same show nothing.
const BLANKS: [char; 9] = [
    '\u{34f}',
    '\u{115f}',
    '\u{1160}',
    '\u{17b4}',
    '\u{17b5}',
    '\u{2800}',
    '\u{3164}',
    '\u{ffa0}',
    '\u{1d159}',
];
/// The combining class of the marks that join consonants in Indic scripts.
const VIRAMA: u8 = 9;

/// The character that would make a name show as nothing, or as another name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameFault {
    #[error("the name holds the invisible character U+{:04X}", u32::from(*.0))]
    Invisible(char),
    #[error("the name holds the unusual space U+{:04X}", u32::from(*.0))]
    OddSpace(char),
    #[error("the name holds the mark U+{:04X} with no letter before it", u32::from(*.0))]
    LoneMark(char),
}

impl NameFault {
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Invisible(_) | Self::LoneMark(_) => "remove it, or type the name anew",
            Self::OddSpace(_) => "use a plain space",
        }
    }
}

/// Checks that every character of a name shows. The caller trims the name and limits its length.
pub fn check_name(name: &str) -> Result<(), NameFault> {
    let padded: Vec<char> = format!(" {name} ").chars().collect();
    padded.windows(3).try_for_each(|around| match (around[0], around[1], around[2]) {
        (_, ' ', _) => Ok(()),
        (_, space, _) if space.is_whitespace() => Err(NameFault::OddSpace(space)),
        (before, hidden, after) if is_invisible(hidden) && !shapes(before, hidden, after) => {
            Err(NameFault::Invisible(hidden))
        }
        (' ', mark, _) if needs_a_letter(mark) => Err(NameFault::LoneMark(mark)),
        _ => Ok(()),
    })
}

fn is_invisible(character: char) -> bool {
    let category = character.general_category();
    matches!(category, GeneralCategory::Control | GeneralCategory::Format)
        || category == GeneralCategory::Unassigned && character.width() == Some(0)
        || BLANKS.contains(&character)
        || is_selector(character)
}

fn is_selector(character: char) -> bool {
    matches!(character, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

fn needs_a_letter(character: char) -> bool {
    character.general_category_group() == GeneralCategoryGroup::Mark || character.width() == Some(0)
}

/// Whether an invisible character changes how its neighbours look, as emoji and some scripts need.
fn shapes(before: char, hidden: char, after: char) -> bool {
    let is_emoji = |it: char| !it.is_ascii() && it.is_emoji_char();
    let is_cursive = |it: char| matches!(it, '\u{620}'..='\u{8ff}') && !is_invisible(it);
    let is_virama = |it: char| canonical_combining_class(it) == VIRAMA;
    let joins = is_cursive(before) && is_cursive(after) || is_virama(before) || is_virama(after);
    match hidden {
        '\u{200c}' => joins,
        '\u{200d}' => joins || (is_emoji(before) || before == '\u{fe0f}') && is_emoji(after),
        '\u{fe0e}' | '\u{fe0f}' => is_emoji(before) || after == '\u{20e3}',
        '\u{180b}'..='\u{180f}' => matches!(before, '\u{1820}'..='\u{18aa}'),
        // The tags that spell out a flag such as Scotland's.
        '\u{e0020}'..='\u{e007f}' => matches!(before, '🏴' | '\u{e0020}'..='\u{e007e}'),
        // The other selectors choose among the forms of a Chinese character.
        _ => is_selector(hidden) && before.is_alphabetic() && before.width() == Some(2),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_names_and_emoji_pass() {
        let names = "Mr. Mime|Žluťoučký|Flabe\u{301}be\u{301}|火の鳥|葛\u{e0100}城|리자몽|\u{1105}\u{1175}|\
            น้ำแข็ง|علی\u{200c}رضا|שָׁלוֹם|ශ්\u{200d}රී|র\u{200d}্যা|ᠮᠣᠩ\u{180b}ᠭᠣᠯ|Nidoran♀|🔥|❤\u{fe0f}\u{200d}🔥|\
            👩🏽\u{200d}🚀|1\u{fe0f}\u{20e3}|🇨🇿|🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for name in names.split('|') {
            assert_eq!(check_name(name), Ok(()), "{name}");
        }
    }

    #[test]
    fn what_shows_as_nothing_is_refused_alone_and_among_letters() {
        let hidden = "\u{ad}\u{180e}\u{200b}\u{200c}\u{200d}\u{2060}\u{2065}\u{feff}\u{fe00}\u{fe0f}\
            \u{fff0}\u{fff9}\u{1d173}\u{e0041}\u{e0100}\u{e0fff}\u{1b}";
        for hidden in hidden.chars().chain(BLANKS) {
            for name in ["_", "Mew_", "M_ew", "Мь_ю", "R2_"] {
                let name = name.replace('_', &hidden.to_string());
                assert_eq!(check_name(&name), Err(NameFault::Invisible(hidden)), "{name:?}");
            }
        }
        assert!(check_name("火\u{200d}竜").is_err() && check_name("🔥\u{fe0f}\u{fe0f}").is_err());
    }

    #[test]
    fn odd_spaces_and_marks_with_no_letter_are_refused() {
        for space in ['\u{a0}', '\u{2009}', '\u{202f}', '\u{3000}'] {
            assert_eq!(check_name(&format!("Mr.{space}Mime")), Err(NameFault::OddSpace(space)));
        }
        for mark in ['\u{301}', '\u{93e}', '\u{1161}', '\u{20dd}'] {
            for name in [format!("{mark}"), format!("{mark}Mew"), format!("Mr. {mark}Mime")] {
                assert_eq!(check_name(&name), Err(NameFault::LoneMark(mark)));
            }
        }
    }
}
