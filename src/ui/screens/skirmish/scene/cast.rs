//! The stage of a skirmish: the hero, the target facing the hero, and the rest in a crowd behind.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};

use super::formation::{Ground, Place};
use super::{ENEMY, Scene, sprites};
use crate::battle::Outcome;
use crate::battle::skirmish::Who;
use crate::model::{Look, Side, Sprite};
use crate::ui::art::Paint;
use crate::ui::settings::Speed;
use crate::ui::stage::{Aura, Effect, Spot, Stage};
use crate::ui::theme::BLACK;
use crate::ui::{Colours, Input, Theme, View};

/// What the far ranks fade into.
pub const HAZE: Color = Color::from_u32(0x161428);
pub const MARKER: Color = Color::from_u32(0xffd84a);
/// The narrowest stage that holds the hero, the target and a crowd, in a sprite's pixels.
const NARROWEST: u16 = 56;

/// The length of a health bar over a head, in pixels.
const SLIVER: i32 = 6;

struct Figure {
    who: Who,
    sprite: Sprite,
    spot: Spot,
    /// How far back it stands: 0 is the front, and each rank of the crowd adds 1.
    depth: f32,
    /// How many pixels its head lies to the right of its middle, which its weapon shifts.
    head: i32,
}

pub fn draw(view: &mut View, area: Rect, scene: &Scene, outcome: Option<Outcome>) {
    let scale = scale(area);
    let mut stage = Stage::new(view, area, &scene.backdrop, scale, &scene.timeline);
    // Many small figures are harder to make out than two large ones, so the backdrop is dimmed more.
    stage.canvas.wash(HAZE, 0.3);
    let hero = sprites::armed(scene, Who::Hero, view.cx);
    let has_colours = view.cx.abilities().colours != Colours::None;
    let ground = Ground::new(&stage, scale, &hero, scene.placed.len() as u8, has_colours);
    let mut figures = enemies(view, &stage, &ground, scene);
    let spot = stage.spot(&hero, ground.hero, false);
    figures.push(Figure { who: Who::Hero, sprite: hero, spot, depth: 0.0, head: 0 });
    let spot_of = |who| figures.iter().find(|figure| figure.who == who).map(|figure| figure.spot);

    let is_cheered = scene.settled.outcome() == Some(Outcome::Win(Side::First))
        && own_side(scene) != Some(Side::Second);
    for figure in figures.iter().filter(|figure| is_present(scene, figure.who)) {
        let moved = stage.figure(figure.who, &figure.sprite, &scene.timeline, spot_of);
        if figure.who == Who::Hero && is_cheered {
            stage.aura(figure.spot, moved, Aura::Triumphant);
        }
        if let Who::Enemy(number) = figure.who {
            if scene.shown.is_stunned(number) {
                stage.look(figure.spot, moved, Look::Stars, 1.0);
            }
            view.clickable(stage.cells(figure.spot), Input::Click(ENEMY, number.into()));
            let (x, y) = stage.crown(figure.spot);
            mark(&mut stage, (x + figure.head + moved.0, y), number, scene, view.theme);
        }
    }
    if !view.cx.settings.reduced_motion {
        throw_weapons(&mut stage, view, scale, scene, spot_of);
    }
    stage.effects(&scene.timeline, spot_of);
    announce(&mut stage, scene, outcome);
    stage.draw(view);

    let unseen = scene.settled.living().len().saturating_sub(ground.capacity() + 1);
    if unseen > 0 {
        let label = format!(" +{unseen} more ").fg(view.theme.text).bg(view.theme.panel);
        let width = (label.width() as u16).min(area.width);
        let corner = Rect::new(area.right() - width, area.bottom() - 1, width, 1);
        view.fill(corner, Style::new());
        view.line(corner, label);
    }
}

/// How many of the canvas's pixels a sprite's pixel spans on a stage of that size.
fn scale(area: Rect) -> u16 {
    ((area.height + 1) / Stage::ROWS).min(area.width / NARROWEST).max(1)
}

