//! The whole team: its picture, a row for each member, and what each type does to it.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Workbench;
use crate::content::{Build, Role};
use crate::game::team::{self, Kit};
use crate::model::Trait;
use crate::model::limits::MAX_TEAM;
use crate::ui::screens::lineup::{cover, plan};
use crate::ui::widgets::{Menu, Scenery, Sheet, short_types};
use crate::ui::{Action, Context, Control, Theme, View, text};

const WIDEST: u16 = 136;
/// From these widths a member's row has the types of its attacks, and then their names.
const WITH_ATTACK_TYPES: usize = 74;
const WITH_ATTACK_NAMES: usize = 112;

#[derive(Clone, Copy)]
pub(super) enum Row {
    Member(usize),
    Add,
    Fill,
    Shelf,
    Finish,
}

impl Workbench {
    pub(super) fn rows(&self) -> Vec<Row> {
        let count = self.team.len();
        let growing = [Row::Add, Row::Fill].into_iter().filter(|_| count < self.purpose.most);
        (0..count)
            .map(Row::Member)
            .chain(growing)
            .chain([if count > 0 { Row::Finish } else { Row::Shelf }])
            .collect()
    }

    pub(super) fn selected_member(&self) -> Option<usize> {
        Some(self.menu.selected()).filter(|&row| row < self.team.len())
    }

    pub(super) fn overview_controls(&self) -> Vec<Control> {
        let mut controls = Menu::controls().into_iter().map(Control::hidden).collect::<Vec<_>>();
        let confirm = match self.rows()[self.menu.selected()] {
            Row::Member(_) => "set",
            Row::Add => "add",
            Row::Fill => "fill",
            Row::Shelf => "choose",
            Row::Finish => "done",
        };
        controls.push(Control::new(Action::Confirm, confirm));
        if self.selected_member().is_some() {
            controls.push(Control::new(Action::Reset, "remove"));
            controls.push(Control::new(Action::MakeLead, "lead"));
        }
        controls.push(Control::new(Action::Deal, "fill the rest").hidden());
        controls
            .extend((!self.team.is_empty()).then(|| Control::new(Action::ExportTeam, "export")));
        controls.push(Control::new(Action::ImportTeam, "paste"));
        controls.push(Control::new(Action::ReadyTeams, "ready teams"));
        controls.extend((!self.earlier.is_empty()).then(|| Control::new(Action::Undo, "undo")));
        controls
    }

    pub(super) fn draw_overview(&self, view: &mut View, room: Rect) {
        let (theme, cx, rows) = (view.theme, view.cx, self.rows());
        let [picture, below] = Scenery::banner(view, room, MAX_TEAM);
        let members = plan::members(&cx.catalogue, &team::places(&self.team));
        Scenery::spotlight(view, picture, &members, self.selected_member());

        let below = Rect { x: room.x, width: room.width, ..below };
        let below = below.centered_horizontally(Constraint::Max(WIDEST));
        let (listed, table) = (rows.len() as u16, cover::ROWS);
        let spare = below.height.saturating_sub(listed + table);
        let margin = u16::from(spare > 4);
        let matrix = Some(self.team.len() as u16).filter(|&it| spare >= it + 3).unwrap_or(0);
        let heights = [margin, listed, 0, table + matrix].map(Constraint::Length);
        let [_, list, notes, table] =
            Layout::vertical([heights[0], heights[1], Constraint::Fill(1), heights[3]])
                .areas(below);
        let width = usize::from(list.width).saturating_sub(2);
        self.menu.draw(view, list, |row| match rows[row] {
            Row::Member(member) => member_row(cx, &self.team[member], width),
            Row::Add => "+ Add a creature".fg(theme.key).into(),
            Row::Fill => {
                "+ Fill the rest".fg(theme.key)
                    + format!("  the computer builds up to {}", self.goal()).fg(theme.dim)
            }
            Row::Shelf => "+ Take a ready or saved team".fg(theme.key).into(),
            Row::Finish => format!("✓ {}", self.purpose.finish).fg(theme.good).bold().into(),
        });
        self.draw_notes(view, notes);
        cover::draw(view, table, &self.team);
    }

    /// The weak spots, after the selected member's ability and item if they fit.
    fn draw_notes(&self, view: &mut View, area: Rect) {
        let area = Rect { x: area.x + 2, width: area.width - 2, ..area };
        let member = self.selected_member().map(|at| self.team[at].fielded(&view.cx.catalogue));
        let traits =
            member.map(|it| Sheet { creature: &it, options: None }.whole_traits(view, area.width));
        let mut lines = traits.filter(|it| it.len() + 2 <= area.height.into()).unwrap_or_default();
        lines.extend((self.team.len() > 1).then(|| cover::weak_spots(view, &self.team)));
        let gap = u16::from(area.height > 1);
        view.lines(Rect { y: area.y + gap, height: area.height - gap, ..area }, lines);
    }
}

/// Its name, types, role, ability and item, and as much of its attacks as `width` has room for.
pub fn member_row(cx: &Context, build: &Build, width: usize) -> Line<'static> {
    let (theme, kit) = (cx.theme(), Kit::of(&cx.catalogue, build));
    let name = |named: Option<&Trait>| text::pad(named.map_or("–", |it| &it.name), 14);
    let mut row = Line::from(text::pad(&kit.creature.name, 11).bold());
    row.extend(short_types(theme, kit.creature.typing.iter(), 3));
    row.push_span(" ".repeat(20_usize.saturating_sub(row.width())));
    if width >= WITH_ATTACK_TYPES {
        let role = cx.catalogue.options(build.creature).role.map_or("", Role::name);
        row.push_span(text::pad(role, 9).fg(theme.dim));
    }
    row.extend([name(kit.ability) + " ", name(kit.item)].map(Span::from));
    if width >= WITH_ATTACK_NAMES {
        row.extend(attack_names(theme, &kit, width - row.width()));
    } else if width >= WITH_ATTACK_TYPES {
        row.extend(short_types(theme, kit.attacks.iter().filter_map(|it| it.kind), 3));
    }
    row
}

fn attack_names(theme: &Theme, kit: &Kit, width: usize) -> Vec<Span<'static>> {
    let each = (width / kit.attacks.len().max(4)).saturating_sub(1);
    let names = kit.attacks.iter().map(|attack| {
        let ink = attack.kind.map_or(theme.text, |kind| theme.type_ink(kind));
        format!(" {}", text::pad(&attack.name, each)).fg(ink)
    });
    names.collect()
}
