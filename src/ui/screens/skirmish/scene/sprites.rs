//! The pictures of fighters with their weapons in hand.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Color;

use super::Scene;
use crate::battle::skirmish::{HeldWeapon, Who};
use crate::content::Catalogue;
use crate::model::Sprite;
use crate::narrate::skirmish::{enemy_kind, weapon_name};
use crate::ui::art::{Canvas, Paint, creature_sprite};
use crate::ui::stage::Effect;
use crate::ui::theme::{WHITE, mix, rgb};
use crate::ui::{Context, View};

const RUST: Color = Color::from_u32(0x7a4228);
/// The side of a weapon's picture. Its hilt is at the bottom left.
pub const WEAPON: usize = 8;
/// How many columns of a weapon lie over its bearer's hand.
const GRIP: usize = 2;
/// How much wider a weapon makes its bearer.
pub const REACH: usize = WEAPON - GRIP;

/// A fighter with its weapon, as the timeline has them now.
pub fn armed(scene: &Scene, who: Who, cx: &Context) -> Sprite {
    let catalogue = &cx.catalogue;
    let body = body(scene, who, catalogue);
    let (mut weapon, mut lowered) = (held_weapon(scene, who, catalogue), 0);
    let playing = scene.timeline.playing().filter(|_| !cx.settings.reduced_motion);
    for (_, effect, progress) in playing.filter(|&(on, ..)| on == who) {
        if matches!(effect, Effect::Attack { .. }) && (0.44..0.66).contains(&progress) {
            (weapon, lowered) = (turned(&weapon, 1), WEAPON - 2);
        } else if matches!(effect, Effect::Rearm) && lowered == 0 {
            let spun = turned(&weapon, (progress * 6.0).min(4.0) as usize);
            weapon = tinted(&spun, WHITE, 0.8 - progress);
        } else if matches!(effect, Effect::Catch { .. }) {
            weapon = blank();
        }
    }
    let hand = if who == Who::Hero { 16 } else { 14 };
    let left = body.width().saturating_sub(GRIP);
    let top = body.height().saturating_sub(hand) + lowered;
    Sprite::from_fn(left + WEAPON, body.height(), |x, y| {
        let blade = x.checked_sub(left).zip(y.checked_sub(top));
        blade.and_then(|(x, y)| weapon.pixel(x, y)).or(body.pixel(x, y))
    })
}

pub fn body(scene: &Scene, who: Who, catalogue: &Catalogue) -> Sprite {
    let named = |name: &str| catalogue.sprite(name).cloned().unwrap_or_else(blank);
    match (who, &scene.fight.hero) {
        (Who::Hero, Some(creature)) => creature_sprite(catalogue, creature).into_owned(),
        (Who::Hero, None) => named("hero"),
        (Who::Enemy(number), _) => named(&format!("enemy/{}", enemy_kind(&scene.fight, number))),
    }
}

pub fn held_weapon(scene: &Scene, who: Who, catalogue: &Catalogue) -> Sprite {
    weapon(weapon_name(&scene.fight, &scene.shown, who), scene.shown.held_weapon(who), catalogue)
}

/// A weapon's picture, which rusts as it wears. One without a picture looks like a sword.
pub fn weapon(name: &str, held_weapon: HeldWeapon, catalogue: &Catalogue) -> Sprite {
    let art = catalogue.sprite(&format!("weapon/{name}")).or(catalogue.sprite("weapon/sword"));
    let Some(art) = art else { return blank() };
    let side = art.width().max(art.height());
    let fitted =
        Sprite::from_fn(WEAPON, WEAPON, |x, y| art.pixel(x * side / WEAPON, y * side / WEAPON));
    tinted(
        &fitted,
        RUST,
        0.8 * (1.0 - held_weapon.damage() as f32 / held_weapon.new_damage().max(1) as f32),
    )
}

/// A weapon after some quarter turns clockwise.
pub fn turned(weapon: &Sprite, quarters: usize) -> Sprite {
    Sprite::from_fn(WEAPON, WEAPON, |x, y| {
        let (x, y) = (0..quarters % 4).fold((x, y), |(x, y), _| (y, WEAPON - 1 - x));
        weapon.pixel(x, y)
    })
}

pub fn tinted(sprite: &Sprite, tint: Color, amount: f32) -> Sprite {
    Sprite::from_fn(sprite.width(), sprite.height(), |x, y| {
        sprite.pixel(x, y).map(|own| rgb(mix(own.into(), tint, amount)))
    })
}

fn blank() -> Sprite {
    Sprite::from_fn(WEAPON, WEAPON, |_, _| None)
}

/// Draws a weapon at the left of an area, and returns the rest of the area.
pub fn draw_icon(view: &mut View, area: Rect, weapon: &Sprite) -> Rect {
    let [icon, rest] = Layout::horizontal([Length(WEAPON as u16 + 2), Fill(1)]).areas(area);
    let mut canvas = Canvas::new(icon, view.theme.panel);
    canvas.sprite(weapon, 1, 0, Paint::default());
    canvas.draw(view);
    rest
}
