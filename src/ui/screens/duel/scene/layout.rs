//! Where each part of a battle goes in a window of any size.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::battle::duel::Battle;
use crate::model::PerSide;
use crate::ui::stage::{ResultCard, Stage};

/// The columns that two fighters need for each step of the stage's scale.
const COLUMNS_PER_SCALE: u16 = 58;
/// From this width the log stands beside the menu area, and the graph between the fighters' bars.
const WIDE: u16 = 116;
/// From this height the shield has a row of its own.
const TALL: u16 = 35;
const NARROWEST_MENU: u16 = 78;
/// The least that a menu and the log share.
const LOWER_ROWS: u16 = ResultCard::HEIGHT + 2;

/// Spare rows go to the list of the foe's attacks before they make the stage taller.
const THREAT_ROWS: u16 = 6;

pub struct Places {
    pub header: Rect,
    pub vitals: PerSide<Rect>,
    /// Empty in a narrow window.
    pub graph: Rect,
    pub stage: Rect,
    pub scale: u16,
    pub log: Rect,
    pub has_side_log: bool,
    pub note: Rect,
    pub menu_area: Rect,
}

impl Places {
    pub fn new(area: Rect, battle: &Battle, has_note: bool) -> Self {
        let (is_wide, is_tall) = (area.width >= WIDE, area.height >= TALL);
        let vitals_rows = 3 + u16::from(!battle.is_duel()) + u16::from(is_tall);
        let spare = area.height.saturating_sub(1 + vitals_rows + LOWER_ROWS);
        let scale = (area.width / COLUMNS_PER_SCALE).min(spare / Stage::ROWS).max(1);
        let headroom = spare.saturating_sub(scale * Stage::ROWS + THREAT_ROWS).min(2 * scale);
        let rows =
            [Length(1), Length(vitals_rows), Length(scale * Stage::ROWS + headroom), Fill(1)];
        let [header, upper, stage, lower] = Layout::vertical(rows).areas(area);
        let [upper, lower] = [upper, lower].map(|part| part.inner(Margin::new(1, 0)));

        let graph_width = if is_wide { area.width / 5 } else { 0 };
        let columns = Layout::horizontal([Fill(1), Length(graph_width), Fill(1)]);
        let [first, graph, second] = columns.spacing(1 + u16::from(is_wide)).areas(upper);
        let [log, note, menu_area] =
            if is_wide { beside(lower) } else { stacked(lower, battle, has_note) };
        let vitals = PerSide::new(first, second);
        Self { header, vitals, graph, stage, scale, log, has_side_log: is_wide, note, menu_area }
    }
}

fn beside(area: Rect) -> [Rect; 3] {
    let menu_width = (area.width * 3 / 5).max(NARROWEST_MENU);
    let [left, log] = Layout::horizontal([Length(menu_width), Fill(1)]).spacing(1).areas(area);
    let [note, menu_area] = Layout::vertical([Length(1), Fill(1)]).areas(left);
    [log, note, menu_area]
}

/// The menu area keeps one height all through a battle, so a note takes its row from the log.
fn stacked(area: Rect, battle: &Battle, has_note: bool) -> [Rect; 3] {
    let attacks =
        battle.setup().creatures().map(|creature| creature.attacks.len()).max().unwrap_or(0) as u16;
    // The headings, guarding, switching, the pouch, and the foe's reply, which shares its row with passing.
    let has_guard = battle.setup().rules().in_play().guard;
    let has_pouch = !battle.setup().consumables().is_empty();
    let wanted =
        attacks + 2 + u16::from(has_guard) + u16::from(!battle.is_duel()) + u16::from(has_pouch);
    let menu_rows = wanted.min(area.height.saturating_sub(2)).max(ResultCard::HEIGHT);
    Layout::vertical([Fill(1), Length(has_note.into()), Length(menu_rows)]).areas(area)
}
