//! The enemies under the stage: a card each where there is room, and otherwise a row.

use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::entry::EnemyEntry;
use super::{Scene, sprites};
use crate::narrate::skirmish as words;
use crate::ui::view::Extent;
use crate::ui::widgets::{first_shown, scrollbar};
use crate::ui::{Context, View};

/// The name of a click on an enemy, whose number comes with it.
pub const ENEMY: &str = "enemy";
const DIGITS: usize = 9;
const CARD_WIDTH: u16 = 38;
const CARD_HEIGHT: u16 = 4;
/// A list that must scroll is one of cards only if it shows this many.
const FEWEST_CARDS: usize = 12;

/// A short list keeps the fallen, so that its rows stay in place. A long one needs the room.
fn listed(scene: &Scene) -> Vec<u8> {
    match scene.settled.enemies() {
        count if usize::from(count) <= DIGITS || scene.settled.living().is_empty() => {
            (0..count).collect()
        }
        _ => scene.settled.living().to_vec(),
    }
}

fn place_of_target(scene: &Scene, list: &[u8]) -> usize {
    list.partition_point(|&number| Some(number) < scene.target).min(list.len().saturating_sub(1))
}

/// The enemies that the digits pick: the first nine, standing or not, so that each keeps its meaning.
pub fn with_digits(scene: &Scene) -> Vec<u8> {
    (0..scene.settled.enemies()).take(DIGITS).collect()
}

/// The enemy some columns from the target. How tall a column is, only the last frame knows.
pub fn beside_target(scene: &Scene, columns: isize, cx: &Context) -> Option<u8> {
    let (list, rows) = (listed(scene), cx.regions.extent(ENEMY).shown.max(1));
    let place = place_of_target(scene, &list).saturating_add_signed(columns * rows as isize);
    list.get(place).or(list.last()).copied()
}

pub fn draw(view: &mut View, area: Rect, scene: &Scene, has_digits: bool) {
    let list = listed(scene);
    let keyed = if has_digits { with_digits(scene) } else { Vec::new() };
    let entry = |&number: &u8| {
        let digit = keyed.iter().position(|&own| own == number).map(|index| index + 1);
        EnemyEntry { scene, number, digit, theme: view.theme }
    };
    let entries: Vec<_> = list.iter().map(entry).collect();
    let target = place_of_target(scene, &list);
    let cards = usize::from((area.width + 1) / (CARD_WIDTH + 1) * (area.height / CARD_HEIGHT));
    if area.height >= 3 * CARD_HEIGHT && cards >= FEWEST_CARDS.min(scene.shown.enemies().into()) {
        draw_cards(view, area, &entries, target);
    } else {
        draw_table(view, area, &entries, target);
    }
}

fn draw_table(view: &mut View, area: Rect, entries: &[EnemyEntry], target: usize) {
    let Some(digits) = entries.iter().map(EnemyEntry::digits).max() else { return };
    let [top, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let (figure, shown) = (digits as u16, usize::from(body.height));
    let margin = if entries.len() > shown { 2 } else { 0 };
    let narrow = |row: Rect| Rect { width: row.width - margin, ..row };
    let layout = Layout::horizontal([
        Length(15),
        Min(figure + 4),
        Length(figure + 2 + (area.width / 14).saturating_sub(figure - 3).max(2)),
        Length(figure + 7),
        Length(figure.max(4)),
        Length(figure.max(4)),
        Length((area.width / 6).saturating_sub(4 * (figure - 3))),
    ]);
    let columns: [Rect; 7] = layout.spacing(1).areas(narrow(top));
    let standing = format!("  {} standing", entries[0].scene.shown.living().len());
    let news = if columns[6].width > 10 { " last round" } else { " last" };
    let headings = [&standing, "health", "shield", "weapon", "deal", "take", news];
    for (column, heading) in columns.into_iter().zip(headings) {
        view.line(column, heading.fg(view.theme.dim));
    }

    let first = first_shown(target, shown, entries.len());
    for (row, entry) in narrow(body).rows().zip(&entries[first..]) {
        entry.lay_ground(view, row, Style::new());
        let gauge = |at: usize| entry.gauge(columns[at].width, digits, false);
        let [deal, take] = entry.exchange().map(|figure| Line::from(figure).right_aligned());
        let cells = [entry.title(), entry.health(gauge(1)), entry.shield(gauge(2)), entry.weapon()];
        let news = [" ".into()].into_iter().chain(entry.news()).collect();
        for (column, cell) in columns.into_iter().zip(cells.into_iter().chain([deal, take, news])) {
            view.line(Rect { y: row.y, ..column }, cell);
        }
    }
    scrollbar(view, body, first, entries.len());
}

/// Cards run down each column, and the columns scroll sideways.
fn draw_cards(view: &mut View, area: Rect, entries: &[EnemyEntry], target: usize) {
    let most_columns = usize::from((area.width + 1) / (CARD_WIDTH + 1));
    let spaced_rows = usize::from((area.height + 1) / (CARD_HEIGHT + 1));
    let everyone = entries.first().map_or(1, |entry| entry.scene.shown.enemies().into());
    let (rows, pitch) = match spaced_rows * most_columns >= FEWEST_CARDS.min(everyone) {
        true => (spaced_rows, CARD_HEIGHT + 1),
        false => (usize::from(area.height / CARD_HEIGHT), CARD_HEIGHT),
    };
    let columns = everyone.div_ceil(rows).min(most_columns);
    let first = first_shown(target / rows, columns, entries.len().div_ceil(rows));
    let places = Layout::horizontal(vec![Fill(1); columns]).spacing(1).split(area);
    for (column, entries) in places.iter().zip(entries.chunks(rows).skip(first)) {
        for (row, entry) in (0..).zip(entries) {
            draw_card(
                view,
                Rect { y: column.y + row * pitch, height: CARD_HEIGHT, ..*column },
                entry,
            );
        }
    }
    if entries.len() > rows * columns {
        let last = entries.len().min((first + columns) * rows);
        let part = format!("{}–{last} of {}", first * rows + 1, entries.len());
        let above = Rect { y: area.y - 1, ..area };
        view.line(above, Line::from(part.fg(view.theme.dim)).right_aligned());
    }
    view.regions.set_extent(ENEMY, Extent { rows: entries.len(), shown: rows });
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
            Some(_) => words::forecast(forecast).fg(theme.dim),
            None => "knockout".fg(theme.good).bold(),
        };
        let taken = entry.weapon().width() as u16 + 1;
        let width = inside.width.saturating_sub(taken);
        let last = Rect { x: inside.x + taken, y: inside.bottom() - 1, width, height: 1 };
        view.line(last, Line::from(words).right_aligned());
    }
}
