//! The words of a duel or a team battle.

mod conditions;
mod consumables;
mod events;
mod intents;
mod limits;
mod names;
mod roles;
mod story;
#[cfg(test)]
mod tests;

pub use conditions::{affliction_name, conditions, field_conditions, held_status, stages};
pub use consumables::{NO_USE, Use, consumable_name};
pub use intents::intents;
pub use limits::{is_spare_cure, limit_reached};
pub use names::{active_name, attack_name, member_name, side_name};
pub use roles::{Role, role};
pub use story::{by_event, entrances, step};

use super::{Sentence, Tone, percent, plural};
use crate::battle::Outcome;
use crate::battle::duel::{Action, Battle, Forecast, IllegalAction};
use crate::game::DuelFight;
use crate::model::Side;

/// Who meets whom, and who begins.
pub fn opening(battle: &Battle) -> Sentence {
    let [first, second] = Side::BOTH.map(|side| active_name(battle, side));
    let mover = active_name(battle, battle.mover());
    Tone::Miss.says(format!("{first} faces {second}. {mover} moves first."))
}

/// A choice of the mover, as a menu, a hint or a review names it.
pub fn action(battle: &Battle, action: Action) -> String {
    let side = battle.mover();
    match action {
        Action::Attack(number) => attack_name(battle, side, number).to_owned(),
        Action::Guard => "guard".to_owned(),
        Action::Switch(slot) if battle.must_replace() => {
            format!("send in {}", member_name(battle, side, slot))
        }
        Action::Switch(slot) => format!("switch to {}", member_name(battle, side, slot)),
        Action::Pass => "pass".to_owned(),
        Action::Use(number) => format!("use {}", consumable_name(battle, number)),
    }
}

/// What keeps the mover from an action, if a trait or a status does: `stunned`, `barred by snare`.
pub fn bar(battle: &Battle, action: Action) -> Option<String> {
    let (side, source) = (battle.mover(), battle.barred_by(action)?);
    let name = battle.source_name(side, battle.team(side).active_slot(), source)?;
    let is_stunned = battle.check(action) == Err(IllegalAction::Stunned);
    Some(if is_stunned { "stunned".to_owned() } else { format!("barred by {name}") })
}

/// Why the mover may not take an action, if it may not: `switching is barred by snare`.
pub fn refusal(battle: &Battle, refused: Action) -> Option<String> {
    let cause = battle.check(refused).err()?;
    let Some(bar) = bar(battle, refused).filter(|_| cause == IllegalAction::Barred) else {
        return Some(cause.to_string());
    };
    let is_switch = matches!(refused, Action::Switch(_));
    let what = if is_switch { "switching".to_owned() } else { action(battle, refused) };
    Some(format!("{what} is {bar}"))
}

/// An attack's chance to knock out: `70%`, or `4% crit` if only a critical hit would.
pub fn knockout_chance(forecast: &Forecast) -> String {
    percent(forecast.knockout) + if forecast.needs_critical { " crit" } else { "" }
}

/// How the battle ended, such as `Charizard wins in 7 turns.`
pub fn result(fight: &DuelFight, outcome: Outcome) -> String {
    let turns = plural(fight.battle().turns(), "turn");
    match outcome {
        Outcome::Win(side) => {
            let cause = fight.forfeit.map(|it| format!(" {}", super::forfeit(&fight.names, it)));
            format!("{} wins in {turns}.{}", side_name(fight, side), cause.unwrap_or_default())
        }
        Outcome::Draw => format!("A draw after {turns}."),
    }
}
