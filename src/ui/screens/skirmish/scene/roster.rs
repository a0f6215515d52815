//! The enemies under the stage: a card each where there is room, and otherwise a row.

use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::entry::EnemyEntry;
use super::layout::NARROW;
use super::{Scene, sprites};
use crate::narrate::skirmish as words;
use crate::ui::View;
use crate::ui::view::Extent;

/// The name of a click on an enemy, whose number comes with it.
pub const ENEMY: &str = "enemy";
/// The digits pick the first enemies, standing or not, so that each keeps its meaning.
pub const DIGITS: u8 = 9;
const CARD_WIDTH: u16 = 38;
const CARD_HEIGHT: u16 = 4;

/// How many enemies an area can list, in short rows.
pub fn capacity(area: Rect) -> usize {
    columns(area) * usize::from(area.height)
}

/// The rows that a card for each enemy takes at that width, with gaps between them.
pub fn rows_of_cards(width: u16, enemies: u8) -> u16 {
    (short_rows(width, enemies) * (CARD_HEIGHT + 1)).max(3 * CARD_HEIGHT)
}

/// The fewest rows that list that many at that width.
pub fn short_rows(width: u16, enemies: u8) -> u16 {
    u16::from(enemies).div_ceil(columns(Rect { width, ..Rect::ZERO }) as u16)
}

fn columns(area: Rect) -> usize {
    usize::from((area.width + 1) / (CARD_WIDTH + 1)).max(1)
}

/// Every enemy. The fallen stay, so that the others keep their places.
pub fn draw_all(view: &mut View, area: Rect, scene: &Scene, has_digits: bool) {
    let entries = entries(view, scene, scene.placed.iter().copied(), has_digits);
    let cards = columns(area) * usize::from(area.height / CARD_HEIGHT);
    if area.height >= 3 * CARD_HEIGHT && cards >= entries.len() {
        draw_cards(view, area, &entries);
    } else if area.width >= NARROW && entries.len() < area.height.into() {
        draw_table(view, area, &entries);
    } else {
        draw_short_rows(view, area, &entries);
    }
}

/// Under a battlefield: the target, and then as many as fit, the most dangerous first.
pub fn draw_foremost(view: &mut View, area: Rect, scene: &Scene, has_digits: bool) {
    let others =
        scene.outlook.by_danger.iter().copied().filter(|&enemy| Some(enemy) != scene.target);
    let foremost = scene.target.into_iter().chain(others);
    match columns(area) * usize::from(area.height / CARD_HEIGHT) {
        cards @ 4.. => {
            draw_cards(view, area, &entries(view, scene, foremost.take(cards), has_digits))
        }
        _ => {
            let entries = entries(view, scene, foremost.take(capacity(area)), has_digits);
            draw_short_rows(view, area, &entries);
        }
    }
}

fn entries<'a>(
    view: &View,
    scene: &'a Scene,
    enemies: impl Iterator<Item = u8>,
    has_digits: bool,
) -> Vec<EnemyEntry<'a>> {
    let (threats, theme) = (scene.outlook.threats(), view.theme);
    let entry = |number| {
        let digit = (has_digits && number < DIGITS).then_some(number + 1);
        EnemyEntry { scene, number, digit, is_threat: threats.contains(&number), theme }
    };
    enemies.map(entry).collect()
}

/// Roles and traits bring signs after a name, and a second figure to what a blow deals.
fn room_for_traits(scene: &Scene) -> u16 {
    if scene.fight.rules().has_traits() { 2 } else { 0 }
}

