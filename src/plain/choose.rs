//! The menus of the plain mode. Each gives `None` when the player quits or the input ends.

use crate::battle::duel::{Action, Battle};
use crate::battle::skirmish::Who;
use crate::game::SkirmishFight;
use crate::model::{Creature, Factor, Side};

use super::Console;
use super::ask::{Entry, find};
use super::transcript::{combatant_state, fighter_state};
use crate::cli::Result;
use crate::narrate;

/// A side's creature.
pub fn creature<'a>(
    console: &mut Console,
    side: Side,
    creatures: &[&'a Creature],
) -> Result<Option<&'a Creature>> {
    let entry = |(number, &creature): (usize, &&'a Creature)| {
        let Creature { name, health, energy, speed, .. } = creature;
        Entry {
            number,
            name: name.clone(),
            detail: format!("health {health}, energy {energy}, speed {speed}"),
            value: creature,
        }
    };
    let entries: Vec<_> = (1..).zip(creatures).map(entry).collect();
    console.offer(&format!("Player {}, choose a creature.", side.number()), &entries)?;
    console.pick(&entries)
}

/// The mover's action. An attack that cannot be paid for has to be confirmed.
pub fn action(console: &mut Console, battle: &Battle) -> Result<Option<Action>> {
    let entries = actions(battle);
    let name = narrate::duel::active_name(battle, battle.mover());
    let heading = if battle.must_replace() {
        format!("Who replaces {name}?")
    } else {
        format!("{name} to move.")
    };
    console.offer(&heading, &entries)?;

    let mut chosen = console.pick(&entries)?;
    while let Some(action @ Action::Attack(number)) = chosen
        && !battle.affordable().contains(&number)
    {
        let warning = format!(
            "Warning: not enough energy for {}, so the turn would be lost. Type {} again or y to go on, or choose another.",
            narrate::duel::action(battle, action),
            number + 1,
        );
        let Some(answer) = console.ask(&warning)? else { return Ok(None) };
        chosen = match find(&entries, &answer) {
            _ if matches!(answer.as_str(), "y" | "yes") => break,
            Some(again) if again == action => break,
            Some(other) => Some(other),
            None => console.pick(&entries)?,
        };
    }
    Ok(chosen)
}

/// The number of the hero's target.
pub fn target(console: &mut Console, fight: &SkirmishFight) -> Result<Option<u8>> {
    let skirmish = fight.skirmish();
    let entry = |&number: &u8| {
        let (who, forecast) = (Who::Enemy(number), skirmish.forecast(number)?);
        let detail = format!(
            "{}; {}",
            combatant_state(skirmish, who),
            narrate::skirmish::forecast(forecast)
        );
        Some(Entry {
            number: usize::from(number) + 1,
            name: narrate::skirmish::name(fight, who),
            detail,
            value: number,
        })
    };
    let entries: Vec<_> = skirmish.living().iter().filter_map(entry).collect();
    let weapon = narrate::skirmish::weapon_name(fight, skirmish, Who::Hero);
    console.offer(&format!("Choose a target for the {weapon}."), &entries)?;
    console.pick(&entries)
}

/// Every allowed action, numbered from 1.
fn actions(battle: &Battle) -> Vec<Entry<Action>> {
    let entry = |(number, action)| Entry {
        number,
        name: narrate::duel::action(battle, action),
        detail: detail(battle, action),
        value: action,
    };
    (1..).zip(battle.allowed()).map(entry).collect()
}

fn detail(battle: &Battle, action: Action) -> String {
    match action {
        Action::Attack(number) => attack_detail(battle, number).unwrap_or_default(),
        Action::Guard => {
            let (shield, energy) = battle.guard_gains();
            format!("shield +{shield}, energy +{energy}")
        }
        Action::Switch(slot) => {
            let fighter = &battle.team(battle.mover()).fighters()[usize::from(slot)];
            fighter_state(battle, fighter).replace('=', " ")
        }
        _ => "no attack can be paid for".to_owned(),
    }
}

fn attack_detail(battle: &Battle, number: u8) -> Option<String> {
    let forecast = battle.forecast(battle.mover(), number)?;
    let attack = &battle.creature(battle.mover()).attacks[usize::from(number)];
    let parts = [
        (!attack.is_effect_only()).then(|| format!("damage {}", forecast.damage)),
        (forecast.factor != Factor::NEUTRAL && !attack.is_effect_only())
            .then(|| format!("type ×{}", forecast.factor)),
        (!attack.effects.is_empty()).then(|| narrate::effects(attack)),
        Some(format!("accuracy {}%, energy {}", forecast.accuracy, forecast.cost)),
        (forecast.shortfall > 0).then(|| format!("{} energy short", forecast.shortfall)),
        (forecast.shortfall == 0 && forecast.knockout > 0.0)
            .then(|| format!("knockout {}", narrate::percent(forecast.knockout))),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
