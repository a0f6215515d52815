//! Where the parts of the scene go in a window of any size.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::hero;
use crate::ui::stage::{ResultCard, Stage};

/// From this width on, the log stands beside the enemies.
const WIDE: u16 = 116;
/// The fewest rows under the stage: the note, and a table of five under its headings.
const SMALLEST_ROSTER: u16 = 7;
const SMALLEST_LOG: u16 = 3;
/// A stage at twice the size, and the rows for cards beneath it.
const LARGE_STAGE: u16 = 2 * Stage::ROWS - 1;
const CARD_ROWS: u16 = 13;
const GRAPH_ROWS: u16 = 7;

pub struct Areas {
    pub hero: Rect,
    pub stage: Rect,
    pub note: Rect,
    pub roster: Rect,
    pub log: Rect,
    pub is_log_beside: bool,
}

impl Areas {
    pub fn new(window: Rect, enemies: u8, has_result: bool) -> Self {
        let is_log_beside = window.width >= WIDE;
        let hero_rows = if is_log_beside && window.height >= 40 { hero::TALL } else { hero::SHORT };
        let [_, hero, rest] =
            Layout::vertical([Length(1), Length(hero_rows), Fill(1)]).areas(window);
        let stage_rows = stage_rows(rest, is_log_beside);
        let [stage, below] = Layout::vertical([Length(stage_rows), Fill(1)]).areas(rest);

        let below = below.inner(Margin::new(1, 0));
        let [list, log] = if is_log_beside {
            let side = (below.width / 4).clamp(36, 70);
            Layout::horizontal([Fill(1), Length(side)]).spacing(1).areas(below)
        } else {
            let wanted = (u16::from(enemies) + 2).max(if has_result { SMALLEST_ROSTER } else { 0 });
            let most = below.height - (below.height / 4).max(SMALLEST_LOG);
            Layout::vertical([Length(wanted.min(most)), Fill(1)]).areas(below)
        };
        let [note, roster] = Layout::vertical([Length(1), Fill(1)]).areas(list);
        Self { hero: hero.inner(Margin::new(1, 0)), stage, note, roster, log, is_log_beside }
    }
}

fn stage_rows(room: Rect, is_log_beside: bool) -> u16 {
    let spare = room.height.saturating_sub(Stage::ROWS + SMALLEST_ROSTER + SMALLEST_LOG);
    if is_log_beside && room.height >= LARGE_STAGE + SMALLEST_ROSTER {
        let tallest = room.width / 5;
        (LARGE_STAGE + room.height.saturating_sub(LARGE_STAGE + CARD_ROWS) / 3).min(tallest)
    } else {
        Stage::ROWS + (spare / 3).min(4)
    }
}

/// The result card, and the room for enemies under it, which is empty if too little is left.
pub fn split_result(area: Rect) -> [Rect; 2] {
    let is_roomy = area.height >= ResultCard::HEIGHT + SMALLEST_ROSTER - 1;
    let rows = if is_roomy { ResultCard::HEIGHT } else { area.height };
    Layout::vertical([Length(rows), Fill(1)]).areas(area)
}

/// The graph of the win chance, which is empty if it does not fit, and the log.
pub fn split_side(side: Rect, has_graph: bool) -> [Rect; 2] {
    let rows = if has_graph && side.height >= GRAPH_ROWS + 9 { GRAPH_ROWS } else { 0 };
    Layout::vertical([Length(rows), Fill(1)]).areas(side)
}
