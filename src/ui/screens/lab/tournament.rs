//! A ranking with bars, and beside it the cross table as a heat map.

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::chart::{heat, interval_bar, with_margin};
use super::live::{LiveExperiment, Progress};
use super::{Opened, Page};
use crate::ai::Level;
use crate::game::Fight;
use crate::lab::tournament::{MAX_ENTRANTS, Score, Tournament};
use crate::lab::{Error, Lineup};
use crate::model::PerSide;
use crate::narrate::figures::{cross_table_key, grouped, percent};
use crate::ui::theme::mix;
use crate::ui::widgets::{Scenery, first_shown, wrap_around};
use crate::ui::{Action, Context, Control, Input, View, text};

const CELL_CLICK: &str = "lab cell";
/// The marker, the rank and the name of a row.
const LABEL: u16 = 17;
const FIGURE: u16 = 12;

pub struct TournamentPage {
    live: LiveExperiment<Tournament>,
    question: &'static str,
    /// The entrants, the best first.
    ranking: Vec<usize>,
    /// The chosen row and column, by rank.
    cursor: [usize; 2],
}

/// Which ranks are in view along one direction of the map, and how many cells each takes.
struct Ruler {
    ranks: Range<usize>,
    size: u16,
}

impl Ruler {
    fn new(count: usize, chosen: usize, room: u16, sizes: Range<u16>) -> Self {
        let size = (room / count as u16).clamp(sizes.start, sizes.end);
        let shown = usize::from(room / size).min(count);
        let first = first_shown(chosen, shown, count);
        Self { ranks: first..first + shown, size }
    }

    fn length(&self) -> u16 {
        self.ranks.len() as u16 * self.size
    }

    /// Each rank in view, with where it starts.
    fn places(&self, start: u16) -> impl Iterator<Item = (usize, u16)> {
        self.ranks.clone().zip((start..).step_by(self.size.into()))
    }
}

impl TournamentPage {
    pub fn of_strategies(cx: &Context, seed: u64) -> Opened {
        let tournament = Tournament::of_strategies(cx.catalogue.skirmish_rules())?;
        Self::open(
            "Which strategy wins the most skirmishes?",
            LiveExperiment::new(tournament, 4000, "round", seed),
        )
    }

    pub fn of_opponents(cx: &Context, seed: u64) -> Opened {
        let (rules, pool) = (cx.catalogue.arena_rules().clone(), cx.catalogue.creatures());
        let tournament =
            Tournament::of_opponents(rules, pool, PerSide::from_fn(|_| Lineup::Dealt(3)))?;
        Self::open(
            "Which opponent plays teams of three best?",
            LiveExperiment::new(tournament, 100, "round", seed),
        )
    }

    pub fn of_creatures(cx: &Context, seed: u64) -> Opened {
        let rules = cx.catalogue.classic_rules().clone();
        let all = &cx.catalogue.dealt(&rules);
        let question = match all.len() {
            ..=MAX_ENTRANTS => "Which creature wins the most classic duels?",
            _ => "Which of the last creatures wins the most duels?",
        };
        let entrants = &all[all.len().saturating_sub(MAX_ENTRANTS)..];
        let tournament = Tournament::of_creatures(rules, entrants, &[], 1, Level::Greedy)?;
        Self::open(question, LiveExperiment::new(tournament, 5000, "round", seed))
    }

    fn open(question: &'static str, live: LiveExperiment<Tournament>) -> Opened {
        let ranking = (0..live.experiment.names().len()).collect();
        Ok(Box::new(Self { live, question, ranking, cursor: [0, 1] }))
    }

    fn name(&self, rank: usize) -> &str {
        &self.live.experiment.names()[self.ranking[rank]]
    }

    fn score(&self, row: usize, column: usize) -> Score {
        self.live.findings.score(self.ranking[row], self.ranking[column])
    }

    /// Moves the row or the column round the table, passing over an entrant's cell with itself.
    fn step(&mut self, direction: usize, by: isize) {
        let moved = |rank| wrap_around(rank, by, self.ranking.len());
        self.cursor[direction] = moved(self.cursor[direction]);
        if self.cursor[0] == self.cursor[1] {
            self.cursor[direction] = moved(self.cursor[direction]);
        }
    }

    fn draw_rank(&self, view: &mut View, area: Rect, rank: usize) {
        let (theme, rate) = (view.theme, self.live.findings.rate(self.ranking[rank]));
        let marker = if rank == self.cursor[0] { "▶" } else { " " };
        let label = marker.fg(theme.accent)
            + format!("{:>2} ", rank + 1).fg(theme.dim)
            + self.name(rank).fg(theme.text);
        // Bars on neighbouring rows would run together in one colour.
        let dimming = if area.height == 1 && rank % 2 == 1 { 0.25 } else { 0.0 };
        let colour =
            if rank == 0 { theme.accent } else { mix(theme.energy, theme.background, dimming) };
        let top = Rect { y: area.y + area.height.saturating_sub(2) / 2, height: 1, ..area };
        if rank == self.cursor[0] {
            view.fill(top, theme.selected());
        }
        let (label_at, figure_at, bar_at) = if area.height == 1 {
            let [label, figure, bar] =
                top.layout(&Layout::horizontal([LABEL.into(), FIGURE.into(), Constraint::Fill(1)]));
            (label, figure, bar)
        } else {
            let [label, figure] =
                top.layout(&Layout::horizontal([Constraint::Fill(1), FIGURE.into()]));
            (label, figure, Rect { x: top.x + 4, y: top.y + 1, width: top.width - 4, height: 1 })
        };
        view.line(label_at, label);
        view.line(figure_at, with_margin(rate, self.live.done(), theme));
        view.line(bar_at, interval_bar(rate, self.live.done(), colour, bar_at.width, theme));
    }

