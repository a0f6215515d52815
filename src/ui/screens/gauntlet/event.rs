//! An event: its picture and its tale, and then the answers or what came of one.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::picture::Picture;
use super::{CHOICES, Page, frame, prose};
use crate::gauntlet::{Choice, Consequence, Event, Run};
use crate::narrate::gauntlet as words;
use crate::ui::{Input, View, text};

/// The cells of an event's picture for each step of its scale.
const PICTURE: (u16, u16) = (30, 8);
/// The least that the answers are left with.
const ANSWER_ROWS: u16 = 12;
/// The cells of a marker and a key.
const LEAD: u16 = 4;

pub fn draw(view: &mut View, room: Rect, page: Page) {
    let (theme, run) = (view.theme, page.run);
    let Some(event) = run.event() else { return };
    let room = frame::hint(view, frame::narrowed(room), run);
    let scale =
        (room.height.saturating_sub(ANSWER_ROWS) / PICTURE.1).min(room.width / 2 / PICTURE.0);
    let scale = scale.max(1);
    let entries = match run.aftermath() {
        Some(aftermath) => vec![outcome(view, run, &aftermath.consequences, room.width)],
        None => answers(view, page, event, room.width),
    };
    let rows = entries.iter().map(Vec::len).sum::<usize>() as u16;
    let gaps = entries.len() as u16;
    let gap = u16::from(PICTURE.1 * scale + rows + gaps <= room.height);
    let spare = room.height.saturating_sub(PICTURE.1 * scale + rows + gap * gaps);
    let tall = PICTURE.1 * scale + if scale > 1 { 4 } else { spare.min(2) };
    let [room] =
        Layout::vertical([Constraint::Max(tall + ANSWER_ROWS + 2)]).flex(Flex::Center).areas(room);
    let [top, below] =
        Layout::vertical([Constraint::Length(tall), Constraint::Fill(1)]).areas(room);
    tale(view, top, run, event, PICTURE.0 * scale);

    let mut y = below.y + gap.max(spare.min(1));
    for (number, lines) in entries.into_iter().enumerate() {
        let place = Rect { y, height: lines.len() as u16, ..below }.intersection(below);
        if number == page.menu.selected() && run.aftermath().is_none() {
            view.fill(place, Style::new().bg(theme.selection));
        }
        y += place.height + gap;
        view.lines(place, lines);
        view.clickable(place, Input::Click(CHOICES, number));
    }
}

/// The picture, and the text beside it. Afterwards it shows what was received, if anything was.
fn tale(view: &mut View, area: Rect, run: &Run, event: &Event, picture_width: u16) {
    view.fill(area, Style::new().bg(view.theme.panel));
    let [left, right] =
        Layout::horizontal([Constraint::Length(picture_width), Constraint::Fill(1)]).areas(area);
    let mut consequences = run.aftermath().into_iter().flat_map(|it| &it.consequences);
    let received = consequences.find_map(|consequence| {
        if let Consequence::Receive { name } = consequence { run.named(name) } else { None }
    });
    let mut picture = Picture::new(view, left, run, 0.35);
    match received {
        Some(reward) => {
            picture.glow();
            picture.reward(view, &reward);
        }
        None => picture.named(view, &event.picture, None),
    }
    picture.draw(view);
    let right = right.inner(Margin::new(2, 0));
    let lines = text::wrap(run.aftermath().map_or(&event.text, |it| &it.text), right.width.into());
    view.lines(right.centered_vertically(Constraint::Length(lines.len() as u16)), lines);
}

/// The lines of each answer: its label, and its terms beside it.
fn answers(view: &View, page: Page, event: &Event, width: u16) -> Vec<Vec<Line<'static>>> {
    let (theme, run) = (view.theme, page.run);
    let labels: Vec<_> =
        page.choices.iter().map(|&it| words::describe(run, it, page.outlook).name).collect();
    let longest = labels.iter().map(|label| text::width(label)).max().unwrap_or(0);
    let indent = (LEAD + longest as u16 + 2).min(width / 2);
    let entry = |(number, &choice): (usize, &Choice)| {
        let obstacle = words::obstacle(run, choice);
        let ink = |span: Span<'static>| if obstacle.is_some() { span.fg(theme.dim) } else { span };
        let outcomes = match choice {
            Choice::Answer(answer) => words::answer(run, &event.answers[answer]),
            _ => Vec::new(),
        };
        let mut reason = obstacle.as_ref().map(|it| format!("{it}.").fg(theme.warning));
        let mut terms = outcomes.into_iter().flat_map(|terms| {
            let terms = terms.into_iter().map(|term| ink(prose::term(theme, term)));
            prose::flow(reason.take().into_iter().chain(terms), width - indent)
        });
        let mut first = Line::from(vec![
            if number == page.menu.selected() { "▶ " } else { "  " }.fg(theme.accent),
            ink(format!("{} ", number + 1).fg(theme.key)),
            ink(text::pad(&labels[number], indent.saturating_sub(LEAD).into()).bold()),
        ]);
        first.extend(terms.next().unwrap_or_default());
        let indented = |line: Line<'static>| {
            [" ".repeat(indent.into()).into()].into_iter().chain(line).collect()
        };
        [first].into_iter().chain(terms.map(indented)).collect()
    };
    page.choices.iter().enumerate().map(entry).collect()
}

fn outcome(view: &View, run: &Run, consequences: &[Consequence], width: u16) -> Vec<Line<'static>> {
    let terms = words::consequences(run, consequences).into_iter();
    let lines =
        terms.flat_map(|it| prose::flow([prose::term(view.theme, it)], width.saturating_sub(2)));
    let mut lines: Vec<_> =
        lines.map(|line| ["  ".into()].into_iter().chain(line).collect()).collect();
    lines.extend((!lines.is_empty()).then(Line::default));
    lines.push("▶ ".fg(view.theme.accent) + "Go on".bold());
    lines
}
