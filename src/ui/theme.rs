//! Colours, named by what they mean. Every theme paints its own background.

use ratatui::style::{Color, Style};
use serde::{Deserialize, Serialize};

use crate::model::{Rgb, Side, Type};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    #[serde(alias = "color-blind")]
    #[value(alias = "color-blind")]
    ColourBlind,
}

impl ThemeName {
    pub fn theme(self) -> &'static Theme {
        match self {
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
            Self::ColourBlind => &COLOUR_BLIND,
        }
    }
}

/// The colours of ink are readable on `background`, `panel` and `selection`.
#[derive(Debug)]
pub struct Theme {
    pub background: Color,
    /// Behind headers, cards and pop-ups.
    pub panel: Color,
    /// Behind the chosen row.
    pub selection: Color,
    /// Lines, and the empty part of a bar. Not for words.
    pub border: Color,
    pub text: Color,
    /// Labels, and what cannot be chosen.
    pub dim: Color,
    /// Headings, and what to look at first.
    pub accent: Color,
    /// The name of a key.
    pub key: Color,
    pub good: Color,
    pub warning: Color,
    pub bad: Color,
    pub energy: Color,
    pub shield: Color,
    sides: [Color; 2],
}

const fn hex(code: u32) -> Color {
    Color::from_u32(code)
}

const DARK: Theme = Theme {
    background: hex(0x12131c),
    panel: hex(0x1e2030),
    selection: hex(0x2e3560),
    border: hex(0x4c5272),
    text: hex(0xe8e6f0),
    dim: hex(0x9fa3b8),
    accent: hex(0xffc94d),
    key: hex(0x7fd6e8),
    good: hex(0x6fdc7f),
    warning: hex(0xffb04a),
    bad: hex(0xff7f7a),
    energy: hex(0x6cb2ff),
    shield: hex(0xa5e8f0),
    sides: [hex(0x6fd0ff), hex(0xff9670)],
};

const LIGHT: Theme = Theme {
    background: hex(0xfaf7f0),
    panel: hex(0xede8dc),
    selection: hex(0xd2dffa),
    border: hex(0xaaa69c),
    text: hex(0x22222e),
    dim: hex(0x5c5e6c),
    accent: hex(0x8f4a00),
    key: hex(0x00627c),
    good: hex(0x146c2c),
    warning: hex(0x855400),
    bad: hex(0xb81f28),
    energy: hex(0x1858c0),
    shield: hex(0x0a6874),
    sides: [hex(0x0c5cb0), hex(0xaa380c)],
};

/// Blue against orange, where the others set green against red.
const COLOUR_BLIND: Theme = Theme {
    good: hex(0x5cb8ff),
    warning: hex(0xf5e960),
    bad: hex(0xff8f33),
    energy: hex(0xe6a8d7),
    shield: hex(0xe0f0f4),
    ..DARK
};

/// In the order of `Type::ALL`.
#[rustfmt::skip]
const TYPES: [u32; 18] = [
    0xb8b4a4, 0xff8040, 0x58a0ff, 0xf8d838, 0x70cc58, 0x90e0e8,
    0xe86858, 0xc078dc, 0xd8b068, 0xa8b8ff, 0xff78a8, 0xb0c438,
    0xbca070, 0x9c88d8, 0x8888ff, 0x9c8c84, 0xa8bcc8, 0xf8a8e0,
];

impl Theme {
    pub fn plain(&self) -> Style {
        Style::new().fg(self.text).bg(self.background)
    }

    pub fn heading(&self) -> Style {
        Style::new().fg(self.accent).bold()
    }

    /// The chosen row. It stays visible with few colours or none.
    pub fn selected(&self) -> Style {
        Style::new().bg(self.selection).bold()
    }

    pub fn side(&self, side: Side) -> Color {
        self.sides[side as usize]
    }

    /// The colour of a health bar that is `share` full.
    pub fn health(&self, share: f64) -> Color {
        match share {
            ..=0.2 => self.bad,
            ..=0.5 => self.warning,
            _ => self.good,
        }
    }

    /// Whether `colour` is one of those that words are written on.
    pub fn is_ground(&self, colour: Color) -> bool {
        [self.background, self.panel, self.selection].contains(&colour)
    }

    pub fn is_light(&self) -> bool {
        luma(rgb(self.background)) > 127
    }

    /// A type's colour as ink that is readable in this theme.
    pub fn type_ink(&self, kind: Type) -> Color {
        mix(type_colour(kind), BLACK, if self.is_light() { 0.55 } else { 0.0 })
    }
}

pub const BLACK: Color = hex(0x000000);
pub const WHITE: Color = hex(0xffffff);

/// A type's own bright colour, for badges, effects and art.
pub fn type_colour(kind: Type) -> Color {
    hex(TYPES[kind as usize])
}

/// The colour that lies `amount` (0 to 1) of the way between two others.
#[inline]
pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    let (from, to, amount) = (rgb(from), rgb(to), amount.clamp(0.0, 1.0));
    let channel =
        |at: usize| (f32::from(from[at]) * (1.0 - amount) + f32::from(to[at]) * amount + 0.5) as u8;
    Color::Rgb(channel(0), channel(1), channel(2))
}

/// Screens draw only in RGB; any other colour counts as grey.
#[inline]
pub fn rgb(colour: Color) -> Rgb {
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        _ => [128; 3],
    }
}

/// How bright a colour looks, from 0 to 255.
pub fn luma(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((77 * red + 150 * green + 29 * blue) >> 8) as u8
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(one: Color, other: Color) -> f32 {
        let [one, other] = [one, other].map(|colour| {
            let [red, green, blue] =
                rgb(colour).map(|channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn every_ink_is_readable_on_every_ground() {
        for name in ThemeName::value_variants() {
            let theme = name.theme();
            let Theme { text, dim, accent, key, good, warning, bad, energy, shield, .. } = *theme;
            let inks = [text, dim, accent, key, good, warning, bad, energy, shield];
            for ink in inks.into_iter().chain(theme.sides) {
                for ground in [theme.background, theme.panel, theme.selection] {
                    assert!(contrast(ink, ground) >= 4.5, "{name:?}: {ink} on {ground}");
                }
            }
            for kind in Type::ALL {
                assert!(contrast(theme.type_ink(kind), theme.panel) >= 4.5, "{name:?}: {kind}");
            }
        }
    }
}
