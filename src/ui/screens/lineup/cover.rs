//! A team's weaknesses, type by type.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::content::Build;
use crate::game::team::{Cover, Kit};
use crate::model::{Factor, Side, Type};
use crate::ui::theme::mix;
use crate::ui::widgets::{column_heading, factor_cell};
use crate::ui::{View, text};

/// The headings and the three sums.
pub const ROWS: u16 = 4;
/// The least that it needs.
pub const WIDTH: u16 = 78;

/// With room for them, each member has a row above the sums.
pub fn draw(view: &mut View, area: Rect, team: &[Build]) {
    let (theme, kits) = (view.theme, Kit::all(&view.cx.catalogue, team));
    let cover = Cover::of(view.cx.catalogue.chart(), &kits);
    let cell = (usize::from(area.width).saturating_sub(12) / Type::ALL.len()).clamp(4, 7);
    let label = usize::from(area.width).saturating_sub(cell * Type::ALL.len()).min(14);
    let row = |name: &str, cells: [Span<'static>; 18]| {
        let name = text::pad(name, label).fg(theme.dim);
        [name].into_iter().chain(cells).collect::<Line>()
    };
    let count = |count: usize, ink: Color| match count {
        0 => centred("·", cell).fg(theme.dim).bg(theme.panel),
        _ => centred(&count.to_string(), cell).fg(ink).bg(mix(theme.background, ink, 0.16)),
    };
    let heading = |kind: Type| {
        let name = if kind.name().len() < cell { kind.name() } else { &kind.name()[..3] };
        column_heading(name, cell).fg(theme.type_ink(kind))
    };
    let mut lines = vec![row("", Type::ALL.map(heading))];
    if usize::from(area.height) >= usize::from(ROWS) + team.len() {
        let taken = |factor| match factor {
            Factor::NEUTRAL => centred("", cell),
            _ => factor_cell(view, factor, Side::Second, "", cell),
        };
        let members = kits.iter().zip(&cover.taken);
        lines.extend(members.map(|(kit, factors)| row(&kit.creature.name, factors.map(taken))));
    }
    let weak = |kind| match cover.is_weak_spot(kind) {
        true => centred(&format!("{}!", cover.weak(kind)), cell)
            .fg(theme.background)
            .bg(theme.bad)
            .bold(),
        false => count(cover.weak(kind), theme.bad),
    };
    lines.extend([
        row("weak", Type::ALL.map(weak)),
        row("resist", Type::ALL.map(|kind| count(cover.resistant(kind), theme.good))),
        row("hit", Type::ALL.map(|kind| count(cover.hitters(kind), theme.key))),
    ]);
    let width = (label + cell * Type::ALL.len()) as u16;
    view.lines(area.centered_horizontally(Constraint::Length(width)), lines);
}

/// In line with a factor's cell.
fn centred(words: &str, width: usize) -> Span<'static> {
    text::pad(&format!("{:indent$}{words}", "", indent = (width - 1) / 2), width).into()
}

/// The types to which several members are weak, and which fewer resist.
pub fn weak_spots(view: &View, team: &[Build]) -> Line<'static> {
    let (theme, catalogue) = (view.theme, &view.cx.catalogue);
    let cover = Cover::of(catalogue.chart(), &Kit::all(catalogue, team));
    let spots = Type::ALL.into_iter().filter(|&kind| cover.is_weak_spot(kind));
    let spots: Vec<_> = spots.map(|kind| format!(" {kind}").fg(theme.type_ink(kind))).collect();
    match spots.is_empty() {
        true => "No weak spot".fg(theme.good).into(),
        false => [vec!["Weak spots:".fg(theme.bad)], spots].concat().into(),
    }
}
