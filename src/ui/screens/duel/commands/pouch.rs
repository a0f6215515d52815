//! The list of the consumables, with what each would do now.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::move_list::{below, indented, row_of_reply};
use super::threats;
use crate::battle::duel::{Action, Battle};
use crate::game::Threat;
use crate::narrate::duel::{NO_USE, Use};
use crate::ui::screens::duel::brief;
use crate::ui::widgets::Menu;
use crate::ui::{View, text};

/// The cells of a row before its name, and between that and its words.
const MARGINS: usize = 6;

/// One that is used stays in the list, so that the others keep their keys.
pub fn menu(battle: &Battle) -> Menu {
    let mut menu = Menu::new("pouch", battle.setup().consumables().len());
    menu.select(battle.consumables(battle.mover()).next().map_or(0, |(number, _)| number.into()));
    menu
}

/// Under the list stand what the selected row has no room for, and the foe's reply after that use.
pub fn draw(view: &mut View, menu_area: Rect, battle: &Battle, menu: &Menu) {
    let theme = view.theme;
    let names: Vec<_> = battle.setup().consumables().iter().map(|it| brief(&it.name)).collect();
    let widest = names.iter().map(|it| text::width(it)).max().unwrap_or(0);
    view.line(indented(menu_area), "Each is used once, and costs no turn.".fg(theme.dim));
    let rows = Rect { height: names.len() as u16, ..below(menu_area, 1) }.intersection(menu_area);
    menu.draw(view, rows, |row| {
        let (ink, words) = match Use::of(battle, row as u8).changes {
            _ if battle.has_used(row as u8) => (theme.dim, "used".fg(theme.dim)),
            changes if changes.is_empty() => (theme.dim, NO_USE.fg(theme.warning)),
            changes => (theme.text, changes.fg(theme.good)),
        };
        let name = text::pad(&names[row], widest + 2).fg(ink);
        Line::from(vec![format!("{} ", row + 1).fg(theme.key), name, words])
    });

    let number = menu.selected() as u8;
    let Some(threat) = Threat::after(battle, Action::Use(number)) else { return };
    let Use { changes, statuses } = Use::of(battle, number);
    let is_cut = MARGINS + widest + text::width(&changes) > menu_area.width.into();
    let more = if is_cut { format!("{changes}. {statuses}") } else { statuses };
    let rest = indented(below(menu_area, 1 + rows.height));
    let mut lines = if more.is_empty() { Vec::new() } else { text::wrap(&more, rest.width.into()) };
    lines.truncate(rest.height.into());
    let reply = row_of_reply(menu_area, 1 + rows.height + lines.len() as u16);
    view.lines(rest, lines.into_iter().map(|line| line.fg(theme.key)));
    threats::draw_reply(view, reply, battle, &threat);
}
