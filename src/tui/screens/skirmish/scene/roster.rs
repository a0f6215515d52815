//! The enemies under the stage: a card each where there is room, and otherwise a row.

use arena::battle::Wound;
use arena::battle::skirmish::{Forecast, Who};
use arena::model::Side;
use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::standing::{Gauge, digits};
use super::{Scene, wardrobe};
use crate::narrate::skirmish as words;
use crate::tui::view::Extent;
use crate::tui::widgets::scrollbar;
use crate::tui::{Context, Input, Theme, View};

/// The name of a click on an enemy, whose number comes with it.
pub const ENEMY: &str = "enemy";
const DIGITS: usize = 9;
const CARD_WIDTH: u16 = 39;
const CARD_HEIGHT: u16 = 4;
/// A list that must scroll is one of cards only if it shows this many.
const FEWEST_CARDS: usize = 12;

/// In a short list the fallen stay, so that an enemy's digit is its number.
fn listed(scene: &Scene) -> Vec<u8> {
    match scene.settled.enemies() {
        count if usize::from(count) <= DIGITS => (0..count).collect(),
        _ => scene.settled.living().to_vec(),
    }
}

fn place_of_target(scene: &Scene, list: &[u8]) -> usize {
    list.partition_point(|&number| number < scene.last_target).min(list.len().saturating_sub(1))
}

/// The enemies that the digits pick: the nine around the target.
pub fn with_digits(scene: &Scene) -> Vec<u8> {
    let list = listed(scene);
    let first = first_shown(place_of_target(scene, &list), DIGITS, list.len());
    list.into_iter().skip(first).take(DIGITS).collect()
}

fn first_shown(target: usize, shown: usize, len: usize) -> usize {
    target.saturating_sub(shown / 2).min(len.saturating_sub(shown))
}

/// How many places of the list lie between a card and the one beside it, in the last frame.
pub fn column_length(cx: &Context) -> usize {
    cx.regions.extent(ENEMY).shown.max(1)
}

