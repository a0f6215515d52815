//! The picture of a fight: a backdrop, the fighters, and what is happening to them.

mod words;

use crate::model::{Look, Sprite};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::brush::Brush;
use super::effects::looks;
use super::motion::{Point, at, heading, noise};
use super::pose::Pose;
use super::{Aura, Effect, Timeline, effects, scenery, smooth};
use crate::ui::art::Canvas;
use crate::ui::theme::{BLACK, mix};
use crate::ui::{Colours, Motion, View};

/// Where a fighter stands, in a sprite's pixels from the stage's top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// The middle of the line that it stands on.
    pub(super) feet: Point,
    pub(super) size: Point,
    faces_left: bool,
}

impl Spot {
    /// The spot that covers those pixels of the canvas, while the stage has that [zoom](Stage::zoom).
    pub fn over(
        (x, y): (i32, i32),
        (width, height): (i32, i32),
        zoom: f32,
        faces_left: bool,
    ) -> Self {
        let point = |x: i32, y: i32| at(x as f32, y as f32) * zoom.recip();
        Self { feet: point(x + width / 2, y + height), size: point(width, height), faces_left }
    }

    /// The same spot, that much further up the stage.
    pub fn raised(self, by: f32) -> Self {
        Self { feet: self.feet - at(0.0, by), ..self }
    }

    /// The same spot, for a figure that is only a `share` of its size.
    pub fn shrunk(self, share: f32) -> Self {
        Self { size: self.size * share, ..self }
    }

    /// 1 if it faces right, and -1 if it faces left.
    pub(super) fn facing(self) -> f32 {
        if self.faces_left { -1.0 } else { 1.0 }
    }

    pub(super) fn heart(self) -> Point {
        self.feet - at(0.0, self.size.y * 0.5)
    }

    pub(super) fn crown(self) -> Point {
        self.feet - at(0.0, self.size.y)
    }

    /// Where its attacks come from.
    pub(super) fn front(self) -> Point {
        self.feet + at(self.facing() * self.size.x * 0.42, self.size.y * -0.55)
    }

    /// How far back it has to go to be out of sight.
    pub(super) fn offstage(self) -> f32 {
        self.size.x * 1.6
    }
}

/// One frame's picture. Add figures from the back to the front, then the effects, then draw it.
pub struct Stage {
    /// Free for whatever else the screen has to paint.
    pub canvas: Canvas,
    area: Rect,
    scale: f32,
    shake: Point,
    motion: Motion,
    /// Whether letters made of pixels can be read on this terminal.
    has_pixels: bool,
    /// Whether the backdrop can be tinted. Among sixteen colours, that would drown the fighters.
    has_shades: bool,
    labels: Vec<(Rect, String, Color)>,
}

impl Stage {
    /// The rows that a stage needs for each step of its scale.
    pub const ROWS: u16 = 10;

    /// A stage on which each pixel of a sprite is `scale` pixels wide.
    pub fn new<E, W: Copy>(
        view: &View,
        area: Rect,
        backdrop: &str,
        scale: u16,
        timeline: &Timeline<E, W>,
    ) -> Self {
        let (abilities, scale) = (view.cx.abilities(), scale.max(1));
        let motion = if view.cx.settings.reduced_motion { Motion::Calm } else { abilities.motion };
        let violent = |(_, effect, progress): (W, &Effect<W>, f32)| {
            matches!(effect, Effect::Critical | Effect::Knockout).then_some(progress)
        };
        let jolt = timeline.playing().filter_map(violent).last().filter(|_| motion == Motion::Full);
        let shake = jolt.map_or(Point::default(), |progress| {
            at(2.4 * heading(progress * 4.0).x, heading(progress * 3.0).y)
                * (1.0 - progress).powi(2)
        });

        let mut canvas = Canvas::new(area, view.theme.background);
        if let Some(sprite) = view.cx.catalogue.sprite(backdrop) {
            scenery::paint(&mut canvas, sprite, scale.into(), shake, abilities.colours);
        }
        let lights =
            timeline.playing().filter_map(|(_, effect, progress)| effects::light(effect, progress));
        if let Some((colour, amount)) = lights.last().filter(|_| motion == Motion::Full) {
            canvas.wash(colour, amount);
        }

        let has_pixels = !abilities.ascii && abilities.colours != Colours::None;
        let (scale, has_shades) = (scale.into(), abilities.colours != Colours::Basic);
        Self { canvas, area, scale, shake, motion, has_pixels, has_shades, labels: Vec::new() }
    }

