//! True colours among the 256 or the 16 of a lesser terminal.

use crate::model::Rgb;
use ratatui::buffer::Cell;
use ratatui::style::Color;

use crate::ui::Theme;
use crate::ui::art::HALF_BLOCK;
use crate::ui::theme::{luma, rgb};

const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

const BLACK: u8 = 0;
const YELLOW: u8 = 3;
const BLUE: u8 = 4;
const MAGENTA: u8 = 5;
const CYAN: u8 = 6;
const GREY: u8 = 7;
const DARK_GREY: u8 = 8;
const BRIGHT: u8 = 8;
const WHITE: u8 = 15;
/// About how bright the sixteen are in common terminals.
const BASIC_LUMA: [u8; 16] =
    [0, 70, 115, 190, 45, 95, 170, 205, 110, 130, 185, 235, 120, 160, 205, 255];

/// The nearest of the colour cube and the greys, which are the same in every terminal.
pub fn in_256(colour: Color) -> Color {
    let wanted = rgb(colour);
    let steps = wanted.map(|channel| match channel {
        ..48 => 0,
        48..115 => 1,
        _ => (channel - 35) / 40,
    });
    let cube = steps.map(|step| CUBE_LEVELS[usize::from(step)]);
    let grey = (luma(wanted).saturating_sub(3) / 10).min(23);
    Color::Indexed(if distance(wanted, [8 + grey * 10; 3]) < distance(wanted, cube) {
        232 + grey
    } else {
        16 + steps[0] * 36 + steps[1] * 6 + steps[2]
    })
}

/// A wrong tint counts for more than a wrong brightness, or every dark colour would turn grey.
fn distance(one: Rgb, other: Rgb) -> i32 {
    let [red, green, blue] = [0, 1, 2].map(|at| i32::from(one[at]) - i32::from(other[at]));
    let tint = (red - green).pow(2) + (green - blue).pow(2) + (blue - red).pow(2);
    red.pow(2) + green.pow(2) + blue.pow(2) + tint
}

/// By hue, not by distance, which would turn every soft colour grey.
fn basic(colour: Color) -> u8 {
    let [red, green, blue] = rgb(colour);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if most < 72 {
        return BLACK;
    }
    if most - least < (most / 4).max(36) {
        return match luma([red, green, blue]) {
            ..64 => BLACK,
            64..150 => DARK_GREY,
            150..220 => GREY,
            _ => WHITE,
        };
    }
    let strong =
        |channel: u8| u8::from(u32::from(channel - least) * 5 > u32::from(most - least) * 2);
    let hue = strong(red) | strong(green) << 1 | strong(blue) << 2;
    // Orange lies between two hues, and is nearest to the darker yellow.
    let orange = hue == YELLOW && u32::from(green) * 4 < u32::from(red) * 3;
    if most > 208 && !orange { hue + BRIGHT } else { hue }
}

/// The theme's own grounds are all one colour, so that a picture's edge does not show.
fn basic_ground(colour: Color, theme: &Theme) -> u8 {
    match (theme.is_light(), colour == theme.background || colour == theme.panel) {
        (true, true) => WHITE,
        (false, true) => BLACK,
        (true, _) if colour == theme.selection => YELLOW | BRIGHT,
        (false, _) if colour == theme.selection => BLUE,
        _ => basic(colour),
    }
}

pub fn in_16(colour: Color, theme: &Theme) -> Color {
    Color::Indexed(basic_ground(colour, theme))
}

/// Ink that would be lost on its ground is made lighter or darker until it is not.
pub fn text_in_16(ink: Color, ground: Color, theme: &Theme, dark_grounds: bool) -> (Color, Color) {
    let (ink, ground) = (basic(ink), basic_ground(ground, theme));
    let ground = if dark_grounds { ground & !BRIGHT } else { ground };
    let ground_luma = BASIC_LUMA[usize::from(ground)];
    let (shifted, plain) =
        if ground_luma < 112 { (ink | BRIGHT, WHITE) } else { (darker(ink), BLACK) };
    let readable = |&ink: &u8| match ground {
        // Many terminals have a middle blue, on which green and cyan are lost.
        BLUE => matches!(ink & !BRIGHT, YELLOW | GREY),
        _ => BASIC_LUMA[usize::from(ink)].abs_diff(ground_luma) >= 90,
    };
    let ink = [ink, shifted].into_iter().find(readable).unwrap_or(plain);
    (Color::Indexed(ink), Color::Indexed(ground))
}

/// For a terminal that has bright colours only as ink. A bright pixel becomes the ink where it can.
pub fn darken_ground(cell: &mut Cell) {
    let (Color::Indexed(ink), Color::Indexed(ground @ BRIGHT..)) = (cell.fg, cell.bg) else {
        return;
    };
    cell.bg = Color::Indexed(ground & !BRIGHT);
    if cell.symbol() == HALF_BLOCK && ink == ground {
        cell.set_char('█');
    } else if cell.symbol() == HALF_BLOCK && ink < BRIGHT {
        cell.set_char('▄').set_fg(Color::Indexed(ground)).set_bg(Color::Indexed(ink));
    }
}

/// Yellow and cyan have no shade that is dark enough for a light ground.
fn darker(ink: u8) -> u8 {
    match ink & !BRIGHT {
        YELLOW => MAGENTA,
        CYAN => BLUE,
        other => other,
    }
}
