//! The figures of a finished skirmish.

use ratatui::style::Stylize;

use crate::battle::skirmish::{Event, Who};
use crate::game::SkirmishFight;
use crate::model::{PerSide, Side};
use crate::narrate::skirmish as words;
use crate::ui::Theme;
use crate::ui::stage::ResultCard;

#[derive(Clone, Copy, Default)]
struct Totals {
    dealt: u64,
    best_blow: u32,
    criticals: u32,
    knockouts: u32,
    healed: u64,
}

/// The card for a fight, once it is over.
pub fn result_card(fight: &SkirmishFight, theme: &Theme) -> Option<ResultCard> {
    let headline = words::result(fight, fight.outcome()?);
    let (totals, names) =
        (totals(fight), PerSide::new(words::name(fight, Who::Hero), "Enemies".into()));
    let row = |side: Side| {
        let Totals { dealt, best_blow, criticals, knockouts, healed } = totals[side];
        let figures = [knockouts.into(), dealt, best_blow.into(), criticals.into(), healed];
        (names[side].clone().fg(theme.side(side)).bold(), figures.map(|it| it.to_string()).into())
    };
    Some(ResultCard {
        headings: vec!["knockouts", "damage", "best blow", "criticals", "healed"],
        rows: Side::BOTH.map(row).into(),
        ..ResultCard::new(headline, fight.occasion, fight.dice_seed())
    })
}

fn totals(fight: &SkirmishFight) -> PerSide<Totals> {
    let mut totals = PerSide::<Totals>::default();
    for &event in fight.steps().iter().flat_map(|step| &step.events) {
        match event {
            Event::Struck { by, wound, critical, .. } => {
                let totals = &mut totals[by.side()];
                totals.dealt += u64::from(wound.total());
                totals.best_blow = totals.best_blow.max(wound.total());
                totals.criticals += u32::from(critical);
            }
            Event::Fell { who } => totals[!who.side()].knockouts += 1,
            Event::Hurt { by, target, wound } if by.side() != target.side() => {
                totals[by.side()].dealt += u64::from(wound.total());
            }
            Event::Recovered { who, health, .. } | Event::Mended { who, health, .. } => {
                totals[who.side()].healed += u64::from(health);
            }
            Event::Worn { .. }
            | Event::Acted { .. }
            | Event::Hurt { .. }
            | Event::Stunned { .. }
            | Event::Staged { .. }
            | Event::Commanded { .. }
            | Event::Rotated { .. }
            | Event::Swapped { .. }
            | Event::RoundEnded
            | Event::Ended { .. } => {}
        }
    }
    totals
}
