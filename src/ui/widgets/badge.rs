use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::model::{Type, Typing};
use crate::ui::theme::{BLACK, mix, type_colour};

/// A type's name on its colour, the same in every theme.
pub fn type_badge(kind: Type) -> Span<'static> {
    let colour = type_colour(kind);
    format!(" {} ", kind.name().to_uppercase()).fg(mix(colour, BLACK, 0.88)).bg(colour)
}

/// A badge for each type, with a space before each.
pub fn type_badges(typing: Typing) -> Vec<Span<'static>> {
    typing.iter().flat_map(|kind| [" ".into(), type_badge(kind)]).collect()
}
