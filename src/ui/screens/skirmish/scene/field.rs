//! The battlefield: the hero, and every enemy at whatever size lets them all be seen.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};

use super::cast::{HAZE, MARKER, announce, is_present};
use super::ranks::{self, LIFE_SIZE, Plot, Ranks};
use super::{ENEMY, Scene, sprites};
use crate::battle::Outcome;
use crate::battle::skirmish::Who;
use crate::model::{Look, Sprite};
use crate::narrate::skirmish::enemy_kind;
use crate::ui::art::Canvas;
use crate::ui::stage::{Effect, Spot, Stage};
use crate::ui::theme::{BLACK, WHITE};
use crate::ui::view::Extent;
use crate::ui::{Input, View};

const THREAT: Color = Color::from_u32(0xc82830);
const FRAIL: Color = Color::from_u32(0x40b058);
const STURDY: Color = Color::from_u32(0x687090);
const BONES: Color = Color::from_u32(0x686070);
/// The columns beside the ranks for a hero of life size, and the least canvas that spares them.
const HERO_COLUMNS: i32 = 20;
const ROOM_FOR_HERO: (i32, i32) = (70, 20);
/// The width of a smaller hero.
const SMALL_HERO: i32 = 6;
/// Effects any smaller would fall between the pixels.
const LEAST_ZOOM: f32 = 0.35;

struct Field<'a> {
    scene: &'a Scene,
    area: Rect,
    ranks: Ranks,
    hero: Plot,
    threats: &'a [u8],
}

pub fn draw(view: &mut View, area: Rect, scene: &Scene, outcome: Option<Outcome>) {
    let mut stage = Stage::new(view, area, "", 1, &scene.timeline);
    let (width, height) = (stage.canvas.width(), stage.canvas.height());
    let scale = (width / ROOM_FOR_HERO.0).min(height / ROOM_FOR_HERO.1).min(2);
    let (sprite, columns) = if scale > 0 {
        (sprites::armed(scene, Who::Hero, view.cx), HERO_COLUMNS * scale)
    } else {
        let body = sprites::body(scene, Who::Hero, &view.cx.catalogue);
        (sprites::shrunk(&body, SMALL_HERO, ranks::height(SMALL_HERO)), SMALL_HERO + 1)
    };
    let zoom = (scale.max(1) as f32).min((columns + 2 * scale) as f32 / sprite.width() as f32);
    let [across, down] = [sprite.width(), sprite.height()].map(|side| (side as f32 * zoom) as i32);
    let field = Field {
        scene,
        area,
        ranks: Ranks::new(
            Plot { x: columns, y: 0, width: width - columns, height },
            scene.placed.len() as u8,
        ),
        hero: Plot { x: 0, y: (height - down) * 2 / 3, width: across, height: down },
        threats: scene.outlook.threats(),
    };

    field.paint_ground(&mut stage.canvas, view, scale.max(1) as u16);
    field.paint_enemies(&mut stage, view);
    let zoom = if scale > 0 { scale as f32 } else { LEAST_ZOOM };
    stage.zoom(zoom);
    let spot_of = |who| (who == Who::Hero).then(|| field.spot(who, zoom));
    if is_present(scene, Who::Hero) {
        stage.figure(Who::Hero, &sprite, &scene.timeline, spot_of);
    }
    if !view.cx.settings.reduced_motion {
        field.paint_shots(&mut stage.canvas);
    }
    stage.effects(&scene.timeline, spot_of);
    stage.zoom(scale.max(1) as f32);
    announce(&mut stage, scene, outcome);
    stage.draw(view);

    field.label(view, scale > 0);
    let extent = Extent { rows: scene.placed.len(), shown: field.ranks.in_a_file as usize };
    view.regions.set_extent(ENEMY, extent);
}

