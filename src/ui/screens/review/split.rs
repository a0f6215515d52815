//! Where the win chance went, and how many moves earned each grade.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::moves::{grade_colour, grade_mark, points_colour};
use super::{Chooser, Findings};
use crate::narrate::{percent, review as words};
use crate::record::Grade;
use crate::ui::widgets::panel;
use crate::ui::{Theme, View, text};

const FIGURE: usize = 4;
const LABEL: usize = 11;
/// The cells of each grade's column.
const COUNT: usize = 4;

pub fn draw(view: &mut View, area: Rect, findings: &Findings) {
    let sides = findings.choosers.len() as u16;
    let (sum_rows, grade_rows) = (sides + 6, sides + 3);
    let grade_rows = if area.height >= sum_rows + grade_rows { grade_rows } else { 0 };
    let [parts, grades] = Layout::vertical([Length(sum_rows), Length(grade_rows)]).areas(area);
    let inside = panel(view, parts, "Skill and luck");
    let lines = sum(findings, inside.width.into(), view.theme);
    view.lines(inside, lines);
    if let Some(row) = inside.rows().next_back() {
        view.line(Rect { y: row.bottom(), ..row }, accuracies(findings, view.theme));
    }
    let inside = panel(view, grades, "Grades");
    let lines = grade_table(findings, inside.width.into(), view.theme);
    view.lines(inside, lines);
}

/// For the panel's lower edge: the reviewed side's accuracy, and then the other's.
fn accuracies(findings: &Findings, theme: &Theme) -> Line<'static> {
    let of = |it: &Chooser| {
        Some(percent(findings.review.accuracy(it.side)?).fg(theme.side(it.side)).bold())
    };
    let mut figures = findings.choosers.iter().map(of);
    let Some(own) = figures.next().flatten() else { return Line::default() };
    let other = figures.flatten().flat_map(|figure| [" v ".fg(theme.dim), figure]);
    [" Accuracy ".fg(theme.text), own].into_iter().chain(other).chain([" ".into()]).collect()
}

/// The parts as a sum, each with a bar to the left or the right of zero.
fn sum(findings: &Findings, width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let points = findings.review.split().points();
    let choices = findings.choosers.iter().map(|it| (it.label.as_str(), points.choices[it.side]));
    let parts: Vec<_> = choices.chain([("Dice", points.dice)]).collect();
    let half = width.saturating_sub(LABEL + FIGURE + 2) / 2;
    let greatest = parts.iter().map(|(_, points)| points.unsigned_abs()).max().unwrap_or(0).max(50);

    let part = |&(name, points): &(&str, i32)| {
        let bar = "■".repeat((points.unsigned_abs() as usize * half).div_ceil(greatest as usize));
        let (left, right) = if points < 0 { (&*bar, "") } else { ("", &*bar) };
        let ink = points_colour(points, theme);
        Line::from(vec![
            text::pad(name, LABEL).into(),
            format!("{:>FIGURE$}", words::signed(points)).fg(ink).bold(),
            format!(" {left:>half$}").fg(ink),
            "│".fg(theme.border),
            right.to_owned().fg(ink),
        ])
    };
    let total = |name, chance: i32| {
        text::pad(name, LABEL).fg(theme.dim) + format!("{chance:>FIGURE$}%").bold()
    };
    let rule = Line::from("─".repeat(LABEL + FIGURE + 1).fg(theme.border));
    let lines = [total("At first", points.start)].into_iter().chain(parts.iter().map(part));
    lines.chain([rule, total("In the end", points.end)]).collect()
}

fn grade_table(findings: &Findings, width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let names = width.saturating_sub(COUNT * Grade::ALL.len()).min(2 * LABEL);
    let mark = |grade| format!("{:>COUNT$}", grade_mark(grade)).fg(grade_colour(grade, theme));
    let heading = [" ".repeat(names).into()].into_iter().chain(Grade::ALL.map(mark)).collect();
    let row = |Chooser { side, name, tag, .. }: &Chooser| {
        let count = |grade| match findings.review.count(*side, grade) {
            0 => format!("{:>COUNT$}", "·").fg(theme.dim),
            count => format!("{count:>COUNT$}").into(),
        };
        let name = if text::width(name) <= names { name } else { *tag };
        let name = text::pad(name, names).fg(theme.side(*side));
        [name].into_iter().chain(Grade::ALL.map(count)).collect()
    };
    [heading].into_iter().chain(findings.choosers.iter().map(row)).collect()
}
