//! The map of an act: its stages and trails over its scenery, with the boss waiting at the end.

use arena::gauntlet::{Choice, Kind, Run, Stage};
use arena::matchup::Verdict;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;

use crate::narrate::gauntlet as words;
use crate::tui::art::{Canvas, Paint, creature_sprite};
use crate::tui::theme::{BLACK, WHITE};
use crate::tui::{Action, Input, View};

/// The name under which clicks on stages arrive.
pub const STAGES: &str = "stages";
/// More lanes than any floor has.
const LANE_CODES: usize = 16;
/// The pixels of a stage's icon and of a boss, at scale 1.
const ICON: (i32, i32) = (9, 6);
const BOSS: (i32, i32) = (30, 19);
const GOLD: Color = Color::from_u32(0xffd84a);
const BLUE: Color = Color::from_u32(0x6fd0ff);

/// A stage, by its floor in the whole run and its lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cursor {
    pub floor: usize,
    pub lane: usize,
}

impl Cursor {
    /// The first stage that can be entered.
    pub fn start(run: &Run) -> Self {
        let lane = open_lanes(run, run.floor()).first().copied().unwrap_or(0);
        Self { floor: run.floor(), lane }
    }

    /// The stage that was entered last.
    pub fn entered(run: &Run) -> Self {
        let lane = run.route().last().copied().unwrap_or(0);
        Self { floor: run.route().len().saturating_sub(1), lane }
    }

    pub fn decode(code: usize) -> Self {
        Self { floor: code / LANE_CODES, lane: code % LANE_CODES }
    }

    pub fn stage(self, run: &Run) -> Option<&Stage> {
        run.course().floors().nth(self.floor)?.get(self.lane)
    }

    /// Moves among the stages of the act that can still be reached.
    pub fn steer(&mut self, input: &Input, run: &Run) {
        let last_floor = run.course().act_of(run.floor()).1 + run.act().floors.len() - 1;
        let lanes = open_lanes(run, self.floor);
        let here = lanes.iter().position(|&lane| lane == self.lane).unwrap_or(0);
        let turned = |by: usize| lanes.iter().copied().cycle().nth(here + by).unwrap_or(0);
        match input {
            Input::Action(Action::Left) => {
                self.floor = self.floor.saturating_sub(1).max(run.floor())
            }
            Input::Action(Action::Right) => self.floor = (self.floor + 1).min(last_floor),
            Input::Action(Action::Down) | Input::Wheel(1..) => self.lane = turned(1),
            Input::Action(Action::Up) | Input::Wheel(_) => {
                self.lane = turned(lanes.len().saturating_sub(1));
            }
            _ => {}
        }
        let nearest =
            open_lanes(run, self.floor).into_iter().min_by_key(|it| it.abs_diff(self.lane));
        self.lane = nearest.unwrap_or(0);
    }
}

/// The lanes of a floor that some path still leads to.
fn open_lanes(run: &Run, floor: usize) -> Vec<usize> {
    let lane_of = |choice| if let Choice::Path(lane) = choice { Some(lane) } else { None };
    let mut lanes: Vec<_> = run.choices().into_iter().filter_map(lane_of).collect();
    for stages in run.course().floors().take(floor).skip(run.floor()) {
        lanes = lanes.iter().flat_map(|&lane| stages[lane].exits.clone()).collect();
        lanes.sort_unstable();
        lanes.dedup();
    }
    if floor < run.floor() { Vec::new() } else { lanes }
}

/// A stage and where it is drawn, in pixels.
struct Marker<'a> {
    at: Cursor,
    stage: &'a Stage,
    middle: (i32, i32),
    size: (i32, i32),
    scale: i32,
    is_open: bool,
    is_passed: bool,
}

