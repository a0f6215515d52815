//! The stage of a skirmish: the hero, the target facing the hero, and the rest in a crowd behind.

use arena::battle::Outcome;
use arena::battle::skirmish::Who;
use arena::model::{Side, Sprite};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::formation::{Ground, Place};
use super::{ENEMY, Scene, wardrobe};
use crate::tui::art::Paint;
use crate::tui::stage::{Callout, Effect, Spot, Stage};
use crate::tui::theme::BLACK;
use crate::tui::{Input, View};

/// What the far ranks fade into.
const HAZE: Color = Color::from_u32(0x161428);
const MARKER: Color = Color::from_u32(0xffd84a);
/// The narrowest stage that holds the hero, the target and a crowd, in a sprite's pixels.
const NARROWEST: u16 = 56;

struct Figure {
    who: Who,
    sprite: Sprite,
    spot: Spot,
    /// How far back it stands: 0 is the front, and each rank of the crowd adds 1.
    depth: f32,
}

pub fn draw(view: &mut View, area: Rect, scene: &Scene) {
    let scale = ((area.height + 1) / Stage::ROWS).min(area.width / NARROWEST).max(1);
    let mut stage = Stage::new(view, area, &scene.backdrop, scale, &scene.timeline);
    let figures = figures(view, &stage, scale, scene);
    let spot_of = |who| figures.iter().find(|figure| figure.who == who).map(|figure| figure.spot);

    for figure in figures.iter().filter(|figure| is_present(scene, figure.who)) {
        stage.figure(figure.who, &figure.sprite, &scene.timeline, spot_of);
        if let Who::Enemy(number) = figure.who {
            view.clickable(stage.cells(figure.spot), Input::Click(ENEMY, number.into()));
        }
    }
    for figure in figures.iter().filter(|figure| figure.who != Who::Hero) {
        mark(&mut stage, view, figure, scene);
    }
    if !view.cx.settings.reduced_motion {
        throw_weapons(&mut stage, view, scale, scene, spot_of);
    }
    stage.effects(&scene.timeline, spot_of);
    match scene.settled.outcome() {
        Some(Outcome::Win(Side::First)) => {
            stage.banner(stage.width() * 0.62, "VICTORY", Callout::Critical)
        }
        Some(Outcome::Win(Side::Second)) => {
            stage.banner(stage.width() * 0.5, "DEFEAT", Callout::Harm)
        }
        Some(Outcome::Draw) => stage.banner(stage.width() * 0.5, "DRAW", Callout::Faint),
        None => {}
    }
    stage.draw(view);
}

fn is_present(scene: &Scene, who: Who) -> bool {
    scene.shown.combatant(who).vitals.is_standing() || scene.timeline.is_falling(who)
}

/// Everyone in sight, from the back to the front.
fn figures(view: &View, stage: &Stage, scale: u16, scene: &Scene) -> Vec<Figure> {
    let catalogue = &view.cx.catalogue;
    let hero = wardrobe::armed(scene, Who::Hero, catalogue);
    let ground = Ground::new(stage, scale, &hero, scene.shown.enemies());
    let is_calm = view.cx.settings.reduced_motion;
    let enemy = |(number, place): (u8, Place)| {
        let who = Who::Enemy(number);
        let sprite = match place.depth < 0.5 || ground.is_roomy() {
            true => wardrobe::armed(scene, who, catalogue),
            false => wardrobe::body(scene, who, catalogue),
        };
        let sprite = wardrobe::tinted(&sprite, HAZE, 0.2 * place.depth);
        let spot = stage.spot(&sprite, place.x, true).raised(place.rise).shrunk(place.size);
        Figure { who, sprite, spot, depth: place.depth }
    };
    let mut figures: Vec<_> = scene.march.places(&ground, is_calm).map(enemy).collect();
    figures.reverse();
    figures.sort_by(|one, other| other.depth.total_cmp(&one.depth));
    let spot = stage.spot(&hero, ground.hero, false);
    figures.push(Figure { who: Who::Hero, sprite: hero, spot, depth: 0.0 });
    figures
}

/// An arrow over the target, and a sliver of health over those in the crowd who are hurt.
fn mark(stage: &mut Stage, view: &View, figure: &Figure, scene: &Scene) {
    let body = scene.shown.combatant(figure.who);
    if !body.vitals.is_standing() || scene.settled.outcome().is_some() {
        return;
    }
    let (x, y) = stage.crown(figure.spot);
    if scene.target().map(Who::Enemy) == Some(figure.who) {
        let size = (stage.canvas.height() / 12).clamp(2, 4);
        let top = (y - size - 1).max(0);
        for (row, reach) in (top..).zip((0..size).rev()) {
            (-reach - 1..=reach).for_each(|by| stage.canvas.blend(x + by, row, MARKER, 1.0));
        }
    } else if body.vitals.health < body.full.health {
        let share = f64::from(body.vitals.health) / f64::from(body.full.health);
        for step in 0..8 {
            let colour =
                if f64::from(step) < share * 8.0 { view.theme.health(share) } else { BLACK };
            stage.canvas.blend(x - 4 + step, (y - 2).max(0), colour, 1.0);
        }
    }
}

/// Swapped weapons spin through the air. One from out of sight comes over the stage's edge.
fn throw_weapons(
    stage: &mut Stage,
    view: &View,
    scale: u16,
    scene: &Scene,
    spot_of: impl Fn(Who) -> Option<Spot>,
) {
    let (edge, half) = (stage.canvas.width() + 8, wardrobe::WEAPON as i32 / 2);
    let paint = Paint { scale: (scale - 1).max(1), ..Paint::default() };
    for (catcher, effect, progress) in scene.timeline.playing() {
        let &Effect::Catch { from } = effect else { continue };
        let floor = stage.canvas.height();
        let hand = |who| spot_of(who).map_or((edge, floor / 2), |spot| stage.hand(spot));
        let ((from_x, from_y), (to_x, to_y)) = (hand(from), hand(catcher));
        let between = |from: i32, to: i32| from + ((to - from) as f32 * progress) as i32;
        // The two pass each other at different heights.
        let height = floor as f32 * if from_x < to_x { 0.35 } else { 0.12 };
        let rise = (height * 4.0 * progress * (1.0 - progress)) as i32;
        let weapon = wardrobe::held_weapon(scene, catcher, &view.cx.catalogue);
        let weapon = wardrobe::turned(&weapon, (progress * 8.0) as usize);
        let half = half * i32::from(paint.scale);
        let (x, y) = (between(from_x, to_x) - half, between(from_y, to_y) - rise - half);
        stage.canvas.sprite(&weapon, x, y, paint);
    }
}
