//! What a consumable would do now.

use super::{active_name, affliction_name};
use crate::battle::duel::{Battle, Event, Stun};
use crate::game::Threat;
use crate::model::{Side, Status};
use crate::narrate::{mechanics, plural};

/// What is said of one that has no use just now.
pub const NO_USE: &str = "would do nothing now";

/// The forecast of one consumable.
pub struct Use {
    /// Each change in a few words, such as `health +60`. It is empty if there would be none.
    pub changes: String,
    /// What the statuses that it brings do.
    pub statuses: String,
}

impl Use {
    pub fn of(battle: &Battle, number: u8) -> Self {
        let (mut trial, mut changes, mut statuses) = (*battle, Vec::new(), Vec::new());
        let preview = battle.preview_use(number);
        for &(event, chance) in &preview {
            changes.extend(change(&trial, event).map(|words| match chance {
                100 => words,
                _ => format!("{words} ({chance}% chance)"),
            }));
            if let Event::StatusGained { status: place, .. } = event {
                let status = battle.in_play().status(status(battle, place));
                statuses.push(format!("{}: {}", status.name, mechanics::of_status(&status)));
            }
            let _ = trial.follow(event);
        }
        if preview.iter().all(|&(_, chance)| chance == 100) {
            changes.extend(Side::BOTH.into_iter().filter_map(|it| blow(battle, &trial, it)));
        }
        Self { changes: changes.join(", "), statuses: statuses.join(" ") }
    }
}

/// The name of a consumable.
pub fn consumable_name<'a>(battle: &Battle<'a>, number: u8) -> &'a str {
    battle.setup().consumables().get(usize::from(number)).map_or("a consumable", |it| &it.name)
}

fn status<'a>(battle: &Battle<'a>, place: u8) -> &'a Status {
    &battle.setup().rules().statuses()[usize::from(place)]
}

fn whose(side: Side) -> &'static str {
    if side == Side::First { "" } else { "foe's " }
}

/// The damage of a side's most dangerous attack, if that changes: `slam 60 → 90`.
fn blow(before: &Battle, after: &Battle, side: Side) -> Option<String> {
    let Threat::Attack { name, forecast, .. } = Threat::to(after, !side) else { return None };
    let number = (0..).zip(&before.creature(side).attacks).find(|(_, it)| it.name == name)?.0;
    let (from, to) = (before.forecast(side, number)?.damage, forecast.damage);
    (from != to).then(|| format!("{}{name} {from} → {to}", whose(side)))
}

/// One event in a few words, from the battle as it stands before it.
fn change(battle: &Battle, event: Event) -> Option<String> {
    let on = |side, what: &str| match side {
        Side::First => what.to_owned(),
        Side::Second => format!("{what} on {}", active_name(battle, side)),
    };
    Some(match event {
        Event::Healed { side, amount, .. } => format!("{}health +{amount}", whose(side)),
        Event::Hurt { side, lost, .. } => format!("{}health -{lost}", whose(side)),
        Event::Shielded { side, amount } => format!("{}shield +{amount}", whose(side)),
        Event::Energised { side, amount } => format!("{}energy +{amount}", whose(side)),
        Event::Drained { side, lost, gained } => {
            format!("{}energy -{lost}, {}energy +{gained}", whose(side), whose(!side))
        }
        Event::Staged { side, stat, change } => {
            format!("{}{} {change:+}", whose(side), stat.name())
        }
        Event::Afflicted { side, affliction } if affliction.turns == 0 => {
            format!("ends {}{}", whose(side), affliction_name(battle.fighter(side).affliction))
        }
        Event::Afflicted { side, affliction } => {
            let turns = plural(affliction.turns.into(), "turn");
            format!("{}health -{} a turn for {turns}", whose(side), affliction.damage)
        }
        Event::StunChanged { side, stun: Stun::Stunned } => on(side, "a stun"),
        Event::StunChanged { side, stun: Stun::Wary } => on(side, "proof against stuns"),
        Event::StunChanged { side, stun: Stun::Free } => format!("ends {}stun", whose(side)),
        Event::StatusGained { side, status: place } => {
            let Status { name, turns, .. } = status(battle, place);
            let lasts = turns.map(|it| format!(" for {}", plural(it.into(), "turn")));
            on(side, name) + &lasts.unwrap_or_default()
        }
        Event::StatusEnded { side, status: place } => {
            format!("ends {}{}", whose(side), status(battle, place).name)
        }
        Event::Disarmed { side, number } => {
            let item = battle.creature(side).traits.get(usize::from(number))?;
            format!("removes {}{}", whose(side), item.name)
        }
        Event::Attacked { .. }
        | Event::Exhausted { .. }
        | Event::Passed { .. }
        | Event::Guarded { .. }
        | Event::Switched { .. }
        | Event::Used { .. }
        | Event::Missed { .. }
        | Event::Hit { .. }
        | Event::Rested { .. }
        | Event::Unaffected { .. }
        | Event::Fell { .. }
        | Event::Fatigued
        | Event::Acted { .. }
        | Event::Spent { .. }
        | Event::StatusWaned { .. }
        | Event::Leaving { .. }
        | Event::Hurried { .. }
        | Event::Handover { .. }
        | Event::Ended { .. } => return None,
    })
}
