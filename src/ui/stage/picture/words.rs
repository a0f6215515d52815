//! Numbers, words and banners over the picture.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{Spot, Stage};
use crate::battle::Outcome;
use crate::model::Side;
use crate::ui::stage::motion::{Point, at, ease_out};
use crate::ui::stage::{Callout, lettering};
use crate::ui::theme::WHITE;
use crate::ui::{Motion, text};

/// How far over the floor the name of a trait or a status appears, and on what colour.
const NAME_HEIGHT: f32 = 22.0;
const NAME: Color = Color::from_u32(0xfff0c0);

impl Stage {
    pub(super) fn name(&mut self, spot: Spot, name: &str) {
        let top = (self.height() - NAME_HEIGHT).max(0.0);
        self.stack(at(spot.feet.x, top), &format!("◆ {name}"), NAME, 1);
    }

    pub(super) fn number(&mut self, spot: Spot, number: &str, callout: Callout, progress: f32) {
        let risen = if self.motion == Motion::Calm { 1.0 } else { ease_out(progress * 1.3) };
        let centre =
            spot.heart() + at(spot.facing() * spot.size.x * (0.2 + 0.2 * risen), -6.0 * risen);
        let size = self.scale as i32 - i32::from(self.scale > 2.0 && callout != Callout::Critical);
        self.letters(centre, number, size, callout.colour());
    }

    /// Writes large across the stage, around `x`: a result.
    pub fn banner(&mut self, x: f32, words: &str, callout: Callout) {
        self.letters(at(x, self.height() * 0.45), words, self.scale as i32, callout.colour());
    }

    /// The banner of a fight's end, for whoever looks on from `own_side`, or from neither.
    pub fn verdict(&mut self, x: f32, outcome: Outcome, own_side: Option<Side>, is_forfeit: bool) {
        let (words, callout) = match (outcome.winner(), own_side) {
            (None, _) => ("DRAW", Callout::Faint),
            (Some(_), None) if is_forfeit => ("FORFEIT", Callout::Faint),
            (Some(_), None) => ("K.O.", Callout::Critical),
            (winner, own) if winner == own => ("VICTORY", Callout::Critical),
            _ => ("DEFEAT", Callout::Harm),
        };
        self.banner(x, words, callout);
    }

    fn letters(&mut self, centre: Point, words: &str, size: i32, colour: Color) {
        let Some(text) = lettering::set(words).filter(|_| self.has_pixels && size > 0) else {
            return self.label(centre, words, colour);
        };
        let centre = centre * self.scale;
        lettering::write(&mut self.canvas, &text, (centre.x as i32, centre.y as i32), size, colour);
    }

    /// Plain text on a coloured ground, moved up until it is clear of other labels.
    pub(super) fn label(&mut self, centre: Point, words: &str, colour: Color) {
        self.stack(centre, words, colour, -1);
    }

    /// The same, moved up (`way` is -1) or down (1).
    fn stack(&mut self, centre: Point, words: &str, colour: Color, way: i16) {
        let (words, centre) = (format!(" {words} "), centre * self.scale);
        let width = text::width(&words) as u16;
        let (x, y) = ((centre.x as u16).saturating_sub(width / 2), centre.y as u16 / 2);
        let mut place = Rect::new(self.area.x + x, self.area.y + y, width, 1).clamp(self.area);
        let rows = self.area.top()..self.area.bottom();
        while self.labels.iter().any(|(taken, ..)| taken.intersects(place))
            && let Some(y) = place.y.checked_add_signed(way).filter(|y| rows.contains(y))
        {
            place.y = y;
        }
        self.labels.push((place, words, colour));
    }
}

impl Callout {
    /// Backdrops are dark in every theme, so these are always bright.
    pub(super) fn colour(self) -> Color {
        match self {
            Self::Damage => WHITE,
            Self::Critical => Color::from_u32(0xffc020),
            Self::Harm => Color::from_u32(0xff7068),
            Self::Healing => Color::from_u32(0x60e878),
            Self::Shield => Color::from_u32(0x80e0f0),
            Self::Energy => Color::from_u32(0x70b0ff),
            Self::Status => Color::from_u32(0xe8a8ff),
            Self::Faint => Color::from_u32(0xb8bcd0),
        }
    }
}
