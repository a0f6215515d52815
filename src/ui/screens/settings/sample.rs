//! A piece of a fight, to judge a theme or a depth of colour by.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::model::Type;
use crate::ui::View;
use crate::ui::art::{Canvas, Paint};
use crate::ui::widgets::{Bar, type_badge};

const PICTURE_ROWS: u16 = 10;
const GAUGES_WIDTH: u16 = 36;

pub fn draw(view: &mut View, area: Rect) {
    let scale = (area.height / PICTURE_ROWS).clamp(1, 2);
    let area = Rect { height: area.height.min(PICTURE_ROWS * scale), ..area };
    let [picture, gauges] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(GAUGES_WIDTH)])
            .spacing(2)
            .areas(area);
    draw_picture(view, picture, scale);
    draw_gauges(view, gauges);
}

fn draw_picture(view: &mut View, area: Rect, scale: u16) {
    let catalogue = &view.cx.catalogue;
    let mut canvas = Canvas::new(area, view.theme.background);
    let middle = canvas.width() / 2;
    if let Some(backdrop) = catalogue.sprite("backdrop/forest") {
        canvas.backdrop(backdrop, middle, 0, scale);
    }
    if let Some(creature) = catalogue.sprite("Flareon") {
        let x = middle - creature.width() as i32 * i32::from(scale) / 2;
        canvas.sprite(creature, x, scale.into(), Paint { scale, ..Paint::default() });
    }
    canvas.draw(view);
}

fn draw_gauges(view: &mut View, area: Rect) {
    let theme = view.theme;
    let health =
        |label, left: u8| (label, Bar::new(left, 100, theme.health(f64::from(left) / 100.0)));
    let gauges = [
        health("healthy", 90),
        health("hurt", 45),
        health("in danger", 15),
        ("energy", Bar::new(70, 100, theme.energy).shade(25, theme.energy)),
        ("shield", Bar::new(30, 100, theme.shield)),
    ];
    let gauges = gauges.map(|(label, bar)| {
        let mut line = Line::from(format!("{label:<10}").fg(theme.dim));
        line.extend(bar.low_spans(GAUGES_WIDTH - 10, theme));
        line
    });
    let kinds = [Type::Fire, Type::Water, Type::Grass, Type::Ghost];
    let badges = kinds.into_iter().flat_map(|kind| [type_badge(kind), " ".into()]).collect();
    let lines = [badges, Line::default()].into_iter().chain(gauges);
    view.lines(area.centered_vertically(Constraint::Length(7)), lines);
}
