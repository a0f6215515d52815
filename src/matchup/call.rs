//! The matchup written as the function call that it began as: `attack(1,2,"Water,Fire,Rock Ground")`.

use super::spelling::is_invisible;

const QUOTES: [char; 8] = ['"', '\'', '`', '\\', '“', '”', '‘', '’'];

/// The two sizes and the list, as they were written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub sizes: [usize; 2],
    pub list: String,
}

/// Text that starts like a call and is none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a call has two sizes from 1 to 6 and a list, as in attack(1,2,\"Water,Fire,Rock Ground\")"
)]
pub struct CallError;

impl Call {
    /// `None` unless the text starts with `attack(`. A shell may have taken the quotation marks.
    pub fn read(text: &str) -> Option<Result<Self, CallError>> {
        let text = text
            .trim_matches(|it: char| it.is_whitespace() || is_invisible(it) || "`;".contains(it));
        let (name, rest) = text.split_once('(')?;
        let is_call = name.trim_end().eq_ignore_ascii_case("attack");
        // `Attack (Deoxys)` is a member.
        (is_call
            && rest.contains(|it: char| it.is_ascii_digit() || it == ',')
            && !rest.contains('@'))
        .then(|| Self::arguments(rest).ok_or(CallError))
    }

    fn arguments(text: &str) -> Option<Self> {
        let mut parts = text.strip_suffix(')')?.splitn(3, ',').map(str::trim);
        let mut size = || parts.next()?.parse().ok();
        let sizes = [size()?, size()?];
        Some(Self { sizes, list: parts.next()?.trim_matches(QUOTES).to_owned() })
    }
}
