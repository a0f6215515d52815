//! The details of the stage under the map's cursor.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Cursor;
use crate::gauntlet::{Kind, Run, Stage};
use crate::model::{Creature, Factor, PerSide, Side, Typing};
use crate::narrate::gauntlet as words;
use crate::ui::screens::gauntlet::{Page, frame, prose};
use crate::ui::widgets::{Grid, type_badges};
use crate::ui::{View, text};

const FACTS_WIDTH: u16 = 41;
/// From this width there is room for the foes' grid too.
const WIDE: u16 = 116;

pub fn draw(view: &mut View, area: Rect, page: Page, cursor: Cursor) {
    let (theme, run) = (view.theme, page.run);
    let Some(stage) = cursor.stage(run) else { return };
    let (foes, is_roomy) = (run.foes(stage), area.height > 11);
    let lines = describe(view, page, stage, &foes);
    let beside = match stage.kind {
        Kind::Camp => 0,
        Kind::Skirmish => run.party().weapons.len(),
        Kind::Duel | Kind::Battle | Kind::Elite | Kind::Boss => {
            run.party().team.len() + usize::from(is_roomy)
        }
    };
    let rows = lines.len().max(1 + beside) as u16;
    let [facts, notes] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)])
        .spacing(u16::from(is_roomy))
        .areas(area);
    let [left, right] = Layout::horizontal([Constraint::Length(FACTS_WIDTH), Constraint::Fill(1)])
        .spacing(1)
        .areas(facts);
    view.lines(left, lines);
    if stage.kind == Kind::Skirmish {
        let weapons = run.party().weapons.iter().map(|weapon| words::weapon(weapon).into());
        view.lines(right, [Line::from("Your weapons".fg(theme.dim))].into_iter().chain(weapons));
    } else if !foes.is_empty() {
        grids(view, right, run, stage, &foes, is_roomy);
    }

    let trick = stage.trick.iter().flat_map(|it| prose::warning(theme, it, notes.width));
    let trick = trick.chain(prose::roles(theme, run, stage, notes.as_size()));
    let able = foes.iter().filter(|foe| words::ability_counts(stage, foe));
    let abilities = able.map(|foe| prose::ability(theme, foe, Side::Second, notes.width));
    let mut extras: Vec<_> = abilities.collect();
    // An act opens with what its boss does, and the foes at hand come first after that.
    let is_opening = run.floor() == run.course().act_of(run.floor()).1;
    let place = if is_opening && !is_roomy { 0 } else { extras.len() };
    extras.insert(place, boss_trick(view, run, stage, notes.width).unwrap_or_default());
    frame::notes(view, notes, run, trick.collect(), extras);
}

/// Unless `stage` is the boss's own.
fn boss_trick(view: &View, run: &Run, stage: &Stage, width: u16) -> Option<Vec<Line<'static>>> {
    let last = run.boss_stage().filter(|_| stage.kind != Kind::Boss)?;
    let (boss, trick) = last.boss().zip(last.trick.as_ref())?;
    let name = format!("{}, the boss:", boss.name).fg(view.theme.warning);
    Some(prose::flow([name, trick.text.as_str().fg(view.theme.dim)], width))
}

fn describe(view: &View, page: Page, stage: &Stage, foes: &[Creature]) -> Vec<Line<'static>> {
    let (theme, run) = (view.theme, page.run);
    let foe = |foe: &Creature| {
        let name = text::pad(&foe.name, 14).fg(theme.side(Side::Second));
        let health = format!("{:>5}", foe.health).into();
        [name, health].into_iter().chain(type_badges(foe.typing)).collect()
    };
    let mut heading = Line::from(words::challenge(stage).fg(theme.accent).bold());
    let odds = page.outlook.odds(run, stage, None);
    heading.extend(odds.map(|odds| format!(" · wounds {}", words::wounds(odds)).into()));
    let horde =
        words::horde(run, stage).into_iter().map(|it| it.fg(theme.side(Side::Second)).into());
    let prizes = words::prizes(run, stage).fg(theme.good).into();
    [heading].into_iter().chain(foes.iter().map(foe)).chain(horde).chain([prizes]).collect()
}

fn grids(
    view: &mut View,
    area: Rect,
    run: &Run,
    stage: &Stage,
    foes: &[Creature],
    are_headed: bool,
) {
    let chart = run.chart(stage);
    let team: Vec<_> = run.party().team.iter().map(|it| &it.creature.0).collect();
    let teams = PerSide::new(team, Vec::from_iter(foes));
    let grid = |side| {
        Grid::with_factors(side, &teams[side], &teams[!side], |own, foe| {
            let is_typed = run.attacking_types(stage, side, own) != Typing::NONE;
            let attacks = own.attacks.iter().filter(|attack| attack.power > 0);
            let kinds = attacks.map(|attack| attack.kind.filter(|_| is_typed));
            let factors =
                kinds.map(|it| it.map_or(Factor::NEUTRAL, |it| chart.factor(it, foe.typing)));
            factors.max().unwrap_or(Factor::NEUTRAL)
        })
    };
    let count = if view.area.width >= WIDE && are_headed { 2 } else { 1 };
    let halves = Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(3).split(area);
    let headings = ["Your best attacks, by type", "Their best attacks, by type"];
    for ((&half, heading), side) in halves.iter().zip(headings).zip(Side::BOTH) {
        let [top, rest] =
            Layout::vertical([Constraint::Length(are_headed.into()), Constraint::Fill(1)])
                .areas(half);
        view.line(top, heading.fg(view.theme.dim));
        grid(side).draw(view, rest);
    }
}
