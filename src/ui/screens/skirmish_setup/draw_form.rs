//! Draws the form.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::form::{Field, Form, Piece, Row};
use crate::ui::widgets::{first_shown, panel, scrollbar};
use crate::ui::{Action, Input, View, text};

/// The names of clicks on a field and on a preset.
pub const FIELD: &str = "field";
pub const PRESET: &str = "preset";
/// The cells before the first value of a row.
const LABEL_WIDTH: usize = 13;
/// The most cells that a name takes.
const LONGEST_VALUE: usize = 21;

/// Draws as many rows as fit, around the focused one. Groups are set apart where there is room.
pub fn draw(view: &mut View, area: Rect, form: &Form) {
    let (rows, focused) = (form.rows(), form.focused());
    let spaced = rows.iter().flat_map(|row| {
        let gap = !row.label.starts_with(' ') && !matches!(row.label, "Preset" | "Strategy");
        gap.then_some(None).into_iter().chain([Some(row)])
    });
    let mut lines: Vec<_> = spaced.collect();
    let shown = usize::from(area.height);
    if lines.len() > shown {
        lines.retain(Option::is_some);
    }
    let place = lines.iter().position(|row| row.is_some_and(|row| holds(row, focused)));
    let first = first_shown(place.unwrap_or(0), shown, lines.len());
    let inside = Rect { width: area.width.saturating_sub(1), ..area };
    for (place, row) in inside.rows().zip(&lines[first..]) {
        if let Some(row) = row {
            draw_row(view, place, row, form);
        }
    }
    scrollbar(view, area, first, lines.len());
}

/// Every preset with its blurb, or as many as fit around the one in use.
pub fn draw_presets(view: &mut View, area: Rect, form: &Form) {
    let (theme, inside) = (view.theme, panel(view, area, "Presets"));
    let (presets, shown) = (form.presets(), usize::from(inside.height));
    let chosen = presets.iter().position(|preset| Some(preset) == form.preset());
    let first = chosen.map_or(0, |place| (place + 1).saturating_sub(shown));
    for (row, (place, preset)) in inside.rows().zip(presets.iter().enumerate().skip(first)) {
        let (mark, ink) =
            if chosen == Some(place) { ('▶', theme.accent) } else { (' ', theme.text) };
        let name = format!("{mark} {} ", text::pad(&preset.name, 9));
        view.line(row, name.fg(ink).bold() + preset.blurb.as_str().fg(theme.dim));
        view.clickable(row, Input::Click(PRESET, place));
    }
}

fn holds(row: &Row, field: Field) -> bool {
    row.pieces.iter().any(|piece| matches!(piece, Piece::Field(own) if *own == field))
}

fn draw_row(view: &mut View, area: Rect, row: &Row, form: &Form) {
    let theme = view.theme;
    let is_off = row.needs.is_some_and(|switch| !form.rules.switches.is_on(switch));
    let mut rest = area;
    let mut take = |cells: usize| {
        let place = Rect { width: rest.width.min(cells as u16), ..rest };
        rest = Rect { x: place.right(), width: rest.width - place.width, ..rest };
        place
    };
    match row.label.strip_prefix(' ') {
        // The first field stands in the label's place.
        Some("") => _ = take(1),
        Some(label) => view.line(take(LABEL_WIDTH + 2), format!("  {label}").fg(theme.dim)),
        None => view.line(take(LABEL_WIDTH + 2), row.label.fg(theme.accent).bold()),
    }
    for &piece in &row.pieces {
        match piece {
            Piece::Words(words) => view.line(take(text::width(words)), words.fg(theme.dim)),
            Piece::Trait(place) => {
                let name = form.rules.inventory[place].special.as_ref().map_or("", |it| &it.name);
                view.line(take(text::width(name)), name.fg(theme.key));
            }
            Piece::Field(field) => {
                let value = match field {
                    Field::Weapon(_) => text::pad(&form.value(field), LABEL_WIDTH - 1),
                    Field::Preset
                    | Field::Strategy
                    | Field::Commander
                    | Field::Roles
                    | Field::Rival(_)
                    | Field::Number(_)
                    | Field::Switch(_) => text::truncate(&form.value(field), LONGEST_VALUE),
                };
                draw_field(view, take(text::width(&value) + 2), field, &value, is_off, form);
            }
        }
    }
}

fn draw_field(view: &mut View, area: Rect, field: Field, value: &str, is_off: bool, form: &Form) {
    let theme = view.theme;
    let place = form.fields().iter().position(|&own| own == field).unwrap_or(0);
    view.clickable(area, Input::Click(FIELD, place));
    if field != form.focused() {
        let ink = if is_off { theme.dim } else { theme.text };
        return view.line(area, format!(" {value}").fg(ink));
    }
    view.fill(area, theme.selected());
    view.line(area, "◀".fg(theme.accent) + Span::raw(value) + "▶".fg(theme.accent));
    for (column, action) in [area.columns().next(), area.columns().next_back()]
        .into_iter()
        .flatten()
        .zip([Action::Left, Action::Right])
    {
        view.clickable(column, Input::Action(action));
    }
}
