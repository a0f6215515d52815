//! The people at a table: their clocks in the header, and what they say over the stage.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::commentary::online as words;
use crate::model::Side;
use crate::session::online::TableState;
use crate::ui::{Theme, View, text};

/// With less time left, a clock is drawn in the colour of a warning.
const LOW_TIME: Duration = Duration::from_secs(15);

/// A header with a line at each end, and the status as near its middle as there is room.
pub fn draw_header_row(view: &mut View, row: Rect, [first, last]: [Line; 2], status: Line) {
    let length = |line: &Line| Constraint::Length(line.width() as u16);
    let widths = [length(&first), Constraint::Fill(1), length(&last)];
    let [left, middle, right] =
        Layout::horizontal(widths).spacing(2).horizontal_margin(1).areas(row);
    view.fill(row, Style::new().bg(view.theme.panel));
    view.line(left, first);
    view.line(right, last);
    view.line(row.centered_horizontally(length(&status)).clamp(middle), status);
}

/// For the ends of that header row.
pub fn nameplates(state: &TableState, row: Rect, theme: &Theme) -> [Line<'static>; 2] {
    Side::BOTH.map(|side| nameplate(state, side, usize::from(row.width) / 4, theme))
}

/// A player's clock and name, from the window's edge inwards, in about `room` cells.
fn nameplate(state: &TableState, side: Side, room: usize, theme: &Theme) -> Line<'static> {
    let player = &state.players[side];
    let left = player.clock.left();
    let ink = if left < LOW_TIME { theme.bad } else { theme.side(side) };
    let time = format!(" {} ", words::time(left));
    let clock = match player.clock.is_running() {
        _ if player.new_rating.is_some() => {
            words::rating(player).unwrap_or_default().fg(theme.accent)
        }
        true => time.fg(theme.background).bg(ink).bold(),
        false => time.fg(theme.dim),
    };
    let name = text::truncate(&player.name, room.saturating_sub(clock.width() + 1));
    let mut spans = vec![clock, " ".into(), name.fg(theme.side(side)).bold()];
    if side == Side::Second {
        spans.reverse();
    }
    spans.into()
}

/// Each player's phrase, or the time that an absent one has left to return, at the top of the
/// stage.
pub fn draw_remarks(view: &mut View, stage: Rect, state: &TableState, is_over: bool) {
    let theme = view.theme;
    for side in Side::BOTH {
        let player = &state.players[side];
        let away = player
            .away
            .filter(|_| !is_over)
            .map(|waits| (words::away(player, waits), theme.warning));
        let said = player.said.filter(|(_, shown)| !shown.left().is_zero());
        let Some((remark, ink)) =
            away.or(said.map(|(phrase, _)| (format!("“{phrase}”"), theme.side(side))))
        else {
            continue;
        };
        let remark = Span::raw(format!(" {remark} "));
        let (middle, width) =
            (stage.x + stage.width / 2, (remark.width() as u16).min(stage.width / 2 - 1));
        let x = if side == Side::First { middle - 1 - width } else { middle + 1 };
        let place = Rect { x, width, height: 1, ..stage };
        view.fill(place, Style::new().fg(theme.background).bg(ink).bold());
        view.line(place, remark);
    }
}
