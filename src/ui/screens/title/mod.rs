//! The title screen and its menu.

mod entries;
mod scene;

use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::widgets::Menu;
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};
use entries::{Entry, Opens};
use scene::Scene;

const LABEL_WIDTH: usize = 15;
const MENU_WIDTH: u16 = 76;
/// Room for the longest menu, so that the picture never moves.
const MENU_HEIGHT: u16 = 8;

pub struct Title {
    entries: Vec<Entry>,
    menu: Menu,
    in_more: bool,
    scene: Scene,
}

impl Title {
    pub fn new(cx: &Context) -> Self {
        let entries = entries::main(cx);
        let menu = Menu::new("title", entries.len());
        Self { entries, menu, in_more: false, scene: Scene::new(cx) }
    }

    /// Lists a menu afresh, and selects the entry with that label if there is one.
    fn show(&mut self, more: bool, label: &str, cx: &Context) {
        self.in_more = more;
        self.entries = if more { entries::more() } else { entries::main(cx) };
        self.menu.set_len(self.entries.len());
        self.menu.select(self.entries.iter().position(|entry| entry.label == label).unwrap_or(0));
    }

    fn open(&mut self, opens: Opens, cx: &mut Context) -> Transition {
        match opens {
            Opens::Screen(open) => return open(cx),
            Opens::More => self.show(true, "", cx),
            Opens::Main => self.show(false, entries::MORE, cx),
        }
        Transition::Stay
    }
}

impl Screen for Title {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let leave = match self.in_more {
            true => Control::new(Action::Back, "back"),
            false => Control::new(Action::Quit, "quit"),
        };
        let choose = [
            Control::digits(self.entries.len(), "open").hidden(),
            Control::new(Action::Confirm, "open"),
        ];
        [&Menu::controls()[..], &choose, &[leave]].concat()
    }

    fn rules(&self, _: &Context) -> String {
        "# Terminal Arena\n\
         Creatures take turns to attack until one side has nobody standing. Every attack costs \
         energy, and each row of a fight's menu says what it is likely to do.\n\n\
         New here? Start with a duel. Help on any screen explains that screen's rules."
            .into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (self.menu.input(&input), input) {
            (Some(row), _) => self.open(self.entries[row].opens, cx),
            (_, Input::Action(Action::Back)) => self.open(Opens::Main, cx),
            (_, Input::Action(Action::Quit)) => Transition::Quit,
            _ => Transition::Stay,
        }
    }

    fn resume(&mut self, _: Reply, cx: &mut Context) -> Transition {
        // A game may have been left unfinished, or finished.
        self.show(self.in_more, self.entries[self.menu.selected()].label, cx);
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let margin = (view.area.height - MENU_HEIGHT).saturating_sub(15) / 12;
        let [picture, menu] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(MENU_HEIGHT + margin)])
                .spacing(margin)
                .areas(view.area);
        self.scene.draw(view, picture);

        let theme = view.theme;
        let menu = menu.centered(
            Constraint::Length(MENU_WIDTH),
            Constraint::Length(self.entries.len() as u16),
        );
        self.menu.draw(view, menu, |row| {
            let Entry { label, description, .. } = &self.entries[row];
            let ink = if row == self.menu.selected() { theme.text } else { theme.dim };
            Line::from(vec![
                format!("{} ", row + 1).fg(theme.key),
                text::pad(label, LABEL_WIDTH).bold(),
                description.as_str().fg(ink).not_bold(),
            ])
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Harness;

    #[test]
    fn every_entry_shows_whole_and_back_returns_to_more() {
        let mut game = Harness::title();
        for entry in entries::main(&game.app.cx) {
            game.expect(entry.label).expect(&entry.description);
        }
        game.check_sizes().click(entries::MORE).check_sizes();
        for entry in entries::more() {
            game.expect(entry.label).expect(&entry.description);
        }
        game.press("esc enter").expect("Settings").press("q esc");
        assert!(game.app.is_running() && game.app.next_frame().is_none());
        assert!(!game.press("q").app.is_running());
    }
}
