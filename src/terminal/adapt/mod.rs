//! The one pass between what screens draw and what a terminal gets.
//!
//! Screens draw in true colour and Unicode. This suits each cell to the terminal, and sees to it
//! that no control character gets through.

mod abilities;
mod ascii;
mod palette;
mod picture;

use crate::text::is_unsafe;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

pub use abilities::{Abilities, Colours};

use crate::ui::art::{LOWER_FIGURE, PICTURE, UPPER_FIGURE};
use crate::ui::theme::{luma, rgb};
use crate::ui::{Theme, text};

pub fn adapt(buffer: &mut Buffer, theme: &Theme, abilities: Abilities) {
    let width = usize::from(buffer.area.width.max(1));
    for row in buffer.content.chunks_mut(width) {
        make_safe(row, abilities.ascii);
        for cell in row {
            adapt_cell(cell, theme, abilities);
        }
    }
}

/// Replaces control characters, and wide characters that have lost their second cell.
fn make_safe(row: &mut [Cell], ascii: bool) {
    for at in 0..row.len() {
        let symbol = row[at].symbol();
        if symbol.chars().any(is_unsafe) {
            row[at].set_symbol("?");
        } else if symbol.len() > 1 && symbol != "▀" && text::width(symbol) > 1 {
            match row.get(at + 1).map(Cell::symbol) {
                Some(" ") if ascii => row[at + 1] = row[at].set_symbol("?").clone(),
                Some(" ") => {}
                _ => _ = row[at].set_symbol(" "),
            }
        }
    }
}

fn adapt_cell(cell: &mut Cell, theme: &Theme, Abilities { colours, ascii }: Abilities) {
    if cell.fg == Color::Reset {
        cell.fg = theme.text;
    }
    if cell.bg == Color::Reset {
        cell.bg = theme.background;
    }
    if cell.modifier.contains(PICTURE) && cell.symbol() == "▀" {
        picture::adapt(cell, theme, Abilities { colours, ascii });
    } else {
        adapt_text(cell, theme, colours);
        if ascii && !cell.symbol().is_ascii() {
            cell.set_char(ascii::nearest(cell.symbol()));
        }
    }
    cell.modifier.remove(PICTURE | UPPER_FIGURE | LOWER_FIGURE);
}

fn adapt_text(cell: &mut Cell, theme: &Theme, colours: Colours) {
    // Words on a picture must keep the ground of the cells around them.
    let is_on_scenery = cell.modifier.contains(PICTURE) && !theme.is_ground(cell.bg);
    if is_on_scenery {
        cell.bg = picture::scenery(cell.bg, colours);
    }
    match colours {
        Colours::Auto | Colours::True => {}
        Colours::Basic if is_on_scenery => {
            (cell.fg, cell.bg) = (palette::in_16(cell.fg, theme), palette::in_16(cell.bg, theme));
        }
        Colours::Indexed => {
            (cell.fg, cell.bg) = (palette::in_256(cell.fg), palette::in_256(cell.bg));
        }
        Colours::Basic => (cell.fg, cell.bg) = palette::text_in_16(cell.fg, cell.bg, theme),
        Colours::None => {
            let stands_out = luma(rgb(cell.bg)).abs_diff(luma(rgb(theme.background))) > 90;
            let is_block = cell.symbol().starts_with(|glyph| ('▀'..='▟').contains(&glyph));
            if cell.bg == theme.selection || stands_out {
                if !is_block && !cell.modifier.contains(PICTURE) {
                    cell.modifier.toggle(Modifier::REVERSED);
                }
            } else if cell.fg == theme.dim || cell.fg == theme.border {
                cell.modifier.insert(Modifier::DIM);
            }
            (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;
    use crate::ui::ThemeName;

    fn symbols(mut buffer: Buffer, ascii: bool) -> String {
        adapt(&mut buffer, ThemeName::Dark.theme(), Abilities { colours: Colours::True, ascii });
        buffer.content.iter().map(Cell::symbol).collect()
    }

    #[test]
    fn control_characters_and_halves_of_wide_ones_never_get_through() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 6, 1));
        for (cell, symbol) in
            buffer.content.iter_mut().zip(["\u{1b}", "\u{9b}", "a\u{202e}", "火", "│", "火"])
        {
            cell.set_symbol(symbol);
        }
        assert_eq!(symbols(buffer, false), "??? │ ");
    }

    #[test]
    fn ascii_keeps_every_column_in_place() {
        assert_eq!(
            symbols(Buffer::with_lines(["▶ Žluť 火 2–3 ██▒·╭─"]), true),
            "> Zlut ?? 2-3 ##=.+-"
        );
    }

    #[test]
    fn ink_and_selection_stay_visible_with_any_number_of_colours() {
        for theme in ThemeName::value_variants().iter().map(|name| name.theme()) {
            for colours in [Colours::Indexed, Colours::Basic, Colours::None] {
                for ink in
                    [theme.text, theme.dim, theme.accent, theme.good, theme.bad, theme.energy]
                {
                    let [plain, chosen] = [theme.background, theme.selection].map(|ground| {
                        let mut cell = Cell::new("a");
                        cell.set_style(Style::new().fg(ink).bg(ground));
                        adapt_cell(&mut cell, theme, Abilities { colours, ascii: false });
                        assert!(cell.fg != cell.bg || colours == Colours::None);
                        (cell.bg, cell.modifier.contains(Modifier::REVERSED))
                    });
                    assert_ne!(plain, chosen, "{colours:?}");
                }
            }
        }
    }
}
