//! The list of the bench, with how each member would fare against the foe.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::attacks;
use super::move_list::draw_threats;
use super::table::{Column, Table};
use crate::battle::duel::{Battle, Event};
use crate::model::{Creature, Factor, Side};
use crate::narrate;
use crate::ui::widgets::Menu;
use crate::ui::{Theme, View};

pub fn menu(battle: &Battle) -> Menu {
    Menu::new("bench", battle.team(battle.mover()).bench().count())
}

/// Under the list, where there is room, stands all that the foe could do to the selected member.
pub fn draw(view: &mut View, menu_area: Rect, battle: &Battle, menu: &Menu) {
    let theme = view.theme;
    let trials = trials(battle);
    let lines = table(&trials, battle.mover(), theme)
        .lines(menu_area.width.saturating_sub(4).into(), theme.dim);
    let numbered = |key: String, line: &Line<'static>| {
        [key.fg(theme.key)].into_iter().chain(line.clone()).collect::<Line>()
    };
    view.line(menu_area, numbered("    ".to_owned(), &lines[0]));
    let rows = Rect { y: menu_area.y + 1, height: menu_area.height.saturating_sub(1), ..menu_area };
    menu.draw(view, rows, |row| {
        lines.get(row + 1).map(|line| numbered(format!("{} ", row + 1), line)).unwrap_or_default()
    });
    if let Some(trial) = trials.get(menu.selected()) {
        draw_threats(view, menu_area, lines.len() as u16, trial, !battle.mover());
    }
}

/// The battle as it would stand with each member of the mover's bench sent in.
fn trials<'a>(battle: &Battle<'a>) -> Vec<Battle<'a>> {
    let side = battle.mover();
    let with_member_in = |slot| {
        let mut trial = *battle;
        trial.follow(Event::Switched { side, slot }).ok().map(|()| trial)
    };
    battle.team(side).bench().filter_map(with_member_in).collect()
}

fn table(trials: &[Battle], side: Side, theme: &Theme) -> Table {
    let creatures = || trials.iter().map(|trial| (trial.creature(side), trial.fighter(side)));
    let health = creatures().map(|(Creature { health: full, .. }, fighter)| {
        let health = fighter.vitals.health;
        format!("{health}/{full}").fg(theme.health(f64::from(health) / f64::from(*full)))
    });
    let conditions = trials.iter().map(|trial| {
        let conditions = narrate::duel::conditions(trial, side, trial.team(side).active_slot());
        conditions.join(", ").fg(theme.warning)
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
                "EN",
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

/// The damage of the attacker's strongest attack, in the colour of good news or bad for `reader`.
fn best_blow(battle: &Battle, attacker: Side, reader: Side, theme: &Theme) -> Span<'static> {
    let numbers = 0..battle.creature(attacker).attacks.len() as u8;
    let best = numbers.max_by_key(|&number| battle.expected_damage(attacker, number));
    let Some(forecast) = best.and_then(|number| battle.forecast(attacker, number)) else {
        return "–".into();
    };
    let colour = match forecast.factor {
        Factor::NEUTRAL => theme.text,
        factor if (factor > Factor::NEUTRAL) == (attacker == reader) => theme.good,
        _ => theme.bad,
    };
    format!("{} {}", forecast.damage, attacks::factor(forecast.factor, theme).0)
        .trim_end()
        .to_owned()
        .fg(colour)
}
