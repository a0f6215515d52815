use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::model::{Factor, Side, Type};
use crate::ui::widgets::{column_heading, factor_cell, page, type_badge};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View, text};

const TYPES: usize = Type::ALL.len();
const CELLS: &str = "cells";

/// The whole chart, with one cell spelt out.
#[derive(Default)]
pub struct TypeChart {
    attacker: usize,
    defender: usize,
}

impl Screen for TypeChart {
    fn controls(&self, _: &Context) -> Vec<Control> {
        vec![
            Control::group([Action::Up, Action::Down], "attack"),
            Control::group([Action::Left, Action::Right], "defender"),
            Control::new(Action::TypeChart, "close the chart").hidden(),
            Control::new(Action::Back, "back"),
        ]
    }

    fn rules(&self, _: &Context) -> String {
        "# The type chart\n\
         A row is the type of an attack, and a column a type of its target. Under arena rules the \
         damage is multiplied by the cell; a dot leaves it as it is. Against a creature of two \
         types both cells count, so Water on Ground Rock is 4."
            .into()
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Up) | Input::Wheel(..0) => self.attacker += TYPES - 1,
            Input::Action(Action::Down) | Input::Wheel(_) => self.attacker += 1,
            Input::Action(Action::Left) => self.defender += TYPES - 1,
            Input::Action(Action::Right) => self.defender += 1,
            Input::Click(CELLS, cell) => (self.attacker, self.defender) = (cell / TYPES, cell),
            Input::Action(Action::Back | Action::TypeChart) => return Transition::Back,
            _ => {}
        }
        (self.attacker, self.defender) = (self.attacker % TYPES, self.defender % TYPES);
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let room = page(view, "Type chart", "rows attack, columns defend");
        // At 80 columns the whole names need the margins too.
        let room = Rect { x: view.area.x, width: view.area.width, ..room };
        let cell_width = (usize::from(room.width - 8) / (TYPES + 1)).clamp(4, 9);
        let label_width = (usize::from(room.width) - TYPES * cell_width).min(11);
        let pitch = if usize::from(room.height) >= 2 * TYPES + 4 { 2 } else { 1 };
        let area = room.centered(
            Constraint::Length((label_width + TYPES * cell_width) as u16),
            Constraint::Length((TYPES * pitch + 4 - pitch) as u16),
        );
        let headings = Type::ALL.map(|kind| {
            let heading = column_heading(kind.name(), cell_width).fg(view.theme.type_ink(kind));
            if kind as usize == self.defender { heading.reversed() } else { heading }
        });
        view.line(area, [&[Span::raw(" ".repeat(label_width))], &headings[..]].concat());
        for (row, attacker) in area.rows().skip(1).step_by(pitch).zip(Type::ALL) {
            self.draw_row(view, row, attacker, label_width, cell_width);
        }
        let last_row = Rect { y: area.bottom() - 1, ..area };
        view.line(last_row, self.reading(view).centered());
    }
}

impl TypeChart {
    fn draw_row(
        &self,
        view: &mut View,
        row: Rect,
        attacker: Type,
        label_width: usize,
        width: usize,
    ) {
        let is_chosen = attacker as usize == self.attacker;
        let label = text::pad(attacker.name(), label_width);
        let label = label.fg(view.theme.type_ink(attacker));
        let mut line = Line::from(if is_chosen { label.reversed() } else { label });
        for (column, defender) in Type::ALL.into_iter().enumerate() {
            let factor = view.cx.catalogue.chart().cell(attacker, defender);
            let mut cell = factor_cell(view, factor, Side::First, "", width);
            if factor == Factor::NEUTRAL {
                cell.content = cell.content.replace('1', "·").into();
            }
            let is_here = is_chosen && column == self.defender;
            line.push_span(if is_here { cell.reversed() } else { cell });
            let x = row.x + (label_width + column * width) as u16;
            let click = Input::Click(CELLS, attacker as usize * TYPES + column);
            view.clickable(Rect { x, width: width as u16, ..row }, click);
        }
        view.line(row, line);
    }

    fn reading(&self, view: &View) -> Line<'static> {
        let (attacker, defender) = (Type::ALL[self.attacker], Type::ALL[self.defender]);
        let verb = match view.cx.catalogue.chart().cell(attacker, defender) {
            Factor::IMMUNE => " has no effect on ",
            Factor::HALF => " deals half damage to ",
            Factor::DOUBLE => " deals double damage to ",
            _ => " deals plain damage to ",
        };
        Line::from(vec![type_badge(attacker), verb.into(), type_badge(defender)])
    }
}
