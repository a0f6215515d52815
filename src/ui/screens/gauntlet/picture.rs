//! A thing or a place in front of the stage's scenery.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::gauntlet::{Reward, Run};
use crate::model::Sprite;
use crate::ui::View;
use crate::ui::art::{Canvas, Paint, creature_sprite};
use crate::ui::theme::{BLACK, WHITE, type_colour};

/// The rows of a backdrop for each step of its scale.
pub const ROWS: u16 = 10;

pub struct Picture {
    canvas: Canvas,
    scale: u16,
}

impl Picture {
    /// The scenery of the last stage, darkened by `shade`. Pictures side by side show parts of one
    /// backdrop.
    pub fn new(view: &View, area: Rect, run: &Run, shade: f32) -> Self {
        let (mut canvas, scale) =
            (Canvas::new(area, view.theme.panel), (area.height / ROWS).max(1));
        let stage = run.stage().or(run.lanes().first());
        if let Some(backdrop) = stage.and_then(|it| view.cx.catalogue.sprite(&it.backdrop)) {
            let top = canvas.height() - backdrop.height() as i32 * i32::from(scale);
            canvas.backdrop(
                backdrop,
                i32::from(view.area.width / 2) - i32::from(area.x),
                top,
                scale,
            );
            canvas.wash(BLACK, shade);
        }
        Self { canvas, scale }
    }

    /// Lights up its middle with an oval that fades towards the rim.
    pub fn glow(&mut self) {
        let (x, y) = (self.canvas.width() / 2, self.canvas.height() / 2);
        let (wide, tall) = (y + 3, y + 1);
        for down in -tall..=tall {
            for across in -wide..=wide {
                let reach =
                    (across as f32 / wide as f32).powi(2) + (down as f32 / tall as f32).powi(2);
                self.canvas.blend(x + across, y + down, WHITE, (1.0 - reach).min(0.6) / 3.0);
            }
        }
    }

    /// Paints the sprite of that name in the middle, as large as fits.
    pub fn named(&mut self, view: &View, name: &str, tint: Option<Color>) {
        if let Some(sprite) = view.cx.catalogue.sprite(name) {
            self.centre(sprite, tint);
        }
    }

    pub fn reward(&mut self, view: &View, reward: &Reward) {
        let (name, tint) = match reward {
            Reward::Recruit { creature } => {
                return self.centre(&creature_sprite(&view.cx.catalogue, creature), None);
            }
            Reward::Attack { attack } => ("reward/attack", attack.kind.map(type_colour)),
            Reward::Weapon { weapon } => (&*format!("weapon/{}", weapon.name), None),
            Reward::Relic { relic } => (&*relic.icon, None),
            Reward::Consumable { consumable } => (&*consumable.icon, None),
            Reward::Gold { .. } => ("reward/gold", None),
            Reward::Cleansing { .. } => ("relic/candle", None),
            Reward::Sleep { .. } => ("event/camp", None),
            Reward::Training { .. } => ("reward/training", None),
            Reward::Tempering { .. } => ("reward/tempering", None),
        };
        self.named(view, name, tint);
    }

    fn centre(&mut self, sprite: &Sprite, tint: Option<Color>) {
        let (width, height) = (sprite.width().max(1) as i32, sprite.height().max(1) as i32);
        let (across, down) = (self.canvas.width(), self.canvas.height());
        let scale = (across / width).min(down / height).clamp(1, i32::from(self.scale) + 1);
        let paint =
            Paint { scale: scale as u16, tint: tint.map(|it| (it, 0.6)), ..Paint::default() };
        let top = ((down - height * scale) / 2).max(0);
        self.canvas.sprite(sprite, (across - width * scale) / 2, top, paint);
    }

    pub fn draw(&self, view: &mut View) {
        self.canvas.draw(view);
    }
}
