use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use crate::ui::keys::Controls;
use crate::ui::{Action, Input, View};

const WIDE_GAP: usize = 3;
const NARROW_GAP: usize = 2;

type KeyHint = (Option<Action>, Line<'static>);

/// The key hints of the screen in use. A click on one presses its key.
pub fn footer(view: &mut View, row: Rect, controls: &Controls) {
    let theme = view.theme;
    let mut hints: Vec<KeyHint> = (controls.iter().filter(|control| control.in_footer))
        .map(|control| {
            let keys = controls.main_keys(control).fg(theme.key).bold();
            (control.action(), keys + format!(" {}", control.label).fg(theme.dim))
        })
        .collect();
    let room = usize::from(row.width.saturating_sub(2));
    shorten(&mut hints, room);
    let gap = if width(&hints, WIDE_GAP) <= room { WIDE_GAP } else { NARROW_GAP };

    view.fill(row, Style::new().bg(theme.panel));
    let mut x = row.x + 1;
    for (action, line) in hints {
        let area = Rect::new(x, row.y, line.width().min(room) as u16, 1);
        view.line(area, line);
        if let Some(action) = action {
            view.clickable(area, Input::Action(action));
        }
        x = area.right().saturating_add(gap as u16);
    }
}

/// Drops hints from the end until the rest fit, but never help or the way out.
fn shorten(hints: &mut Vec<KeyHint>, room: usize) {
    let spare =
        |hint: &KeyHint| !matches!(hint.0, Some(Action::Help | Action::Back | Action::Quit));
    while width(hints, NARROW_GAP) > room
        && let Some(last) = hints.iter().rposition(spare)
    {
        hints.remove(last);
    }
}

fn width(hints: &[KeyHint], gap: usize) -> usize {
    hints.iter().map(|(_, line)| line.width() + gap).sum::<usize>().saturating_sub(gap)
}
