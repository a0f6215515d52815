//! The book by mode, difficulty and theme, with what is solved.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::poster::Poster;
use crate::commentary::puzzle as words;
use crate::host::Job;
use crate::narrate::history;
use crate::puzzle::{Book, Entry, Group, Progress, Status};
use crate::session::puzzle::{Source, Wanted, progress_in};
use crate::ui::stage::{Callout, Stage};
use crate::ui::widgets::{Bar, Menu, page, panel};
use crate::ui::{Action, Context, Control, Input, Screen, Theme, Transition, View, text};

const GROUPS: &str = "groups";
const PUZZLES: &str = "puzzles";
/// From this width there is room for the kinds of the groups, their bars and the themes.
const WIDE: u16 = 140;

pub struct PuzzleBrowser {
    progress: Progress,
    reloading: Option<Job<(Progress, Option<String>)>>,
    groups: Vec<Group>,
    group_menu: Menu,
    /// Those of the selected group, the easiest first.
    entries: Vec<&'static Entry>,
    entry_menu: Menu,
    /// Of the selected puzzle.
    poster: Option<Poster>,
    is_among_entries: bool,
}

impl PuzzleBrowser {
    pub fn new(progress: Progress, cx: &Context) -> Self {
        let groups = Group::all(Book::builtin());
        let (reloading, entries, poster, is_among_entries) = Default::default();
        let (group_menu, entry_menu) = (Menu::new(GROUPS, groups.len()), Menu::new(PUZZLES, 0));
        let mut browser = Self {
            progress,
            reloading,
            groups,
            group_menu,
            entries,
            entry_menu,
            poster,
            is_among_entries,
        };
        browser.list_group(cx);
        browser
    }

    fn group(&self) -> Group {
        self.groups[self.group_menu.selected()]
    }

    /// Lists the selected group, with the cursor on the puzzle that is due there.
    fn list_group(&mut self, cx: &Context) {
        let book = Book::builtin();
        self.entries = self.group().entries(book).collect();
        self.entries.sort_by_key(|entry| entry.rating);
        let due = self.group().next(book, &self.progress, &[], cx.host.clock.day());
        let place = due.and_then(|due| self.entries.iter().position(|entry| entry.id == due.id));
        self.entry_menu.set_len(self.entries.len());
        self.entry_menu.select(place.unwrap_or(0));
        self.picture_entry(cx);
    }

    fn entry(&self) -> &'static Entry {
        self.entries[self.entry_menu.selected()]
    }

    fn picture_entry(&mut self, cx: &Context) {
        self.poster = Some(Poster::of(&self.entry().puzzle().fight, cx));
    }

    fn group_row(&self, row: usize, width: u16, is_wide: bool, theme: &Theme) -> Line<'static> {
        let group = self.groups[row];
        let ((kind, name), (solved, all)) =
            (words::group(group), group.solved(Book::builtin(), &self.progress));
        let is_first = row > 0 && words::group(self.groups[row - 1]).0 != kind;
        let (kind_width, bar) = if is_wide { (11, 16) } else { (0, 0) };
        let name_width = usize::from(width.saturating_sub(kind_width + bar + 12));
        let ink = match group {
            Group::All | Group::Theme(_) => theme.text,
            Group::Mode(_) => theme.key,
            Group::Difficulty(_) => theme.accent,
        };
        let mut line = text::pad(if is_first { kind } else { "" }, kind_width.into()).fg(theme.dim)
            + text::pad(&name, name_width).fg(ink);
        line.extend(Bar::new(solved, all, theme.good).low_spans(bar, theme));
        let ink = if solved == all { theme.good } else { theme.dim };
        line + format!("{:>8}", format!("{solved}/{all}")).fg(ink)
    }

    /// A theme would give an untried puzzle away.
    fn entry_row(&self, row: usize, is_wide: bool, theme: &Theme) -> Line<'static> {
        let entry = self.entries[row];
        let status = self.progress.status(&entry.id);
        let ink = if status.is_solved() { theme.good } else { theme.bad };
        let mut line = format!("{} ", entry.id).bold()
            + format!("{:<9}", history::mode(entry.mode())).not_bold()
            + format!("{:>4} ", entry.rating).fg(theme.dim);
        if is_wide {
            line.push_span(format!("{:<8}", entry.difficulty().name()).fg(theme.dim));
        }
        line.push_span(text::pad(words::status(status), 12).fg(ink));
        if is_wide && status != Status::Untried {
            line.push_span(format!("  {}", entry.kind.theme()));
        }
        line
    }
}

impl Screen for PuzzleBrowser {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Menu::controls();
        controls.extend([
            Control::group([Action::Left, Action::Right], "groups, puzzles"),
            Control::new(Action::Next, "the other list").hidden(),
            Control::new(Action::Confirm, "solve"),
            Control::new(Action::Back, "back"),
        ]);
        controls
    }

    fn rules(&self, _: &Context) -> String {
        words::RULES.to_owned()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let was_among_entries = self.is_among_entries;
        self.is_among_entries = match input {
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Left) | Input::Click(GROUPS, _) => false,
            Input::Action(Action::Right) | Input::Click(PUZZLES, _) => true,
            Input::Action(Action::Next) => !was_among_entries,
            _ => was_among_entries,
        };
        let menu = if self.is_among_entries { &mut self.entry_menu } else { &mut self.group_menu };
        let before = menu.selected();
        let is_chosen = menu.choose(&input).is_some() && self.is_among_entries == was_among_entries;
        match (menu.selected() != before, self.is_among_entries) {
            _ if is_chosen => {
                return super::open(Source::Book(self.group()), Wanted::This(self.entry()), cx);
            }
            (true, true) => self.picture_entry(cx),
            (true, false) => self.list_group(cx),
            (false, _) => {}
        }
        Transition::Stay
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        self.reloading = Some(cx.host.with_store(progress_in));
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        if let Some((progress, _)) = Job::take_finished(&mut self.reloading) {
            self.progress = progress;
            if !self.is_among_entries {
                self.list_group(cx);
            }
        }
        Transition::Stay
    }

    fn is_waiting(&self) -> bool {
        self.reloading.is_some()
    }

    fn draw(&self, view: &mut View) {
        let room =
            page(view, "Browse the puzzles", format!("your rating {}", self.progress.rating()));
        let (theme, is_wide) = (view.theme, room.width >= WIDE);
        let [left, right] = Layout::horizontal([Fill(1), Fill(1)]).areas(room);
        let spare = left.height.saturating_sub(self.groups.len() as u16 + 2);
        let rows = if is_wide && spare >= Stage::ROWS { spare.min(Stage::ROWS + 3) } else { 0 };
        let [left, picture]: [Rect; 2] = Layout::vertical([Fill(1), Length(rows)]).areas(left);
        self.poster.iter().for_each(|it| it.draw(view, picture, ("VS", Callout::Critical), false));

        let inside = panel(view, left, "Mode, difficulty, theme");
        self.group_menu.draw_focused(view, inside, !self.is_among_entries, |row| {
            self.group_row(row, inside.width, is_wide, theme)
        });
        let inside = panel(view, right, &words::group(self.group()).1);
        self.entry_menu.draw_focused(view, inside, self.is_among_entries, |row| {
            self.entry_row(row, is_wide, theme)
        });
    }
}
