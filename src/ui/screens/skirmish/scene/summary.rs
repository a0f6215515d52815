//! The figures of a finished skirmish.

use ratatui::style::Stylize;

use crate::battle::skirmish::{Event, Who};
use crate::game::SkirmishFight;
use crate::model::{PerSide, Side, Switch};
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
    // A role or a weapon can heal where the rules do not.
    let has_healing = fight.rules().heals() || totals.0.iter().any(|side| side.healed > 0);
    let figures = |side: Side| {
        let Totals { dealt, best_blow, criticals, knockouts, healed } = totals[side];
        let mut figures = vec![
            ("knockouts", knockouts.into()),
            ("damage", dealt),
            ("best hit", best_blow.into()),
        ];
        let has_criticals = fight.rules().is_in_play(Switch::Crits);
        figures.extend(has_criticals.then_some(("criticals", criticals.into())));
        figures.extend(has_healing.then_some(("healed", healed)));
        figures.into_iter()
    };
    let row = |side: Side| {
        let name = names[side].clone().fg(theme.side(side)).bold();
        (name, figures(side).map(|(_, figure)| figure.to_string()).collect())
    };
    Some(ResultCard {
        headings: figures(Side::First).map(|(heading, _)| heading).collect(),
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
