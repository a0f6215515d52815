//! The details of the stage under the map's cursor.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::cursor::Cursor;
use super::frame;
use crate::gauntlet::{Kind, Run, Stage};
use crate::model::{Creature, PerSide, Side};
use crate::narrate::gauntlet as words;
use crate::ui::widgets::{Grid, type_badges};
use crate::ui::{View, text};

/// A heading, and a grid of four attackers.
const FACT_ROWS: u16 = 6;
const FACTS_WIDTH: u16 = 40;
const ABILITIES: &str = "With ";
/// From this width there is room for the foes' grid too.
const WIDE: u16 = 116;

pub fn draw(view: &mut View, area: Rect, run: &Run, cursor: Cursor) {
    let Some(stage) = cursor.stage(run) else { return };
    let [facts, notes] = Layout::vertical([Constraint::Length(FACT_ROWS), Constraint::Fill(1)])
        .spacing(u16::from(area.height > FACT_ROWS + 3))
        .areas(area);
    let [left, right] = Layout::horizontal([Constraint::Length(FACTS_WIDTH), Constraint::Fill(1)])
        .spacing(1)
        .areas(facts);
    let foes = run.foes(stage);
    let lines = describe(view, run, stage, &foes);
    view.lines(left, lines);
    if foes.is_empty() {
        let lines = party_lines(view, run, stage);
        view.lines(right, lines);
    } else {
        grids(view, right, run, stage, &foes);
    }

    let style = Style::new().fg(view.theme.warning).bold();
    let trick =
        stage.trick.iter().flat_map(|it| frame::labelled(&it.name, &it.text, notes.width, style));
    let abilities = foes.iter().map(|foe| frame::ability(view, foe, Side::Second, notes.width));
    let abilities = abilities.collect();
    frame::notes(view, notes, run, trick.collect(), abilities);
}

fn describe(view: &View, run: &Run, stage: &Stage, foes: &[Creature]) -> Vec<Line<'static>> {
    let theme = view.theme;
    let foe = |foe: &Creature| {
        let name = text::pad(&foe.name, 14).fg(theme.side(Side::Second));
        let health = format!("{:>4}", foe.health).into();
        [name, health].into_iter().chain(type_badges(foe.typing)).collect()
    };
    let mut lines = vec![Line::styled(words::challenge(stage), theme.heading())];
    lines.extend(foes.iter().map(foe));
    lines.extend(words::ability_names(foes).map(|names| {
        let fits = text::width(&names) + ABILITIES.len() <= FACTS_WIDTH.into();
        if fits { ABILITIES } else { "" }.fg(theme.dim) + Span::from(names)
    }));
    lines.extend(
        words::horde(run, stage).into_iter().map(|it| it.fg(theme.side(Side::Second)).into()),
    );
    lines.push(words::prizes(stage).fg(theme.good).into());
    lines
}

/// At a camp the team's health, and at a skirmish its odds and weapons.
fn party_lines(view: &View, run: &Run, stage: &Stage) -> Vec<Line<'static>> {
    if stage.kind == Kind::Camp {
        let health = crate::narrate::percent(run.party().fitness());
        return vec![format!("Your team has {health} of its health").fg(view.theme.dim).into()];
    }
    let weapons = run.party().weapons.iter().map(|weapon| words::weapon(weapon).into());
    let odds = words::matchup(run, stage).unwrap_or_default();
    [odds.bold().into(), "with your weapons".fg(view.theme.dim).into()]
        .into_iter()
        .chain(weapons)
        .collect()
}

fn grids(view: &mut View, area: Rect, run: &Run, stage: &Stage, foes: &[Creature]) {
    let chart = run.chart(stage);
    let team: Vec<_> = run.party().team.iter().map(|it| &it.creature.0).collect();
    let teams = PerSide::new(team, Vec::from_iter(foes));
    let grid = |side| {
        let types = |creature: &Creature| run.attacking_types(stage, side, creature);
        Grid::attacking_with(&chart, side, &teams[side], &teams[!side], types)
    };
    let count = if view.area.width >= WIDE { 2 } else { 1 };
    let halves = Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(3).split(area);
    let grids = [
        (words::matchup(run, stage).unwrap_or_default(), grid(Side::First)),
        ("Their types against yours".to_owned(), grid(Side::Second)),
    ];
    for (&half, (heading, grid)) in halves.iter().zip(grids) {
        view.line(half, heading.bold());
        grid.draw(view, Rect { y: half.y + 1, height: half.height.saturating_sub(1), ..half });
    }
}
