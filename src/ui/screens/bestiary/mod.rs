//! Every creature, ability, item and status to browse, and the type chart.

mod chart;
mod glossary;

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;

pub use chart::TypeChart;

use self::glossary::Entry;
use crate::content::Catalogue;
use crate::game::Contest;
use crate::model::InPlay;
use crate::narrate::figures::counted;
use crate::ui::widgets::{Browser, Pager, page, tabs, wrap_around};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View};

/// The help of every screen that lists creatures beside a card.
pub fn card_rules(in_play: InPlay) -> String {
    let only = |applies, words| if applies { words } else { "" };
    format!(
        "# Reading a card\n\
         The faster creature moves first. An attack costs energy whether it hits or not, and a hit \
         deals about its power.{}{}\n\n\
         # Finding a creature\n\
         The search looks through the names on a card, and ignores accents. The list can be \
         ordered by health, energy or speed{}.",
        only(in_play.type_chart, " Types multiply the damage."),
        only(in_play.effects, " Effects follow a hit."),
        only(in_play.types, ", and narrowed to one type"),
    )
}

/// The help of every screen that shows roles and sets.
pub const SET_RULES: &str = "# Roles\n\
    A wall takes hits that the others cannot. A breaker gets through a wall. A sweeper is fast, and \
    finishes a weakened team. A pivot comes and goes, to bring the right creature in. A support \
    sets the field, lays traps and cures.\n\n\
    # Sets\n\
    A creature takes four of its six attacks, one of its two abilities, and an item. A team has only \
    one of each item. A light attack costs 20 energy or less, and a heavy one 40 or more.";

const TABS: &str = "tabs";
const WIDEST_TEXT: u16 = 120;

type Glossary = fn(&Catalogue) -> Vec<Entry>;

/// Each tab's label, the noun for what it lists, and those things if they are no creatures.
const PAGES: [(&str, &str, Option<Glossary>); 4] = [
    ("Creatures", "creature", None),
    ("Abilities", "ability", Some(glossary::abilities)),
    ("Items", "item", Some(glossary::items)),
    ("Statuses", "kind", Some(glossary::statuses)),
];

pub struct Bestiary {
    browser: Browser,
    tab: usize,
    /// On every tab but the first.
    glossary: Option<(Vec<Entry>, Pager)>,
}

impl Bestiary {
    pub fn new(cx: &Context) -> Self {
        Self { browser: Browser::new(cx, Contest::USUAL_TEAMS), tab: 0, glossary: None }
    }

    fn open(&mut self, tab: usize, cx: &Context) {
        self.tab = tab;
        self.glossary =
            PAGES[tab].2.map(|entries| (entries(&cx.catalogue), Pager::new("glossary")));
    }
}

impl Screen for Bestiary {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let next = PAGES[wrap_around(self.tab, 1, PAGES.len())].0.to_lowercase();
        let own = vec![
            Control::new(Action::Next, next),
            Control::new(Action::Previous, "previous tab").hidden(),
            Control::new(Action::TypeChart, "chart"),
        ];
        match self.glossary {
            Some(_) => [Pager::controls(), own, vec![Control::new(Action::Back, "back")]].concat(),
            None => self.browser.controls(None, own),
        }
    }

    fn rules(&self, cx: &Context) -> String {
        let cards = card_rules(cx.catalogue.arena_rules().in_play());
        format!(
            "{cards}\n\n{SET_RULES}\n\n# Your own creatures\n`arena pack new` writes one to start from."
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let is_browsing = self.glossary.is_none() && self.browser.is_filtered();
        match (&input, &mut self.glossary) {
            (Input::Action(Action::Back), _) if !is_browsing => return Transition::Back,
            (Input::Action(Action::TypeChart), _) => return Transition::push(TypeChart::default()),
            (Input::Action(Action::Next), _) => {
                self.open(wrap_around(self.tab, 1, PAGES.len()), cx)
            }
            (Input::Action(Action::Previous), _) => {
                self.open(wrap_around(self.tab, -1, PAGES.len()), cx)
            }
            (&Input::Click(TABS, tab), _) => self.open(tab, cx),
            (_, Some((_, pager))) => pager.input(&input, cx),
            (_, None) => _ = self.browser.input(&input, cx),
        }
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let theme = view.theme;
        let count = match &self.glossary {
            Some((entries, _)) => entries.iter().filter(|it| matches!(it, Entry::Term(..))).count(),
            None => view.cx.catalogue.creatures().len(),
        };
        let room = page(view, "Bestiary", counted(count as u64, PAGES[self.tab].1));
        let label = |(tab, (name, ..)): (usize, &(&str, _, _))| {
            let name = format!(" {name} ");
            let name = if tab == self.tab {
                name.fg(theme.accent).bold().reversed()
            } else {
                name.fg(theme.dim)
            };
            (tab, name.into())
        };
        tabs(view, room, TABS, 1, PAGES.iter().enumerate().map(label));
        let below = Rect { y: room.y + 1, height: room.height - 1, ..room };
        match &self.glossary {
            Some((entries, pager)) => {
                let area = below.centered_horizontally(Constraint::Max(WIDEST_TEXT));
                pager.draw(
                    view,
                    area,
                    &glossary::lines(entries, theme, (area.width - Pager::MARGIN).into()),
                );
            }
            None => self.browser.draw(view, below, |_| None),
        }
    }

    fn is_typing(&self) -> bool {
        self.glossary.is_none() && self.browser.is_typing()
    }
}
