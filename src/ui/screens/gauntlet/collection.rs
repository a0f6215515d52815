//! What has been met in the gauntlet, and what is left to find.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::content::Catalogue;
use crate::gauntlet::{BestRuns, Find, Shelf};
use crate::narrate::gauntlet::collection as words;
use crate::ui::art::{Canvas, Paint};
use crate::ui::widgets::{Menu, page, tabs, wrap_around};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View, text};

const TABS: &str = "shelves";
const UNKNOWN: &str = "???";
/// The rows of the picture for each step of its scale, and the columns.
const PICTURE: (u16, u16) = (10, 32);
/// What is kept free under the picture.
const TEXT_ROWS: u16 = 9;
/// Longer lines are hard to follow.
const WIDEST_ENTRY: u16 = 96;

pub struct CollectionScreen {
    best_runs: BestRuns,
    tab: usize,
    /// Whether the relics are listed by build, and not by rarity.
    is_by_build: bool,
    finds: Vec<Find>,
    menu: Menu,
}

impl CollectionScreen {
    pub fn new(best_runs: BestRuns) -> Self {
        let menu = Menu::new("finds", 0);
        let mut screen = Self { best_runs, tab: 0, is_by_build: false, finds: Vec::new(), menu };
        screen.open(0);
        screen
    }

    fn shelf(&self) -> Shelf {
        Shelf::ALL[self.tab]
    }

    fn has(&self, find: Find) -> bool {
        self.best_runs.collection.has(find)
    }

    /// What the list is grouped by.
    fn label_of(&self) -> fn(Find) -> String {
        if self.is_by_build && self.shelf() == Shelf::Relics { words::build } else { words::group }
    }

    /// Lists a shelf group by group, each with what has been met first.
    fn open(&mut self, tab: usize) {
        self.tab = tab;
        let (mut finds, label_of) = (self.shelf().finds(), self.label_of());
        let labels = Vec::from_iter(finds.iter().map(|&find| label_of(find)));
        finds.sort_by_cached_key(|&find| {
            let label = label_of(find);
            (label.is_empty(), labels.iter().position(|it| *it == label), !self.has(find))
        });
        self.menu.set_len(finds.len());
        self.menu.select(finds.iter().position(|&find| self.has(find)).unwrap_or(0));
        self.finds = finds;
    }

    /// A locked starter is named, as it is something to aim for.
    fn name(&self, find: Find) -> &'static str {
        if self.has(find) || self.shelf() == Shelf::Starters { find.name() } else { UNKNOWN }
    }

    fn tabs(&self, view: &mut View, row: Rect) {
        let theme = view.theme;
        let label = |(tab, shelf): (usize, Shelf)| {
            let (met, all) = (self.best_runs.collection.count(shelf), shelf.finds().len());
            let label = format!("{} {met}/{all}", words::title(shelf));
            let label = match tab == self.tab {
                true => label.fg(theme.accent).bold().reversed(),
                false => label.fg(theme.dim),
            };
            (tab, label.into())
        };
        tabs(view, row, TABS, 2, Shelf::ALL.into_iter().enumerate().map(label));
    }

    /// Draws the list at the left of `area`, and returns the rest.
    fn list(&self, view: &mut View, area: Rect) -> Rect {
        let theme = view.theme;
        let columns: [fn(Find) -> String; 3] =
            [|find| find.name().to_owned(), words::group, words::build];
        let widths = columns.map(|column| {
            let widest = self.finds.iter().map(|&find| text::width(&column(find))).max();
            widest.filter(|&cells| cells > 0).map_or(0, |cells| cells + 1)
        });
        let width = Constraint::Length(widths.iter().sum::<usize>() as u16 + 5);
        let [list, rest] = Layout::horizontal([width, Constraint::Fill(1)]).spacing(1).areas(area);
        self.menu.draw(view, list, |row| {
            let find = self.finds[row];
            let name = text::pad(self.name(find), widths[0] + 1);
            let labels = match self.shelf() == Shelf::Starters && !self.has(find) {
                true => "locked".to_owned(),
                false => text::pad(&words::group(find), widths[1]) + &words::build(find),
            };
            (if self.has(find) { name.bold() } else { name.fg(theme.dim) }) + labels.fg(theme.dim)
        });
        rest
    }

    fn entry(&self, view: &mut View, area: Rect, find: Find) {
        let theme = view.theme;
        let spare = area.height.saturating_sub(TEXT_ROWS);
        let scale = (spare / PICTURE.0).min(area.width / PICTURE.1).max(1);
        let [picture, below] =
            Layout::vertical([Constraint::Length(PICTURE.0 * scale), Constraint::Fill(1)])
                .spacing(u16::from(scale > 1))
                .areas(area);
        paint(view, picture, find, self.has(find), scale);

        let mut lines = vec![Line::styled(self.name(find), theme.heading())];
        let paragraphs = match self.has(find) {
            true => words::description(find),
            false => vec![words::clue(find, &self.best_runs)],
        };
        for (number, paragraph) in paragraphs.iter().enumerate() {
            let rows = text::wrap(paragraph, below.width.into());
            if number == 0 || lines.len() + rows.len() <= below.height.into() {
                let ink = if number == 0 { theme.text } else { theme.dim };
                lines.extend(rows.into_iter().map(|row| Line::from(row.fg(ink))));
            }
        }
        view.lines(below, lines);
    }

    /// How much of each group has been met, in rows that break only between groups.
    fn tallies(&self, width: u16) -> Vec<String> {
        let mut rows: Vec<String> = Vec::new();
        for tally in words::tallies(&self.finds, &self.best_runs.collection, self.label_of()) {
            match rows.last_mut() {
                Some(row) if text::width(row) + 3 + text::width(&tally) <= width.into() => {
                    *row = format!("{row} · {tally}");
                }
                _ => rows.push(tally),
            }
        }
        rows
    }
}

