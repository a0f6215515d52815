//! The lower part of the screen: as many pages of answers as the window has room for.

mod grids;
mod members;
mod replacements;
mod types;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use self::grids::Grids;
use self::replacements::{Change, Replacements};
use self::types::Types;
use super::halves;
use crate::matchup::{Replacement, Report};
use crate::ui::widgets::wrap_around;
use crate::ui::{Action, Control, Input, View, text, widgets};

const TAB_CLICK: &str = "page";
/// The room in which two pages fit one above the other, and side by side.
const TWO_HIGH: u16 = 24;
const TWO_WIDE: u16 = 158;
/// The least height of the upper page of two.
const SHORT_PAGE: u16 = 12;

const WELCOME: [(&str, &str); 4] = [
    ("Species", "Garchomp, Mega Charizard X, Alolan Ninetales"),
    ("Types", "Fire, Water Ground, Ghost/Ice"),
    ("Creatures", "any from the bestiary"),
    ("Paste", "a list, a Showdown export or backup, or attack(1,2,\"LIST\")"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Grids,
    Types,
    Members,
    Replacements,
}

impl Page {
    const ALL: [Self; 4] = [Self::Grids, Self::Types, Self::Members, Self::Replacements];
    const ALONE: [Self; 3] = [Self::Types, Self::Members, Self::Replacements];

    fn title(self) -> &'static str {
        match self {
            Self::Grids => "Grids",
            Self::Types => "Types",
            Self::Members => "Members",
            Self::Replacements => "Replacements",
        }
    }
}

pub struct Pages {
    pub current: Page,
    /// `None` until a team has a member.
    report: Option<Report>,
    grids: Grids,
    types: Types,
    replacements: Replacements,
}

impl Pages {
    pub fn new() -> Self {
        Self {
            current: Page::Grids,
            report: None,
            grids: Grids::new(),
            types: Types::new(),
            replacements: Replacements::new(),
        }
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// The replacement that helps most.
    pub fn best(&self) -> Option<&Replacement> {
        self.replacements.best()
    }

    pub fn all(&self) -> &'static [Page] {
        if self.report.as_ref().is_some_and(Report::is_alone) { &Page::ALONE } else { &Page::ALL }
    }

    /// Answers afresh if the teams or their scoring have changed.
    pub fn follow(&mut self, report: Report) {
        let report = Some(report).filter(|it| !it.team(it.subject()).is_empty());
        if report == self.report {
            return;
        }
        let before = self.all();
        self.report = report;
        if self.all() != before {
            self.current = if self.all() == Page::ALONE { Page::Types } else { Page::Grids };
        }
        if let Some(report) = &self.report {
            self.grids.keep_within(report);
            self.types.keep_within(report);
            self.replacements.search(report);
        }
    }

    pub fn turn(&mut self, forwards: bool) {
        let by = if forwards { 1 } else { -1 };
        self.current = self.all()[wrap_around(self.place(), by, self.all().len())];
    }

    fn place(&self) -> usize {
        self.all().iter().position(|&page| page == self.current).unwrap_or(0)
    }

    pub fn controls(&self) -> Vec<Control> {
        let arrows = [Action::Up, Action::Down, Action::Left, Action::Right];
        let mut controls = match self.current {
            Page::Grids => vec![Control::group(arrows, "explain a cell")],
            Page::Types if self.all() == Page::ALONE => vec![Control::group(arrows, "choose")],
            Page::Types => {
                vec![Control::group(arrows, "choose"), Control::new(Action::Confirm, "other team")]
            }
            Page::Members => Vec::new(),
            Page::Replacements => vec![
                Control::group([Action::Up, Action::Down], "choose"),
                Control::new(Action::Confirm, "try it"),
            ],
        };
        controls.push(Control::new(Action::Next, "next"));
        controls.push(Control::digits(self.all().len(), "go to a page").hidden());
        controls
    }

