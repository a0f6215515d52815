//! The one pass between what screens draw and what a terminal gets.
//!
//! Screens draw in true colour and Unicode. This suits each cell to the terminal, and sees to it
//! that no control character gets through.

mod abilities;
mod ascii;
mod palette;
mod picture;

use crate::text::is_unsafe;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

pub use abilities::detect;

use crate::ui::art::HALF_BLOCK;
use crate::ui::theme::{luma, rgb};
use crate::ui::{Abilities, App, Colours, Frame, Picture, Theme, text};

/// Has the app draw a frame, and suits it to the terminal.
pub fn draw(app: &mut App, frame: &mut Frame) {
    app.draw(frame);
    adapt(frame, app.cx.theme(), app.cx.abilities());
}

fn adapt(frame: &mut Frame, theme: &Theme, abilities: Abilities) {
    let width = usize::from(frame.size().width.max(1));
    for row in frame.buffer.content.chunks_mut(width) {
        make_safe(row, abilities.ascii);
    }
    let shows_all = abilities.colours == Colours::True && !abilities.ascii;
    for (cell, &picture) in frame.buffer.content.iter_mut().zip(&frame.pictures) {
        if !shows_all || cell.fg == Color::Reset || cell.bg == Color::Reset {
            adapt_cell(cell, picture, theme, abilities);
        }
    }
}

/// Replaces control characters, and wide characters that have lost their second cell.
fn make_safe(row: &mut [Cell], ascii: bool) {
    for at in 0..row.len() {
        let symbol = row[at].symbol();
        if matches!(symbol.as_bytes(), [b' '..=b'~']) || symbol == HALF_BLOCK {
            continue;
        }
        if symbol.chars().any(is_unsafe) {
            row[at].set_symbol("?");
        } else if symbol.len() > 1 && text::width(symbol) > 1 {
            match row.get(at + 1).map(Cell::symbol) {
                Some(" ") if ascii => row[at + 1] = row[at].set_symbol("?").clone(),
                Some(" ") => {}
                _ => _ = row[at].set_symbol(" "),
            }
        }
    }
}

fn adapt_cell(cell: &mut Cell, picture: Option<Picture>, theme: &Theme, abilities: Abilities) {
    if cell.fg == Color::Reset {
        cell.fg = theme.text;
    }
    if cell.bg == Color::Reset {
        cell.bg = theme.background;
    }
    if let Some(picture) = picture.filter(|_| cell.symbol() == HALF_BLOCK) {
        picture::adapt(cell, picture, theme, abilities);
    } else {
        adapt_text(cell, picture.is_some(), theme, abilities);
        if abilities.ascii && !cell.symbol().is_ascii() {
            cell.set_char(ascii::nearest(cell.symbol()));
        }
    }
    if abilities.colours == Colours::Basic && abilities.dark_grounds {
        palette::darken_ground(cell);
    }
}

fn adapt_text(cell: &mut Cell, is_on_picture: bool, theme: &Theme, abilities: Abilities) {
    let Abilities { colours, dark_grounds, .. } = abilities;
    // Words on a picture must keep the ground of the cells around them.
    let is_on_scenery = is_on_picture && !theme.is_ground(cell.bg);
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
        Colours::Basic => {
            (cell.fg, cell.bg) = palette::text_in_16(cell.fg, cell.bg, theme, dark_grounds)
        }
        Colours::None => {
            let stands_out = luma(rgb(cell.bg)).abs_diff(luma(rgb(theme.background))) > 90;
            let is_block = cell.symbol().starts_with(|glyph| ('▀'..='▟').contains(&glyph));
            if cell.bg == theme.selection || stands_out {
                if !is_block && !is_on_picture {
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
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;
    use crate::ui::ThemeName;

    fn symbols(buffer: Buffer, ascii: bool) -> String {
        let mut frame = Frame { pictures: vec![None; buffer.content.len()], buffer };
        adapt(&mut frame, ThemeName::Dark.theme(), Abilities { ascii, ..Abilities::default() });
        frame.buffer.content.iter().map(Cell::symbol).collect()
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
    fn in_16_colours_only_white_and_yellow_are_written_on_the_blue_selection() {
        let theme = ThemeName::Dark.theme();
        let inks = [theme.key, theme.good, theme.energy, theme.accent]
            .map(|ink| palette::text_in_16(ink, theme.selection, theme, false).0);
        assert_eq!(inks, [15, 15, 15, 11].map(Color::Indexed));
    }

    #[test]
    fn ink_and_selection_stay_visible_with_any_number_of_colours() {
        for theme in ThemeName::value_variants().iter().map(|name| name.theme()) {
            for (colours, dark_grounds) in [
                (Colours::Indexed, false),
                (Colours::Basic, false),
                (Colours::Basic, true),
                (Colours::None, false),
            ] {
                let abilities = Abilities { colours, dark_grounds, ..Abilities::default() };
                for ink in
                    [theme.text, theme.dim, theme.accent, theme.good, theme.bad, theme.energy]
                {
                    let [plain, chosen] = [theme.background, theme.selection].map(|ground| {
                        let mut cell = Cell::new("a");
                        cell.set_style(Style::new().fg(ink).bg(ground));
                        adapt_cell(&mut cell, None, theme, abilities);
                        assert!(cell.fg != cell.bg || colours == Colours::None);
                        (cell.bg, cell.modifier.contains(Modifier::REVERSED))
                    });
                    assert_ne!(plain, chosen, "{colours:?}");
                }
            }
        }
    }
}
