//! Each event by itself.

use super::limits::{is_spare_cure, limit_reached, which_recoil};
use super::{active_name, affliction_name, attack_name, consumable_name, member_name};
use crate::battle::duel::{Affliction, Battle, Event, Harm, Stun};
use crate::model::{Factor, Scope, Side, Status};
use crate::narrate::{Sentence, Tone, blow, capitalised, plural};

/// The sentences of one event, from the battle as it stood before it and the `earlier` events of
/// its action. Routine events have none.
pub fn event(battle: &Battle, earlier: &[Event], event: Event) -> Vec<Sentence> {
    let name = |side| active_name(battle, side);
    let sentence = match event {
        Event::Attacked { side, attack, .. } => {
            Tone::Action.says(format!("{} used {}.", name(side), attack_name(battle, side, attack)))
        }
        Event::Exhausted { side, attack } => Tone::Miss.says(format!(
            "{} has too little energy for {}.",
            name(side),
            attack_name(battle, side, attack)
        )),
        Event::Passed { side } => {
            Tone::Miss.says(format!("{} has too little energy, and passes.", name(side)))
        }
        Event::Guarded { side } => Tone::Action.says(format!("{} guards.", name(side))),
        Event::Switched { side, slot } if battle.fighter(side).vitals.is_standing() => Tone::Action
            .says(format!("{} makes way for {}.", name(side), member_name(battle, side, slot))),
        Event::Switched { side, slot } => {
            Tone::Action.says(format!("{} steps in.", member_name(battle, side, slot)))
        }
        Event::Used { side, number } => Tone::Action.says(format!(
            "{} used {} from the pouch.",
            name(side),
            consumable_name(battle, number)
        )),
        Event::Missed { .. } => Tone::Miss.says("It missed."),
        Event::Hit { side, factor: Factor::IMMUNE, .. } => {
            Tone::Miss.says(format!("{} is immune.", name(side)))
        }
        Event::Hit { side, wound, factor, critical } => {
            let hit = blow(&name(side), wound, battle.fighter(side).vitals.shield, critical);
            return effectiveness(factor).into_iter().chain([hit]).collect();
        }
        Event::Hurt { side, lost, cause } => {
            let cause = match cause {
                Harm::Recoil => which_recoil(battle, earlier, lost).unwrap_or("recoil".into()),
                Harm::Thorns => "thorns".into(),
                Harm::Effect => {
                    return vec![Tone::Damage.says(format!("{} lost {lost}.", name(side)))];
                }
                Harm::Affliction => affliction_name(battle.fighter(side).affliction).into(),
            };
            Tone::Damage.says(format!("{} lost {lost} to {cause}.", name(side)))
        }
        Event::Healed { side, slot, amount } => {
            Tone::Healing.says(format!("{} healed {amount}.", member_name(battle, side, slot)))
        }
        Event::Shielded { amount, .. } => Tone::Shield.says(format!("Shield +{amount}.")),
        Event::Energised { amount, .. } => Tone::Energy.says(format!("Energy +{amount}.")),
        Event::Drained { side, lost, .. } => {
            Tone::Energy.says(format!("{} is drained of {lost} energy.", name(side)))
        }
        Event::Afflicted { side, affliction: Affliction { turns: 0, .. } } => {
            let cured = affliction_name(battle.fighter(side).affliction);
            Tone::Healing.says(format!("{} is free of {cured}.", name(side)))
        }
        Event::Afflicted { side, affliction } => Tone::Status.says(format!(
            "{} suffers {}: {} a turn for {}.",
            name(side),
            affliction_name(affliction),
            affliction.damage,
            plural(affliction.turns.into(), "turn"),
        )),
        Event::StunChanged { side, stun: Stun::Stunned } => {
            Tone::Status.says(format!("{} is stunned.", name(side)))
        }
        Event::StunChanged { side, stun: Stun::Wary }
            if battle.fighter(side).stun == Stun::Free =>
        {
            Tone::Healing.says(format!("{} is proof against stuns.", name(side)))
        }
        Event::StunChanged { side, stun: Stun::Wary } => {
            Tone::Status.says(format!("{} shakes off the stun.", name(side)))
        }
        Event::Staged { side, stat, change } => {
            let verb = if change > 0 { "rose" } else { "fell" };
            Tone::Status.says(format!(
                "{}'s {} {verb} by {}.",
                name(side),
                stat.name(),
                change.unsigned_abs()
            ))
        }
        Event::Unaffected { side } if is_spare_cure(battle, earlier, side) => return Vec::new(),
        Event::Unaffected { side } => Tone::Miss.says(match limit_reached(battle, earlier, side) {
            Some(limit) => format!("{}'s {limit}.", name(side)),
            None => format!("{} is unaffected.", name(side)),
        }),
        Event::Fell { side } => Tone::Knockout.says(format!("{} is knocked out!", name(side))),
        Event::Fatigued => Tone::Status.says("Fatigue sets in: nothing heals or shields any more."),
        Event::Spent { side, number } => {
            Tone::Miss.says(format!("{} is used up.", trait_name(battle, side, number)))
        }
        Event::Disarmed { side, number } => Tone::Status.says(format!(
            "{} drops its {}.",
            name(side),
            trait_name(battle, side, number)
        )),
        Event::StatusGained { side, status } | Event::StatusEnded { side, status } => {
            let Some(status) = battle.setup().rules().statuses().get(usize::from(status)) else {
                return Vec::new();
            };
            status_changed(&name(side), status, matches!(event, Event::StatusGained { .. }))
        }
        Event::StunChanged { side, stun: Stun::Free }
            if battle.fighter(side).stun == Stun::Stunned =>
        {
            Tone::Healing.says(format!("{} is free of the stun.", name(side)))
        }
        Event::Leaving { side } => Tone::Action.says(format!("{} slips away.", name(side))),
        Event::Hurried { side } => {
            Tone::Energy.says(format!("{} gains an extra turn.", name(side)))
        }
        Event::StunChanged { stun: Stun::Free, .. }
        | Event::Acted { .. }
        | Event::StatusWaned { .. }
        | Event::Rested { .. }
        | Event::Handover { .. }
        | Event::Ended { .. } => return Vec::new(),
    };
    vec![sentence]
}

