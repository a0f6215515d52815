//! The hero's bars and inventory, above the stage.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::bars::{Gauge, digits};
use super::layout::NARROW;
use super::{Scene, sprites};
use crate::battle::skirmish::{HeldWeapon, Who};
use crate::model::{Side, Switch, Weapon};
use crate::narrate::skirmish::taken;
use crate::ui::widgets::{Bar, first_shown};
use crate::ui::{Theme, View, text};

/// The rows that it takes without pictures of the weapons, and with them.
pub const SHORT: u16 = 2;
pub const TALL: u16 = 4;
const NEWS_WIDTH: u16 = 13;

pub fn draw(view: &mut View, area: Rect, scene: &Scene) {
    let name = text::truncate(&scene.name(Who::Hero), 16);
    let name = name.fg(view.theme.side(Side::First)).bold();
    let news = scene.hero.news.line(view.theme);
    if area.height >= TALL {
        let [left, right] = Layout::horizontal([Fill(1), Fill(2)]).spacing(3).areas(area);
        let [_, first, health, shield] = Layout::vertical([Length(1); 4]).areas(left);
        view.line(first, name);
        view.line(first, news.right_aligned());
        draw_bars(view, health, Rect { width: shield.width + 1, ..shield }, scene);
        draw_inventory(view, right, scene, 20);
    } else if area.width < NARROW {
        let [first, second] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let [health, shield] = Layout::horizontal([Fill(3), Fill(2)]).spacing(1).areas(first);
        draw_bars(view, health, shield, scene);
        draw_inventory(view, second, scene, 18);
    } else {
        let [first, second] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let columns = [Length(name.width() as u16), Fill(3), Fill(2), Length(NEWS_WIDTH)];
        let [label, health, shield, last] = Layout::horizontal(columns).spacing(2).areas(first);
        view.line(label, name);
        view.line(last, news);
        draw_bars(view, health, shield, scene);
        draw_inventory(view, second, scene, 19);
    }
}

fn draw_bars(view: &mut View, health: Rect, shield: Rect, scene: &Scene) {
    let (theme, body) = (view.theme, scene.shown.combatant(Who::Hero));
    let forecast = scene.target().filter(|_| !scene.is_playing()).and_then(|at| scene.forecast(at));
    let coming = body.vitals.wound(forecast.map_or(0, taken));
    let digits = digits(body.full.health.max(body.full.shield));
    let gauge = |area: Rect| {
        let shows_full = usize::from(area.width) >= 2 * digits + 12;
        Gauge { width: area.width.saturating_sub(3), digits, shows_full, theme }
    };
    let labelled = |label: &'static str, bar: Line<'static>| -> Line {
        [label.fg(theme.dim)].into_iter().chain(bar).collect()
    };
    view.line(health, labelled("HP ", scene.hero.health(body, coming, gauge(health))));
    if body.full.shield > 0 {
        view.line(shield, labelled("SH ", scene.hero.shield(body, coming, gauge(shield))));
    }
}

/// As many weapons as fit in slots of at least `narrowest` cells, the one in hand among them.
fn draw_inventory(view: &mut View, area: Rect, scene: &Scene, narrowest: u16) {
    let inventory = &scene.shown.inventory()[..scene.fight.rules().weapons_in_play()];
    let held = usize::from(scene.shown.held());
    if area.height < TALL && scene.fight.rules().inventory.iter().any(|it| it.special.is_some()) {
        return view.line(area, rotation(scene, view.theme));
    }
    let shown = usize::from(area.width / narrowest).clamp(1, inventory.len());
    let first = first_shown(held, shown, inventory.len());
    let width = (area.width / shown as u16).min(32);
    for (slot, place) in (0..).zip(first..first + shown) {
        let slot = Rect { x: area.x + slot * width, width: width.saturating_sub(1), ..area };
        let ground = if place == held { view.theme.selected() } else { Style::new() };
        view.fill(slot, ground);
        draw_weapon(view, slot, scene, inventory[place], place == held);
    }
}

/// The weapons with their traits, in the order in which they will strike.
fn rotation(scene: &Scene, theme: &Theme) -> Line<'static> {
    let weapons = scene.fight.rules().inventory.iter().zip(scene.shown.inventory());
    let coming =
        weapons.cycle().skip(scene.shown.held().into()).take(scene.fight.rules().weapons_in_play());
    let told = coming.enumerate().flat_map(|(turn, (weapon, held_weapon))| {
        let (mark, ink, ground) = match turn {
            0 => ("▶ ", theme.accent, theme.selected()),
            _ => ("› ", theme.dim, Style::new()),
        };
        let special = weapon.special.as_ref().map(|it| format!("{} ", it.name)).unwrap_or_default();
        let damage = format!("{} ", held_weapon.damage()).bold();
        [format!("{mark}{} ", weapon.name).fg(ink), damage, special.fg(theme.key)]
            .map(|it| it.patch_style(ground))
    });
    told.collect()
}

fn draw_weapon(view: &mut View, slot: Rect, scene: &Scene, held_weapon: HeldWeapon, is_held: bool) {
    let theme = view.theme;
    let Weapon { name, special, .. } =
        &scene.fight.rules().inventory[usize::from(held_weapon.origin())];
    let (mark, ink) = if is_held { ("▶ ", theme.accent) } else { ("  ", theme.dim) };
    let worn = scene.hero.news.worn.filter(|&(origin, _)| origin == held_weapon.origin());
    let lost = worn.map_or(0, |(_, lost)| lost);
    let edge =
        Bar::new(held_weapon.damage() + lost, held_weapon.new_damage(), ink).shade(lost, theme.bad);
    let wears = scene.fight.rules().is_in_play(Switch::Wear);
    let edge = |width| if wears { edge.low_spans(width, theme) } else { Vec::new() };
    let damage = format!("{:>1$}", held_weapon.damage(), digits(held_weapon.new_damage())).bold();
    let loss = if lost > 0 { format!(" -{lost}") } else { String::new() };

    if slot.height >= TALL {
        let picture = sprites::weapon(name, held_weapon, &view.cx.catalogue);
        let rest = sprites::draw_icon(view, slot, &picture);
        let special = special.as_ref().map_or("", |it| &it.name).fg(theme.key);
        let title = Line::from(format!("{}{name}", mark.trim()).fg(ink));
        view.lines(
            rest,
            [
                title,
                special.into(),
                damage + loss.fg(theme.bad),
                edge(rest.width.saturating_sub(1)).into(),
            ],
        );
    } else {
        let name = text::truncate(name, usize::from(slot.width).saturating_sub(damage.width() + 8));
        let mut line = Line::from(vec![format!("{mark}{name} ").fg(ink), damage, " ".into()]);
        let room = slot.width.saturating_sub(line.width() as u16);
        let loss_width = if room >= 9 { 4 } else { 1 };
        line.extend(edge(room.saturating_sub(loss_width)));
        line.extend((loss.len() <= loss_width.into()).then(|| loss.fg(theme.bad)));
        view.line(slot, line);
    }
}
