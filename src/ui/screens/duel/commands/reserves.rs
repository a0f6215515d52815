//! The list of the bench, with how each member would fare against the foe.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::move_list::row_of_reply;
use super::{attacks, threats};
use crate::battle::duel::{Battle, Forecast};
use crate::game::{Threat, with_member_in};
use crate::model::{Creature, Factor, Side};
use crate::narrate;
use crate::ui::widgets::{Column, Menu, Table};
use crate::ui::{Theme, View};

pub fn menu(battle: &Battle) -> Menu {
    Menu::new("bench", battle.team(battle.mover()).bench().count())
}

/// Under the list stands what the foe could do to the selected member.
pub fn draw(view: &mut View, menu_area: Rect, battle: &Battle, menu: &Menu) {
    let theme = view.theme;
    let trials = trials(battle);
    let lines =
        table(battle, &trials, theme).lines(menu_area.width.saturating_sub(4).into(), theme.dim);
    let numbered = |key: String, line: &Line<'static>| {
        [key.fg(theme.key)].into_iter().chain(line.clone()).collect::<Line>()
    };
    view.line(menu_area, numbered("    ".to_owned(), &lines[0]));
    let rows = Rect { y: menu_area.y + 1, height: menu_area.height.saturating_sub(1), ..menu_area };
    menu.draw(view, rows, |row| {
        lines.get(row + 1).map(|line| numbered(format!("{} ", row + 1), line)).unwrap_or_default()
    });
    if let Some(trial) = trials.get(menu.selected()) {
        let row = row_of_reply(menu_area, lines.len() as u16);
        threats::draw_reply(view, row, battle, &Threat::to(trial, battle.mover()));
        threats::draw_attacks(view, menu_area, row, trial, !battle.mover());
    }
}

/// The battle as it would stand with each member of the mover's bench sent in.
fn trials<'a>(battle: &Battle<'a>) -> Vec<Battle<'a>> {
    let side = battle.mover();
    battle.team(side).bench().map(|slot| with_member_in(battle, side, slot)).collect()
}

fn table(battle: &Battle, trials: &[Battle], theme: &Theme) -> Table {
    let (side, team) = (battle.mover(), battle.team(battle.mover()));
    let fighters = || team.bench().map(|slot| &team.fighters()[usize::from(slot)]);
    let creatures = || fighters().map(|fighter| (battle.creature_of(fighter), fighter));
    let health = creatures().map(|(Creature { health: full, .. }, fighter)| {
        let health = fighter.vitals.health;
        format!("{health}/{full}").fg(theme.health(f64::from(health) / f64::from(*full)))
    });
    let conditions = trials.iter().zip(fighters()).map(|(trial, waiting)| {
        let lost = waiting.vitals.health.saturating_sub(trial.fighter(side).vitals.health);
        let is_first = trial.mover() == side && !trial.must_replace();
        let mut remarks = Vec::from_iter(is_first.then(|| "moves first".to_owned()));
        remarks.extend((lost > 0).then(|| format!("loses {lost}")));
        remarks.extend(narrate::duel::conditions(trial, side, trial.team(side).active_slot()));
        remarks.join(", ").fg(theme.warning)
    });
    Table {
        names: Column::words(
            "send in",
            creatures().map(|(creature, _)| creature.name.clone().into()),
        ),
        columns: vec![
            Column::words("types", creatures().map(|(creature, _)| types(creature, theme))),
            Column::figures("health", health),
            Column::figures(
                "energy",
                creatures().map(|(_, fighter)| fighter.energy.to_string().fg(theme.energy)),
            ),
            Column::words("deals", trials.iter().map(|trial| best_blow(trial, side, side, theme))),
            Column::words("takes", trials.iter().map(|trial| best_blow(trial, !side, side, theme))),
        ],
        remarks: Some(Column::words("", conditions)),
    }
}

fn types(creature: &Creature, theme: &Theme) -> Span<'static> {
    let ink = creature.typing.iter().next().map_or(theme.dim, |kind| theme.type_ink(kind));
    creature.typing.to_string().fg(ink)
}

/// The damage of the attacker's most dangerous attack, in the colour of good news or bad for `reader`.
fn best_blow(battle: &Battle, attacker: Side, reader: Side, theme: &Theme) -> Span<'static> {
    let Threat::Attack { forecast: Forecast { damage, factor, .. }, .. } =
        Threat::to(battle, !attacker)
    else {
        return "–".into();
    };
    let colour = match factor {
        Factor::NEUTRAL => theme.text,
        factor if (factor > Factor::NEUTRAL) == (attacker == reader) => theme.good,
        _ => theme.bad,
    };
    format!("{} {}", damage, attacks::factor(factor, theme).0).trim_end().to_owned().fg(colour)
}
