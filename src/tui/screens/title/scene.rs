//! The title's picture: the logo over two creatures that face each other.

use arena::model::Sprite;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::tui::art::{Canvas, Paint};
use crate::tui::theme::{BLACK, WHITE};
use crate::tui::{Context, View, fresh_seed};

/// A backdrop and two rivals. Each start of the game shows one of these.
const BILLS: [[&str; 3]; 4] = [
    ["backdrop/colosseum", "Charizard", "Machamp"],
    ["backdrop/volcano", "Zaplynx", "Kilnback"],
    ["backdrop/forest", "Mosshorn", "Flareon"],
    ["backdrop/citadel", "Tempestail", "Cogmantis"],
];

/// The pixels that the picture needs at its smallest scale.
const WIDTH: i32 = 80;
const HEIGHT: i32 = 30;

pub struct Scene {
    bill: [&'static str; 3],
}

impl Scene {
    pub fn new(cx: &Context) -> Self {
        let seed = cx.launch.seed.unwrap_or_else(fresh_seed);
        Self { bill: BILLS[(seed % BILLS.len() as u64) as usize] }
    }

    pub fn draw(&self, view: &mut View, area: Rect) {
        let catalogue = &view.cx.catalogue;
        let [backdrop, left, right] = self.bill.map(|name| catalogue.sprite(name));
        let mut canvas = Canvas::new(area, view.theme.background);
        let (width, height) = (canvas.width(), canvas.height());
        let scale = (width / WIDTH).min(height / HEIGHT).max(1);
        let paint = Paint { scale: scale as u16, ..Paint::default() };
        let size =
            |sprite: &Sprite| (sprite.width() as i32 * scale, sprite.height() as i32 * scale);

        if let Some(backdrop) = backdrop {
            canvas.backdrop(backdrop, width / 2, height - size(backdrop).1, paint.scale);
            canvas.wash(BLACK, 0.2);
        }
        for (fighter, side) in [(left, -1), (right, 1)] {
            let Some(fighter) = fighter else { continue };
            let (across, down) = size(fighter);
            let x = width / 2 + side * (width / 2 - 13 * scale).min(42 * scale) - across / 2;
            canvas.sprite(fighter, x, height - down, Paint { mirror: side > 0, ..paint });
        }
        let top = ((height - HEIGHT * scale) / 4 + 1) * 2;
        if let Some(logo) = catalogue.sprite("logo") {
            canvas.sprite(logo, (width - size(logo).0) / 2, top, paint);
        }
        canvas.draw(view);
        let above = Rect { y: area.y + (top / 2 - 1).max(0) as u16, ..area };
        view.line(above, Line::from("T E R M I N A L".fg(WHITE).bold()).centered());
    }
}