    /// Changes the scale of all that is painted from now on, for figures of several sizes.
    pub fn zoom(&mut self, scale: f32) {
        self.scale = scale;
    }

    /// The stage's width in a sprite's pixels.
    pub fn width(&self) -> f32 {
        self.canvas.width() as f32 / self.scale
    }

    fn height(&self) -> f32 {
        self.canvas.height() as f32 / self.scale
    }

    /// A place on the floor, with its middle at `x`. A sprite too tall for the stage is shrunk.
    pub fn spot(&self, sprite: &Sprite, x: f32, faces_left: bool) -> Spot {
        let size = at(sprite.width().max(1) as f32, sprite.height().max(1) as f32);
        let fit = (self.height() / size.y).min(self.width() / 2.0 / size.x).min(1.0);
        let floor = self.height() - (self.height() - size.y * fit).clamp(0.0, 1.0);
        Spot { feet: at(x.round(), floor) + self.shake, size: size * fit, faces_left }
    }

    /// The canvas's pixel at the top of the head of the fighter on a spot.
    pub fn crown(&self, spot: Spot) -> (i32, i32) {
        self.pixel(spot.feet - at(0.0, spot.size.y))
    }

    /// The canvas's pixel at its hand.
    pub fn hand(&self, spot: Spot) -> (i32, i32) {
        self.pixel(spot.front())
    }

    /// The cells of the window that it covers.
    pub fn cells(&self, spot: Spot) -> Rect {
        let ((x, y), size) = (self.crown(spot), spot.size * self.scale);
        let (left, top) = ((x - size.x as i32 / 2).max(0) as u16, y.max(0) as u16 / 2);
        Rect::new(self.area.x + left, self.area.y + top, size.x as u16, size.y as u16 / 2 + 1)
            .intersection(self.area)
    }

    fn pixel(&self, point: Point) -> (i32, i32) {
        ((point.x * self.scale).round() as i32, (point.y * self.scale).round() as i32)
    }

    /// Paints a fighter as the timeline has it now. Returns how far it has moved from its spot, in
    /// the canvas's pixels.
    pub fn figure<E, W: Copy + PartialEq>(
        &mut self,
        who: W,
        sprite: &Sprite,
        timeline: &Timeline<E, W>,
        spot_of: impl Fn(W) -> Option<Spot>,
    ) -> (i32, i32) {
        let Some(spot) = spot_of(who) else { return (0, 0) };
        let mut pose = Pose::default();
        for (_, effect, progress) in timeline.playing().filter(|&(on, ..)| on == who) {
            pose.add(effect, progress, spot, &spot_of);
        }
        if self.motion == Motion::Calm {
            pose = Pose { crumbled: pose.crumbled, ..Pose::default() };
        }
        self.paint_figure(sprite, spot, pose);
        let moved = (pose.offset + self.shake) * self.scale;
        (moved.x.round() as i32, moved.y.round() as i32)
    }

