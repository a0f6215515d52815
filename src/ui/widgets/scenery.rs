use std::borrow::Cow;

use ratatui::layout::{Constraint, Layout, Rect};

use super::first_shown;
use crate::model::{Creature, Side, Sprite, Type};
use crate::ui::View;
use crate::ui::art::{Canvas, Paint, creature_sprite};
use crate::ui::theme::BLACK;

/// The pixels across a fighter of the usual size.
const FIGURE_WIDTH: i32 = 24;
/// The pixels between two rivals.
const GAP: i32 = 4;

/// A still picture of creatures in front of a backdrop, as large as its area allows.
pub struct Scenery {
    canvas: Canvas,
    scale: i32,
}

impl Scenery {
    /// The cells that one creature needs for each step of the scale.
    pub const COLUMNS: u16 = 26;
    pub const ROWS: u16 = 10;

    /// Splits a page into a picture from edge to edge, and at least twelve rows under it.
    /// The picture is no taller than suits teams of `size` at this width.
    pub fn banner(view: &View, room: Rect, size: usize) -> [Rect; 2] {
        let most = room.height.saturating_sub(12);
        let scale = (most / Self::ROWS).min(view.area.width / Self::COLUMNS / abreast(size));
        let rows = (scale * Self::ROWS + 3).min(most);
        let whole = Rect { x: view.area.x, width: view.area.width, ..room };
        Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(whole)
    }

    /// One creature in its habitat.
    pub fn portrait(view: &mut View, area: Rect, creature: &Creature) {
        let mut scenery = Self::new(view, area, habitat(creature), 1);
        let sprite = creature_sprite(&view.cx.catalogue, creature);
        scenery.stand(&sprite, scenery.canvas.width() / 2, Paint::default());
        scenery.canvas.draw(view);
    }

    /// Two teams that face each other, each with its first creature in front.
    pub fn rivals(view: &mut View, area: Rect, teams: [&[&Creature]; 2]) {
        Self::rivals_at(view, area, "backdrop/colosseum", teams);
    }

    /// As [`rivals`](Self::rivals), in front of that backdrop.
    pub fn rivals_at(view: &mut View, area: Rect, backdrop: &str, teams: [&[&Creature]; 2]) {
        let catalogue = &view.cx.catalogue;
        let teams =
            teams.map(|team| team.iter().map(|it| creature_sprite(catalogue, it)).collect());
        Self::face_to_face(view, area, backdrop, teams);
    }

    /// As [`rivals_at`](Self::rivals_at), for any figures.
    pub fn face_to_face(view: &mut View, area: Rect, backdrop: &str, teams: [Vec<Cow<Sprite>>; 2]) {
        let size = teams[0].len().max(teams[1].len());
        let mut scenery = Self::new(view, area, backdrop, abreast(size));
        let (middle, figure) = (scenery.canvas.width() / 2, FIGURE_WIDTH * scenery.scale);
        for (side, team) in Side::BOTH.into_iter().zip(teams) {
            let (mirror, outwards) = (side == Side::Second, [-1, 1][side as usize]);
            let behind = team.len().saturating_sub(1) as i32;
            let front = figure / 2 + GAP * scenery.scale / if behind == 0 { 1 } else { 4 };
            // Figures that overlap by more than a third turn into noise, so the rest wait offstage.
            let step =
                ((middle - front - figure / 2) / behind.max(1)).clamp(figure * 2 / 3, figure);
            for (rank, sprite) in team.iter().enumerate().rev() {
                let tint = (rank > 0).then_some((BLACK, 0.4));
                let distance = front + step * rank as i32;
                if distance < middle {
                    let paint = Paint { mirror, tint, ..Paint::default() };
                    scenery.stand(sprite, middle + outwards * distance, paint);
                }
            }
        }
        scenery.canvas.draw(view);
    }

    /// A team side by side, overlapping where the room is short.
    pub fn parade(view: &mut View, area: Rect, team: &[&Creature]) {
        Self::parade_at(view, area, "backdrop/citadel", team);
    }

