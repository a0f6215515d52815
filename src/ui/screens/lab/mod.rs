//! The lab: experiments that converge while you watch, a page for each.

mod balance;
mod chart;
mod live;
mod odds;
#[cfg(test)]
mod tests;
mod tournament;

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use self::balance::BalancePage;
use self::live::Progress;
use self::odds::OddsPage;
use self::tournament::TournamentPage;
use super::PlayScreen;
use crate::game::Fight;
use crate::lab::Error;
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View, text, widgets};

const TAB_CLICK: &str = "lab tab";

type Opened = Result<Box<dyn Page>, Error>;
type Opener = fn(&Context, u64) -> Opened;

const TABS: [(&str, Opener); 5] = [
    ("Strategies", TournamentPage::of_strategies),
    ("Opponents", TournamentPage::of_opponents),
    ("Creatures", TournamentPage::of_creatures),
    ("Balance", BalancePage::open),
    ("Win chance", OddsPage::open),
];

const RULES: &str = "\
# Reading the lab
Every figure comes from battles played by the game's own rules. The solid part of a bar is what is \
nearly sure, and the shaded part is the 95% interval, which narrows as battles add up. Two entrants \
whose intervals overlap may really be level.
# Pages
Strategies: each plays the same skirmishes. A cell tells how often its row won where its column lost.
Opponents: the computer's levels in dealt teams of three, from both sides. A cell is its row's score \
against its column, with a draw as half a win.
Creatures: classic duels under greedy, scored in the same way.
Balance: each creature's win rate in dealt teams of three under tactician. A fair one wins 45 to \
55%, and uses each of its attacks at least 3% of the time.
Win chance: any one fight that you set up, with how long it lasts.
# For scripts
arena simulate, arena tournament and arena balance give the same figures for the same seed.";

/// One experiment and its picture.
trait Page {
    /// Its own keys, apart from the one that watches.
    fn controls(&self) -> Vec<Control>;

    /// Returns a fight if one is to be watched.
    fn input(&mut self, input: &Input, cx: &Context) -> Result<Option<Fight>, Error>;

    fn tick(&mut self, elapsed: Duration, cx: &mut Context);

    fn progress(&self) -> &dyn Progress;

    /// Starts afresh with another seed, if it has choices to keep.
    fn restarted(&self, _cx: &Context, _seed: u64) -> Option<Opened> {
        None
    }

    fn draw(&self, view: &mut View, area: Rect);
}

pub struct Lab {
    /// Each page that has been visited. Only the one on show runs.
    pages: [Option<Opened>; TABS.len()],
    tab: usize,
    seed: u64,
}

impl Lab {
    pub fn new(cx: &mut Context) -> Self {
        let mut lab = Self { pages: Default::default(), tab: 0, seed: cx.next_seed() };
        lab.show(0, cx);
        lab
    }

    fn show(&mut self, tab: usize, cx: &Context) {
        self.tab = tab % TABS.len();
        self.pages[self.tab].get_or_insert_with(|| TABS[self.tab].1(cx, self.seed));
    }

    fn page(&self) -> Option<&dyn Page> {
        self.pages[self.tab].as_ref()?.as_deref().ok()
    }

    fn page_mut(&mut self) -> Option<&mut Box<dyn Page>> {
        self.pages[self.tab].as_mut()?.as_mut().ok()
    }

    fn draw_tabs(&self, view: &mut View, row: Rect) {
        let theme = view.theme;
        let labels = TABS.iter().enumerate().map(|(tab, (title, _))| {
            let label = match tab == self.tab {
                true => Line::styled(format!("[{} {title}]", tab + 1), theme.heading().reversed()),
                false => Line::styled(format!(" {} {title} ", tab + 1), Style::new().fg(theme.dim)),
            };
            (tab, label)
        });
        widgets::tabs(view, row, TAB_CLICK, 1, labels);
    }
}

impl Screen for Lab {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = self.page().map(Page::controls).unwrap_or_default();
        controls.extend([
            Control::new(Action::Confirm, "watch"),
            Control::new(Action::Next, "page"),
            Control::new(Action::Previous, "previous page").hidden(),
            Control::digits(TABS.len(), "that page").hidden(),
            Control::new(Action::Restart, "new dice"),
            Control::new(Action::Back, "back"),
        ]);
        controls
    }

    fn rules(&self, _: &Context) -> String {
        RULES.into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Next) => self.show(self.tab + 1, cx),
            Input::Action(Action::Previous) => self.show(self.tab + TABS.len() - 1, cx),
            Input::Pick(tab) | Input::Click(TAB_CLICK, tab) => self.show(tab, cx),
            Input::Action(Action::Restart) => {
                self.seed = cx.next_seed();
                self.pages[self.tab] = self.page().and_then(|page| page.restarted(cx, self.seed));
                self.show(self.tab, cx);
            }
            _ => match self.page_mut().map(|page| page.input(&input, cx)) {
                Some(Ok(Some(fight))) => {
                    return Transition::push(PlayScreen::of_fight(fight, cx));
                }
                Some(Err(error)) => cx.notify(error),
                Some(Ok(None)) | None => {}
            },
        }
        Transition::Stay
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        if let Some(page) = self.page_mut() {
            page.tick(elapsed, cx);
        }
        Transition::Stay
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        self.page()?.progress().next_frame()
    }

    fn draw(&self, view: &mut View) {
        let status = self.page().map(|page| page.progress().status());
        let room = widgets::page(view, "Lab", status.unwrap_or_default());
        let [tabs, body] = room.layout(&Layout::vertical([1.into(), Constraint::Fill(1)]));
        self.draw_tabs(view, tabs);
        match &self.pages[self.tab] {
            Some(Ok(page)) => page.draw(view, body),
            Some(Err(error)) => view.lines(
                body,
                text::wrap(&format!("This cannot be played: {error}."), body.width.into()),
            ),
            None => {}
        }
    }
}
