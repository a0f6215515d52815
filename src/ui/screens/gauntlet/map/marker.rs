//! One stage on the map.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::{BOSS, Cursor, STAGES};
use crate::gauntlet::{Choice, Kind, Stage, Stop};
use crate::model::{Creature, Side};
use crate::narrate::gauntlet as words;
use crate::ui::art::{Canvas, Paint, creature_sprite};
use crate::ui::screens::gauntlet::Page;
use crate::ui::{Input, Theme, View};

/// The cells of a stage's icon, which only a large card has room for.
const ICON: (u16, u16) = (9, 3);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Walked,
    InReach,
    /// No path leads there any more.
    Closed,
}

pub struct Marker<'a> {
    pub at: Cursor,
    pub stage: &'a Stage,
    pub place: Rect,
    pub standing: Standing,
}

impl Marker<'_> {
    pub fn draw(&self, view: &mut View, page: Page, is_selected: bool) {
        match self.stage.boss() {
            Some(boss) => self.draw_boss(view, page, boss, is_selected),
            None => self.draw_card(view, page, is_selected),
        }
        if self.standing == Standing::InReach {
            view.clickable(self.place, Input::Click(STAGES, self.at.code()));
        }
    }

    fn draw_card(&self, view: &mut View, page: Page, is_selected: bool) {
        let (theme, key) = (view.theme, self.key(view.theme, page));
        let (border, ground) = match self.standing {
            Standing::InReach if is_selected => (theme.accent, theme.selection),
            Standing::InReach if key.is_some() => (theme.text, theme.panel),
            Standing::InReach => (theme.dim, theme.panel),
            Standing::Walked => (theme.side(Side::First), theme.panel),
            Standing::Closed => (theme.border, theme.background),
        };
        let is_open = self.standing == Standing::InReach;
        let ink = |ink| if is_open { ink } else { theme.dim };
        let is_elite = self.stage.kind == Kind::Elite;
        let name =
            words::kind(self.stage.kind).fg(ink(if is_elite { theme.bad } else { theme.text }));
        let stop = self.stage.stop.map(|stop| {
            let colour = match stop {
                Stop::Camp => theme.good,
                Stop::Shop => theme.accent,
                Stop::Event => theme.energy,
            };
            "then ".fg(theme.dim) + words::stop(stop).fg(ink(colour))
        });
        let block = Block::bordered()
            .border_type(if is_selected { BorderType::Thick } else { BorderType::Rounded })
            .border_style(Style::new().fg(border))
            .title(Line::from_iter(key.into_iter().chain([if is_open {
                name.bold()
            } else {
                name
            }])))
            .title_bottom(stop.unwrap_or_default().right_aligned());
        let mut inside = block.inner(self.place);
        view.fill(self.place, Style::new().bg(ground));
        view.render(self.place, block);

        let marker = if is_selected { "▶" } else { " " }.fg(theme.accent);
        let mut lines = vec![marker + self.odds(theme, page)];
        if inside.height >= ICON.1 {
            self.draw_icon(view, Rect { width: ICON.0, ..inside }.intersection(inside));
            inside =
                Rect { x: inside.x + ICON.0, width: inside.width.saturating_sub(ICON.0), ..inside };
            let odds = page.outlook.odds(page.run, self.stage, None);
            let gold = Some(page.run.income(self.stage.gold)).filter(|&gold| gold > 0 && is_open);
            lines.push(
                odds.map(|it| format!(" wounds {}", words::wounds(it))).unwrap_or_default().into(),
            );
            lines.extend(gold.map(|gold| format!(" {gold} gold").fg(theme.dim).into()));
        }
        view.lines(inside, lines);
    }

    fn draw_icon(&self, view: &mut View, area: Rect) {
        let name = format!("map/{}", words::kind(self.stage.kind));
        let mut canvas = Canvas::new(area, view.theme.panel);
        // The icons are pale, so they need a dark ground.
        if view.theme.is_light() && self.standing == Standing::InReach {
            view.fill(area, Style::new().bg(view.theme.text));
        }
        let alpha = if self.standing == Standing::InReach { 1.0 } else { 0.3 };
        if let Some(sprite) = view.cx.catalogue.sprite(&name) {
            canvas.sprite(sprite, 0, 0, Paint { alpha, ..Paint::default() });
        }
        canvas.draw(view);
    }

    fn draw_boss(&self, view: &mut View, page: Page, boss: &Creature, is_selected: bool) {
        let (theme, mut canvas) = (view.theme, Canvas::new(self.place, view.theme.background));
        let paint = Paint { mirror: true, scale: self.place.width / BOSS.0, ..Paint::default() };
        canvas.sprite(&creature_sprite(&view.cx.catalogue, boss), 0, 1, paint);
        canvas.draw(view);

        let mut line = Line::from(if is_selected { "▶" } else { " " }.fg(theme.accent));
        line.extend(self.key(theme, page));
        line.extend([format!("{} ", boss.name).bold(), self.odds(theme, page), " ".into()]);
        let row = self.place.rows().next_back().unwrap_or_default();
        let label = row.centered_horizontally(Constraint::Length(line.width() as u16));
        view.fill(label, Style::new().bg(if is_selected { theme.selection } else { theme.panel }));
        view.line(label, line);
    }

    /// The digit that enters it, if it is on the next floor.
    fn key(&self, theme: &Theme, page: Page) -> Option<Span<'static>> {
        let number = page.choices.iter().position(|&it| it == Choice::Path(self.at.lane))?;
        (self.at.floor == page.run.floor()).then(|| format!("{} ", number + 1).fg(theme.key).bold())
    }

    fn odds(&self, theme: &Theme, page: Page) -> Span<'static> {
        match (self.standing, page.outlook.odds(page.run, self.stage, None)) {
            (Standing::Walked, _) => "✓ passed".fg(theme.side(Side::First)),
            (Standing::Closed, _) => Span::default(),
            (Standing::InReach, _) if self.stage.kind == Kind::Camp => "no fight".fg(theme.good),
            (Standing::InReach, None) => "win …".fg(theme.dim),
            (Standing::InReach, Some(odds)) => {
                format!("win {}", words::chance(odds)).fg(match odds.wins {
                    0.875.. => theme.good,
                    0.575.. => theme.warning,
                    _ => theme.bad,
                })
            }
        }
    }
}
