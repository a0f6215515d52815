//! The offers after a win or at a camp, as cards side by side.

use std::borrow::Cow;

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::map::glow;
use super::{CHOICES, frame};
use crate::gauntlet::{Choice, Reward, Run};
use crate::model::{Creature, Side, Sprite};
use crate::narrate::gauntlet as words;
use crate::ui::art::{Canvas, Paint, creature_sprite};
use crate::ui::theme::{BLACK, WHITE, type_colour};
use crate::ui::widgets::type_badges;
use crate::ui::{Input, View, text};

/// The rows of a card's picture for each step of its scale, and the columns.
const PICTURE: (u16, u16) = (10, 24);
const TEXT_ROWS: u16 = 7;
/// Under the cards, for a recruit's ability and the hint.
const NOTE_ROWS: u16 = 2;

pub fn draw(view: &mut View, room: Rect, run: &Run, selected: usize) {
    let (theme, room) = (view.theme, frame::team(view, room, run));
    let columns = room.width.saturating_sub(2) / 3;
    let scale =
        (room.height.saturating_sub(TEXT_ROWS + 3) / PICTURE.0).min(columns / PICTURE.1).max(1);
    let height = PICTURE.0 * scale + TEXT_ROWS + 2 * (scale - 1);
    let least = 1 + height + NOTE_ROWS;
    let (decline_rows, gap) = (u16::from(room.height > least), u16::from(room.height > least + 4));
    let rows = [1, height, decline_rows, NOTE_ROWS].map(Constraint::Length);
    let [heading, cards, decline, notes] = Layout::vertical(rows)
        .spacing(gap)
        .areas(room.centered_vertically(Constraint::Length(least + decline_rows + 3 * gap)));
    view.line(heading, Line::styled(words::question(run), theme.heading()).centered());
    let places = Layout::horizontal(vec![Constraint::Fill(1); run.offers().len()])
        .spacing(scale)
        .split(cards);
    for (number, (reward, &place)) in run.offers().iter().zip(places.iter()).enumerate() {
        OfferCard { run, reward, number, is_selected: number == selected }.draw(view, place, scale);
    }
    if let Some(number) = run.choices().iter().position(|&choice| choice == Choice::Decline) {
        let name = words::describe(run, Choice::Decline).name;
        // With no row of its own, it ends the heading's.
        let (row, flex) =
            if decline.is_empty() { (heading, Flex::End) } else { (decline, Flex::Center) };
        let [place] = Layout::horizontal([name.len() as u16 + 4]).flex(flex).areas(row);
        view.fill(place, if number == selected { theme.selected() } else { Style::new() });
        view.line(place, title(view, number, name.fg(theme.dim).into(), number == selected));
        view.clickable(place, Input::Click(CHOICES, number));
    }
    let recruit = run.offers().get(selected).and_then(Reward::recruit);
    let ability = recruit.map(|it| frame::ability(view, it, Side::First, notes.width));
    frame::notes(view, notes, run, ability.unwrap_or_default(), Vec::new());
}

fn title<'a>(view: &View, number: usize, name: Line<'a>, is_selected: bool) -> Line<'a> {
    let marker = if is_selected { "▶" } else { " " }.fg(view.theme.accent);
    [marker, format!("{} ", number + 1).fg(view.theme.key)].into_iter().chain(name).collect()
}

struct OfferCard<'a> {
    run: &'a Run,
    reward: &'a Reward,
    number: usize,
    is_selected: bool,
}

