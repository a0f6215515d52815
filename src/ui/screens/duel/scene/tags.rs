//! What lies on the fighters, their sides and the field, in words at the stage's edges.

use ratatui::layout::{HorizontalAlignment as Edge, Rect};
use ratatui::style::{Color, Style, Stylize};

use crate::battle::duel::{Battle, Holder};
use crate::model::Side;
use crate::narrate::duel::{conditions, field_conditions, held_status};
use crate::ui::{View, text};

/// A creature's go down from the top, and those of its side and of the field up from the floor.
pub fn draw(view: &mut View, stage: Rect, battle: &Battle) {
    let theme = view.theme;
    if battle.outcome().is_some() {
        return;
    }
    for (side, edge) in Side::BOTH.into_iter().zip([Edge::Left, Edge::Right]) {
        let mut rows = stage.rows();
        for (held, row) in battle.statuses(Holder::Side(side)).zip(rows.by_ref().rev()) {
            let ink = if held.status.helpful { theme.good } else { theme.bad };
            tag(view, row, edge, &held_status(held), ink);
        }
        if battle.fighter(side).vitals.is_standing() {
            for (words, row) in
                conditions(battle, side, battle.team(side).active_slot()).iter().zip(rows)
            {
                tag(view, row, edge, words, theme.warning);
            }
        }
    }
    for (words, row) in field_conditions(battle).iter().zip(stage.rows().rev()) {
        tag(view, row, Edge::Center, words, theme.key);
    }
}

fn tag(view: &mut View, row: Rect, edge: Edge, words: &str, ink: Color) {
    let width = (text::width(words) as u16 + 2).min(row.width / 3);
    let x = match edge {
        Edge::Left => row.x,
        Edge::Center => row.x + (row.width - width) / 2,
        Edge::Right => row.right() - width,
    };
    let place = Rect { x, width, ..row };
    view.fill(place, Style::new().bg(view.theme.panel));
    view.line(place, format!(" {words}").fg(ink));
}