pub fn draw(view: &mut View, area: Rect, run: &Run, cursor: Cursor) {
    let mut canvas = Canvas::new(area, view.theme.background);
    let markers = lay_out(run, &canvas);
    let backdrop = cursor.stage(run).and_then(|stage| view.cx.catalogue.sprite(&stage.backdrop));
    if let Some(sprite) = backdrop {
        let scale = (area.height / 10).max(1);
        let top = canvas.height() - sprite.height() as i32 * i32::from(scale);
        canvas.backdrop(sprite, canvas.width() / 2, top, scale);
        canvas.wash(BLACK, 0.35);
    }
    paint_trails(&mut canvas, view, &markers, cursor);
    for marker in &markers {
        marker.paint(&mut canvas, view, run, marker.at == cursor);
    }
    canvas.draw(view);
    for marker in &markers {
        marker.label(view, area, run, marker.at == cursor);
    }
}

fn lay_out<'a>(run: &'a Run, canvas: &Canvas) -> Vec<Marker<'a>> {
    let (width, height) = (canvas.width(), canvas.height());
    let scale = if height >= 42 && width >= 116 { 2 } else { 1 };
    let boss_scale = if height >= 42 && width >= 150 { 2 } else { 1 };
    let (first, floors) = (run.course().act_of(run.floor()).1, &run.act().floors);
    let (left, right) = (4 * scale + 1, width - BOSS.0 * boss_scale - 1);
    let stride = (right - left) / (floors.len() as i32 - 1).max(1);
    let mut markers = Vec::new();
    for ((column, floor), stages) in (0..).zip(first..).zip(floors) {
        let open = open_lanes(run, floor);
        // Whole cells, so that each label sits right under its icon.
        let lane_height = height / stages.len() as i32 / 2 * 2;
        for (lane, stage) in stages.iter().enumerate() {
            let y = (lane_height * lane as i32 + (lane_height - ICON.1 * scale) / 2) / 2 * 2;
            let (size, scale, middle) = match stage.kind {
                Kind::Boss => (BOSS, boss_scale, ((right + width) / 2, height / 2 - 1)),
                _ => (ICON, scale, (left + stride * column + stride / 2, y + ICON.1 * scale / 2)),
            };
            markers.push(Marker {
                at: Cursor { floor, lane },
                stage,
                middle,
                size: (size.0 * scale, size.1 * scale),
                scale,
                is_open: open.contains(&lane),
                is_passed: run.route().get(floor) == Some(&lane),
            });
        }
    }
    markers
}

fn paint_trails(canvas: &mut Canvas, view: &View, markers: &[Marker], cursor: Cursor) {
    let Some(first) = markers.first() else { return };
    let gate = (0, canvas.height() / 2 - 1);
    let is_at_gate = !markers.iter().any(|marker| marker.is_passed);
    let mut trails = Vec::new();
    for to in markers {
        let leads_here = |from: &&Marker| {
            from.at.floor + 1 == to.at.floor && from.stage.exits.contains(&to.at.lane)
        };
        let starts = markers.iter().filter(leads_here).map(Some);
        for from in starts.chain((to.at.floor == first.at.floor).then_some(None)) {
            let is_behind = from.is_none_or(|from| from.is_passed);
            let is_ahead = from.is_some_and(|from| from.is_open);
            let (rank, colour, alpha) = match (to.is_passed, to.is_open) {
                (true, _) if is_behind => (2, BLUE, 1.0),
                (_, true) if is_behind && to.at == cursor => (4, GOLD, 1.0),
                (_, true) if from.is_some_and(|from| from.at == cursor) => (3, GOLD, 0.6),
                (_, true) if is_behind || is_ahead => (1, WHITE, 0.52),
                _ => (0, WHITE, 0.1),
            };
            let start =
                from.map_or(gate, |from| (from.middle.0 + from.size.0 / 2 + 1, from.middle.1));
            trails.push((
                rank,
                start,
                (to.middle.0 - to.size.0 / 2 - 1, to.middle.1),
                colour,
                alpha,
            ));
        }
    }
    trails.sort_by_key(|&(rank, ..)| rank);
    for (_, from, to, colour, alpha) in trails {
        paint_trail(canvas, from, to, colour, alpha);
    }
    if let Some(flag) = view.cx.catalogue.sprite("map/party").filter(|_| is_at_gate) {
        let paint = Paint { scale: first.scale as u16, ..Paint::default() };
        canvas.sprite(flag, -first.scale, gate.1 - ICON.1 * first.scale + 1, paint);
    }
}