/// What has not been met is only a shadow.
fn paint(view: &mut View, area: Rect, find: Find, is_met: bool, scale: u16) {
    let (catalogue, mut canvas) = (Catalogue::builtin(), Canvas::new(area, view.theme.panel));
    let backdrop = match find {
        Find::Starter { .. } => Some("backdrop/colosseum"),
        Find::Boss(boss) => boss.backdrop,
        Find::Event(_) | Find::Relic(_) | Find::Consumable(_) => None,
    };
    let backdrop = backdrop.filter(|_| is_met).and_then(|name| catalogue.sprite(name));
    if let Some(backdrop) = backdrop {
        let top = canvas.height() - backdrop.height() as i32 * i32::from(scale);
        canvas.backdrop(backdrop, canvas.width() / 2, top, scale);
    }
    if let Some(sprite) = catalogue.sprite(find.picture()) {
        let is_icon = matches!(find, Find::Relic(_) | Find::Consumable(_));
        let scale = scale + u16::from(is_icon);
        let [width, height] =
            [sprite.width(), sprite.height()].map(|it| it as i32 * i32::from(scale));
        // It stands on the floor of a backdrop, and is centred without one.
        let top = (canvas.height() - height) / if backdrop.is_some() { 1 } else { 2 };
        let tint = (!is_met).then_some((view.theme.border, 1.0));
        let paint = Paint { scale, tint, ..Paint::default() };
        canvas.sprite(sprite, (canvas.width() - width) / 2, top, paint);
    }
    canvas.draw(view);
}

impl Screen for CollectionScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Menu::controls();
        controls.push(Control::group([Action::Left, Action::Right], "shelf"));
        controls.push(Control::group([Action::Next, Action::Previous], "shelf").hidden());
        if self.shelf() == Shelf::Relics {
            let other = if self.is_by_build { "by rarity" } else { "by build" };
            controls.push(Control::new(Action::Sort, other));
        }
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        "# The collection\n\
         When a run ends, the bosses that it fought, the events that it met, and the relics and \
         consumables that it held are added. All of them can turn up from your first run on.\n\n\
         # Starters\n\
         A locked starter says what opens it. None is stronger than another, and the daily run \
         has them all."
            .to_owned()
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        let beside = |by| wrap_around(self.tab, by, Shelf::ALL.len());
        match input {
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Right | Action::Next) => self.open(beside(1)),
            Input::Action(Action::Left | Action::Previous) => self.open(beside(-1)),
            Input::Click(TABS, tab) => self.open(tab),
            Input::Action(Action::Sort) => {
                self.is_by_build = !self.is_by_build;
                self.open(self.tab);
            }
            _ => _ = self.menu.input(&input),
        }
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let room = page(view, "Collection", words::total(&self.best_runs.collection));
        let tallies = self.tallies(room.width);
        let heights =
            [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(tallies.len() as u16)];
        let [top, body, foot] = Layout::vertical(heights).areas(room);
        self.tabs(view, top);
        let rest = self.list(view, body);
        if let Some(&find) = self.finds.get(self.menu.selected()) {
            self.entry(view, rest.centered_horizontally(Constraint::Max(WIDEST_ENTRY)), find);
        }
        let ink = view.theme.dim;
        view.lines(foot, tallies.into_iter().map(|row| row.fg(ink)));
    }
}
