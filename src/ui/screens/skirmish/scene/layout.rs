//! Where the parts of the scene go, in a window or a race's lane of any size.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::{Overlay, hero, roster};
use crate::model::SkirmishRules;
use crate::ui::stage::{ResultCard, Stage};

/// From this width on, the log stands beside the enemies.
const WIDE: u16 = 116;
/// Under this width or this height, a lane shows less.
pub const NARROW: u16 = 60;
const LOW: u16 = 16;
/// The fewest rows under the stage: the note, and a table of five under its headings.
const SMALLEST_ROSTER: u16 = 7;
pub const SMALLEST_LOG: u16 = 3;
/// At the usual pace, this keeps a round's line in sight for two seconds.
const TICKER_ROWS: u16 = 4;
/// A stage at twice the size, and the rows for cards beneath it.
const LARGE_STAGE: u16 = 2 * Stage::ROWS - 1;
const CARD_ROWS: u16 = 13;
const GRAPH_ROWS: u16 = 7;
/// The most enemies that the stage shows in a crowd, however large it is.
pub const LARGEST_CROWD: u8 = 10;
/// The same on a stage that is not wide, where more would hide each other.
const NARROW_CROWD: u8 = 5;

pub struct Areas {
    pub hero: Rect,
    pub stage: Rect,
    pub note: Rect,
    pub roster: Rect,
    /// For the target's role and the weapon's trait.
    pub gloss: Rect,
    pub log: Rect,
    pub is_log_beside: bool,
    /// Whether the enemies are too many for a crowd, so that the stage is a battlefield.
    pub is_field: bool,
    pub lists_only_foremost: bool,
}

impl Areas {
    /// The place of a menu of so many rows: the list's, and as much beneath as it needs but a row of the log.
    pub fn take_menu(&mut self, rows: u16) -> Rect {
        if self.is_log_beside {
            return self.roster;
        }
        let room = self.roster.union(self.log);
        let most = room.height.saturating_sub(1);
        let rows = rows.max(self.roster.height).min(most);
        let gloss = self.gloss.height.min(most - rows);
        [self.roster, self.gloss, self.log] =
            Layout::vertical([Length(rows), Length(gloss), Fill(1)]).areas(room);
        self.roster
    }

    /// `body` is all that lies under the header.
    pub fn new(body: Rect, rules: &SkirmishRules, enemies: u8, overlay: &Overlay) -> Self {
        let has_gloss = rules.has_traits() && overlay.card.is_none() && body.width >= NARROW;
        let gloss_rows =
            u16::from(has_gloss && body.height >= LOW) * if overlay.is_watched { 1 } else { 2 };
        let is_log_beside = body.width >= WIDE && body.height >= LOW;
        let hero_rows = match body.height {
            ..LOW => 1,
            39.. if is_log_beside => hero::TALL,
            _ => hero::SHORT,
        };
        let [hero, rest] = Layout::vertical([Length(hero_rows), Fill(1)]).areas(body);
        let split = |stage_rows, list_rows, lists_only_foremost: bool| {
            let [stage, below] = Layout::vertical([Length(stage_rows), Fill(1)]).areas(rest);
            let below = below.inner(Margin::new(1, 0));
            let [list, gloss, log] = if is_log_beside {
                let side = (below.width / 4).clamp(36, 70);
                let [left, log] =
                    Layout::horizontal([Fill(1), Length(side)]).spacing(1).areas(below);
                let [list, gloss] = Layout::vertical([Fill(1), Length(gloss_rows)]).areas(left);
                [list, gloss, log]
            } else {
                Layout::vertical([Length(list_rows), Length(gloss_rows), Fill(1)]).areas(below)
            };
            let [note, roster] = Layout::vertical([Length(1), Fill(1)]).areas(list);
            let hero = hero.inner(Margin::new(1, 0));
            let is_field = lists_only_foremost || enemies > NARROW_CROWD && body.width < WIDE;
            Self {
                hero,
                stage,
                note,
                roster,
                gloss,
                log,
                is_log_beside,
                is_field,
                lists_only_foremost,
            }
        };

        let is_ticker_tall = overlay.is_watched && body.width >= NARROW;
        let beneath = gloss_rows + if is_ticker_tall { TICKER_ROWS } else { SMALLEST_LOG };
        let (stage_rows, list_rows) = match is_log_beside {
            true => (rows_over_both(rest), 0),
            false => rows_with_list(rest, enemies, beneath, overlay.card.is_some()),
        };
        let listed = split(stage_rows, list_rows, false);
        if enemies <= LARGEST_CROWD && usize::from(enemies) <= roster::capacity(listed.roster) {
            return listed;
        }
        let (list_rows, log_rows) = match rest.height {
            _ if body.height < LOW => (1, 2),
            rows if is_log_beside => ((rows / 4).clamp(ResultCard::HEIGHT, 10), gloss_rows),
            _ if overlay.card.is_some() => (ResultCard::HEIGHT, 0),
            rows => ((rows / 8).max(2), TICKER_ROWS),
        };
        split(rest.height.saturating_sub(list_rows + log_rows), list_rows, true)
    }
}

/// The rows of the stage and of the list, when `beneath` more are needed under them.
fn rows_with_list(room: Rect, enemies: u8, beneath: u16, has_result: bool) -> (u16, u16) {
    let (width, least_stage) = (room.width.saturating_sub(2), Stage::ROWS - 1);
    let most = room.height.saturating_sub(least_stage + beneath);
    let (cards, table) = (roster::rows_of_cards(width, enemies) + 1, u16::from(enemies) + 2);
    let wanted = match most {
        _ if cards + 2 * TICKER_ROWS <= most => cards,
        _ if has_result => table.max(SMALLEST_ROSTER),
        _ if table <= most && room.width >= NARROW => table,
        _ => roster::short_rows(width, enemies) + 1,
    };
    let spare = most.saturating_sub(wanted);
    (least_stage + spare.min(1) + (spare / 4).min(4), wanted.min(most))
}

/// The rows of the stage, when the list and the log share what is under it.
fn rows_over_both(room: Rect) -> u16 {
    if room.height >= LARGE_STAGE + SMALLEST_ROSTER {
        let tallest = room.width / 5;
        (LARGE_STAGE + room.height.saturating_sub(LARGE_STAGE + CARD_ROWS) / 3).min(tallest)
    } else {
        Stage::ROWS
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
