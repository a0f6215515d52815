//! The map of an act: its stages and trails over its scenery, with the boss waiting at the end.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;

use super::cursor::{Cursor, open_lanes};
use crate::gauntlet::{Choice, Kind, Run, Stage};
use crate::matchup::Verdict;
use crate::model::Creature;
use crate::narrate::gauntlet as words;
use crate::ui::art::{Canvas, Paint, creature_sprite};
use crate::ui::theme::BLACK;
use crate::ui::{Input, View};

/// The name under which clicks on stages arrive.
pub const STAGES: &str = "stages";
/// The cells of a boss at scale 1.
const BOSS: (u16, u16) = (30, 10);
const GOLD: Color = Color::from_u32(0xffd84a);
const BLUE: Color = Color::from_u32(0x6fd0ff);
const CHALK: Color = Color::from_u32(0xd8d4e0);

/// The icons that suit a size of map.
#[derive(Clone, Copy)]
struct Icons {
    /// What their sprites' names start with.
    folder: &'static str,
    /// Their cells at scale 1.
    size: (u16, u16),
    scale: u16,
}

/// A stage, and the cells of its picture.
struct Marker<'a> {
    at: Cursor,
    stage: &'a Stage,
    boss: Option<Creature>,
    place: Rect,
    is_open: bool,
    is_passed: bool,
}

/// How a trail stands out, the faintest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trail {
    Open,
    Walked,
    Onward,
    Chosen,
}

struct Map<'a> {
    run: &'a Run,
    cursor: Cursor,
    area: Rect,
    icons: Icons,
    /// Where the party stands before the act's first stage.
    gate: Rect,
    markers: Vec<Marker<'a>>,
}

pub fn draw(view: &mut View, area: Rect, run: &Run, cursor: Cursor) {
    let map = Map::new(area, run, cursor);
    map.paint(view);
    map.draw_trails(view);
    for marker in map.markers.iter().filter(|marker| marker.is_open) {
        map.draw_label(view, marker);
    }
}

impl<'a> Map<'a> {
    fn new(area: Rect, run: &'a Run, cursor: Cursor) -> Self {
        let icons = match (area.width, area.height) {
            (150.., 27..) => Icons { folder: "map", size: (9, 3), scale: 2 },
            (104.., 18..) => Icons { folder: "map", size: (9, 3), scale: 1 },
            _ => Icons { folder: "small-map", size: (7, 2), scale: 1 },
        };
        let around = |x: u16, y: u16, (width, height): (u16, u16)| {
            let (width, height) = (width * icons.scale, height * icons.scale);
            // The label hangs under the picture, so the pair is centred.
            let (x, y) = (x.saturating_sub(width / 2), y.saturating_sub(height / 2 + 1));
            Rect::new(area.x + x, area.y + y, width, height)
        };
        let (first, floors) = (run.course().act_of(run.floor()).1, &run.act().floors);
        let (left, right) =
            (icons.size.0 * icons.scale, area.width.saturating_sub(BOSS.0 * icons.scale + 1));
        let stride = right.saturating_sub(left) / (floors.len() as u16 - 1).max(1);
        let mut markers = Vec::new();
        for ((column, floor), stages) in (0..).zip(first..).zip(floors) {
            let open = open_lanes(run, floor);
            for (lane, stage) in stages.iter().enumerate() {
                let boss = (stage.kind == Kind::Boss)
                    .then(|| run.foes(stage).into_iter().next())
                    .flatten();
                let y = area.height * (2 * lane as u16 + 1) / (2 * stages.len() as u16);
                let place = match boss {
                    Some(_) => around((right + area.width) / 2, y, BOSS),
                    None => around(left + stride * column + stride / 2, y, icons.size),
                };
                let (is_open, is_passed) =
                    (open.contains(&lane), run.route().get(floor) == Some(&lane));
                markers.push(Marker {
                    at: Cursor { floor, lane },
                    stage,
                    boss,
                    place,
                    is_open,
                    is_passed,
                });
            }
        }
        let gate = around(0, area.height / 2, icons.size);
        Self { run, cursor, area, icons, gate, markers }
    }

    fn paint(&self, view: &mut View) {
        let (catalogue, mut canvas) =
            (&view.cx.catalogue, Canvas::new(self.area, view.theme.background));
        if let Some(sprite) =
            self.cursor.stage(self.run).and_then(|it| catalogue.sprite(&it.backdrop))
        {
            let scale = (self.area.height / 10).max(1);
            let top = canvas.height() - sprite.height() as i32 * i32::from(scale);
            canvas.backdrop(sprite, canvas.width() / 2, top, scale);
            canvas.wash(BLACK, 0.48);
        }
        let solid = Paint { scale: self.icons.scale, ..Paint::default() };
        let icon = |name: &str| catalogue.sprite(&format!("{}/{name}", self.icons.folder));
        let here = self.markers.iter().rfind(|marker| marker.is_passed).map(|marker| marker.at);
        for marker in self.markers.iter().filter(|marker| Some(marker.at) != here) {
            let (x, y) = self.pixel(marker.place);
            if marker.at == self.cursor {
                let (wide, tall) =
                    (i32::from(marker.place.width / 2), i32::from(marker.place.height));
                glow(&mut canvas, (x + wide, y + tall), (wide + 4, tall + 3), GOLD, 0.25);
            }
            let alpha = if marker.is_open {
                1.0
            } else if marker.is_passed {
                0.45
            } else {
                0.15
            };
            if let Some(boss) = &marker.boss {
                canvas.sprite(
                    &creature_sprite(catalogue, boss),
                    x,
                    y + 1,
                    Paint { mirror: true, ..solid },
                );
            } else if let Some(sprite) = icon(words::kind(marker.stage.kind)) {
                canvas.sprite(sprite, x, y, Paint { alpha, ..solid });
            }
        }
        if let Some(flag) = icon("party") {
            let place =
                self.markers.iter().find(|marker| Some(marker.at) == here).map(|it| it.place);
            let (x, y) = self.pixel(place.unwrap_or(self.gate));
            canvas.sprite(flag, x - i32::from(place.is_none()), y, solid);
        }
        canvas.draw(view);
    }

