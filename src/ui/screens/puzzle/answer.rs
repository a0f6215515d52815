//! The answer to a puzzle: the verdict, every move's win chance, the reason and the new rating.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::chances;
use super::poster::Poster;
use crate::commentary::puzzle as words;
use crate::session::puzzle::{Posed, Verdict};
use crate::ui::stage::{Callout, Stage};
use crate::ui::widgets::{Pager, panel};
use crate::ui::{Action, Context, Control, Input, Theme, View, text};

/// The time in which the bars grow and the rating is counted up.
const REVEAL: Duration = Duration::from_millis(600);
/// From this size the position stays in view, over a sheet with the answer.
const ROOMY: (u16, u16) = (130, 40);
const SHEET_ROWS: u16 = 14;
/// A board has no use for more.
const BOARD_ROWS: u16 = 40;

pub struct AnswerPage {
    verdict: Verdict,
    poster: Poster,
    shown_for: Duration,
    reveal: Duration,
    /// For the moves, where a horde has too many for the window.
    pager: Pager,
}

impl AnswerPage {
    pub fn new(posed: &Posed, verdict: Verdict, cx: &Context) -> Self {
        Self {
            verdict,
            poster: Poster::of(&posed.puzzle.fight, cx),
            shown_for: Duration::ZERO,
            reveal: cx.settings.animation.scale(REVEAL),
            pager: Pager::new("chances"),
        }
    }

    pub fn controls() -> Vec<Control> {
        let mut controls = vec![
            Control::new(Action::Confirm, "next puzzle"),
            Control::new(Action::TakeOver, "play it out"),
            Control::new(Action::Next, "position"),
        ];
        controls.extend(Pager::controls().into_iter().map(Control::hidden));
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.shown_for = self.shown_for.saturating_add(elapsed);
    }

    pub fn is_moving(&self) -> bool {
        self.shown_for < self.reveal
    }

    pub fn scroll(&mut self, input: &Input, cx: &Context) {
        self.pager.input(input, cx);
    }

    /// How much is revealed, from 0 to 1. It slows towards the end.
    fn revealed(&self) -> f64 {
        let share =
            if self.is_moving() { self.shown_for.div_duration_f64(self.reveal) } else { 1.0 };
        1.0 - (1.0 - share).powi(2)
    }

    fn ink(&self, theme: &Theme) -> Color {
        if self.verdict.is_right { theme.good } else { theme.bad }
    }

