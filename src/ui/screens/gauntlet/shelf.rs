//! A list of things beside the card of the chosen one: a shop's wares, or the party's belongings.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::card::{ChoiceCard, tag_ink};
use super::picture::{self, Picture};
use super::{Page, frame, prose};
use crate::gauntlet::{Choice, Phase, Stop};
use crate::narrate::gauntlet as words;
use crate::ui::{Action, View, text};

/// The rows of a shop's picture for each step of its scale.
const STALL_ROWS: u16 = 8;
const NAME_WIDTH: usize = 19;
/// The rows that are kept for what a choice would change.
const CHANGE_ROWS: usize = 4;

pub fn draw(view: &mut View, room: Rect, page: Page) {
    let (theme, Page { run, choices, menu, .. }) = (view.theme, page);
    let room = frame::narrowed(room);
    let scale = if room.height >= 4 * STALL_ROWS && room.width >= 110 { 2 } else { 1 };
    let tallest = picture::ROWS * scale + 15;
    let [room] = Layout::vertical([Constraint::Max(tallest)]).flex(Flex::Center).areas(room);
    let room = frame::hint(view, room, run);
    let [left, right] =
        Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).spacing(1).areas(room);

    let wanted = offered(view, page, left.width);
    let rows = (choices.len() + wanted.len()) as u16;
    let stall = (picture::ROWS * scale).min(left.height.saturating_sub(rows)).max(STALL_ROWS - 1);
    let [top, note, list] = Layout::vertical([
        Constraint::Length(stall + u16::from(left.height > stall + rows)),
        Constraint::Length(wanted.len() as u16),
        Constraint::Fill(1),
    ])
    .areas(left);
    let mut picture = Picture::new(view, Rect { height: stall.min(top.height), ..top }, run, 0.35);
    picture.named(
        view,
        if run.stop() == Some(Stop::Shop) { "event/shop" } else { "event/camp" },
        None,
    );
    picture.draw(view);
    view.lines(note, wanted);
    let rows: Vec<_> =
        (0..choices.len()).map(|number| row(view, page, number, list.width)).collect();
    menu.draw(view, list, |number| rows[number].clone());

    let Some(choice) = page.selected() else { return };
    let mut card = ChoiceCard::new(theme, page, choice, Line::default(), right.width);
    card.warn(words::obstacle(run, choice).map(|it| it.fg(theme.bad)));
    let picture_rows =
        (picture::ROWS * scale).min(right.height.saturating_sub(card.rows(CHANGE_ROWS)));
    card.draw(view, right, page, picture_rows, true);
}

/// The consumable that needs a slot, if one does.
fn offered(view: &View, page: Page, width: u16) -> Vec<Line<'static>> {
    let Phase::Discard { offer } = page.run.phase() else { return Vec::new() };
    let wanted = words::reward(page.run, &page.run.offers()[offer]);
    let lines = prose::labelled(&wanted.name, &wanted.detail, width, view.theme.heading());
    lines.into_iter().chain([Line::default()]).collect()
}

fn row(view: &View, page: Page, number: usize, width: u16) -> Line<'static> {
    let (theme, run, choice) = (view.theme, page.run, page.choices[number]);
    let key_of = |action| Some(view.cx.settings.keys.label(action));
    let key = match choice {
        Choice::Reroll => key_of(Action::Reroll),
        Choice::Decline => key_of(Action::LeaveShop),
        _ => (number < 9).then(|| (number + 1).to_string()),
    };
    let (about, obstacle) =
        (words::describe(run, choice, page.outlook), words::obstacle(run, choice));
    let price = match (choice, words::price(run, choice)) {
        (Choice::Offer(offer), _) if run.is_sold(offer) => "sold".to_owned(),
        (Choice::Sell(_), Some(gold)) => format!("+{gold}"),
        (_, gold) => gold.map(|gold| gold.to_string()).unwrap_or_default(),
    };
    let room = usize::from(width).saturating_sub(NAME_WIDTH + 12);
    let tag = match text::width(&about.tag) <= room {
        true => &about.tag,
        false => about.tag.split(',').next().unwrap_or_default(),
    };
    let spans = [
        format!("{} ", text::pad(&key.unwrap_or_default(), 1)).fg(theme.key),
        text::pad(&about.name, NAME_WIDTH).bold(),
        text::pad(tag, room + 1).fg(tag_ink(theme, words::thing(run, choice).as_ref())),
        format!("{price:>5}").fg(theme.accent),
    ];
    let dimmed = |span: Span<'static>| match obstacle {
        Some(_) => span.fg(theme.dim).not_bold(),
        None => span,
    };
    spans.into_iter().map(dimmed).collect()
}
