use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::model::{Type, Typing};
use crate::ui::theme::{BLACK, Theme, mix, type_colour};

/// A type's name on its colour, the same in every theme.
pub fn type_badge(kind: Type) -> Span<'static> {
    let colour = type_colour(kind);
    format!(" {} ", kind.name().to_uppercase()).fg(mix(colour, BLACK, 0.88)).bg(colour)
}

/// The first `letters` of each type in its colour, with a space before each.
pub fn short_types(
    theme: &Theme,
    kinds: impl Iterator<Item = Type>,
    letters: usize,
) -> Vec<Span<'static>> {
    kinds.map(|kind| format!(" {kind:.letters$}").fg(theme.type_ink(kind))).collect()
}

/// A badge for each type, with a space before each.
pub fn type_badges(typing: Typing) -> Vec<Span<'static>> {
    typing.iter().flat_map(|kind| [" ".into(), type_badge(kind)]).collect()
}
