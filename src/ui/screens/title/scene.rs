//! The title's picture: the logo over two creatures that face each other.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::content::Catalogue;
use crate::model::Sprite;
use crate::ui::art::{Canvas, Paint};
use crate::ui::theme::WHITE;
use crate::ui::{Context, View};

/// A backdrop and two rivals. Each start of the game shows one of these.
const CASTS: [[&str; 3]; 4] = [
    ["backdrop/colosseum", "Charizard", "Machamp"],
    ["backdrop/volcano", "Zaplynx", "Kilnback"],
    ["backdrop/forest", "Mosshorn", "Flareon"],
    ["backdrop/citadel", "Tempestail", "Cogmantis"],
];

/// The pixels that the picture needs at its smallest scale.
const WIDTH: i32 = 80;
const HEIGHT: i32 = 30;
const BACKDROP_HEIGHT: i32 = 20;
const FROM_MIDDLE: i32 = 22;
/// The line of text over the logo.
const CAPTION_HEIGHT: i32 = 2;
const PIXELS_PER_STAR: i32 = 70;

/// The rows under the picture, for a close menu and for one with a blank row between entries.
const MENU_ROWS: [u16; 2] = [8, 13];
/// The height from which the picture keeps its double scale above the airy menu.
const TALL: u16 = HEIGHT as u16 + MENU_ROWS[1];

#[derive(Clone, Copy)]
pub struct Scene {
    cast: [&'static str; 3],
}

impl Scene {
    pub fn new(cx: &Context) -> Self {
        let seed = cx.launch.seed.unwrap_or_else(|| cx.host.fresh_seed());
        Self { cast: CASTS[(seed % CASTS.len() as u64) as usize] }
    }

    /// Returns the room for a menu, and how many rows apart its entries should be.
    pub fn draw_above_menu(&self, view: &mut View) -> (Rect, u16) {
        let is_tall = view.area.height >= TALL;
        let rows = [Constraint::Fill(1), Constraint::Length(MENU_ROWS[usize::from(is_tall)])];
        let [picture, menu] = Layout::vertical(rows).areas(view.area);
        self.draw(view, picture);
        (menu, 1 + u16::from(is_tall))
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let mut canvas = Canvas::new(area, view.theme.background);
        let scale = (canvas.width() / WIDTH).min(canvas.height() / HEIGHT).max(1);
        self.paint_fight(&mut canvas, &view.cx.catalogue, scale);
        let sky = canvas.height() - BACKDROP_HEIGHT * scale;
        paint_stars(&mut canvas, sky);
        let logo = place_logo(&view.cx.catalogue, canvas.width(), sky);
        if let Some(Logo { sprite, top, scale }) = logo {
            let x = (canvas.width() - sprite.width() as i32 * scale) / 2;
            canvas.sprite(sprite, x, top, Paint { scale: scale as u16, ..Paint::default() });
        }
        let top = logo.map_or(0, |logo| logo.top);
        canvas.draw(view);
        let above = Rect { y: area.y + (top / 2 - 1).max(0) as u16, ..area };
        view.line(above, Line::from("T E R M I N A L".fg(WHITE).bold()).centered());
    }

    fn paint_fight(&self, canvas: &mut Canvas, catalogue: &Catalogue, scale: i32) {
        let [backdrop, left, right] = self.cast.map(|name| catalogue.sprite(name));
        let (middle, floor) = (canvas.width() / 2, canvas.height());
        if let Some(backdrop) = backdrop {
            canvas.backdrop(backdrop, middle, floor - BACKDROP_HEIGHT * scale, scale as u16);
        }
        for (fighter, side) in [(left, -1), (right, 1)] {
            let Some(fighter) = fighter else { continue };
            let x = middle + (side * FROM_MIDDLE - fighter.width() as i32 / 2) * scale;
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

#[derive(Clone, Copy)]
struct Logo<'a> {
    sprite: &'a Sprite,
    top: i32,
    scale: i32,
}

/// The largest logo that stays in the sky, and so above the creatures' heads.
fn place_logo(catalogue: &Catalogue, width: i32, sky: i32) -> Option<Logo<'_>> {
    let mut sprites = ["logo", "small-logo"].into_iter().filter_map(|name| catalogue.sprite(name));
    let sprite = sprites.find(|sprite| CAPTION_HEIGHT + sprite.height() as i32 <= sky)?;
    let [wide, tall] = [sprite.width(), sprite.height()].map(|size| size.max(1) as i32);
    let scale = ((width - 8) / wide).min((sky - 2 * CAPTION_HEIGHT) / tall).max(1);
    // An even pixel, so that the caption gets a whole row of cells.
    let top = ((sky - tall * scale + CAPTION_HEIGHT) / 4 * 2).max(CAPTION_HEIGHT);
    Some(Logo { sprite, top, scale })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logo_stays_above_the_creatures_at_every_size() {
        let catalogue = Catalogue::builtin();
        for name in CASTS.iter().flat_map(|[_, creatures @ ..]| creatures) {
            assert!(catalogue.sprite(name).unwrap().height() as i32 <= BACKDROP_HEIGHT, "{name}");
        }
        for width in WIDTH..400 {
            for sky in HEIGHT - BACKDROP_HEIGHT..150 {
                let Logo { sprite, top, scale } = place_logo(catalogue, width, sky).unwrap();
                assert!(top + sprite.height() as i32 * scale <= sky, "{width} by {sky}");
            }
        }
    }
}
