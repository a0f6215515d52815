//! The single replacements that would help most, each of which can be tried.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::super::teams::badges;
use crate::matchup::{Replacement, Report};
use crate::model::Side;
use crate::narrate::matchup as words;
use crate::ui::widgets::Menu;
use crate::ui::{Input, Theme, View, text};

pub const CLICK: &str = "replacement";
const MOST_LISTED: usize = 50;
const GAIN_WIDTH: usize = 7;
const TYPES_WIDTH: usize = 21;

pub struct Replacements {
    best: Vec<Replacement>,
    menu: Menu,
}

/// A replacement that the user has chosen.
pub struct Change {
    pub side: Side,
    pub member: usize,
    /// `None` if the newcomer takes a free place.
    pub leaves: Option<String>,
    pub arrives: String,
}

impl Replacements {
    pub fn new() -> Self {
        Self { best: Vec::new(), menu: Menu::new(CLICK, 0) }
    }

    pub fn best(&self) -> Option<&Replacement> {
        self.best.first()
    }

    pub fn search(&mut self, report: &Report) {
        self.best = report.replacements();
        self.best.truncate(MOST_LISTED);
        self.menu = Menu::new(CLICK, self.best.len());
    }

    pub fn input(&mut self, input: &Input, report: &Report) -> Option<Change> {
        let swap = &self.best[self.menu.input(input)?];
        let example = swap.examples.first().map(|&name| name.to_owned());
        Some(Change {
            side: report.subject(),
            member: swap.member,
            leaves: report.team(report.subject()).get(swap.member).map(|it| it.name.clone()),
            arrives: example.unwrap_or_else(|| report.table().spell(swap.kinds)),
        })
    }

    pub fn draw(&self, view: &mut View, area: Rect, report: &Report, focused: bool) {
        let theme = view.theme;
        if self.best.is_empty() {
            return view.line(area, words::NO_REPLACEMENT);
        }
        let [heading, list, after] =
            area.layout(&Layout::vertical([1.into(), Constraint::Fill(1), 1.into()]));
        let names = self.best.iter().map(|swap| words::leaver(report, swap));
        let longest = names.map(text::width).max().unwrap_or(0);
        let width = longest.min(usize::from(area.width) / 5).max("replace".len()) + 1;
        let titles =
            format!("  {:GAIN_WIDTH$}{:width$}{:TYPES_WIDTH$}such as", "gain", "replace", "with");
        view.line(heading, titles.fg(theme.dim));
        self.menu.draw(view, list, |at| row(report, &self.best[at], width, theme));

        let swap = &self.best[self.menu.selected()];
        let choices = if swap.examples.is_empty() {
            report.table().spell(swap.kinds)
        } else {
            swap.examples.join(" or ")
        };
        let line = format!("Then {}, with {choices}", words::after(report, swap));
        view.line(after, line.fg(if focused { theme.text } else { theme.dim }));
    }
}

fn row(report: &Report, swap: &Replacement, name_width: usize, theme: &Theme) -> Line<'static> {
    let leaves = text::pad(words::leaver(report, swap), name_width - 1) + " ";
    let types = badges(report.table(), swap.kinds);
    let gap = " ".repeat(TYPES_WIDTH.saturating_sub(types.width()));
    let mut line = format!("{:GAIN_WIDTH$}", swap.gain).fg(theme.good).bold()
        + leaves.fg(theme.side(report.subject()));
    line.extend(types);
    line.push_span(gap + &swap.examples.join(", "));
    line
}
