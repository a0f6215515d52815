//! Every creature to browse, and the type chart.

mod chart;

use ratatui::layout::Rect;

pub use chart::TypeChart;

use crate::narrate::figures::counted;
use crate::ui::widgets::{Browser, page};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View};

/// The help of every screen that shows a creature's card.
pub const CARD_RULES: &str = "# Reading a card\n\
    The faster creature moves first. An attack costs energy whether it hits or not, and a hit \
    deals about its power. Under arena rules, types multiply the damage and effects follow a hit.\n\n\
    # Finding a creature\n\
    The search looks through names, types and attacks, and ignores accents. The list can also be \
    narrowed to one type, and ordered by health, energy or speed.";

pub struct Bestiary {
    browser: Browser,
}

impl Bestiary {
    pub fn new(cx: &Context) -> Self {
        Self { browser: Browser::new(cx, false) }
    }
}

impl Screen for Bestiary {
    fn controls(&self, _: &Context) -> Vec<Control> {
        self.browser.controls(None, vec![Control::new(Action::TypeChart, "type chart")])
    }

    fn rules(&self, _: &Context) -> String {
        format!("{CARD_RULES}\n\n# Your own creatures\n`arena pack new` writes one to start from.")
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back) if !self.browser.is_filtered() => return Transition::Back,
            Input::Action(Action::TypeChart) => return Transition::push(TypeChart::default()),
            _ => self.browser.input(&input, cx),
        };
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let count = view.cx.catalogue.creatures().len() as u64;
        let room = page(view, "Bestiary", counted(count, "creature"));
        self.browser.draw(view, Rect { y: room.y + 1, height: room.height - 1, ..room }, |_| None);
    }

    fn is_typing(&self) -> bool {
        self.browser.is_typing()
    }
}