    /// Returns the replacement to make, if one was chosen.
    pub fn input(&mut self, input: &Input) -> Option<Change> {
        let report = self.report.as_ref()?;
        self.current = match *input {
            Input::Pick(page) | Input::Click(TAB_CLICK, page) => {
                self.current = *self.all().get(page)?;
                return None;
            }
            Input::Click(types::CLICK, _) => Page::Types,
            Input::Click(replacements::CLICK, _) => Page::Replacements,
            Input::Click(..) => Page::Grids,
            _ => self.current,
        };
        match self.current {
            Page::Grids => self.grids.input(input, report),
            Page::Types => self.types.input(input, report),
            Page::Members => {}
            Page::Replacements => return self.replacements.input(input, report),
        }
        None
    }

    pub fn draw(&self, view: &mut View, area: Rect, focused: bool) {
        let Some(report) = &self.report else { return draw_welcome(view, area) };
        let (all, mut panes) = (self.all(), panes(area, report.is_alone()));
        let first = self.place() / panes.len() * panes.len();
        let shown = &all[first..all.len().min(first + panes.len())];
        if let [last, spare] = &mut panes[shown.len() - 1..] {
            *last = last.union(*spare);
        }
        for (&page, &pane) in shown.iter().zip(&panes) {
            let focused = focused && page == self.current;
            let tabs = if shown == all { &[page][..] } else { all };
            let [heading, body] = pane.layout(&Layout::vertical([1.into(), Constraint::Fill(1)]));
            self.draw_tabs(view, heading, tabs, page, focused);
            match page {
                Page::Grids => self.grids.draw(view, body, report, focused),
                Page::Types => self.types.draw(view, body, report, focused),
                Page::Members => members::draw(view, body, report),
                Page::Replacements => self.replacements.draw(view, body, report, focused),
            }
        }
    }

    fn draw_tabs(&self, view: &mut View, row: Rect, tabs: &[Page], shown: Page, focused: bool) {
        let theme = view.theme;
        let labels = tabs.iter().map(|&page| {
            let (label, style) = match (page == shown, focused) {
                (true, true) => (format!("[{}]", page.title()), theme.heading().reversed()),
                (true, false) => (format!("[{}]", page.title()), theme.heading()),
                (false, _) => (format!(" {} ", page.title()), Style::new().fg(theme.dim)),
            };
            (self.all().iter().position(|&it| it == page).unwrap_or(0), Line::styled(label, style))
        });
        let rest = widgets::tabs(view, row, TAB_CLICK, 0, labels);
        if shown == Page::Types {
            view.line(rest, Line::from(types::LEGEND.fg(theme.dim)).right_aligned());
        }
    }
}

/// Places for one, two or all the pages. The types are the longest page, and for a team alone the first.
fn panes(area: Rect, is_alone: bool) -> Vec<Rect> {
    let stacked = |area: Rect| {
        let upper = (area.height / 3).max(SHORT_PAGE);
        area.layout::<2>(&Layout::vertical([upper.into(), Constraint::Fill(1)]))
    };
    match (area.height >= TWO_HIGH, area.width >= TWO_WIDE) {
        (true, true) if is_alone => {
            let [left, right] = halves(area).0;
            [&[left][..], &stacked(right)].concat()
        }
        (true, true) => halves(area).0.into_iter().flat_map(stacked).collect(),
        (true, false) => stacked(area).into(),
        (false, true) => halves(area).0.into(),
        (false, false) => vec![area],
    }
}

fn draw_welcome(view: &mut View, area: Rect) {
    let theme = view.theme;
    let mut lines = vec![Line::styled("Give one team, or both", theme.heading()), Line::default()];
    lines.extend(
        WELCOME.map(|(label, examples)| text::pad(label, 11).fg(theme.dim) + examples.into()),
    );
    lines.push(Line::default());
    lines.push("The grids, the verdict and advice follow as you type.".fg(theme.dim).into());
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let place = area.inner(Margin::new(1, 0)).centered(width.into(), (lines.len() as u16).into());
    view.lines(place, lines);
}
