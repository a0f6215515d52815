//! The offers after a win or at a camp, as cards side by side.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::card::ChoiceCard;
use super::{CHOICES, Page, frame, picture, prose};
use crate::gauntlet::{Choice, Reward};
use crate::model::Side;
use crate::narrate::gauntlet as words;
use crate::ui::{Input, View};

/// The least columns of a card for each step of its picture's scale.
const CARD_COLUMNS: u16 = 20;
/// Three cards with room for a creature at twice its size.
const WIDEST: u16 = 152;
/// The rows that are kept for what a reward would change, on a small card and on a large one.
const CHANGE_ROWS: [usize; 2] = [3, 4];

pub fn draw(view: &mut View, room: Rect, page: Page) {
    let (theme, Page { run, choices, menu, .. }) = (view.theme, page);
    let room = frame::hint(view, room.centered_horizontally(Constraint::Max(WIDEST)), run);
    let columns = room.width.saturating_sub(2) / (run.offers().len() as u16).max(3);
    let scale = (room.height / (2 * picture::ROWS)).min(columns / CARD_COLUMNS).max(1);
    let lead = |number: usize| {
        let marker = if number == menu.selected() { "▶" } else { "" }.fg(theme.accent);
        marker + format!("{} ", number + 1).fg(theme.key)
    };
    let card = |offer| ChoiceCard::new(theme, page, Choice::Offer(offer), lead(offer), columns);
    let cards: Vec<_> = (0..run.offers().len()).map(card).collect();
    let ability = |offer: &Reward| {
        offer.recruit().map_or(Vec::new(), |it| prose::ability(theme, it, Side::First, room.width))
    };
    let mut abilities: Vec<_> = run.offers().iter().map(ability).collect();
    let note_rows = abilities.iter().map(Vec::len).max().unwrap_or(0) as u16;

    let changes = CHANGE_ROWS[usize::from(scale > 1)];
    let word_rows = cards.iter().map(|card| card.rows(changes)).max().unwrap_or(0);
    let most = room.height.saturating_sub(1 + note_rows);
    let above = |word_rows| (picture::ROWS * scale).min(most.saturating_sub(word_rows));
    let rows = [(above(word_rows) + word_rows + 2).min(most), note_rows, 1].map(Constraint::Length);
    let [table, notes, foot] =
        Layout::vertical(rows).flex(Flex::Center).spacing(scale - 1).areas(room);
    let places = Layout::horizontal(vec![Constraint::Length(columns); cards.len()])
        .flex(Flex::Center)
        .spacing(1)
        .split(table);
    for (number, (card, &place)) in cards.into_iter().zip(places.iter()).enumerate() {
        // A creature cannot shrink as a thing does, so it takes all that its own words leave.
        let picture_rows = above(if card.is_recruit() { card.rows(changes) } else { word_rows });
        card.draw(view, place, page, picture_rows, number == menu.selected());
        view.clickable(place, Input::Click(CHOICES, number));
    }
    view.lines(notes, abilities.get_mut(menu.selected()).map(std::mem::take).unwrap_or_default());

    view.line(foot, Line::from("Rehearsed: as you are → with it".fg(theme.dim)).right_aligned());
    if let Some(number) = choices.iter().position(|&choice| choice == Choice::Decline) {
        let line =
            lead(number) + Span::from(words::describe(run, Choice::Decline, page.outlook).name);
        let place = Rect { width: line.width() as u16 + 2, ..foot };
        view.fill(place, if number == menu.selected() { theme.selected() } else { Style::new() });
        view.line(Rect { x: place.x + 1, ..place }, line);
        view.clickable(place, Input::Click(CHOICES, number));
    }
}
