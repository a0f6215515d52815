use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::{Menu, popup};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const WIDTH: u16 = 46;
const NAME_WIDTH: usize = 16;

/// A short list to push above a screen. It replies with the value of the row that is chosen.
pub struct Pick<T> {
    title: String,
    /// A value, its name, and a few words on it.
    rows: Vec<(T, String, &'static str)>,
    reply: Reply<T>,
    menu: Menu,
    /// The key that opened it, which also closes it.
    pub opener: Option<Action>,
    /// For the help.
    pub rules: &'static str,
}

impl<T> Pick<T> {
    pub fn new(
        title: impl Into<String>,
        rows: Vec<(T, String, &'static str)>,
        reply: &Reply<T>,
    ) -> Self {
        let menu = Menu::new("pick", rows.len());
        Self { title: title.into(), rows, reply: reply.clone(), menu, opener: None, rules: "" }
    }

    pub fn select(&mut self, is_present: impl Fn(&T) -> bool) {
        self.menu.select(self.rows.iter().position(|row| is_present(&row.0)).unwrap_or(0));
    }
}

impl<T: Clone> Screen for Pick<T> {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Menu::controls();
        controls.push(Control::digits(self.rows.len(), "use").hidden());
        controls.push(Control::new(Action::Confirm, "use"));
        controls.extend(self.opener.map(|action| Control::new(action, "cancel").hidden()));
        controls.push(Control::new(Action::Back, "cancel"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        self.rules.into()
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        match (self.menu.input(&input), input) {
            (Some(row), _) => self.reply.give(self.rows[row].0.clone()),
            (_, Input::Action(action)) if action == Action::Back || Some(action) == self.opener => {
                Transition::Back
            }
            _ => Transition::Stay,
        }
    }

    fn draw(&self, view: &mut View) {
        let theme = view.theme;
        // It stays under the stage, so that it covers no fighter.
        let (window, rows) = (view.area, self.rows.len() as u16);
        view.area = Rect { y: window.bottom() - rows - 3, height: rows + 3, ..window };
        let inside = popup(view, &self.title, WIDTH, rows);
        view.area = window;
        self.menu.draw(view, inside, |row| {
            let (_, name, words) = &self.rows[row];
            let name = if words.is_empty() { name.clone() } else { text::pad(name, NAME_WIDTH) };
            format!("{} ", row + 1).fg(theme.key) + name.bold() + words.fg(theme.dim).not_bold()
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