    fn draw_cell(&self, view: &mut View, area: Rect, [row, column]: [usize; 2]) {
        let (theme, score) = (view.theme, self.score(row, column));
        let middle = Rect { y: area.y + (area.height - 1) / 2, ..area };
        if row == column || score.battles() == 0 {
            return view.line(middle, Line::from("·".fg(theme.border)).centered());
        }
        let number = format!("{:.0}", self.live.experiment.figure(score) * 100.0);
        let is_chosen = self.cursor == [row, column];
        let label = match (is_chosen, area.width) {
            (true, 7..) => format!("▶ {number} ◀"),
            (true, _) => format!("[{number:>2}]"),
            (false, _) => format!("{number:>2}"),
        };
        let style = heat(2.0 * score.rate().value - 1.0, theme);
        view.fill(
            area,
            if is_chosen {
                Style::new().bg(theme.accent).fg(theme.background).bold()
            } else {
                style
            },
        );
        view.line(middle, Line::from(text::head(&label, area.width.into())).centered());
        view.clickable(area, Input::Click(CELL_CLICK, row * MAX_ENTRANTS + column));
    }

    fn draw_headings(&self, view: &mut View, row: Rect, columns: &Ruler) {
        for (rank, x) in columns.places(row.x) {
            let label = match columns.size {
                12.. => text::truncate(self.name(rank), usize::from(columns.size) - 1),
                _ => format!("{:>2}", rank + 1),
            };
            let style = if rank == self.cursor[1] {
                view.theme.heading()
            } else {
                Style::new().fg(view.theme.dim)
            };
            view.line(
                Rect { x, width: columns.size, ..row },
                Line::styled(label, style).centered(),
            );
        }
    }

    /// The creatures of the chosen cell, if there is room for them.
    fn draw_rivals(&self, view: &mut View, area: Rect) {
        if area.height >= Scenery::ROWS
            && let [Ok(first), Ok(second)] =
                self.cursor.map(|rank| view.cx.catalogue.creature(self.name(rank)))
        {
            Scenery::rivals(view, area, [&[first], &[second]]);
        }
    }

    /// The chosen cell in words.
    fn reading(&self) -> String {
        let [row, column] = self.cursor;
        let (one, other, score) = (self.name(row), self.name(column), self.score(row, column));
        let [wins, draws, losses] = [score.wins, score.draws, score.losses].map(grouped);
        if self.live.experiment.is_head_to_head() {
            let rate = percent(score.rate().value, 1);
            format!("{one} against {other}: {rate} ({wins} won, {draws} drawn, {losses} lost)")
        } else {
            format!("{one} won {wins} that {other} lost, and lost {losses} that it won")
        }
    }
}

impl Page for TournamentPage {
    fn controls(&self) -> Vec<Control> {
        vec![Control::group([Action::Up, Action::Down, Action::Left, Action::Right], "cell")]
    }

    fn input(&mut self, input: &Input, _: &Context) -> Result<Option<Fight>, Error> {
        let clicked = |cell| [cell / MAX_ENTRANTS, cell % MAX_ENTRANTS];
        match *input {
            Input::Action(Action::Up) => self.step(0, -1),
            Input::Action(Action::Down) => self.step(0, 1),
            Input::Action(Action::Left) => self.step(1, -1),
            Input::Action(Action::Right) => self.step(1, 1),
            Input::Wheel(notches) => self.step(0, notches.signum()),
            Input::Click(CELL_CLICK, cell) if clicked(cell) != self.cursor => {
                self.cursor = clicked(cell)
            }
            Input::Action(Action::Confirm) | Input::Click(CELL_CLICK, _) => {
                let (pair, dice_seed) =
                    (self.cursor.map(|rank| self.ranking[rank]), self.live.next_to_watch());
                return self.live.experiment.fight(PerSide(pair), dice_seed).map(Some);
            }
            _ => {}
        }
        Ok(None)
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) {
        if self.live.tick(elapsed, cx) {
            self.ranking = self.live.findings.ranking(self.ranking.len());
        }
    }

    fn progress(&self) -> &dyn Progress {
        &self.live
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let [question, headings, body, reading, key] = area.layout(&Layout::vertical([
            1.into(),
            1.into(),
            Constraint::Fill(1),
            1.into(),
            1.into(),
        ]));
        view.line(question, self.question.bold());
        view.line(reading, self.reading());
        view.line(key, cross_table_key(&self.live.experiment).fg(view.theme.dim));

        let count = self.ranking.len();
        let rows = Ruler::new(count, self.cursor[0], body.height, 1..9);
        let left = (LABEL + FIGURE + 8).max(body.width / 4);
        let columns =
            Ruler::new(count, self.cursor[1], body.width - left, 4..(rows.size * 3).max(5));
        let map_x = body.right() - columns.length();
        self.draw_headings(view, Rect { x: map_x, ..headings }, &columns);
        if rows.ranks.len().min(columns.ranks.len()) < count {
            let note = format!("{count} in all; the arrows scroll");
            view.line(question, Line::from(note.fg(view.theme.dim)).right_aligned());
        }
        let spare = Rect { y: body.y + rows.length(), height: body.height - rows.length(), ..body };
        self.draw_rivals(view, spare.inner(Margin::new(0, 1)));
        // Large cells stand apart as tiles.
        let gap = u16::from(rows.size > 3);
        for (row, y) in rows.places(body.y) {
            let rank_area = Rect { y, width: map_x - body.x - 1, height: rows.size - gap, ..body };
            self.draw_rank(view, rank_area, row);
            for (column, x) in columns.places(map_x) {
                let cell = Rect { x: x + gap, width: columns.size - 2 * gap, ..rank_area };
                self.draw_cell(view, cell, [row, column]);
            }
        }
    }
}