impl OfferCard<'_> {
    fn draw(&self, view: &mut View, area: Rect, scale: u16) {
        let theme = view.theme;
        let ground = if self.is_selected { theme.selection } else { theme.panel };
        view.fill(area, Style::new().bg(ground));
        let [picture, heading, body] = Layout::vertical([
            Constraint::Length(PICTURE.0 * scale),
            Constraint::Length(1),
            Constraint::Fill(1),
        ])
        .areas(area);
        self.paint(view, picture, scale);

        let answer = words::reward(self.run, self.reward);
        view.line(heading, title(view, self.number, answer.name.bold().into(), self.is_selected));
        let body = body.inner(Margin::new(1, 0));
        let badges: Line = type_badges(answer.typing).into_iter().skip(1).collect();
        let mut lines =
            vec![if badges.width() > 0 { badges } else { self.kind().fg(theme.accent).into() }];
        if let Reward::Recruit { creature } = self.reward {
            let health = format!("{} HP", creature.health);
            let [_, end] =
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(health.len() as u16)])
                    .areas(Rect { y: heading.y, height: 1, width: row_width(body.width), ..body });
            view.line(end, health);
            lines.extend(recruit(view, creature, body.width));
        } else {
            lines.extend(text::wrap(&answer.detail, body.width.into()).into_iter().map(Line::from));
        }
        view.lines(body, lines);
        view.clickable(area, Input::Click(CHOICES, self.number));
    }

    fn kind(&self) -> &'static str {
        match self.reward {
            Reward::Recruit { .. } => "Recruit",
            Reward::Attack { .. } => "Attack",
            Reward::Weapon { .. } => "Weapon",
            Reward::Relic { .. } => "Relic",
            Reward::Consumable { .. } => "Consumable",
            Reward::Gold { .. } | Reward::Cleansing { .. } => "",
            Reward::Sleep { .. } | Reward::Training { .. } | Reward::Tempering { .. } => "Camp",
        }
    }

    fn paint(&self, view: &mut View, area: Rect, scale: u16) {
        let (catalogue, mut canvas) = (&view.cx.catalogue, Canvas::new(area, view.theme.panel));
        let middle = (canvas.width() / 2, canvas.height() / 2);
        if let Some(backdrop) = self.run.stage().and_then(|it| catalogue.sprite(&it.backdrop)) {
            // Each card shows its own part of one backdrop, so that together they form one picture.
            canvas.backdrop(backdrop, i32::from(view.area.width / 2) - i32::from(area.x), 0, scale);
            canvas.wash(BLACK, if self.is_selected { 0.1 } else { 0.55 });
        }
        if self.is_selected {
            glow(&mut canvas, middle, (middle.1 + 3, middle.1 + 1), WHITE, 0.2);
        }
        if let Some((sprite, tint)) = self.sprite(view) {
            let (width, height) = (sprite.width() as i32, sprite.height() as i32);
            // Items have smaller sprites than creatures, so they are enlarged one step more.
            let scale =
                i32::from(scale) + i32::from(!matches!(self.reward, Reward::Recruit { .. }));
            let paint =
                Paint { scale: scale as u16, tint: tint.map(|it| (it, 0.6)), ..Paint::default() };
            canvas.sprite(
                &sprite,
                middle.0 - width * scale / 2,
                middle.1 - height * scale / 2,
                paint,
            );
        }
        canvas.draw(view);
    }

    fn sprite<'v>(&self, view: &View<'v>) -> Option<(Cow<'v, Sprite>, Option<Color>)> {
        let catalogue = &view.cx.catalogue;
        let (name, tint) = match self.reward {
            Reward::Recruit { creature } => {
                return Some((creature_sprite(catalogue, creature), None));
            }
            Reward::Attack { attack } => ("reward/attack".to_owned(), attack.kind.map(type_colour)),
            Reward::Weapon { weapon } => (format!("weapon/{}", weapon.name), None),
            Reward::Relic { relic } => (relic.icon.clone(), None),
            Reward::Consumable { consumable } => (consumable.icon.clone(), None),
            Reward::Gold { .. } => ("reward/gold".to_owned(), None),
            Reward::Cleansing { .. } => ("relic/candle".to_owned(), None),
            Reward::Sleep { .. } => ("reward/sleep".to_owned(), None),
            Reward::Training { .. } => ("reward/training".to_owned(), None),
            Reward::Tempering { .. } => ("reward/tempering".to_owned(), None),
        };
        Some((Cow::Borrowed(catalogue.sprite(&name)?), tint))
    }
}

/// The cells that a recruit's rows take in a card's body.
fn row_width(body: u16) -> u16 {
    body.min(30)
}

/// A creature's ability and speed, and a row for each attack with its type and power.
fn recruit(view: &View, creature: &Creature, width: u16) -> Vec<Line<'static>> {
    let (theme, width) = (view.theme, usize::from(row_width(width)));
    let attacks = creature.attacks.iter().map(|attack| {
        let kind = attack.kind.map(|kind| format!("{kind:<8}").fg(theme.type_ink(kind)));
        let power = if attack.power > 0 { attack.power.to_string() } else { "-".to_owned() };
        let name = text::pad(&attack.name, width.saturating_sub(12)) + " ";
        Line::from(vec![name.into(), kind.unwrap_or_default(), format!("{power:>3}").into()])
    });
    let speed = format!(" speed {}", creature.speed);
    let ability = creature.ability().map_or("", |ability| &ability.name);
    let ability = text::pad(ability, width.saturating_sub(speed.len())).fg(theme.side(Side::First));
    [ability + Span::from(speed)].into_iter().chain(attacks).collect()
}
