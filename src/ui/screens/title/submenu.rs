//! A screen that is one column of entries, and whatever stands around them.

use ratatui::layout::Rect;

use super::menu::{Entry, EntryMenu};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View};

/// Draws the rest of the screen, and has the menu drawn in its place.
type Draw = Box<dyn Fn(&mut View, &EntryMenu)>;

/// The width of a menu of one column.
const WIDTH: u16 = 76;

pub struct Submenu {
    menu: EntryMenu,
    rules: &'static str,
    draw: Draw,
}

impl Submenu {
    pub fn new(
        entries: Vec<Entry>,
        rules: &'static str,
        draw: impl Fn(&mut View, &EntryMenu) + 'static,
    ) -> Self {
        let entries = entries.into_iter().map(Entry::spelt_out).collect();
        Self { menu: EntryMenu::new(vec![entries]), rules, draw: Box::new(draw) }
    }
}

/// The middle of an area, with room for a menu of one column and that many rows.
pub fn middle(area: Rect, rows: u16) -> Rect {
    area.centered(WIDTH.into(), rows.into())
}

impl Screen for Submenu {
    fn controls(&self, _: &Context) -> Vec<Control> {
        self.menu.controls(Control::new(Action::Back, "back"))
    }

    fn rules(&self, _: &Context) -> String {
        self.rules.into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back) => Transition::Back,
            _ => self.menu.input(input, cx),
        }
    }

    fn draw(&self, view: &mut View) {
        (self.draw)(view, &self.menu);
    }
}