impl Field<'_> {
    fn plot(&self, who: Who) -> Plot {
        match who {
            Who::Hero => self.hero,
            Who::Enemy(number) => self.ranks.plot(self.scene.place_of(number) as u8),
        }
    }

    fn spot(&self, who: Who, zoom: f32) -> Spot {
        let Plot { x, y, width, height } = self.plot(who);
        Spot::over((x, y), (width, height), zoom, who != Who::Hero)
    }

    fn target(&self) -> Option<u8> {
        self.scene.target.filter(|_| self.scene.settled.outcome().is_none())
    }

    /// The backdrop's floor, with the horizon just over the first rank, and a trail to the target.
    fn paint_ground(&self, canvas: &mut Canvas, view: &View, scale: u16) {
        if let Some(backdrop) = view.cx.catalogue.sprite(&self.scene.backdrop) {
            let horizon = self.ranks.first.y + self.ranks.first.height;
            let top = horizon - backdrop.height() as i32 * i32::from(scale) * 3 / 4;
            canvas.backdrop(backdrop, canvas.width() / 2, top, scale);
        }
        canvas.wash(HAZE, 0.6);
        for (x, y) in self.threats.iter().flat_map(|&threat| self.plot(Who::Enemy(threat)).frame())
        {
            canvas.scenery(x, y, THREAT);
        }
        // These are strong enough to count as figures, which stay where there is no colour.
        if let Some(target) = self.target() {
            let trail = self.path(Who::Hero, Who::Enemy(target)).into_iter().step_by(2);
            trail.for_each(|(x, y)| canvas.blend(x, y, MARKER, 0.6));
            self.plot(Who::Enemy(target))
                .frame()
                .for_each(|(x, y)| canvas.blend(x, y, MARKER, 1.0));
        }
    }

    fn paint_enemies(&self, stage: &mut Stage, view: &View) {
        let (scene, Plot { width, height, .. }) = (self.scene, self.ranks.first);
        let zoom = (width as f32 / LIFE_SIZE as f32).max(LEAST_ZOOM);
        stage.zoom(zoom);
        let spot_of = |who| (who != Who::Hero).then(|| self.spot(who, zoom));
        let enemies = scene.placed.iter().map(|&number| (number, Who::Enemy(number)));
        let toughest =
            enemies.clone().map(|(_, who)| scene.shown.combatant(who).full.total()).max();
        let mut pictures = BTreeMap::<_, Sprite>::new();
        for (number, who) in enemies {
            let plot = self.plot(who);
            if !is_present(scene, who) {
                let ((x, _), y) = (plot.middle(), plot.y + height - 1);
                (-width / 4..=width / 4).for_each(|by| stage.canvas.blend(x + by, y, BONES, 0.5));
                continue;
            }
            let sprite = pictures.entry(enemy_kind(&scene.fight, number)).or_insert_with(|| {
                sprites::shrunk(&sprites::body(scene, who, &view.cx.catalogue), width, height)
            });
            let moved = stage.figure(who, sprite, &scene.timeline, spot_of);
            if scene.shown.is_stunned(number) {
                stage.look(self.spot(who, zoom), moved, Look::Stars, 1.0);
            }
            self.paint_health(&mut stage.canvas, number, toughest.unwrap_or(1));
        }
        stage.effects(&scene.timeline, spot_of);
    }

    /// Health plus shield against the toughest enemy's, in green if the next blow would fell it.
    fn paint_health(&self, canvas: &mut Canvas, enemy: u8, toughest: u32) {
        let plot = self.plot(Who::Enemy(enemy));
        let left = self.scene.shown.combatant(Who::Enemy(enemy)).vitals.total();
        let lit = (left as f32 / toughest as f32 * plot.width as f32).ceil() as i32;
        let is_frail = self.scene.forecast(enemy).is_some_and(|it| it.knockout == 100);
        let colour = if is_frail { FRAIL } else { STURDY };
        for x in (0..lit).filter(|_| plot.width > 3) {
            canvas.scenery(plot.x + x, plot.y + plot.height, colour);
        }
    }

    /// A blow crosses the field as a streak of light.
    fn paint_shots(&self, canvas: &mut Canvas) {
        for (by, effect, progress) in self.scene.timeline.playing() {
            let (&Effect::Attack { target, .. } | &Effect::Arrow { target }) = effect else {
                continue;
            };
            let (path, colour) =
                (self.path(by, target), if by == Who::Hero { MARKER } else { THREAT });
            let head = ((progress - 0.1) / 0.4 * path.len() as f32) as usize;
            for (place, &(x, y)) in path.iter().enumerate().take(head) {
                let behind = (head - place) as f32;
                canvas.blend(x, y, if behind < 3.0 { WHITE } else { colour }, 1.0 - behind / 24.0);
            }
        }
    }

    /// The pixels of the straight line between two fighters.
    fn path(&self, from: Who, to: Who) -> Vec<(i32, i32)> {
        let end = |who| match (who, self.plot(who).middle()) {
            (Who::Hero, (_, y)) => (self.hero.width - 1, y),
            (Who::Enemy(_), middle) => middle,
        };
        let ((x, y), (to_x, to_y)) = (end(from), end(to));
        let steps = (to_x - x).abs().max((to_y - y).abs()).max(1);
        (0..=steps).map(|at| (x + (to_x - x) * at / steps, y + (to_y - y) * at / steps)).collect()
    }

    /// The cells of the window that an enemy covers.
    fn cells(&self, enemy: u8) -> Rect {
        let Plot { x, y, width, height } = self.plot(Who::Enemy(enemy));
        let rows = (y + height + 1) / 2 - y / 2;
        let (x, y) = (self.area.x + x as u16, self.area.y + y as u16 / 2);
        Rect::new(x, y, width as u16, rows as u16).intersection(self.area)
    }

    /// Signs before the target and the threats, which are told by more than colour, and the count.
    fn label(&self, view: &mut View, has_room_for_count: bool) {
        let living = self.scene.shown.living();
        for &enemy in living {
            view.clickable(self.cells(enemy), Input::Click(ENEMY, enemy.into()));
        }
        let threats = self.threats.iter().map(|&threat| (threat, "!", WHITE, THREAT));
        for (enemy, sign, ink, ground) in
            threats.chain(self.target().map(|it| (it, "▶", BLACK, MARKER)))
        {
            let cells = self.cells(enemy);
            let place = Rect::new(
                cells.x.saturating_sub(1),
                cells.y + cells.height.saturating_sub(1) / 2,
                1,
                1,
            );
            view.fill(place, Style::new().fg(ink).bg(ground).bold());
            view.line(place, sign);
        }
        if has_room_for_count {
            let count = format!(" {} standing ", living.len()).fg(view.theme.text);
            let corner = Rect { width: count.width() as u16, height: 1, ..self.area };
            view.fill(corner, Style::new().bg(view.theme.panel));
            view.line(corner, count);
        }
    }
}