    fn pixel(&self, place: Rect) -> (i32, i32) {
        (i32::from(place.x - self.area.x), 2 * i32::from(place.y - self.area.y))
    }

    /// How the trail between two stages shows, unless it can no longer be taken. `None` is the gate.
    fn trail(&self, from: Option<&Marker>, to: &Marker) -> Option<Trail> {
        let is_behind = from.is_none_or(|from| from.is_passed);
        match from {
            _ if to.is_passed && is_behind => Some(Trail::Walked),
            _ if !to.is_open => None,
            _ if is_behind && to.at == self.cursor => Some(Trail::Chosen),
            Some(from) if from.at == self.cursor => Some(Trail::Onward),
            _ => from.is_none_or(|from| from.is_passed || from.is_open).then_some(Trail::Open),
        }
    }

    fn draw_trails(&self, view: &mut View) {
        let (mut trails, pole) = (Vec::new(), Rect { width: self.gate.width / 2, ..self.gate });
        for to in &self.markers {
            let leads_here = |from: &&Marker| {
                from.at.floor + 1 == to.at.floor && from.stage.exits.contains(&to.at.lane)
            };
            let gate = (to.at.floor == self.markers[0].at.floor).then_some(None);
            for from in self.markers.iter().filter(leads_here).map(Some).chain(gate) {
                let start = from.map_or(pole, |from| from.place);
                let end = match to.boss {
                    Some(_) => Rect { y: self.gate.y, height: self.gate.height, ..to.place },
                    None => to.place,
                };
                trails.extend(self.trail(from, to).map(|trail| (trail, start, end)));
            }
        }
        trails.sort_by_key(|&(trail, ..)| trail);
        for (trail, start, end) in trails {
            let dot = match trail {
                Trail::Open if self.icons.scale > 1 => "•".fg(CHALK),
                Trail::Open => "·".fg(CHALK),
                Trail::Walked => "•".fg(BLUE),
                Trail::Onward | Trail::Chosen => "•".fg(GOLD),
            };
            for (x, y) in dots(start, end) {
                view.line(Rect::new(x, y, 1, 1).intersection(self.area), dot.clone());
            }
        }
    }

    fn draw_label(&self, view: &mut View, marker: &Marker) {
        let (theme, run, is_selected) = (view.theme, self.run, marker.at == self.cursor);
        let mut line = Line::from(if is_selected { "▶" } else { " " }.fg(theme.accent));
        let number = run.choices().iter().position(|&it| it == Choice::Path(marker.at.lane));
        if let Some(number) = number.filter(|_| marker.at.floor == run.floor()) {
            line.push_span(format!("{} ", number + 1).fg(theme.key));
        }
        let name = marker.boss.as_ref().map_or(words::kind(marker.stage.kind), |boss| &boss.name);
        line.push_span(format!("{name} "));
        line.extend(run.matchup(marker.stage).map(|outcome| match outcome.verdict() {
            Verdict::Me => "▲ ".fg(theme.good),
            Verdict::Foe => "▼ ".fg(theme.bad),
            Verdict::Equal => "= ".fg(theme.dim),
        }));

        let (picture, width) = (marker.place, line.width() as u16);
        let x = (picture.x + picture.width / 2).saturating_sub(width / 2);
        let place = Rect::new(x, picture.bottom(), width, 1).intersection(self.area);
        view.fill(place, if is_selected { theme.selected() } else { Style::new().bg(theme.panel) });
        view.line(place, line);
        view.clickable(picture.union(place), Input::Click(STAGES, marker.at.code()));
    }
}

/// The cells of a straight trail from the foot of one picture to the foot of the next.
fn dots(from: Rect, to: Rect) -> impl Iterator<Item = (u16, u16)> {
    let start = [from.right().saturating_sub(1), from.bottom()].map(f32::from);
    let end = [to.x, to.bottom()].map(f32::from);
    // A cell is twice as tall as it is wide, so every other column keeps the dots evenly spaced.
    let steps = ((end[0] - start[0]).abs() / 2.0).max((end[1] - start[1]).abs()).ceil().max(1.0);
    (0..=steps as u16).map(move |step| {
        let [x, y] =
            [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * f32::from(step) / steps);
        (x.round() as u16, y.round() as u16)
    })
}

/// An oval of colour that fades towards its rim.
pub fn glow(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    (wide, tall): (i32, i32),
    colour: Color,
    strength: f32,
) {
    for down in -tall..=tall {
        for across in -wide..=wide {
            let reach = (across as f32 / wide as f32).powi(2) + (down as f32 / tall as f32).powi(2);
            canvas.blend(x + across, y + down, colour, strength * (1.0 - reach).min(0.6) / 0.6);
        }
    }
}
