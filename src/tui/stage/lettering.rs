//! Letters made of pixels, for numbers and banners.

use ratatui::style::Color;

use crate::tui::art::Canvas;
use crate::tui::theme::{WHITE, mix};

pub const HEIGHT: i32 = 5;
const OUTLINE: Color = Color::from_u32(0x140c1c);

/// A letter's rows, from the top. What has no letter is a space.
fn glyph(letter: char) -> &'static str {
    match letter.to_ascii_uppercase() {
        '0' => "### #.# #.# #.# ###",
        '1' => ".#. ##. .#. .#. ###",
        '2' => "### ..# ### #.. ###",
        '3' => "### ..# .## ..# ###",
        '4' => "#.# #.# ### ..# ..#",
        '5' => "### #.. ### ..# ###",
        '6' => "### #.. ### #.# ###",
        '7' => "### ..# ..# .#. .#.",
        '8' => "### #.# ### #.# ###",
        '9' => "### #.# ### ..# ###",
        '+' => "... .#. ### .#. ...",
        '-' => ".. .. ## .. ..",
        '!' => "# # # . #",
        '.' => ". . . . #",
        'A' => ".#. #.# ### #.# #.#",
        'C' => ".## #.. #.. #.. .##",
        'D' => "##. #.# #.# #.# ##.",
        'E' => "### #.. ##. #.. ###",
        'F' => "### #.. ##. #.. #..",
        'I' => "### .#. .#. .#. ###",
        'K' => "#..# #.#. ##.. #.#. #..#",
        'M' => "#...# ##.## #.#.# #...# #...#",
        'N' => "#..# ##.# #.## #..# #..#",
        'O' => ".##. #..# #..# #..# .##.",
        'R' => "##. #.# ##. #.# #.#",
        'S' => ".## #.. .#. ..# ##.",
        'T' => "### .#. .#. .#. .#.",
        'V' => "#.# #.# #.# #.# .#.",
        'W' => "#...# #...# #.#.# ##.## #...#",
        'Y' => "#.# #.# .#. .#. .#.",
        _ => ". . . . .",
    }
}

fn advance(letter: char) -> i32 {
    glyph(letter).find(' ').unwrap_or(0) as i32 + 1
}

/// The width of a text whose strokes are one pixel thick.
pub fn width(text: &str) -> i32 {
    text.chars().map(advance).sum::<i32>() - 1
}

/// Writes from the top left corner `(x, y)` in strokes of `size`, lit from above and outlined.
pub fn write(canvas: &mut Canvas, text: &str, (x, y): (i32, i32), size: i32, colour: Color) {
    let mut inked = Vec::new();
    let mut left = 0;
    for letter in text.chars() {
        for (row, marks) in (0..).zip(glyph(letter).split(' ')) {
            let columns = (left..).zip(marks.chars()).filter(|&(_, mark)| mark == '#');
            inked.extend(columns.map(|(column, _)| (column, row)));
        }
        left += advance(letter);
    }
    for edge in [1, 0] {
        for &(column, row) in &inked {
            let ink = if edge > 0 { OUTLINE } else { mix(colour, WHITE, 0.6 - 0.2 * row as f32) };
            for down in -edge..size + edge {
                for across in -edge..size + edge {
                    canvas.blend(x + column * size + across, y + row * size + down, ink, 1.0);
                }
            }
        }
    }
}
