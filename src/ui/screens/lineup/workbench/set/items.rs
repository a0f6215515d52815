use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::content::{Build, Catalogue};
use crate::game::team;
use crate::narrate::mechanics;
use crate::ui::widgets::{Menu, popup};
use crate::ui::{Input, View, text};

const WIDEST: u16 = 130;
const NOTE_ROWS: u16 = 3;

/// Every item by name, after "no item".
pub(super) struct ItemList {
    items: Vec<Option<usize>>,
    menu: Menu,
}

impl ItemList {
    pub fn new(catalogue: &Catalogue, held: Option<usize>) -> Self {
        let mut items: Vec<_> = (0..catalogue.items().len()).map(Some).chain([None]).collect();
        items.sort_by_key(|item| item.map(|at| &catalogue.items()[at].name));
        let mut menu = Menu::new("items", items.len());
        menu.select(items.iter().position(|&item| item == held).unwrap_or(0));
        Self { items, menu }
    }

    /// Gives the choice, once it is made.
    pub fn input(&mut self, input: &Input) -> Option<Option<usize>> {
        self.menu.choose(input).map(|row| self.items[row])
    }

    pub fn draw(&self, view: &mut View, team: &[Build], member: usize) {
        let (theme, catalogue) = (view.theme, &view.cx.catalogue);
        let name = |member: usize| &catalogue.creatures()[team[member].creature].name;
        let words = |item: Option<usize>| match item.map(|at| &catalogue.items()[at]) {
            Some(item) => (item.name.as_str(), mechanics::of_trait(item)),
            None => ("No item", "No gain, and no drawback.".to_owned()),
        };
        let holder = |item: Option<usize>| team::holder(team, item?);
        let rows = (self.items.len().min(100) as u16 + NOTE_ROWS + 1).min(view.area.height - 3);
        let title = format!("Item for {}", name(member));
        let inside = popup(view, &title, (view.area.width - 4).min(WIDEST), rows);
        let selected = self.items[self.menu.selected()];
        let mut does = words(selected).1;
        if let Some(other) = holder(selected).filter(|&it| it != member) {
            does += &format!(" It changes items with {}.", name(other));
        }
        let does = text::wrap(&does, inside.width.into());
        let note_rows = (does.len() as u16).min(inside.height - 2).max(NOTE_ROWS);
        let [list, note] = Layout::vertical([Constraint::Fill(1), Constraint::Length(note_rows)])
            .spacing(1)
            .areas(inside);
        self.menu.draw(view, list, |row| {
            let (item, does) = words(self.items[row]);
            let held = holder(self.items[row])
                .map(|it| format!("{} has it. ", name(it)).fg(theme.warning));
            Line::from(vec![
                (text::pad(item, 15) + " ").bold(),
                held.unwrap_or_default(),
                does.fg(theme.dim),
            ])
        });
        view.lines(note, does);
    }
}
