//! The top row, and the graph of the win chance under it.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::layout::Places;
use super::{Overlay, Scene};
use crate::model::Side;
use crate::session::Chances;
use crate::ui::stage::{draw_header_row, nameplates};
use crate::ui::{View, text};

/// The header's margins, and the room between its three parts.
const GAPS: usize = 6;

impl Scene {
    fn chance_label(&self) -> &'static str {
        if self.is_stage { "win v best play" } else { "win chance" }
    }

    pub(super) fn draw_header(&self, view: &mut View, places: &Places, overlay: &Overlay) {
        let (theme, battle, row) = (view.theme, self.battle(), places.header);
        let turn = battle.turns() + u32::from(battle.outcome().is_none());
        let caption = text::truncate(&self.caption, usize::from(row.width) / 4);
        let mut title = caption.fg(theme.accent).bold() + format!(" · turn {turn}").fg(theme.dim);
        let mut status = Line::from(overlay.status.as_str().fg(theme.side(battle.mover())).bold());
        let mut chance = overlay.chances.map_or_else(Line::default, |chances| {
            let whose = if self.own_side.is_some() { "" } else { "P1 " };
            let mut bar = chances.bar(
                self.chance_label(),
                battle.steps() as usize,
                self.chance_side(),
                row.width / 12,
                theme,
            );
            bar.spans.insert(0, whose.fg(theme.side(Side::First)));
            bar
        });
        // The log has the turn too, and nothing else says whose move it is.
        if title.width() + status.width() + chance.width() + GAPS > row.width.into() {
            title.spans.truncate(1);
        }
        // The clocks take the ends of the row, and a spectator's win chance moves to its middle.
        if let Some(state) = overlay.table {
            if chance.width() > 0 {
                status = chance;
            } else if !overlay.status.is_empty() && status.width() < usize::from(row.width) / 3 {
                status.spans.insert(0, format!("turn {turn} · ").fg(theme.dim));
            }
            [title, chance] = nameplates(state, row, theme);
        }
        draw_header_row(view, row, [title, chance], status);
    }

    /// The course of the fight, over each side's present chance.
    pub(super) fn draw_graph(&self, view: &mut View, area: Rect, chances: Option<&Chances>) {
        let (theme, steps) = (view.theme, self.battle().steps() as usize);
        let Some(chances) = chances else {
            let versus = Line::from("versus".fg(theme.dim)).centered();
            return view.line(area.centered_vertically(Constraint::Length(1)), versus);
        };
        let [graph, legend] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        chances.draw_graph(view, graph, steps, self.chance_side());
        view.line(legend, Line::from(self.chance_label().fg(theme.dim)).centered());
        if let Some(chance) = chances.latest(steps) {
            let figure = |side| Line::from(chance.label(side).fg(theme.side(side)).bold());
            view.line(legend, figure(Side::First));
            view.line(legend, figure(Side::Second).right_aligned());
        }
    }
}
