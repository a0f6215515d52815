//! The upper part of the screen: both teams, their strengths and the verdict.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::editor::{Editor, OFFER_CLICK, SLOT_CLICK};
use super::pages::Pages;
use super::{TEAM_NAMES, halves};
use crate::matchup::{Kinds, Report, Table, Verdict};
use crate::model::limits::MAX_TEAM;
use crate::model::{PerSide, Side, Type};
use crate::narrate::matchup as words;
use crate::ui::widgets::{self, Bar};
use crate::ui::{Input, View, text};

/// A heading, the members, the strengths and the verdict.
pub const HEIGHT: u16 = MAX_TEAM as u16 + 3;
const MARKER_WIDTH: u16 = 2;
const VERDICT_WIDTH: usize = " EQUAL  ".len();

pub fn draw(view: &mut View, area: Rect, editor: &Editor, pages: &Pages, focused: bool) {
    let [teams, answer] = area.layout(&Layout::vertical([Constraint::Fill(1), 2.into()]));
    for side in Side::BOTH {
        let column = halves(teams)[side];
        view.line(column, TEAM_NAMES[side].fg(view.theme.side(side)).bold());
        for (row, place) in column.rows().skip(1).enumerate().take(MAX_TEAM) {
            let is_in_use = focused && (editor.side, editor.row) == (side, row);
            draw_slot(view, place, editor, side, row, is_in_use);
        }
    }
    let [strengths, verdict] = answer.layout(&Layout::vertical([1, 1]));
    let wrapped = |words: String, ink| {
        let lines = text::wrap(&words, answer.width.into());
        lines.into_iter().map(move |line| Line::from(line.fg(ink))).collect::<Vec<_>>()
    };
    let problem = editor.problem().map(ToString::to_string);
    let fits = |problem: &String| text::width(problem) + VERDICT_WIDTH <= answer.width.into();
    match (pages.report(), problem) {
        (Some(report), problem) if !report.is_alone() && problem.as_ref().is_none_or(fits) => {
            draw_strengths(view, strengths, report);
            draw_verdict(view, verdict, report, problem);
        }
        (_, Some(problem)) => view.lines(answer, wrapped(problem, view.theme.bad)),
        (Some(report), None) => {
            view.lines(answer, wrapped(words::best_change(report, pages.best()), view.theme.good));
        }
        (None, None) => {}
    }
}

/// The list of completions, which hangs from the field in use over whatever lies below.
pub fn draw_offers(view: &mut View, area: Rect, editor: &Editor) {
    let column = halves(area)[editor.side];
    let height = editor.offers.members.len() as u16 + 2;
    let frame = Rect { y: column.y + editor.row as u16 + 2, height, ..column };
    view.fill(frame, Style::new());
    let title = if editor.offers.highlighted.is_none() { "Did you mean" } else { "" };
    let inside = widgets::panel(view, frame, title);
    for (at, (place, member)) in inside.rows().zip(&editor.offers.members).enumerate() {
        if editor.offers.highlighted == Some(at) {
            view.fill(place, view.theme.selected());
            view.line(Rect { x: place.x - 1, ..place }, "▶".fg(view.theme.accent));
        }
        let rest = draw_tag(view, place, badges(editor.dex.table(), member.kinds));
        view.line(rest, member.name.as_str());
        view.clickable(place, Input::Click(OFFER_CLICK, at));
    }
}

/// A badge for each type, in its colour if it is one of the game's.
pub fn badges(table: &Table, kinds: Kinds) -> Line<'static> {
    let badge = |name: &str| match Type::from_name(name) {
        Some(kind) => widgets::type_badge(kind),
        None => format!(" {} ", text::truncate(&name.to_uppercase(), 8)).reversed(),
    };
    kinds.iter().map(|kind| badge(table.name(kind))).collect()
}

fn draw_slot(
    view: &mut View,
    area: Rect,
    editor: &Editor,
    side: Side,
    row: usize,
    is_in_use: bool,
) {
    let (theme, slot) = (view.theme, &editor.slots[side][row]);
    view.line(area, if is_in_use { "▶".fg(theme.accent) } else { (row + 1).fg(theme.dim) });
    view.clickable(area, Input::Click(SLOT_CLICK, side as usize * MAX_TEAM + row));
    let [_, area] = area.layout(&Layout::horizontal([MARKER_WIDTH.into(), Constraint::Fill(1)]));
    let tag = match slot.member() {
        Some(member) => badges(editor.dex.table(), member.kinds),
        None if slot.is_blank() || is_in_use => Line::default(),
        None => " left out ".fg(theme.bad).bold().into(),
    };
    let rest = draw_tag(view, area, tag);
    slot.field().draw(
        view,
        rest,
        is_in_use,
        if is_in_use { "species, creature or types" } else { "" },
    );
}

/// Writes at the right end of a row, and returns the rest of it.
fn draw_tag(view: &mut View, row: Rect, tag: Line) -> Rect {
    let [rest, end] =
        row.layout(&Layout::horizontal([Constraint::Fill(1), (tag.width() as u16).into()]));
    view.line(end, tag);
    rest
}

fn draw_strengths(view: &mut View, row: Rect, report: &Report) {
    let (theme, outcome) = (view.theme, report.outcome());
    let strengths = PerSide::new(outcome.mine, outcome.foe);
    let most = outcome.mine.max(outcome.foe);
    for side in Side::BOTH {
        let (place, colour) = (halves(row)[side], theme.side(side));
        let label = format!("strength {:<6}", strengths[side]);
        let room = place.width.saturating_sub(label.len() as u16);
        let mut line = vec![label.fg(colour).bold()];
        line.extend(Bar::new(strengths[side].value(), most.value(), colour).spans(room, theme));
        view.line(place, line);
    }
}

/// The verdict, and beside it what is wrong with a name or else the two members that matter most.
fn draw_verdict(view: &mut View, row: Rect, report: &Report, problem: Option<String>) {
    let theme = view.theme;
    let verdict = report.outcome().verdict();
    let ink = match verdict {
        Verdict::Me => theme.good,
        Verdict::Foe => theme.bad,
        Verdict::Equal => theme.warning,
    };
    let badge = format!(" {verdict} ").fg(ink).reversed().bold() + " ".into();
    if let Some(problem) = problem {
        return view.line(row, badge + problem.fg(theme.bad));
    }
    view.line(row, badge + words::verdict(report).fg(ink));
    let named = |label: &'static str, side, member: Option<usize>| {
        let name = member.map_or("", |at| &report.team(side)[at].name);
        [label.fg(theme.dim), name.fg(theme.side(side))]
    };
    let lead = named("lead ", Side::First, report.best_lead());
    let danger = named(", beware ", Side::Second, report.most_dangerous_foe());
    view.line(halves(row)[Side::Second], [lead, danger].concat());
}
