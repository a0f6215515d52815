use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::{Place, Problems};
use crate::model::{Rgb, Sprite};

const MAX_SIDE: usize = 128;
const TRANSPARENT: char = '.';

/// A picture as a grid of characters. Fighters face right and are about 24 wide and 19 tall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Sprite", deny_unknown_fields)]
pub struct SpriteFile {
    /// The colour of each character, such as "o": "#2a1a22".
    #[schemars(extend(
        "propertyNames" = {"type": "string", "minLength": 1, "maxLength": 1},
        "additionalProperties" = {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"},
    ))]
    palette: BTreeMap<String, String>,
    /// Rows of equal length, one character a pixel. A dot is transparent.
    #[schemars(length(min = 1, max = MAX_SIDE), inner(length(min = 1, max = MAX_SIDE)))]
    rows: Vec<String>,
}

impl SpriteFile {
    /// Reports what the schema cannot express.
    pub fn check(&self, place: &Place, problems: &mut Problems) {
        for (key, colour) in &self.palette {
            let place = || place.field("palette").field(key);
            if key.starts_with(TRANSPARENT) {
                problems.add(place(), "a dot is always transparent", "choose another character");
            } else if parse_colour(colour).is_none() {
                let remedy = "write # and six hexadecimal digits, such as \"#e8743b\"";
                problems.add(place(), format!("\"{colour}\" is not a colour"), remedy);
            }
        }
        let (width, colours) = (self.width(), self.colours());
        for (index, row) in self.rows.iter().enumerate() {
            let place = || place.field("rows").item(index);
            let length = row.chars().count();
            if length != width {
                let cause = format!("this row has {length} pixels, but the first has {width}");
                problems.add(place(), cause, "make the rows equal, padding with dots");
            }
            if let Some(key) =
                row.chars().find(|key| *key != TRANSPARENT && !colours.contains_key(key))
            {
                let remedy = "add it to \"palette\", or write a dot for a transparent pixel";
                problems.add(place(), format!("\"{key}\" has no colour"), remedy);
            }
        }
    }

    fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| row.chars().count())
    }

    fn colours(&self) -> BTreeMap<char, Option<Rgb>> {
        let entries = self.palette.iter();
        entries
            .filter_map(|(key, colour)| Some((key.chars().next()?, parse_colour(colour))))
            .collect()
    }
}

fn parse_colour(text: &str) -> Option<Rgb> {
    let is_hex = |digits: &&str| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit());
    let digits = text.strip_prefix('#').filter(is_hex)?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

impl From<SpriteFile> for Sprite {
    fn from(file: SpriteFile) -> Self {
        let colours = file.colours();
        let rows: Vec<Vec<char>> = file.rows.iter().map(|row| row.chars().collect()).collect();
        Self::from_fn(file.width(), rows.len(), |x, y| *colours.get(rows[y].get(x)?)?)
    }
}

impl From<&Sprite> for SpriteFile {
    fn from(sprite: &Sprite) -> Self {
        // After the letters come CJK ideographs, which are enough for a different colour in every
        // pixel of the largest sprite.
        let mut spare = ('a'..='z').chain('A'..='Z').chain('\u{4e00}'..='\u{9fff}');
        let mut keys = BTreeMap::new();
        let mut key = |colour| *keys.entry(colour).or_insert_with(|| spare.next().unwrap_or('a'));
        let mut row = |y| {
            (0..sprite.width()).map(|x| sprite.pixel(x, y).map_or(TRANSPARENT, &mut key)).collect()
        };
        let rows = (0..sprite.height()).map(&mut row).collect();
        let palette = keys.into_iter().map(|([red, green, blue], key)| {
            (key.to_string(), format!("#{red:02x}{green:02x}{blue:02x}"))
        });
        Self { palette: palette.collect(), rows }
    }
}
