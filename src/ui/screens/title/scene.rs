//! The title's picture: the logo over two creatures that face each other.

use crate::content::Catalogue;
use crate::model::Sprite;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::art::{Canvas, Paint};
use crate::ui::theme::WHITE;
use crate::ui::{Context, View, fresh_seed};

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
const BACKDROP_HEIGHT: i32 = 20;
const PIXELS_PER_STAR: i32 = 70;

pub struct Scene {
    bill: [&'static str; 3],
}

impl Scene {
    pub fn new(cx: &Context) -> Self {
        let seed = cx.launch.seed.unwrap_or_else(fresh_seed);
        Self { bill: BILLS[(seed % BILLS.len() as u64) as usize] }
    }

    pub fn draw(&self, view: &mut View, area: Rect) {
        let mut canvas = Canvas::new(area, view.theme.background);
        let scale = (canvas.width() / WIDTH).min(canvas.height() / HEIGHT).max(1);
        self.paint_fight(&mut canvas, &view.cx.catalogue, scale);
        let sky = canvas.height() - BACKDROP_HEIGHT * scale;
        paint_stars(&mut canvas, sky);
        let logo = view.cx.catalogue.sprite("logo");
        let top = logo.map_or(0, |logo| paint_logo(&mut canvas, logo, sky));
        canvas.draw(view);
        let above = Rect { y: area.y + (top / 2 - 1).max(0) as u16, ..area };
        view.line(above, Line::from("T E R M I N A L".fg(WHITE).bold()).centered());
    }

    fn paint_fight(&self, canvas: &mut Canvas, catalogue: &Catalogue, scale: i32) {
        let [backdrop, left, right] = self.bill.map(|name| catalogue.sprite(name));
        let (middle, floor) = (canvas.width() / 2, canvas.height());
        if let Some(backdrop) = backdrop {
            canvas.backdrop(backdrop, middle, floor - BACKDROP_HEIGHT * scale, scale as u16);
        }
        // Where the logo comes low, the two stand aside for it.
        let apart = if floor < (HEIGHT + 6) * scale { 26 } else { 22 };
        for (fighter, side) in [(left, -1), (right, 1)] {
            let Some(fighter) = fighter else { continue };
            let x = middle + (side * apart - fighter.width() as i32 / 2) * scale;
            let paint = Paint { mirror: side > 0, scale: scale as u16, ..Paint::default() };
            canvas.sprite(fighter, x, floor - fighter.height() as i32 * scale, paint);
        }
    }
}

/// Scatters stars that fade towards the horizon, `sky` pixels down.
fn paint_stars(canvas: &mut Canvas, sky: i32) {
    let mut scatter = SplitMix64::seed_from_u64(0);
    for _ in 0..canvas.width() * sky / PIXELS_PER_STAR {
        let [x, y] = [canvas.width(), sky].map(|room| (scatter.next_u32() % room as u32) as i32);
        canvas.blend(x, y + 2, WHITE, 0.4 * (1.0 - y as f32 / sky as f32));
    }
}

/// Paints the logo as large as the sky allows, and returns its top row.
fn paint_logo(canvas: &mut Canvas, logo: &Sprite, sky: i32) -> i32 {
    let (width, height) = (logo.width().max(1) as i32, logo.height().max(1) as i32);
    let scale = ((canvas.width() - 8) / width).min((sky - 4) / height).max(1);
    // An even row, under a whole line of text.
    let top = ((sky - height * scale + 2) / 4 * 2).max(2);
    let paint = Paint { scale: scale as u16, ..Paint::default() };
    canvas.sprite(logo, (canvas.width() - width * scale) / 2, top, paint);
    top
}