    fn paint_figure(&mut self, sprite: &Sprite, spot: Spot, pose: Pose) {
        let mut shadow = Brush { alpha: 0.3 * (1.0 - pose.crumbled), ..self.brush() };
        shadow.oval(spot.feet + at(pose.offset.x, -0.5), at(spot.size.x * 0.48, 1.3), BLACK);

        let size = at(spot.size.x, spot.size.y * (1.0 - pose.squash)) * self.scale;
        let (width, height) = (size.x.round() as usize, size.y.round() as usize);
        let feet = (spot.feet + pose.offset) * self.scale;
        let (left, top) =
            (feet.x.round() as i32 - width as i32 / 2, feet.y.round() as i32 - height as i32);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let across = if spot.faces_left { width - 1 - x } else { x };
            let column = (across as f32 + 0.5) * sprite.width() as f32 / width as f32;
            let row = (y as f32 + 0.5) * sprite.height() as f32 / height as f32;
            let Some(own) = smooth::sample(sprite, at(column, row), self.scale).map(Color::from)
            else {
                continue;
            };
            // It crumbles from the top, and the crumbs drift up before they go out.
            let turn = 0.3 * noise(column as u32, row as u32) + 0.4 * y as f32 / size.y;
            let loose = ((pose.crumbled - turn) / 0.3).max(0.0);
            let drift =
                if self.motion == Motion::Calm { 0 } else { (loose * 6.0 * self.scale) as i32 };
            let colour = pose.tint.map_or(own, |(tint, amount)| mix(own, tint, amount));
            self.canvas.blend(left + x as i32, top + y as i32 - drift, colour, 1.0 - loose);
        }
    }

    /// Paints a lasting state around a fighter that has `moved` as [`figure`](Self::figure) said.
    pub fn aura(&mut self, spot: Spot, moved: (i32, i32), aura: Aura) {
        let body = self.displaced(spot, moved);
        aura.paint(&mut self.brush(), body);
    }

    /// Paints a status that has `grown` so far, from 0 to 1: [weather](super::is_weather) before the
    /// figures, and any other after them.
    pub fn look(&mut self, spot: Spot, moved: (i32, i32), look: Look, grown: f32) {
        let grown = if self.motion == Motion::Full { grown } else { grown.ceil() };
        if let Some((colour, amount)) = looks::light(look).filter(|_| self.has_shades) {
            // In a few steps, as each one repaints the whole stage.
            self.canvas.wash(colour, amount * (grown * 3.0).ceil() / 3.0);
        }
        let body = self.displaced(spot, moved);
        looks::paint(&mut self.brush(), look, body, spot, grown);
    }

    fn displaced(&self, spot: Spot, moved: (i32, i32)) -> Spot {
        let moved = at(moved.0 as f32, moved.1 as f32) * self.scale.recip() - self.shake;
        Spot { feet: spot.feet + moved, ..spot }
    }

    /// Paints the effects under way, with their numbers and words on top.
    pub fn effects<E, W: Copy + PartialEq>(
        &mut self,
        timeline: &Timeline<E, W>,
        spot_of: impl Fn(W) -> Option<Spot>,
    ) {
        let playing = timeline
            .playing()
            .filter_map(|(on, effect, progress)| Some((spot_of(on)?, effect, progress)));
        if self.motion < Motion::NoParticles {
            for (spot, effect, progress) in playing.clone() {
                effects::paint(&mut self.brush(), effect, spot, progress, &spot_of);
            }
        }
        for (spot, effect, progress) in playing.clone() {
            let is_newer_number = |(on, other, its): (Spot, &Effect<W>, f32)| {
                matches!(other, Effect::Number(..)) && on.feet == spot.feet && its < progress
            };
            match effect {
                // Two numbers on top of each other would read as one.
                Effect::Number(..) if playing.clone().any(is_newer_number) => {}
                // Words would cover several figures that are less than life size.
                Effect::Word(..) | Effect::Name(_) if self.scale < 1.0 => {}
                Effect::Number(number, callout) => self.number(spot, number, *callout, progress),
                Effect::Word(word, callout) => {
                    self.label(spot.feet - at(0.0, 1.0), word, callout.colour())
                }
                Effect::Name(name) => self.name(spot, name),
                Effect::Attack { .. }
                | Effect::Arrow { .. }
                | Effect::Blast
                | Effect::Gift { .. }
                | Effect::Focus(_)
                | Effect::Impact(_)
                | Effect::Critical
                | Effect::WeakSpot
                | Effect::Dodge
                | Effect::Immune
                | Effect::Guard
                | Effect::ShieldUp
                | Effect::ShieldHit
                | Effect::ShieldBreak
                | Effect::Heal
                | Effect::Energise
                | Effect::Drain { .. }
                | Effect::Affliction(_)
                | Effect::Arrival(_)
                | Effect::Flare(_)
                | Effect::Raise
                | Effect::Lower
                | Effect::Recoil
                | Effect::Exhaustion
                | Effect::Rearm
                | Effect::Catch { .. }
                | Effect::Regain
                | Effect::Leave
                | Effect::Enter
                | Effect::Knockout => {}
            }
        }
    }

    fn brush(&mut self) -> Brush<'_> {
        Brush { canvas: &mut self.canvas, scale: self.scale, alpha: 1.0 }
    }

    pub fn draw(self, view: &mut View) {
        self.canvas.draw(view);
        for (place, words, colour) in self.labels {
            view.fill(place, Style::new().fg(mix(colour, BLACK, 0.9)).bg(colour).bold());
            view.line(place, Line::from(words));
        }
    }
}
