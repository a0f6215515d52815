//! The pop-up that asks which team of a pasted backup to take.

use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;

use crate::matchup::Sheet;
use crate::ui::widgets::{self, Menu};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const WIDTH: u16 = 72;
const LABEL_WIDTH: usize = 30;
const MOST_ROWS: usize = 14;

/// Replies with the chosen [`Sheet`].
pub struct BackupPicker {
    sheets: Vec<Sheet>,
    menu: Menu,
    reply: Reply<Sheet>,
}

impl BackupPicker {
    pub fn new(sheets: Vec<Sheet>, reply: &Reply<Sheet>) -> Self {
        Self { menu: Menu::new("backup", sheets.len()), sheets, reply: reply.clone() }
    }
}

impl Screen for BackupPicker {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let own = [Control::new(Action::Confirm, "take it"), Control::new(Action::Back, "cancel")];
        [&Menu::controls()[..], &own].concat()
    }

    fn rules(&self, _: &Context) -> String {
        "The pasted backup holds several teams. Choose one, and paste again for the other side."
            .into()
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        match self.menu.input(&input) {
            Some(chosen) => self.reply.give(self.sheets[chosen].clone()),
            None if input == Input::Action(Action::Back) => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn draw(&self, view: &mut View) {
        let (dim, rows) = (view.theme.dim, self.sheets.len().min(MOST_ROWS) as u16);
        let title = format!("Which of these {} teams?", self.sheets.len());
        let inside = widgets::popup(view, &title, WIDTH, rows + 3);
        let [list, members] =
            inside.layout(&Layout::vertical([Constraint::Fill(1), 2.into()]).spacing(1));
        self.menu.draw(view, list, |at| {
            let sheet = &self.sheets[at];
            text::pad(&sheet.label(), LABEL_WIDTH).bold() + format!(" {}", sheet.summary()).fg(dim)
        });
        let chosen = self.sheets.get(self.menu.selected()).map(Sheet::summary).unwrap_or_default();
        view.lines(members, text::wrap(&chosen, members.width.into()));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
