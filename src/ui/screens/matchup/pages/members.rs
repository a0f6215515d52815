//! Each member's contribution, the best lead and the most dangerous foe, and the findings.

use std::cmp::Ordering;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::super::{TEAM_NAMES, halves};
use crate::matchup::Report;
use crate::model::Side;
use crate::narrate::matchup as words;
use crate::ui::widgets::Bar;
use crate::ui::{View, text};

const FIGURES_WIDTH: usize = 20;
const WIDEST_NAME: usize = 20;
const LABEL_WIDTH: usize = 20;

pub fn draw(view: &mut View, area: Rect, report: &Report) {
    let mut findings = words::findings(report);
    let mut below = area;
    if !report.is_alone() {
        // The verdict's row names both too, so they make way for what is said of the sets.
        let at = if report.scoring().by_sets { findings.len() } else { 0 };
        findings.splice(at..at, words::key_members(report));
        let rows = report.team(Side::First).len().max(report.team(Side::Second).len()) as u16 + 1;
        let gap = u16::from(area.height > rows + findings.len() as u16);
        let layout = Layout::vertical([rows.into(), Constraint::Fill(1)]).spacing(gap);
        let [tables, rest] = area.layout(&layout);
        Side::BOTH.into_iter().for_each(|side| draw_team(view, halves(tables)[side], report, side));
        below = rest;
    }
    let dim = view.theme.dim;
    let room = usize::from(area.width).saturating_sub(LABEL_WIDTH);
    let lines = findings.into_iter().flat_map(|(label, finding)| {
        let labels = [label].into_iter().chain(std::iter::repeat(""));
        let rows = labels.zip(text::wrap(&finding, room));
        rows.map(|(label, row)| text::pad(label, LABEL_WIDTH).fg(dim) + row.into())
    });
    view.lines(below, lines);
}

fn draw_team(view: &mut View, area: Rect, report: &Report, side: Side) {
    let theme = view.theme;
    let room = usize::from(area.width).saturating_sub(FIGURES_WIDTH);
    let name_width = room.min(WIDEST_NAME);
    let bar_width = (room - name_width).saturating_sub(2) as u16;
    let all = Side::BOTH.into_iter().flat_map(|side| report.contributions(side));
    let most = all.map(|part| part.deals).max().unwrap_or_default();

    let heading = text::pad(TEAM_NAMES[side], name_width)
        + &format!("{:>6}{:>7}{:>7}", "deals", "takes", "net");
    let mut lines = vec![Line::from(heading.fg(theme.dim))];
    for (member, part) in report.team(side).iter().zip(report.contributions(side)) {
        let ink = match (part.deals.cmp(&part.takes), side) {
            (Ordering::Equal, _) => theme.dim,
            (Ordering::Greater, Side::First) | (Ordering::Less, Side::Second) => theme.good,
            _ => theme.bad,
        };
        let mut line = text::pad(&member.name, name_width).fg(theme.side(side))
            + format!("{:>6}{:>7}", part.deals.value(), part.takes.value()).into()
            + format!("{:>7}", part.net()).fg(ink).bold();
        if bar_width > 0 {
            line.push_span("  ");
            let bar = Bar::new(part.deals.value(), most.value(), theme.side(side));
            line.extend(bar.spans(bar_width, theme));
        }
        lines.push(line);
    }
    view.lines(area, lines);
}