/// The banner of the fight's end: by the rules, or else as a forfeit's `outcome` has it.
pub fn announce(stage: &mut Stage, scene: &Scene, outcome: Option<Outcome>) {
    let Some(outcome) = scene.settled.outcome().or(outcome) else { return };
    let share = match outcome {
        Outcome::Win(Side::First) => 0.64,
        Outcome::Win(Side::Second) => 0.2,
        Outcome::Draw => 0.5,
    };
    stage.verdict(
        stage.width() * share,
        outcome,
        own_side(scene),
        scene.settled.outcome().is_none(),
    );
}

/// With no commander, whoever watches is for the hero.
fn own_side(scene: &Scene) -> Option<Side> {
    if scene.settled.is_commanded() { scene.fight.lone_human() } else { Some(Side::First) }
}

pub fn is_present(scene: &Scene, who: Who) -> bool {
    scene.shown.combatant(who).vitals.is_standing() || scene.timeline.is_falling(who)
}

/// The enemies in sight, from the back to the front.
fn enemies(view: &View, stage: &Stage, ground: &Ground, scene: &Scene) -> Vec<Figure> {
    let settings = &view.cx.settings;
    let at_once = settings.reduced_motion || settings.animation == Speed::Instant;
    let scale = stage.canvas.width() as f32 / stage.width();
    let enemy = |(number, place): (u8, Place)| {
        let who = Who::Enemy(number);
        let (sprite, head) = match place.is_clear {
            true => (sprites::armed(scene, who, view.cx), sprites::REACH as f32 / 2.0),
            false => (sprites::body(scene, who, &view.cx.catalogue), 0.0),
        };
        let haze = (0.15 * place.depth).max(0.25 * place.depth - 0.05);
        let sprite = sprites::tinted(&sprite, HAZE, haze);
        let spot = stage.spot(&sprite, place.x, true).raised(place.rise).shrunk(place.size);
        Figure { who, sprite, spot, depth: place.depth, head: (head * place.size * scale) as i32 }
    };
    let mut figures: Vec<_> = scene.march.places(ground, at_once).map(enemy).collect();
    figures.reverse();
    figures.sort_by(|one, other| other.depth.total_cmp(&one.depth));
    figures
}

/// An arrow over the target's head, and a sliver of health over any other that is hurt.
fn mark(stage: &mut Stage, (x, y): (i32, i32), enemy: u8, scene: &Scene, theme: &Theme) {
    let body = scene.shown.combatant(Who::Enemy(enemy));
    if !body.vitals.is_standing() || scene.settled.outcome().is_some() {
        return;
    }
    if scene.target == Some(enemy) {
        let size = (stage.canvas.height() / 12).clamp(2, 4);
        let top = (y - size - 1).max(0);
        for (row, reach) in (top..).zip((0..size).rev()) {
            (-reach - 1..=reach).for_each(|by| stage.canvas.blend(x + by, row, MARKER, 1.0));
        }
    } else if body.vitals.health < body.full.health {
        let share = f64::from(body.vitals.health) / f64::from(body.full.health);
        for step in 0..SLIVER {
            let is_lit = f64::from(step) < share * f64::from(SLIVER);
            let colour = if is_lit { theme.health(share) } else { BLACK };
            stage.canvas.blend(x - SLIVER / 2 + step, (y - 2).max(0), colour, 1.0);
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
    let (edge, half) = (stage.canvas.width() + 8, sprites::WEAPON as i32 / 2);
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
        let weapon = sprites::held_weapon(scene, catcher, &view.cx.catalogue);
        let weapon = sprites::turned(&weapon, (progress * 8.0) as usize);
        let half = half * i32::from(paint.scale);
        let (x, y) = (between(from_x, to_x) - half, between(from_y, to_y) - rise - half);
        stage.canvas.sprite(&weapon, x, y, paint);
    }
}
