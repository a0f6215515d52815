//! The way into the puzzles, with the player's rating and streak.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::browser::PuzzleBrowser;
use super::poster::Poster;
use crate::commentary::puzzle as words;
use crate::narrate::history;
use crate::puzzle::{Book, Entry, Group, Progress};
use crate::session::puzzle::{Source, Wanted, progress_in};
use crate::ui::stage::{Callout, Stage};
use crate::ui::widgets::{Bar, Menu, RISING, page, panel};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View, text};

const ENTRIES: [&str; 4] = ["Next puzzle", "Daily puzzle", "Retry my mistakes", "Browse"];
const LABEL_WIDTH: usize = 19;
const DAILY: usize = 1;

struct PuzzleHome {
    progress: Progress,
    today: u32,
    next: &'static Entry,
    /// Of the next puzzle, and of the daily one.
    posters: [Poster; 2],
    menu: Menu,
}

pub fn open_home(cx: &mut Context) -> Transition {
    load(0, Transition::Push, cx)
}

fn load(row: usize, way: fn(Box<dyn Screen>) -> Transition, cx: &Context) -> Transition {
    Transition::after(cx.host.with_store(progress_in), move |(progress, damage), cx| {
        damage.into_iter().for_each(|damage| cx.notify(damage));
        let (book, today) = (Book::builtin(), cx.host.clock.day());
        let daily = book.daily(today.into());
        let next = Group::All.next(book, &progress, &[], today).unwrap_or(daily);
        let posters = [next, daily].map(|entry| Poster::of(&entry.puzzle().fight, cx));
        let mut menu = Menu::new("puzzles", ENTRIES.len());
        menu.select(row);
        way(Box::new(PuzzleHome { progress, today, next, posters, menu }))
    })
}

impl PuzzleHome {
    fn description(&self, row: usize) -> String {
        match row {
            0 => format!(
                "{}, {}: picked for your rating",
                history::mode(self.next.mode()),
                self.next.difficulty().name()
            ),
            DAILY => words::daily_state(&self.progress, self.today),
            2 => "Positions from your own fights, to play better".to_owned(),
            _ => "By mode, difficulty and theme".to_owned(),
        }
    }

    /// A column for each of the latest ratings, on a scale from their lowest to their highest.
    fn draw_rating(&self, view: &mut View, area: Rect) {
        let inside = panel(view, area, &format!("Rating {}", self.progress.rating()));
        let all = self.progress.ratings();
        if all.len() == 1 {
            let words =
                "A right answer raises it and a wrong one lowers it. Only a first try counts.";
            let rows = text::wrap(words, inside.width.into()).into_iter();
            return view.lines(inside, rows.map(|it| it.fg(view.theme.dim)).collect::<Vec<_>>());
        }
        let [axis, plot] = Layout::horizontal([Length(5), Fill(1)]).areas(inside);
        let shown = &all[all.len().saturating_sub(plot.width.max(1).into())..];
        let (low, high) =
            shown.iter().fold((u32::MAX, 0), |(low, high), &it| (low.min(it), high.max(it)));
        let (low, high) = ((low - 1) / 50 * 50, high.next_multiple_of(50));
        for (row, rating) in [(axis, high), (axis.rows().next_back().unwrap_or(axis), low)] {
            view.line(row, rating.to_string().fg(view.theme.dim));
        }
        let (top, breadth) =
            (u32::from(plot.height * 8).max(1), (usize::from(plot.width) / shown.len()).min(4));
        let lines = (0..u32::from(plot.height)).rev().map(|row| {
            let cell = |&rating: &u32| {
                let eighths = 1 + (rating - low) * (top - 1) / (high - low);
                RISING[eighths.saturating_sub(row * 8).min(8) as usize].repeat(breadth)
            };
            shown.iter().map(cell).collect::<String>().fg(view.theme.energy)
        });
        view.lines(plot, lines.collect::<Vec<_>>());
    }

    /// The latest days, and how much is solved of each mode and, given room, of each difficulty.
    fn draw_record(&self, view: &mut View, area: Rect) {
        let (theme, progress) = (view.theme, &self.progress);
        let inside = panel(view, area, &words::streak(progress, self.today));
        let days = u32::from(inside.width.saturating_sub(5) / 2);
        let mark = |day| match progress.counts(day) {
            true => "■ ".fg(theme.good),
            false if day == self.today => "□ ".fg(theme.accent),
            false => "· ".fg(theme.dim),
        };
        let mut calendar: Line =
            ((self.today + 1).saturating_sub(days)..=self.today).map(mark).collect();
        calendar.push_span("today".fg(theme.dim));
        let mut groups = Group::all(Book::builtin());
        groups.retain(|group| matches!(group, Group::Mode(_) | Group::Difficulty(_)));
        let rows = groups.into_iter().map(|group| {
            let (solved, all) = group.solved(Book::builtin(), progress);
            let bar = Bar::new(solved, all, theme.good);
            let mut row = Line::from(text::pad(&words::group(group).1, 10));
            row.extend(bar.low_spans(inside.width.saturating_sub(18), theme));
            row + format!("{:>8}", format!("{solved}/{all}")).fg(theme.text)
        });
        view.lines(inside, [calendar, Line::default()].into_iter().chain(rows));
    }
}

impl Screen for PuzzleHome {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Menu::controls();
        controls.extend([
            Control::digits(ENTRIES.len(), "open").hidden(),
            Control::new(Action::Confirm, "open"),
            Control::new(Action::Back, "back"),
        ]);
        controls
    }

    fn rules(&self, _: &Context) -> String {
        words::RULES.to_owned()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match self.menu.input(&input) {
            Some(0) => super::open(Source::Book(Group::All), Wanted::Next, cx),
            Some(DAILY) => super::open_daily(cx),
            Some(2) => super::open(Source::Mistakes, Wanted::Next, cx),
            Some(_) => Transition::push(PuzzleBrowser::new(self.progress.clone(), cx)),
            None if input == Input::Action(Action::Back) => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        load(self.menu.selected(), Transition::Replace, cx)
    }

    fn draw(&self, view: &mut View) {
        let (solved, all) = Group::All.solved(Book::builtin(), &self.progress);
        let room = page(view, "Puzzles", format!("{solved} of {all} solved"));
        let is_tall = room.height > 30;
        let picture = Stage::ROWS + if is_tall { (room.height - 24).min(14) } else { 0 };
        let rows = [
            Length(picture),
            Length(is_tall.into()),
            Length(ENTRIES.len() as u16),
            Length(1),
            Fill(1),
        ];
        let [picture, _, menu, _, lower] = Layout::vertical(rows).areas(room);

        let is_daily = self.menu.selected() == DAILY;
        let word = if is_daily { "DAILY" } else { "VS" };
        let picture = Rect { x: view.area.x, width: view.area.width, ..picture };
        self.posters[usize::from(is_daily)].draw(view, picture, (word, Callout::Critical), false);
        let theme = view.theme;
        self.menu.draw(view, menu, |row| {
            format!("{} ", row + 1).fg(theme.key)
                + text::pad(ENTRIES[row], LABEL_WIDTH).bold()
                + self.description(row).fg(theme.dim).not_bold()
        });
        let [rating, record] = Layout::horizontal([Fill(1), Fill(1)]).areas(lower);
        self.draw_rating(view, rating);
        self.draw_record(view, record);
    }
}
