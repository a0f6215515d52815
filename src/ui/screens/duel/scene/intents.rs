//! What the foe has announced, in bands across the stage.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::Scene;
use crate::model::Side;
use crate::narrate::duel::intents;
use crate::ui::{View, text};

impl Scene {
    /// The soonest lies along the floor, and the others along the top, where they hide least of
    /// the fighters. Returns the rest of the stage.
    pub(super) fn draw_intents(&self, view: &mut View, stage: Rect) -> Rect {
        let foes = Side::BOTH.into_iter().filter(|&side| Some(side) != self.own_side);
        let (theme, mut rest) = (view.theme, stage);
        for (place, intent) in foes.flat_map(|side| intents(&self.battle(), side)).enumerate() {
            let lines = text::wrap(&format!("⚠ {intent}"), stage.width.into());
            let height = (lines.len() as u16).min(rest.height.saturating_sub(stage.height / 2));
            let (y, style) = if place == 0 {
                (rest.bottom() - height, Style::new().fg(theme.background).bg(theme.warning))
            } else {
                rest.y += height;
                (rest.y - height, Style::new().fg(theme.warning).bg(theme.panel))
            };
            rest.height -= height;
            let band = Rect { y, height, ..stage };
            view.fill(band, style);
            view.lines(band, lines.into_iter().map(|line| Line::from(line.bold()).centered()));
        }
        rest
    }
}
