//! The map of an act: a card for each stage, the paths between them, and the boss at their end.

mod cursor;
mod marker;
mod paths;
mod scout;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

pub use self::cursor::Cursor;
use self::marker::{Marker, Standing};
use super::{Page, frame};
use crate::gauntlet::Run;
use crate::ui::View;
use crate::ui::art::Canvas;

/// The name under which clicks on stages arrive.
pub const STAGES: &str = "stages";
/// The cells of a boss at scale 1.
const BOSS: (u16, u16) = (30, 10);
const LANES: u16 = 3;
const WIDEST_CARD: u16 = 26;
/// The least that the key and the scouting under the map need.
const WORD_ROWS: u16 = 9;

/// The measures of a map.
#[derive(Clone, Copy)]
struct Plan {
    card_rows: u16,
    /// Between two lanes. It is odd, so that paths cross in a cell.
    gap_rows: u16,
    boss_scale: u16,
}

impl Plan {
    fn within(width: u16, rows: u16) -> Self {
        match (width, rows) {
            (145.., 21..) => Self { card_rows: 5, gap_rows: 3, boss_scale: 2 },
            (110.., 17..) => Self { card_rows: 5, gap_rows: 1, boss_scale: 1 },
            _ => Self { card_rows: 3, gap_rows: 1, boss_scale: 1 },
        }
    }

    fn rows(self) -> u16 {
        LANES * self.card_rows + (LANES - 1) * self.gap_rows
    }

    /// Between two floors: as many as a slanting path takes from one card's corner to the next's.
    fn gap_columns(self) -> u16 {
        self.gap_rows + 2
    }

    /// The stages of the act, each in its place.
    fn markers(self, area: Rect, run: &Run) -> Vec<Marker<'_>> {
        let (first, floors) = (run.course().act_of(run.floor()).1, &run.act().floors);
        let (columns, boss_width) = (floors.len() as u16 - 1, BOSS.0 * self.boss_scale);
        let stride = (area.width.saturating_sub(boss_width + 1) / columns.max(1))
            .min(WIDEST_CARD + self.gap_columns());
        let left = area.x + area.width.saturating_sub(stride * columns + boss_width) / 2;
        let top = area.y + area.height.saturating_sub(self.rows()) / 2;
        let pitch = self.card_rows + self.gap_rows;
        let mut markers = Vec::new();
        for ((column, floor), stages) in (0..).zip(first..).zip(floors) {
            let (x, in_reach) = (left + stride * column, run.lanes_in_reach(floor));
            let y = top + LANES.saturating_sub(stages.len() as u16) * pitch / 2;
            for (lane, stage) in stages.iter().enumerate() {
                let width = stride.saturating_sub(self.gap_columns());
                let card = Rect::new(x, y + pitch * lane as u16, width, self.card_rows);
                let rows = BOSS.1 * self.boss_scale + 1;
                let boss = Rect::new(x, top + (self.rows() - rows) / 2, boss_width, rows);
                let standing = match run.route().get(floor) {
                    Some(&walked) if walked == lane => Standing::Walked,
                    _ if in_reach.contains(&lane) => Standing::InReach,
                    _ => Standing::Closed,
                };
                let place = if stage.boss().is_some() { boss } else { card };
                markers.push(Marker { at: Cursor { floor, lane }, stage, place, standing });
            }
        }
        markers
    }
}

pub fn draw(view: &mut View, room: Rect, page: Page, cursor: Cursor) {
    let spare = room.height.saturating_sub(WORD_ROWS);
    let plan = Plan::within(view.area.width, spare);
    let margin = (spare.saturating_sub(plan.rows()) / 4).min(3);
    let [map, key, words] = Layout::vertical([
        Constraint::Length(plan.rows() + 2 * margin),
        Constraint::Length(1 + margin.min(1)),
        Constraint::Fill(1),
    ])
    .areas(room);
    let map = frame::edge_to_edge(view, map);
    scenery(view, map, page.run, cursor);
    let markers = plan.markers(map, page.run);
    paths::draw(view, page.run, &markers, cursor);
    for marker in &markers {
        marker.draw(view, page, marker.at == cursor);
    }
    self::key(view, Rect { height: key.height.min(1), ..key });
    scout::draw(view, frame::narrowed(words), page, cursor);
}

/// It is faint, so that the paths and the words stand out on it in every theme.
fn scenery(view: &mut View, area: Rect, run: &Run, cursor: Cursor) {
    let mut canvas = Canvas::new(area, view.theme.background);
    if let Some(sprite) = cursor.stage(run).and_then(|it| view.cx.catalogue.sprite(&it.backdrop)) {
        let scale = (area.height / BOSS.1).max(1);
        let top = canvas.height() - sprite.height() as i32 * i32::from(scale);
        canvas.backdrop(sprite, canvas.width() / 2, top, scale);
        canvas.wash(view.theme.background, if view.theme.is_light() { 0.85 } else { 0.68 });
    }
    canvas.draw(view);
}

fn key(view: &mut View, row: Rect) {
    let theme = view.theme;
    view.fill(frame::edge_to_edge(view, row), Style::new().bg(theme.panel));
    let key = Line::from(vec![
        "Key  ".bold(),
        "──".fg(theme.text),
        " path  ".fg(theme.dim),
        "──".fg(theme.accent),
        " on from ▶  ".fg(theme.dim),
        "win".fg(theme.good),
        " chance v each opponent, with your present team".fg(theme.dim),
    ]);
    view.line(frame::narrowed(row), key);
}