pub fn draw(view: &mut View, area: Rect, scene: &Scene, has_digits: bool) {
    let list = listed(scene);
    let keyed = if has_digits { with_digits(scene) } else { Vec::new() };
    let entry = |&number: &u8| {
        let digit = keyed.iter().position(|&own| own == number).map(|index| index + 1);
        Entry { scene, number, digit, theme: view.theme }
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

fn draw_table(view: &mut View, area: Rect, entries: &[Entry], target: usize) {
    let Some(digits) = entries.iter().map(Entry::digits).max() else { return };
    let [top, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let (figure, shown) = (digits as u16, usize::from(body.height));
    let margin = if entries.len() > shown { 2 } else { 0 };
    let narrow = |row: Rect| Rect { width: row.width - margin, ..row };
    let layout = Layout::horizontal([
        Length(15),
        Min(figure + 6),
        Length(figure + 2 + area.width / 14),
        Length(figure + 7),
        Length(figure.max(4)),
        Length(figure.max(4)),
        Length(area.width / 6),
    ]);
    let columns: [Rect; 7] = layout.spacing(1).areas(narrow(top));
    let standing = format!("  {} standing", entries[0].scene.shown.living().len());
    let headings = [&standing, "health", "shield", "weapon", "deal", "take", " last round"];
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
fn draw_cards(view: &mut View, area: Rect, entries: &[Entry], target: usize) {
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
    view.regions.set_extent(ENEMY, Extent { rows: entries.len(), shown: rows });
}

fn draw_card(view: &mut View, area: Rect, entry: &Entry) {
    let theme = view.theme;
    entry.lay_ground(view, area, Style::new().bg(theme.panel));
    let weapon = wardrobe::held_weapon(entry.scene, entry.who(), &view.cx.catalogue);
    let faded = wardrobe::tinted(&weapon, theme.panel, if entry.stands() { 0.0 } else { 0.75 });
    let rest = wardrobe::draw_icon(view, area, &faded);
    let inside = Rect { width: rest.width - 1, ..rest };
    let gauge = |width| entry.gauge(width, entry.digits(), true);
    let (health, shield) = (entry.health(gauge(rest.width - 1)), entry.shield(gauge(rest.width)));
    view.lines(rest, [entry.title(), health, shield, entry.weapon()]);
    view.line(inside, entry.news().right_aligned());
    if let Some(forecast) = entry.forecast() {
        let ink = if forecast.answer.is_none() { theme.good } else { theme.dim };
        let taken = entry.weapon().width() as u16 + 1;
        let width = inside.width.saturating_sub(taken);
        let last = Rect { x: inside.x + taken, y: inside.bottom() - 1, width, height: 1 };
        view.line(last, Line::from(words::forecast(forecast).fg(ink)).right_aligned());
    }
}

/// One enemy's part of the list.
struct Entry<'a> {
    scene: &'a Scene,
    number: u8,
    digit: Option<usize>,
    theme: &'static Theme,
}

impl Entry<'_> {
    fn who(&self) -> Who {
        Who::Enemy(self.number)
    }

    fn stands(&self) -> bool {
        self.scene.shown.combatant(self.who()).vitals.is_standing()
    }

    fn is_target(&self) -> bool {
        self.scene.target() == Some(self.number)
    }

    fn forecast(&self) -> Option<Forecast> {
        self.scene.forecast(self.number)
    }

    /// The loss to shade on the bars, which are left to their trails while a round plays.
    fn coming(&self) -> Wound {
        self.forecast().filter(|_| !self.scene.is_playing()).map(|it| it.blow).unwrap_or_default()
    }

    fn digits(&self) -> usize {
        let (shown, who) = (&self.scene.shown, self.who());
        let full = shown.combatant(who).full;
        digits(full.health.max(full.shield).max(shown.arm(who).new_damage())).max(3)
    }

    fn gauge(&self, width: u16, digits: usize, shows_full: bool) -> Gauge<'static> {
        Gauge { width, digits, shows_full, theme: self.theme }
    }

    fn lay_ground(&self, view: &mut View, area: Rect, usual: Style) {
        view.fill(area, if self.is_target() { self.theme.selected() } else { usual });
        view.clickable(area, Input::Click(ENEMY, self.number.into()));
    }

    fn title(&self) -> Line<'static> {
        let theme = self.theme;
        let (mark, ink) = match self.stands() {
            false => ("†", theme.dim),
            true if self.is_target() => ("▶", theme.accent),
            true => (" ", theme.side(Side::Second)),
        };
        let digit = self.digit.filter(|_| self.stands()).map(|digit| digit.to_string());
        let digit = format!("{:1} ", digit.unwrap_or_default()).fg(theme.key);
        mark.fg(ink) + digit + self.scene.name(self.who()).fg(ink).bold()
    }

    fn health(&self, gauge: Gauge) -> Line<'static> {
        let body = self.scene.shown.combatant(self.who());
        self.faded(self.scene.standing(self.who()).health(body, self.coming(), gauge))
    }

    fn shield(&self, gauge: Gauge) -> Line<'static> {
        let body = self.scene.shown.combatant(self.who());
        self.faded(self.scene.standing(self.who()).shield(body, self.coming(), gauge))
    }

    fn weapon(&self) -> Line<'static> {
        let Scene { game, shown, .. } = self.scene;
        let (who, theme) = (self.who(), self.theme);
        let ink = if self.scene.standing(who).news.swapped { theme.warning } else { theme.text };
        let name = words::weapon_name(game, shown, who);
        self.faded(format!("{name:6} {:>2}", shown.arm(who).damage()).fg(ink).into())
    }

    /// What the next blow would deal to it, and what the hero would take in return.
    fn exchange(&self) -> [Span<'static>; 2] {
        match self.forecast() {
            None => Default::default(),
            Some(Forecast { blow, answer: Some(answer), .. }) => {
                [blow.total().to_string().into(), answer.total().to_string().fg(self.theme.bad)]
            }
            Some(_) => ["KO".fg(self.theme.good).bold(), "–".fg(self.theme.good)],
        }
    }

    fn news(&self) -> Line<'static> {
        let fallen = (!self.stands()).then(|| "fallen".fg(self.theme.dim));
        self.scene.standing(self.who()).news.line(self.theme).into_iter().chain(fallen).collect()
    }

    fn faded(&self, line: Line<'static>) -> Line<'static> {
        if self.stands() {
            line
        } else {
            line.into_iter().map(|it| it.fg(self.theme.dim)).collect()
        }
    }
}
