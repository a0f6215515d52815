//! Teams to choose from, beside the members of the selected one.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::workbench::member_row;
use super::{cover, plan};
use crate::content::{Build, Catalogue};
use crate::game::team::{self, Found, NamedTeam, ReadyTeam, ready_teams};
use crate::model::limits::MAX_TEAM;
use crate::ui::widgets::{Menu, Scenery};
use crate::ui::{Context, Input, View, text};

const LIST_WIDTH: u16 = 26;
const WIDEST: u16 = 160;

pub(super) enum Entry {
    /// Opens the builder.
    New,
    /// The computer builds it.
    Built,
    Random,
    Saved(NamedTeam),
    Ready(&'static ReadyTeam),
}

impl Entry {
    /// Those saved teams, and then the ready ones.
    pub fn teams(saved: Vec<NamedTeam>) -> impl Iterator<Item = Self> {
        saved.into_iter().map(Self::Saved).chain(ready_teams().iter().map(Self::Ready))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::New => "Build a new team",
            Self::Built => "The computer's choice",
            Self::Random => "A random team",
            Self::Saved(team) => &team.name,
            Self::Ready(team) => &team.name,
        }
    }

    fn words(&self) -> &str {
        match self {
            Self::New => {
                "Choose up to six creatures with their attacks, abilities and items, or paste a team's text."
            }
            Self::Built => {
                "A new team whose members suit each other, as large as the one that it meets."
            }
            Self::Random => {
                "Any creatures in their standard sets, as many as the team that they meet."
            }
            Self::Saved(_) => "One of your saved teams.",
            Self::Ready(team) => &team.plan,
        }
    }
}

pub(super) struct Shelf {
    pub entries: Vec<Entry>,
    pub menu: Menu,
    /// How many members a ready team brings.
    pub size: usize,
}

impl Shelf {
    /// There must be an entry.
    pub fn new(entries: Vec<Entry>, size: usize) -> Self {
        Self { menu: Menu::new("teams", entries.len()), entries, size }
    }

    pub fn selected(&self) -> &Entry {
        &self.entries[self.menu.selected()]
    }

    pub fn choose(&mut self, input: &Input) -> Option<&Entry> {
        self.menu.choose(input).map(|row| &self.entries[row])
    }

    /// The members of the selected team, as far as the catalogue has them.
    pub fn found(&self, catalogue: &Catalogue) -> Found {
        match self.selected() {
            Entry::Saved(team) => team.find(catalogue),
            Entry::Ready(ready) => {
                Found { team: ready.team(catalogue, self.size), faults: Vec::new() }
            }
            Entry::New | Entry::Built | Entry::Random => Found::default(),
        }
    }

    /// The selected team with its name, or else a notice of what it lacks.
    pub fn take(&self, cx: &mut Context) -> Option<(String, Vec<Build>)> {
        let found = self.found(&cx.catalogue);
        if found.whole().is_none() {
            cx.notify("Part of this team is not loaded. Add its pack, or edit the team.");
        }
        Some((self.selected().name().to_owned(), found.whole()?.to_vec()))
    }

    pub fn draw(&self, view: &mut View, room: Rect) {
        let (theme, cx) = (view.theme, view.cx);
        let Found { team, faults } = self.found(&cx.catalogue);
        let [picture, below] = Scenery::banner(view, room, MAX_TEAM);
        let members = plan::members(&cx.catalogue, &team::places(&team));
        Scenery::spotlight(view, picture, &members, None);
        let gap = u16::from(below.height > 12);
        let below = Rect { y: below.y + gap, height: below.height - gap, ..room };
        let [list, about] =
            Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)])
                .spacing(2)
                .areas(below.centered_horizontally(Constraint::Max(WIDEST)));
        self.menu.draw(view, list, |row| {
            let entry = &self.entries[row];
            let name = |tag: &'static str| text::pad(entry.name(), 16).bold() + tag.fg(theme.dim);
            match entry {
                Entry::New | Entry::Built | Entry::Random => entry.name().fg(theme.key).into(),
                Entry::Saved(_) => name(" yours"),
                Entry::Ready(_) => name(" ready"),
            }
        });

        let width = usize::from(about.width);
        let (words, ink) = match faults.first() {
            Some(fault) => (format!("It cannot fight: {}", fault.cause), theme.warning),
            None => (self.selected().words().to_owned(), theme.dim),
        };
        let mut lines = vec![Line::styled(self.selected().name(), theme.heading())];
        lines.extend(text::wrap(&words, width).into_iter().map(|row| row.fg(ink).into()));
        lines.resize(lines.len().max(3) + 1, Line::default());
        lines.extend(team.iter().map(|build| member_row(cx, build, width)));
        if team.len() > 1 {
            lines.extend([Line::default(), cover::weak_spots(view, &team)]);
        }
        let (top, height) = (lines.len() as u16 + 1, cover::ROWS + team.len() as u16);
        if !team.is_empty() && about.width >= cover::WIDTH && top + cover::ROWS <= about.height {
            let height = height.min(about.height - top);
            cover::draw(view, Rect { y: about.y + top, height, ..about }, &team);
        }
        view.lines(about, lines);
    }
}
