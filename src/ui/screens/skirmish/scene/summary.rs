//! The figures of a finished skirmish.

use crate::battle::skirmish::{Event, Who};
use crate::game::SkirmishFight;
use crate::model::{PerSide, Side};
use ratatui::style::Stylize;

use crate::narrate::skirmish as words;
use crate::ui::Theme;
use crate::ui::stage::ResultCard;

#[derive(Clone, Copy, Default)]
struct Deeds {
    dealt: u64,
    best_blow: u32,
    criticals: u32,
    knockouts: u32,
    healed: u64,
}

/// The card for a fight, once it is over.
pub fn result_card(fight: &SkirmishFight, theme: &Theme) -> Option<ResultCard> {
    let headline = words::result(fight, fight.skirmish().outcome()?);
    let (deeds, names) =
        (deeds(fight), PerSide::new(words::name(fight, Who::Hero), "Enemies".into()));
    let row = |side: Side| {
        let Deeds { dealt, best_blow, criticals, knockouts, healed } = deeds[side];
        let figures = [knockouts.into(), dealt, best_blow.into(), criticals.into(), healed];
        (names[side].clone().fg(theme.side(side)).bold(), figures.map(|it| it.to_string()).into())
    };
    Some(ResultCard {
        headline,
        headings: vec!["knockouts", "damage", "best blow", "criticals", "healed"],
        rows: Side::BOTH.map(row).into(),
        seed: fight.dice_seed().seed(),
        occasion: fight.occasion,
    })
}

fn deeds(fight: &SkirmishFight) -> PerSide<Deeds> {
    let mut deeds = PerSide::<Deeds>::default();
    for &event in fight.steps().iter().flat_map(|step| &step.events) {
        match event {
            Event::Struck { by, wound, critical, .. } => {
                let deeds = &mut deeds[by.side()];
                deeds.dealt += u64::from(wound.total());
                deeds.best_blow = deeds.best_blow.max(wound.total());
                deeds.criticals += u32::from(critical);
            }
            Event::Fell { who } => deeds[!who.side()].knockouts += 1,
            Event::Recovered { who, health, .. } => deeds[who.side()].healed += u64::from(health),
            Event::Worn { .. }
            | Event::Rotated { .. }
            | Event::Swapped { .. }
            | Event::RoundEnded
            | Event::Ended { .. } => {}
        }
    }
    deeds
}
