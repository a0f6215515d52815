//! The paths between the stages. Those to a neighbouring lane slant, so that two that cross never
//! look like a junction.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::Cursor;
use super::marker::{Marker, Standing};
use crate::gauntlet::Run;
use crate::model::Side;
use crate::ui::View;

// The strokes that a cell can hold.
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const UP: u8 = 4;
const DOWN: u8 = 8;
const FALLING: u8 = 16;
const RISING: u8 = 32;

/// How a path stands out, the faintest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ink {
    Open,
    Walked,
    Onward,
}

pub fn draw(view: &mut View, run: &Run, markers: &[Marker], cursor: Cursor) {
    let mut cells = BTreeMap::new();
    for from in markers {
        let leads_to = |to: &&Marker| {
            to.at.floor == from.at.floor + 1 && from.stage.exits.contains(&to.at.lane)
        };
        for to in markers.iter().filter(leads_to) {
            let Some(ink) = ink(run, from, to, cursor) else { continue };
            for (cell, stroke) in strokes(from.place, to.place) {
                let (strokes, boldest) = cells.entry(cell).or_insert((0, ink));
                (*strokes, *boldest) = (*strokes | stroke, ink.max(*boldest));
            }
        }
    }
    for ((x, y), (strokes, ink)) in cells {
        let colour = match ink {
            Ink::Open => view.theme.text,
            Ink::Walked => view.theme.side(Side::First),
            Ink::Onward => view.theme.accent,
        };
        view.line(Rect::new(x, y, 1, 1), glyph(strokes).fg(colour).bold());
    }
}

/// `None` for a path that can no longer be taken.
fn ink(run: &Run, from: &Marker, to: &Marker, cursor: Cursor) -> Option<Ink> {
    let onward = run.course().lanes_reached(cursor.floor, vec![cursor.lane], from.at.floor);
    let is_onward = from.at.floor >= cursor.floor && onward.contains(&from.at.lane);
    match (from.standing, to.standing) {
        (Standing::Closed, _) | (_, Standing::Closed) => None,
        (_, Standing::Walked) => Some(Ink::Walked),
        (_, Standing::InReach) => Some(if is_onward { Ink::Onward } else { Ink::Open }),
    }
}

/// The cells from one stage's place to the next's, each with its strokes.
fn strokes(from: Rect, to: Rect) -> Vec<((u16, u16), u8)> {
    let (columns, middle) = (from.right()..to.x, |place: Rect| place.y + place.height / 2);
    let steps = columns.len() as u16;
    if from.height == to.height && to.y + 2 == from.bottom() + steps {
        return columns.zip(from.bottom() - 1..).map(|cell| (cell, FALLING)).collect();
    }
    if from.height == to.height && from.y + 2 == to.bottom() + steps {
        return columns.zip((0..=from.y).rev()).map(|cell| (cell, RISING)).collect();
    }
    let (start, end, bend) = (middle(from), middle(to), from.right() + steps / 2);
    let level = columns.filter(|&x| x != bend);
    let level = level.map(|x| ((x, if x < bend { start } else { end }), LEFT | RIGHT));
    let upright =
        (start.min(end)..start.max(end)).flat_map(|y| [((bend, y), DOWN), ((bend, y + 1), UP)]);
    level.chain(upright).chain([((bend, start), LEFT), ((bend, end), RIGHT)]).collect()
}

fn glyph(strokes: u8) -> &'static str {
    const SQUARE: [&str; 16] =
        [" ", "─", "─", "─", "│", "╯", "╰", "┴", "│", "╮", "╭", "┬", "│", "┤", "├", "┼"];
    match strokes & (FALLING | RISING) {
        0 => SQUARE[usize::from(strokes)],
        FALLING => "╲",
        RISING => "╱",
        _ => "╳",
    }
}
