//! What the other side could do in return.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::attacks::Attacks;
use super::move_list::{below, indented};
use crate::battle::duel::Battle;
use crate::game::Threat;
use crate::model::Side;
use crate::narrate::duel::active_name;
use crate::narrate::threat as words;
use crate::ui::screens::duel::brief;
use crate::ui::{View, text};

/// The cells before the words, which hold a warning sign if there is cause for one.
const SIGN: u16 = 2;
const SHORTEST_NAME: usize = 5;

/// The most dangerous reply of the side that waits, on one row or the end of one.
pub fn draw_reply(view: &mut View, row: Rect, battle: &Battle, threat: &Threat) {
    let (theme, room) = (view.theme, usize::from(row.width.saturating_sub(SIGN)));
    let mut said = words::sentence(battle, threat);
    if text::width(&said) > room {
        said = words::brief(threat, |name, rest| {
            text::truncate(name, room.saturating_sub(text::width(rest)).max(SHORTEST_NAME))
        });
    }
    // Beside the pouch even that can be too long, and the figures matter most.
    if text::width(&said) > room
        && let Some(figures) = said.strip_prefix(words::LABEL)
    {
        said = figures.to_owned();
    }
    let (sign, style) = match threat {
        Threat::Attack { forecast, .. } if forecast.knockout == 0.0 => {
            ("◀", Style::new().fg(theme.side(!battle.mover())))
        }
        Threat::Attack { .. } | Threat::OwnFalls => ("⚠", Style::new().fg(theme.bad).bold()),
        Threat::Harmless | Threat::FoeFalls | Threat::ExtraTurn => {
            ("✓", Style::new().fg(theme.good))
        }
        Threat::Unsettled | Threat::OutOfTurns => ("◀", Style::new().fg(theme.dim)),
    };
    view.line(row, Line::styled(format!("{sign} {said}"), style));
}

/// All the attacks of `side`, if the menu area has room for them under the row of the `reply`.
pub fn draw_attacks(view: &mut View, menu_area: Rect, reply: Rect, battle: &Battle, side: Side) {
    let attacks = Attacks::new(battle, side, false, view.theme);
    let used = reply.bottom().saturating_sub(menu_area.y);
    let spare = menu_area.height.checked_sub(used + 1 + attacks.len() as u16);
    let both_stand = Side::BOTH.iter().all(|&side| battle.fighter(side).vitals.is_standing());
    if let Some(spare) = spare.filter(|_| both_stand) {
        let area = indented(below(menu_area, used + spare.min(1)));
        let heading = format!("{} has", brief(&active_name(battle, side)));
        view.lines(area, attacks.lines(&heading, area.width.into(), view.theme.side(side)));
    }
}
