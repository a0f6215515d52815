//! The lines that tell of one fighter.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Member;
use crate::battle::duel::Battle;
use crate::game::with_member_in;
use crate::gauntlet::Modifier;
use crate::narrate::duel::{active_name, member_name};
use crate::narrate::inspect::{self, Fact};
use crate::ui::screens::duel::brief;
use crate::ui::screens::duel::commands::Attacks;
use crate::ui::widgets::type_badges;
use crate::ui::{Theme, text};

/// The cells that say what kind of fact a row is.
const KIND: usize = 8;

pub fn lines(
    battle: &Battle,
    member: Member,
    trick: Option<&Modifier>,
    width: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let Member { side, slot } = member;
    let trial = with_member_in(battle, side, slot);
    let mut lines = profile(battle, member, trial.speed(side), width, theme);
    let heading = format!("against {}", brief(&active_name(battle, !side)));
    lines.push(Line::default());
    lines.extend(Attacks::new(&trial, side, true, theme).lines_in_full(&heading, width));
    lines.push(Line::default());
    lines.extend(
        inspect::facts(battle, side, slot, trick)
            .iter()
            .flat_map(|it| fact_lines(it, width, theme)),
    );
    lines
}

/// Its name and its numbers.
fn profile(
    battle: &Battle,
    member: Member,
    speed: u32,
    width: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let Member { side, slot } = member;
    let fighter = &battle.team(side).fighters()[usize::from(slot)];
    let creature = battle.creature_of(fighter);
    let in_play = battle.setup().rules().in_play();
    let name = text::truncate(&member_name(battle, side, slot), width / 2);
    let mut title = Line::from(name.fg(theme.side(side)).bold());
    title.extend(type_badges(in_play.typing(creature)));
    title.push_span(format!("  {}", inspect::standing(battle, side, slot)).fg(theme.dim));

    let figures = [
        Some(("health", format!("{}/{}", fighter.vitals.health, creature.health))),
        Some(("energy", format!("{}/{}", fighter.energy, creature.energy))),
        in_play.shields.then(|| ("shield", fighter.vitals.shield.to_string())),
        Some(("speed", speed.to_string())),
    ];
    let spans =
        |(label, figure)| [format!("{label} ").fg(theme.dim), format!("{figure}   ").bold()];
    vec![title, figures.into_iter().flatten().flat_map(spans).collect()]
}

/// Its kind in the margin, and then its name and its words, wrapped.
fn fact_lines(fact: &Fact, width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let name = fact.lead();
    let (bright, plain) =
        if fact.is_in_force { (theme.accent, theme.text) } else { (theme.text, theme.dim) };
    let rows = text::wrap(&format!("{name}{}", fact.text), width.saturating_sub(KIND));
    let line = |(number, row): (usize, String)| {
        let (kind, name) = if number == 0 { (fact.kind, name.trim_end()) } else { ("", "") };
        let (name, rest) = row.strip_prefix(name).map_or((&*row, ""), |rest| (name, rest));
        Line::from(vec![
            text::pad(kind, KIND).fg(theme.dim),
            name.to_owned().fg(bright).bold(),
            rest.to_owned().fg(plain),
        ])
    };
    rows.into_iter().enumerate().map(line).collect()
}