    /// For the header.
    pub fn status(&self, theme: &Theme) -> Line<'static> {
        let status = if self.verdict.is_right { "✓ solved" } else { "✗ missed" };
        status.fg(self.ink(theme)).bold().into()
    }

    /// Draws under the header. Returns the room for the board, if the window has it.
    pub fn draw(&self, view: &mut View, posed: &Posed) -> Option<Rect> {
        let area = view.area;
        if area.width < ROOMY.0 || area.height < ROOMY.1 {
            self.draw_stacked(view, Rect { y: area.y + 1, height: area.height - 1, ..area }, posed);
            return None;
        }
        let rows = SHEET_ROWS.max(area.height - BOARD_ROWS);
        let [board, sheet] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        self.draw_sheet(view, sheet, posed);
        Some(board)
    }

    /// The words have their rows first, then the moves, and the picture takes what is left.
    fn draw_stacked(&self, view: &mut View, area: Rect, posed: &Posed) {
        let margin = Margin::new(1.max(area.width.saturating_sub(100) / 2), 0);
        let width = area.inner(margin).width;
        let (mut upper, lower) =
            (self.headline(posed, width, view.theme), self.reasons(posed, width, view.theme));
        upper.push(joined(self.news(posed, view.theme), view.theme));
        let room = area.height.saturating_sub((upper.len() + lower.len()) as u16);
        let most = room.saturating_sub(Poster::FEWEST_ROWS + 1);
        let moves =
            chances::lines(posed, &self.verdict, (width, most), self.revealed(), view.theme);
        let move_rows = room.min(moves.len() as u16);
        let spare = room - move_rows;
        // A gap is worth less than the fighters in the picture.
        let least = [Stage::ROWS, Poster::FEWEST_ROWS, 0].into_iter().find(|&rows| rows <= spare);
        let gaps = (spare - least.unwrap_or(0)).min(3);
        let picture = if least == Some(0) { 0 } else { spare - gaps };
        let gap = |nth: u16| Length(u16::from(gaps > nth));
        let rows = [
            Length(picture),
            gap(2),
            Length(upper.len() as u16),
            gap(1),
            Length(move_rows),
            gap(0),
            Fill(1),
        ];
        let [picture, _, head, _, list, _, foot] = Layout::vertical(rows).areas(area);
        self.draw_poster(view, picture);
        view.lines(head.inner(margin), upper);
        self.pager.draw(view, list.inner(margin), &moves);
        view.lines(foot.inner(margin), lower);
    }

    fn draw_sheet(&self, view: &mut View, area: Rect, posed: &Posed) {
        let theme = view.theme;
        let inside = panel(view, area, "The answer");
        let [left, right] = Layout::horizontal([Fill(2), Fill(3)]).spacing(3).areas(inside);
        let mut summary = self.headline(posed, left.width, theme);
        summary.extend(self.news(posed, theme));
        let rows = [Fill(1), Length(summary.len() as u16)];
        let [picture, below] = Layout::vertical(rows).spacing(1).areas(left);
        self.draw_poster(view, picture);
        view.lines(below, summary);

        let reasons = self.reasons(posed, right.width, theme);
        let rows = [Length(reasons.len() as u16), Fill(1)];
        let [upper, list] = Layout::vertical(rows).spacing(1).areas(right);
        view.lines(upper, reasons);
        let room = (list.width, list.height);
        let moves = chances::lines(posed, &self.verdict, room, self.revealed(), theme);
        self.pager.draw(view, list, &moves);
    }

    fn draw_poster(&self, view: &mut View, area: Rect) {
        match self.verdict.is_right {
            true => self.poster.draw(view, area, ("SOLVED", Callout::Healing), true),
            false => self.poster.draw(view, area, ("MISSED", Callout::Harm), false),
        }
    }

    fn headline(&self, posed: &Posed, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        led(words::headline(posed, &self.verdict), self.ink(theme), width)
    }

    fn reasons(&self, posed: &Posed, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let reasons = words::reasons(&posed.puzzle, &self.verdict).into_iter();
        reasons.flat_map(|reason| led(reason, theme.accent, width)).collect()
    }

    fn news(&self, posed: &Posed, theme: &Theme) -> Vec<Line<'static>> {
        let ink = self.verdict.rating_change.map_or(theme.dim, |_| self.ink(theme));
        let rating = words::rating(&self.verdict, self.revealed()).fg(ink).bold();
        let others = words::news(posed, &self.verdict).into_iter().map(|it| it.fg(theme.accent));
        Some(rating)
            .filter(|_| !posed.is_mistake())
            .into_iter()
            .chain(others)
            .map(Line::from)
            .collect()
    }
}

/// A paragraph whose first words stand out.
fn led([lead, rest]: [String; 2], ink: Color, width: u16) -> Vec<Line<'static>> {
    let rows = text::wrap(&format!("{lead} {rest}"), width.into()).into_iter().enumerate();
    let line = |(number, row): (usize, String)| match row.strip_prefix(&lead) {
        Some(rest) if number == 0 => lead.clone().fg(ink).bold() + rest.to_owned().not_bold(),
        _ => Line::from(row),
    };
    rows.map(line).collect()
}

fn joined(parts: Vec<Line<'static>>, theme: &Theme) -> Line<'static> {
    let spans: Vec<_> = parts.into_iter().map(|part| part.spans).collect();
    spans.join(&" · ".fg(theme.dim)).into()
}
