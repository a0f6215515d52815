//! The pictures of fighters with their weapons in hand.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Color;

use super::Scene;
use crate::battle::skirmish::{HeldWeapon, Who};
use crate::content::Catalogue;
use crate::game::SkirmishFight;
use crate::model::Sprite;
use crate::narrate::skirmish::{enemy_kind, plain_kind, weapon_name};
use crate::ui::art::{Canvas, Paint, creature_sprite};
use crate::ui::stage::Effect;
use crate::ui::theme::{WHITE, luma, mix, rgb};
use crate::ui::{Context, View};

const RUST: Color = Color::from_u32(0x7a4228);
/// No outline is brighter than this.
const OUTLINE_LUMA: u8 = 55;
/// A head, arms and two legs.
const PAWN: [[bool; 3]; 3] = [[false, true, false], [true, true, true], [true, false, true]];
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
    let Who::Enemy(number) = who else { return hero(&scene.fight, catalogue) };
    // A pack's role may come without a picture.
    let kinds = [&enemy_kind(&scene.fight, number), plain_kind(&scene.fight, number)];
    let sprite = kinds.into_iter().find_map(|kind| catalogue.sprite(&format!("enemy/{kind}")));
    sprite.cloned().unwrap_or_else(blank)
}

pub fn hero(fight: &SkirmishFight, catalogue: &Catalogue) -> Sprite {
    match &fight.hero {
        Some(creature) => creature_sprite(catalogue, creature).into_owned(),
        None => catalogue.sprite("hero").cloned().unwrap_or_else(blank),
    }
}

/// A figure at a smaller size. Each pixel takes the commonest colour of those that it covers,
/// leaving out the outline, which would be all that is left.
pub fn shrunk(sprite: &Sprite, width: i32, height: i32) -> Sprite {
    let (width, height) = (width as usize, height as usize);
    if width + 2 >= sprite.width() && height + 2 >= sprite.height() {
        return sprite.clone();
    }
    // The part of a side, within the outline, that one of `parts` covers.
    let part = |at: usize, parts: usize, side: usize| {
        let inner = side.saturating_sub(2);
        let start = at * inner / parts;
        1 + start..1 + ((at + 1) * inner / parts).max(start + 1)
    };
    let commonest = |columns: Range<usize>, y| {
        let rows = part(y, height, sprite.height());
        let covered = rows.len() * columns.len();
        let pixels = rows.flat_map(|y| columns.clone().filter_map(move |x| sprite.pixel(x, y)));
        let mut lit: Vec<_> = pixels.filter(|&colour| luma(colour) > OUTLINE_LUMA).collect();
        lit.sort_unstable();
        let colour = lit.chunk_by(PartialEq::eq).max_by_key(|run| run.len())?[0];
        Some((colour, lit.len() * 2 >= covered))
    };
    Sprite::from_fn(width, height, |x, y| match width {
        // So few pixels show no shape of their own.
        ..3 => Some(commonest(0..sprite.width(), y)?.0),
        3 => commonest(0..sprite.width(), y).filter(|_| PAWN[y][x]).map(|(colour, _)| colour),
        _ => commonest(part(x, width, sprite.width()), y).filter(|it| it.1).map(|it| it.0),
    })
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