/// A dotted curve that leaves and arrives level.
fn paint_trail(canvas: &mut Canvas, from: (i32, i32), to: (i32, i32), colour: Color, alpha: f32) {
    let (across, down) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let steps = 4 * (across.abs() + down.abs()) as i32;
    let mut last = (from.0 - 2, from.1);
    for step in 0..=steps {
        let along = step as f32 / steps.max(1) as f32;
        let eased = along * along * (3.0 - 2.0 * along);
        let dot =
            (from.0 + (across * along).round() as i32, from.1 + (down * eased).round() as i32);
        if (dot.0 - last.0).abs().max((dot.1 - last.1).abs()) >= 2 {
            canvas.blend(dot.0, dot.1, colour, alpha);
            last = dot;
        }
    }
}

impl Marker<'_> {
    fn paint(&self, canvas: &mut Canvas, view: &View, run: &Run, is_selected: bool) {
        let (catalogue, (x, y)) = (&view.cx.catalogue, self.middle);
        let (colour, strength) = if is_selected { (GOLD, 0.4) } else { (BLACK, 0.45) };
        glow(canvas, self.middle, (self.size.0 / 2 + 3, self.size.1 / 2 + 2), colour, strength);
        let mut paint = Paint { scale: self.scale as u16, ..Paint::default() };
        if !self.is_open && self.at != Cursor::entered(run) {
            paint.alpha = if self.is_passed { 0.6 } else { 0.25 };
        }
        let (left, top) = (x - self.size.0 / 2, y - self.size.1 / 2);
        if let Some(boss) = run.foes(self.stage).first().filter(|_| self.stage.kind == Kind::Boss) {
            canvas.sprite(
                &creature_sprite(catalogue, boss),
                left,
                top,
                Paint { mirror: true, ..paint },
            );
            return;
        }
        let is_here = self.is_passed && self.at == Cursor::entered(run);
        let name = if is_here { "party" } else { words::kind(self.stage.kind) };
        if let Some(icon) = catalogue.sprite(&format!("map/{name}")) {
            canvas.sprite(icon, left, top, paint);
        }
    }

    fn label(&self, view: &mut View, area: Rect, run: &Run, is_selected: bool) {
        if !self.is_open {
            return;
        }
        let theme = view.theme;
        let mut line = Line::from(if is_selected { "▶" } else { " " }.fg(theme.accent));
        let number = run.choices().iter().position(|&it| it == Choice::Path(self.at.lane));
        if let Some(number) = number.filter(|_| self.at.floor == run.floor()) {
            line.push_span(format!("{} ", number + 1).fg(theme.key));
        }
        let boss =
            run.foes(self.stage).into_iter().next().filter(|_| self.stage.kind == Kind::Boss);
        line.push_span(
            boss.map_or(words::kind(self.stage.kind).to_owned(), |boss| boss.name) + " ",
        );
        line.extend(run.matchup(self.stage).map(|outcome| match outcome.verdict() {
            Verdict::Me => "▲ ".fg(theme.good),
            Verdict::Foe => "▼ ".fg(theme.bad),
            Verdict::Equal => "= ".fg(theme.dim),
        }));

        let cell = |x: i32, y: i32| (area.x + x.max(0) as u16, area.y + (y.max(0) / 2) as u16);
        let ((x, y), (_, tall), width) = (self.middle, self.size, line.width() as u16);
        let (left, row) = cell(x - i32::from(width) / 2, y + tall / 2 + 1);
        let place = Rect::new(left, row, width, 1).intersection(area);
        view.fill(place, if is_selected { theme.selected() } else { Style::new().bg(theme.panel) });
        view.line(place, line);
        let (left, top) = cell(x - self.size.0 / 2, y - tall / 2);
        let icon = Rect::new(left, top, self.size.0 as u16, tall as u16 / 2);
        let code = self.at.floor * LANE_CODES + self.at.lane;
        view.clickable(icon.union(place), Input::Click(STAGES, code));
    }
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
