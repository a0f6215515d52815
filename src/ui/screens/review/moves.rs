//! The graded moves, and the words about the selected one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use super::Findings;
use crate::narrate;
use crate::narrate::review::{self as words, Narration};
use crate::record::Grade;
use crate::ui::widgets::Menu;
use crate::ui::{Theme, View, text};

/// The cells of all but the names: the marker, the turn, the grade, two figures and a scrollbar.
const FIXED: usize = 2 + 4 + 13 + 2 * 5 + 2;
const TAG: usize = 4;
const WIDEST_NAME: usize = 14;
/// Room for "swap Skeleton 2 and Bandit 4".
const WIDEST_CHOICE: usize = 31;

/// As in chess.
pub fn grade_mark(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "★",
        Grade::Good => "✓",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}

pub fn grade_colour(grade: Grade, theme: &Theme) -> Color {
    match grade {
        Grade::Best => theme.good,
        Grade::Good => theme.text,
        Grade::Inaccuracy => theme.warning,
        Grade::Mistake | Grade::Blunder => theme.bad,
    }
}

/// Green for what helped the reviewed side, and red for what hurt it.
pub fn points_colour(points: i32, theme: &Theme) -> Color {
    match points {
        ..0 => theme.bad,
        0 => theme.dim,
        1.. => theme.good,
    }
}

/// The widths of the columns that hold names. One of 0 is left out.
#[derive(Clone, Copy)]
struct Columns {
    tag: usize,
    who: usize,
    played: usize,
    better: usize,
}

impl Columns {
    fn new(width: u16, findings: &Findings) -> Self {
        let longest = |words: fn(&Narration) -> &str| {
            findings.narrations.iter().map(|it| text::width(words(it)) + 2).max().unwrap_or(0)
        };
        let has_sides = findings.choosers.len() > 1;
        let tag = if has_sides { TAG } else { 0 };
        let mut room = usize::from(width).saturating_sub(FIXED + tag);
        let mut take = |wanted: usize, least: usize| {
            let given = if room >= least { wanted.min(room) } else { 0 };
            room -= given;
            given
        };
        let played = take(longest(|it| &it.played).min(WIDEST_CHOICE), 0);
        let names = if has_sides { longest(|it| &it.who).min(WIDEST_NAME) } else { 0 };
        let who = take(names, names);
        Self { tag, who, played, better: take(WIDEST_CHOICE + 2, WIDEST_NAME) }
    }

    /// A cell that keeps a gap before the next.
    fn cell(words: &str, width: usize) -> String {
        text::pad(&text::truncate(words, width.saturating_sub(1)), width)
    }

    fn heading(self, unit: &str) -> String {
        let names = text::pad(unit, self.tag + self.who + self.played + 4);
        format!("  {names}{:13} play dice{}", "   grade", Self::cell("  better", self.better))
    }

    fn row(self, findings: &Findings, step: usize, theme: &Theme) -> Line<'static> {
        let (judged, narration) = (&findings.review.moves[step], &findings.narrations[step]);
        let chooser = findings.choosers.iter().find(|chooser| chooser.side == judged.side);
        let (mark, ink) =
            judged.grade.map_or(("", theme.dim), |it| (grade_mark(it), grade_colour(it, theme)));
        let figure = |by: f64| {
            let points = words::points(by);
            format!("{:>5}", words::signed(points)).fg(points_colour(points, theme))
        };
        let better = narration.better.as_deref().map(|it| format!("  {it}")).unwrap_or_default();
        Line::from(vec![
            format!("{:>3} ", narration.turn).fg(theme.dim),
            Self::cell(chooser.map_or("", |it| it.tag), self.tag).fg(theme.side(judged.side)),
            Self::cell(&narration.who, self.who).fg(theme.side(judged.side)),
            Self::cell(&narration.played, self.played).into(),
            format!("{mark:>2} {:10}", words::grade(judged)).fg(ink),
            figure(judged.by_choice),
            figure(judged.by_dice),
            Self::cell(&better, self.better).fg(theme.dim),
        ])
    }
}

pub fn draw_list(view: &mut View, area: Rect, findings: &Findings, menu: &Menu) {
    let (theme, columns) = (view.theme, Columns::new(area.width, findings));
    let [heading, rows] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    view.line(heading, columns.heading(findings.unit).fg(theme.dim));
    menu.draw(view, rows, |step| columns.row(findings, step, theme));
}

/// What happened in a step, and under it what would have been better and why.
pub fn draw_detail(view: &mut View, area: Rect, findings: &Findings, step: usize) {
    let theme = view.theme;
    let Some(judged) = findings.review.moves.get(step) else { return };
    let narration = &findings.narrations[step];
    let [from, to] = [step, step + 1].map(|at| narrate::review::chance_after(&findings.review, at));
    let swing = format!("{from} → {to}  ");
    let story = format!("{swing}{}", narrate::line(&narration.story));

    let advice: Span = match (words::advice(judged, narration), judged.grade) {
        (Some(advice), Some(grade)) => advice.fg(grade_colour(grade, theme)).bold(),
        (_, Some(Grade::Best)) => "Nothing was better.".fg(theme.dim),
        (_, Some(_)) => "Too close to the best to tell them apart.".fg(theme.dim),
        (_, None) if judged.is_use => "Using a consumable is not graded.".fg(theme.dim),
        (_, None) => "There was nothing else to choose.".fg(theme.dim),
    };
    let wrap = |words: &str| text::wrap(words, area.width.into());
    let reason = narration.reason.as_deref().map(wrap).unwrap_or_default();
    let room = usize::from(area.height).saturating_sub(1 + reason.len());
    let mut told = wrap(&story);
    if told.len() > room {
        // The last row takes all the rest, so that it is cut with a mark.
        let rest = told.split_off(room.saturating_sub(1)).join(" ");
        told.extend((room > 0).then_some(rest));
    }
    let lines = told.into_iter().map(Line::from).chain([advice.into()]);
    view.lines(area, lines.chain(reason.into_iter().map(Line::from)));
    if room > 0 {
        view.line(
            Rect { width: text::width(&swing) as u16, ..area },
            swing.fg(theme.accent).bold(),
        );
    }
}