fn trait_name<'a>(battle: &Battle<'a>, side: Side, number: u8) -> &'a str {
    battle.creature(side).traits.get(usize::from(number)).map_or("item", |it| &it.name)
}

fn status_changed(holder: &str, status: &Status, is_gained: bool) -> Sentence {
    let name = &status.name;
    let text = match (status.scope, is_gained, status.helpful) {
        (Scope::Creature, true, true) => format!("{holder} gains {name}."),
        (Scope::Creature, true, false) => format!("{holder} suffers {name}."),
        (Scope::Creature, false, true) => format!("{holder}'s {name} ends."),
        (Scope::Creature, false, false) => format!("{holder} is free of {name}."),
        (Scope::Side, true, true) => format!("{holder}'s side gains {name}."),
        (Scope::Side, true, false) => format!("{holder}'s side is beset by {name}."),
        (Scope::Side, false, true) => format!("{holder}'s side loses its {name}."),
        (Scope::Side, false, false) => format!("{holder}'s side is free of {name}."),
        (Scope::Field, true, _) => format!("{} sets in.", capitalised(name)),
        (Scope::Field, false, _) => format!("The {name} ends."),
    };
    let is_welcome = status.scope != Scope::Field && is_gained == status.helpful;
    if is_welcome { Tone::Healing } else { Tone::Status }.says(text)
}

fn effectiveness(factor: Factor) -> Option<Sentence> {
    match factor {
        Factor::NEUTRAL => None,
        strong if strong > Factor::NEUTRAL => {
            Some(Tone::Critical.says(format!("A weak spot, ×{factor}!")))
        }
        _ => Some(Tone::Miss.says(format!("Resisted, ×{factor}."))),
    }
}