    /// As [`parade`](Self::parade), in front of that backdrop.
    pub fn parade_at(view: &mut View, area: Rect, backdrop: &str, team: &[&Creature]) {
        Self::row(view, area, backdrop, team, None);
    }

    /// As [`parade`](Self::parade), with one member in front and the others in its shade.
    /// Only its neighbours are shown where the whole team would be a heap.
    pub fn spotlight(view: &mut View, area: Rect, team: &[&Creature], front: Option<usize>) {
        let figure = Self::COLUMNS * Self::scale(area, abreast(team.len()));
        let room = usize::from(1 + area.width.saturating_sub(figure) / (figure * 2 / 3));
        let first = first_shown(front.unwrap_or(0), room, team.len());
        let shown = &team[first..team.len().min(first + room)];
        Self::row(view, area, "backdrop/citadel", shown, front.map(|front| front - first));
    }

    fn row(view: &mut View, area: Rect, backdrop: &str, team: &[&Creature], front: Option<usize>) {
        let mut scenery = Self::new(view, area, backdrop, abreast(team.len()));
        let (width, gaps) = (scenery.canvas.width(), team.len() as i32 - 1);
        let figure = i32::from(Self::COLUMNS) * scenery.scale;
        let step = ((width - figure) / gaps.max(1)).min(figure);
        let behind = (0..team.len()).filter(|&rank| Some(rank) != front);
        for rank in behind.chain(front) {
            let x = (width - step * gaps) / 2 + step * rank as i32;
            let tint = front.filter(|&front| front != rank).map(|_| (BLACK, 0.4));
            let sprite = creature_sprite(&view.cx.catalogue, team[rank]);
            scenery.stand(&sprite, x, Paint { tint, ..Paint::default() });
        }
        scenery.canvas.draw(view);
    }

    /// The greatest that leaves room for that many figures side by side.
    fn scale(area: Rect, figures: u16) -> u16 {
        (area.height / Self::ROWS).min(area.width / Self::COLUMNS / figures).max(1)
    }

    /// The backdrop, at the scale for that many figures.
    fn new(view: &View, area: Rect, backdrop: &str, figures: u16) -> Self {
        let scale = Self::scale(area, figures);
        let mut canvas = Canvas::new(area, view.theme.background);
        if let Some(sprite) = view.cx.catalogue.sprite(backdrop) {
            let top = canvas.height() - sprite.height() as i32 * i32::from(scale);
            canvas.backdrop(sprite, canvas.width() / 2, top, scale);
            canvas.wash(BLACK, 0.15);
        }
        Self { canvas, scale: scale.into() }
    }

    /// Puts a figure on the floor with its middle at `x`.
    fn stand(&mut self, sprite: &Sprite, x: i32, paint: Paint) {
        let sprite = enlarged(sprite, self.scale as usize, self.canvas.height() as usize);
        let (width, height) = (sprite.width() as i32, sprite.height() as i32);
        let top = (self.canvas.height() - height - self.scale).max(0);
        self.canvas.sprite(&sprite, x - width / 2, top, paint);
    }
}

/// How many figures must fit side by side in a picture of teams of that size.
fn abreast(size: usize) -> u16 {
    if size > 1 { 3 } else { 2 }
}

/// The sprite at `scale`, or smaller if that is too tall for the room: a pack's may be any size.
fn enlarged(sprite: &Sprite, scale: usize, room: usize) -> Sprite {
    let (width, height) = (sprite.width(), sprite.height().max(1));
    let tall = (height * scale).min(room);
    Sprite::from_fn(width * tall / height, tall, |x, y| {
        sprite.pixel(x * height / tall, y * height / tall)
    })
}

fn habitat(creature: &Creature) -> &'static str {
    use Type::*;
    match creature.typing.iter().next() {
        Some(Fire | Ground | Rock) => "backdrop/volcano",
        Some(Water | Flying | Electric) => "backdrop/shore",
        Some(Grass | Bug | Poison | Fairy) => "backdrop/forest",
        Some(Ice) => "backdrop/glacier",
        Some(Psychic | Ghost | Dragon | Dark) => "backdrop/citadel",
        _ => "backdrop/colosseum",
    }
}
