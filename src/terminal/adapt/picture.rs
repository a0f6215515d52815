//! A cell of pixel art, where half blocks or colours are missing.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::palette;
use crate::ui::theme::{BLACK, luma, mix, rgb};
use crate::ui::{Abilities, Colours, Picture, Theme};

/// Darker than this is an outline or a pupil, which shows best as a gap.
const DARKEST_INK: u8 = 52;

/// The upper half, the lower half, and then whole cells from dark to bright.
const BLOCKS: [char; 6] = ['▀', '▄', '░', '▒', '▓', '█'];
const LETTERS: [char; 6] = ['"', ',', ':', '+', '#', '@'];

pub fn adapt(cell: &mut Cell, picture: Picture, theme: &Theme, abilities: Abilities) {
    let Abilities { colours, ascii, .. } = abilities;
    for (half, is_figure) in
        [(&mut cell.fg, picture.upper_is_figure), (&mut cell.bg, picture.lower_is_figure)]
    {
        if !is_figure && !theme.is_ground(*half) {
            *half = scenery(*half, colours);
        }
    }
    if ascii || colours == Colours::None {
        redraw(cell, picture, if ascii { LETTERS } else { BLOCKS });
    }
    let reduce = |colour| match colours {
        Colours::Auto | Colours::True => colour,
        Colours::Indexed => palette::in_256(colour),
        Colours::Basic => palette::in_16(colour, theme),
        Colours::None => Color::Reset,
    };
    (cell.fg, cell.bg) = (reduce(cell.fg), reduce(cell.bg));
}

/// A colour of the scenery, made ready for fewer colours.
pub fn scenery(colour: Color, colours: Colours) -> Color {
    match colours {
        // The sixteen are all loud, so only the brightest scenery keeps a colour.
        Colours::Basic => mix(colour, BLACK, 0.35),
        // The 256 have no soft dark colours: without more saturation, a forest turns grey.
        // With much more, a dusk turns magenta and shouts down the fighters.
        Colours::Indexed => {
            let grey = i16::from(luma(rgb(colour)));
            let boost = (140 - grey).clamp(0, 30);
            let richer = |own: i16| (own + (own - grey) * boost / 100).clamp(0, 255) as u8;
            Color::from(rgb(colour).map(|channel| richer(channel.into())))
        }
        Colours::Auto | Colours::True | Colours::None => colour,
    }
}

/// Figures become characters whose weight is their brightness. Scenery is only a ground colour.
fn redraw(cell: &mut Cell, picture: Picture, glyphs: [char; 6]) {
    let (upper, lower) = (cell.fg, cell.bg);
    let inked = |colour, is_figure| is_figure && luma(rgb(colour)) >= DARKEST_INK;
    let both = mix(upper, lower, 0.5);
    let (glyph, ink, ground) =
        match (inked(upper, picture.upper_is_figure), inked(lower, picture.lower_is_figure)) {
            (false, false) => (' ', both, both),
            (true, false) => (glyphs[0], upper, lower),
            (false, true) => (glyphs[1], lower, upper),
            (true, true) => {
                let weight = match luma(rgb(both)) {
                    ..80 => 2,
                    80..125 => 3,
                    125..170 => 4,
                    _ => 5,
                };
                (glyphs[weight], both, mix(both, BLACK, 0.25))
            }
        };
    cell.set_char(glyph).set_fg(ink).set_bg(ground);
}
