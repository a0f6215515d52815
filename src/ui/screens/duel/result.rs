//! The figures on a finished battle's card.

use ratatui::style::Stylize;

use super::brief;
use crate::battle::duel::{Battle, Event};
use crate::game::DuelFight;
use crate::model::{Factor, InPlay, PerSide, Side};
use crate::narrate::duel as words;
use crate::ui::Theme;
use crate::ui::stage::ResultCard;

/// What one side did with its attacks.
#[derive(Clone, Copy, Default)]
struct Totals {
    attacks: u32,
    misses: u32,
    damage: u64,
    best_hit: u32,
    criticals: u32,
    weak_spots: u32,
    energy: u64,
}

/// The card, once the fight is over.
pub fn card(fight: &DuelFight, theme: &Theme) -> Option<ResultCard> {
    let battle = fight.battle();
    let outcome = fight.outcome()?;
    let winner = outcome.winner().map(|side| words::side_name(fight, side)).unwrap_or_default();
    let headline = words::result(fight, outcome).replacen(&winner, &brief(&winner), 1);
    let totals = totals(fight);
    let mut in_play = battle.setup().rules().in_play();
    // An ability can bring criticals to rules that have none.
    in_play.criticals |= totals.0.iter().any(|side| side.criticals > 0);
    let figures = PerSide::from_fn(|side| figures(&battle, side, totals[side], in_play));
    let row = |side| {
        let name = words::side_name(fight, side).fg(theme.side(side)).bold();
        (name, figures[side].iter().map(|(_, figure)| figure.clone()).collect())
    };
    Some(ResultCard {
        headings: figures[Side::First].iter().map(|&(heading, _)| heading).collect(),
        rows: Side::BOTH.map(row).into(),
        ..ResultCard::new(headline, fight.occasion, fight.dice_seed())
    })
}

fn totals(fight: &DuelFight) -> PerSide<Totals> {
    let mut totals = PerSide::<Totals>::default();
    for &event in fight.steps().iter().flat_map(|step| &step.events) {
        match event {
            Event::Attacked { side, cost, .. } => {
                totals[side].attacks += 1;
                totals[side].energy += u64::from(cost);
            }
            Event::Missed { side } => totals[side].misses += 1,
            Event::Hit { side, wound, factor, critical } => {
                let attacker = &mut totals[!side];
                attacker.damage += u64::from(wound.total());
                attacker.best_hit = attacker.best_hit.max(wound.total());
                attacker.criticals += u32::from(critical);
                attacker.weak_spots += u32::from(factor > Factor::NEUTRAL);
            }
            Event::Exhausted { .. }
            | Event::Passed { .. }
            | Event::Guarded { .. }
            | Event::Switched { .. }
            | Event::Hurt { .. }
            | Event::Healed { .. }
            | Event::Shielded { .. }
            | Event::Energised { .. }
            | Event::Rested { .. }
            | Event::Drained { .. }
            | Event::Afflicted { .. }
            | Event::StunChanged { .. }
            | Event::Staged { .. }
            | Event::Unaffected { .. }
            | Event::Fell { .. }
            | Event::Fatigued
            | Event::Acted { .. }
            | Event::Spent { .. }
            | Event::Disarmed { .. }
            | Event::StatusGained { .. }
            | Event::StatusWaned { .. }
            | Event::StatusEnded { .. }
            | Event::Leaving { .. }
            | Event::Hurried { .. }
            | Event::Used { .. }
            | Event::Handover { .. }
            | Event::Ended { .. } => {}
        }
    }
    totals
}

fn figures(
    battle: &Battle,
    side: Side,
    attacker: Totals,
    in_play: InPlay,
) -> Vec<(&'static str, String)> {
    let team = battle.team(side).fighters();
    let standing = team.iter().filter(|fighter| fighter.vitals.is_standing()).count();
    let mut figures = vec![
        ("damage", attacker.damage.to_string()),
        ("best hit", attacker.best_hit.to_string()),
        (
            "hits",
            format!("{} of {}", attacker.attacks.saturating_sub(attacker.misses), attacker.attacks),
        ),
    ];
    if !battle.is_duel() {
        figures.push(("standing", format!("{standing} of {}", team.len())));
    }
    figures.extend(in_play.type_chart.then(|| ("weak spots", attacker.weak_spots.to_string())));
    figures.extend(in_play.criticals.then(|| ("criticals", attacker.criticals.to_string())));
    figures.push(("energy spent", attacker.energy.to_string()));
    figures
}
