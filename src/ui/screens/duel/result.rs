//! The figures on a finished battle's card.

use crate::battle::duel::{Battle, Event};
use crate::game::DuelFight;
use crate::model::{Factor, PerSide, Side};
use ratatui::style::Stylize;

use super::brief;
use crate::narrate::duel as words;
use crate::ui::Theme;
use crate::ui::stage::ResultCard;

/// What one side did with its attacks.
#[derive(Clone, Copy, Default)]
struct Record {
    attacks: u32,
    misses: u32,
    damage: u64,
    best_hit: u32,
    criticals: u32,
    weak_spots: u32,
    energy: u64,
}

/// The card, once the game is over.
pub fn card(fight: &DuelFight, theme: &Theme) -> Option<ResultCard> {
    let battle = fight.battle();
    let outcome = fight.outcome()?;
    let winner = outcome.winner().map(|side| words::side_name(fight, side)).unwrap_or_default();
    let headline = words::result(fight, outcome).replacen(&winner, &brief(&winner), 1);
    let records = records(fight);
    let figures = PerSide::from_fn(|side| figures(&battle, side, records[side]));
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

fn records(fight: &DuelFight) -> PerSide<Record> {
    let mut records = PerSide::<Record>::default();
    for &event in fight.steps().iter().flat_map(|step| &step.events) {
        match event {
            Event::Attacked { side, cost, .. } => {
                records[side].attacks += 1;
                records[side].energy += u64::from(cost);
            }
            Event::Missed { side } => records[side].misses += 1,
            Event::Hit { side, wound, factor, critical } => {
                let record = &mut records[!side];
                record.damage += u64::from(wound.total());
                record.best_hit = record.best_hit.max(wound.total());
                record.criticals += u32::from(critical);
                record.weak_spots += u32::from(factor > Factor::NEUTRAL);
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
            | Event::Handover { .. }
            | Event::Ended { .. } => {}
        }
    }
    records
}

fn figures(battle: &Battle, side: Side, record: Record) -> Vec<(&'static str, String)> {
    let team = battle.team(side).fighters();
    let standing = team.iter().filter(|fighter| fighter.vitals.is_standing()).count();
    let mut figures = vec![
        ("damage", record.damage.to_string()),
        ("best hit", record.best_hit.to_string()),
        ("hits", format!("{} of {}", record.attacks.saturating_sub(record.misses), record.attacks)),
    ];
    if !battle.is_duel() {
        figures.push(("standing", format!("{standing} of {}", team.len())));
    }
    if battle.setup().rules().arena.is_some() {
        figures.push(("weak spots", record.weak_spots.to_string()));
        figures.push(("criticals", record.criticals.to_string()));
    }
    figures.push(("energy spent", record.energy.to_string()));
    figures
}