fn draw_table(view: &mut View, area: Rect, entries: &[EnemyEntry]) {
    let Some(digits) = entries.iter().map(EnemyEntry::digits).max() else { return };
    let [top, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let figure = digits as u16;
    let more = room_for_traits(entries[0].scene);
    let layout = Layout::horizontal([
        Length(15 + more),
        Min(figure + 4),
        Length(figure + 2 + (area.width / 14).saturating_sub(figure - 3).max(2)),
        Length(figure + 7),
        Length(figure.max(4) + 2 * more),
        Length(figure.max(4)),
        Length((area.width / 6).saturating_sub(4 * (figure - 3) + 2 * more)),
    ]);
    let columns: [Rect; 7] = layout.spacing(1).areas(top);
    let standing = format!("  {} standing", entries[0].scene.shown.living().len());
    let news = if columns[6].width > 10 { " last round" } else { " last" };
    let deal = format!("{:>1$}", "deal", columns[4].width.into());
    let shield = if entries[0].scene.fight.rules().enemy_shield.high() > 0 { "shield" } else { "" };
    let headings = [&standing, "health", shield, "weapon", &deal, "take", news];
    for (column, heading) in columns.into_iter().zip(headings) {
        view.line(column, heading.fg(view.theme.dim));
    }

    for (row, entry) in body.rows().zip(entries) {
        entry.lay_ground(view, row, Style::new());
        let gauge = |at: usize| entry.gauge(columns[at].width, digits, false);
        let [deal, take] = entry.exchange().map(|figure| Line::from(figure).right_aligned());
        let cells = [entry.title(), entry.health(gauge(1)), entry.shield(gauge(2)), entry.weapon()];
        let news = [" ".into()].into_iter().chain(entry.news()).collect();
        for (column, cell) in columns.into_iter().zip(cells.into_iter().chain([deal, take, news])) {
            view.line(Rect { y: row.y, ..column }, cell);
        }
    }
}

/// Such as `Orc 3  ▆▆▆·· 212+40 take 28`, in as few columns as hold them.
fn draw_short_rows(view: &mut View, area: Rect, entries: &[EnemyEntry]) {
    let Some(digits) = entries.iter().map(EnemyEntry::digits).max() else { return };
    let figure = digits as u16;
    for (row, entry) in places(view, area, entries.len(), 1, 1).into_iter().zip(entries) {
        entry.lay_ground(view, row, Style::new());
        // Very long figures leave no room for the shield's.
        let shield = if figure <= 4 { figure + 1 } else { 0 };
        let columns = [
            Length(15 + room_for_traits(entry.scene)),
            Fill(1),
            Length(shield),
            Length(figure + 6),
        ];
        let [title, health, shield, cost] = Layout::horizontal(columns).areas(row);
        view.line(title, entry.title());
        view.line(health, entry.health(entry.gauge(health.width, digits, false)));
        view.line(shield, entry.shield_figure());
        view.line(cost, entry.cost().right_aligned());
    }
}

fn draw_cards(view: &mut View, area: Rect, entries: &[EnemyEntry]) {
    let spaced = columns(area) * usize::from((area.height + 1) / (CARD_HEIGHT + 1));
    let pitch = CARD_HEIGHT + u16::from(spaced >= entries.len());
    for (place, entry) in
        places(view, area, entries.len(), CARD_HEIGHT, pitch).into_iter().zip(entries)
    {
        draw_card(view, place, entry);
    }
}

/// Places of that `height` and `pitch`, which run down each column.
fn places(view: &mut View, area: Rect, count: usize, height: u16, pitch: u16) -> Vec<Rect> {
    let most_rows = usize::from((area.height + pitch - height) / pitch);
    let columns = count.div_ceil(most_rows.max(1)).clamp(1, columns(area));
    let rows = count.div_ceil(columns).min(most_rows);
    view.regions.set_extent(ENEMY, Extent { rows: count, shown: rows });
    let columns = Layout::horizontal(vec![Fill(1); columns]).spacing(1).split(area);
    let down = |column: Rect| {
        (0..rows as u16).map(move |row| Rect { y: column.y + row * pitch, height, ..column })
    };
    columns.iter().copied().flat_map(down).collect()
}

fn draw_card(view: &mut View, area: Rect, entry: &EnemyEntry) {
    let theme = view.theme;
    entry.lay_ground(view, area, Style::new().bg(theme.panel));
    let weapon = sprites::held_weapon(entry.scene, entry.who(), &view.cx.catalogue);
    let faded = sprites::tinted(&weapon, theme.panel, if entry.stands() { 0.0 } else { 0.75 });
    let rest = sprites::draw_icon(view, area, &faded);
    let inside = Rect { width: rest.width - 1, ..rest };
    let gauge = |width| entry.gauge(width, entry.digits(), true);
    let (health, shield) = (entry.health(gauge(rest.width - 1)), entry.shield(gauge(rest.width)));
    view.lines(rest, [entry.title(), health, shield, entry.weapon()]);
    view.line(inside, entry.news().right_aligned());
    if let Some(forecast) = entry.forecast() {
        let words = match forecast.answer {
            Some(_) => words::exchange(forecast).fg(theme.dim),
            None if forecast.unprovoked > 0 => {
                format!("KO, take {}", forecast.unprovoked).fg(theme.good)
            }
            None => "knockout".fg(theme.good).bold(),
        };
        let taken = entry.weapon().width() as u16 + 1;
        let width = inside.width.saturating_sub(taken);
        let last = Rect { x: inside.x + taken, y: inside.bottom() - 1, width, height: 1 };
        view.line(last, Line::from(words).right_aligned());
    }
}
