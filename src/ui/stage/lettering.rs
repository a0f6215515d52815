//! Letters made of pixels, for numbers and banners.

use crate::model::Sprite;
use ratatui::style::Color;

use super::motion::at;
use super::smooth;
use crate::ui::art::Canvas;
use crate::ui::theme::{WHITE, mix, rgb};

const HEIGHT: usize = 7;
const OUTLINE: Color = Color::from_u32(0x140c1c);

/// A letter's rows, from the top. There are only those that the stage needs.
fn glyph(letter: char) -> Option<&'static str> {
    Some(match letter {
        '0' => ".###. ##.## ##.## ##.## ##.## ##.## .###.",
        '1' => ".##. ###. .##. .##. .##. .##. ####",
        '2' => "####. ...## ...## .###. ##... ##... #####",
        '3' => "####. ...## ...## .###. ...## ...## ####.",
        '4' => "##.## ##.## ##.## ##### ...## ...## ...##",
        '5' => "##### ##... ####. ...## ...## ...## ####.",
        '6' => ".###. ##... ####. ##.## ##.## ##.## .###.",
        '7' => "##### ...## ...## ..##. ..##. .##.. .##..",
        '8' => ".###. ##.## ##.## .###. ##.## ##.## .###.",
        '9' => ".###. ##.## ##.## ##.## .#### ...## .###.",
        '+' => "... ... .#. ### .#. ... ...",
        '-' => "... ... ... ### ... ... ...",
        '!' => "## ## ## ## ## .. ##",
        '.' => ".. .. .. .. .. ## ##",
        'A' => ".###. ##.## ##.## ##### ##.## ##.## ##.##",
        'C' => ".### ##.. ##.. ##.. ##.. ##.. .###",
        'D' => "####. ##.## ##.## ##.## ##.## ##.## ####.",
        'E' => "#### ##.. ##.. ###. ##.. ##.. ####",
        'F' => "#### ##.. ##.. ###. ##.. ##.. ##..",
        'I' => "## ## ## ## ## ## ##",
        'K' => "##.## ##.## ####. ###.. ####. ##.## ##.##",
        'L' => "##.. ##.. ##.. ##.. ##.. ##.. ####",
        'M' => "##...## ###.### ####### ##.#.## ##...## ##...## ##...##",
        'O' => ".###. ##.## ##.## ##.## ##.## ##.## .###.",
        'R' => "####. ##.## ##.## ####. ##.## ##.## ##.##",
        'S' => ".### ##.. ##.. .##. ..## ..## ###.",
        'T' => "#### .##. .##. .##. .##. .##. .##.",
        'V' => "##.## ##.## ##.## ##.## ##.## .###. ..#..",
        'W' => "##...## ##...## ##...## ##.#.## ####### ###.### ##...##",
        'Y' => "##..## ##..## ##..## .####. ..##.. ..##.. ..##..",
        _ => return None,
    })
}

/// A text as a picture, unless it has a letter that is missing here.
pub fn set(text: &str) -> Option<Sprite> {
    let mut rows = vec![String::new(); HEIGHT];
    for letter in text.chars() {
        for (row, marks) in rows.iter_mut().zip(glyph(letter)?.split(' ')) {
            row.extend([marks, "."]);
        }
    }
    let is_ink = |x: usize, y: usize| rows[y].as_bytes()[x] == b'#';
    Some(Sprite::from_fn(rows[0].len().checked_sub(1)?, HEIGHT, |x, y| {
        is_ink(x, y).then(|| rgb(WHITE))
    }))
}

/// Paints a text around `(x, y)` or as near as fits, `size` times enlarged, outlined and lit from above.
pub fn write(canvas: &mut Canvas, text: &Sprite, (x, y): (i32, i32), size: i32, colour: Color) {
    let (width, height) = (text.width() as i32 * size, text.height() as i32 * size);
    let left = (x - width / 2).min(canvas.width() - width - 1).max(1);
    let top = (y - height / 2).max(1);
    let is_ink = |&(x, y): &(i32, i32)| {
        let place = at(x as f32 + 0.5, y as f32 + 0.5) * (size as f32).recip();
        smooth::sample(text, place, size as f32).is_some()
    };
    let inked: Vec<_> =
        (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(is_ink).collect();
    for &(x, y) in &inked {
        for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
            canvas.blend(left + x + across, top + y + down, OUTLINE, 1.0);
        }
    }
    for (x, y) in inked {
        canvas.blend(left + x, top + y, mix(colour, WHITE, 0.7 - y as f32 / height as f32), 1.0);
    }
}
