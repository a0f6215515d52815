//! A skirmish as its mover's bot sees it.

use serde_json::{Value, json};

use super::Decide;
use crate::battle::skirmish::{HeldWeapon, Who};
use crate::game::{Choice, SkirmishFight};
use crate::model::Switch;
use crate::narrate::skirmish as words;

pub fn decide(fight: &SkirmishFight, log: &[&str]) -> Decide {
    let (skirmish, rules) = (fight.skirmish(), fight.rules());
    let enemies = (0..skirmish.enemies()).map(|number| combatant(fight, Who::Enemy(number)));
    let inventory = rules.inventory.iter().zip(skirmish.inventory());
    let switches = Switch::ALL.iter().filter(|&&switch| rules.switches.is_on(switch));
    let state = json!({
        "mode": "skirmish",
        "round": skirmish.rounds() + 1,
        "round_limit": rules.round_limit,
        "rules": Value::from_iter(switches.map(|switch| switch.name())),
        "hero": combatant(fight, Who::Hero),
        "inventory": Value::from_iter(inventory.map(|(it, &held)| weapon(&it.name, held))),
        "held": skirmish.held(),
        "enemies": Value::from_iter(enemies),
        "log": log,
    });
    let shown: Vec<_> = skirmish.living().iter().map(|&number| target(fight, number)).collect();
    Decide::new(&state, &shown, skirmish.living().iter().copied().map(Choice::Target).collect())
}

fn combatant(fight: &SkirmishFight, who: Who) -> Value {
    let skirmish = fight.skirmish();
    let (now, full) = (skirmish.combatant(who).vitals, skirmish.combatant(who).full);
    json!({
        "name": words::name(fight, who),
        "health": now.health,
        "max_health": full.health,
        "shield": now.shield,
        "max_shield": full.shield,
        "weapon": weapon(words::weapon_name(fight, skirmish, who), skirmish.held_weapon(who)),
    })
}

fn weapon(name: &str, held: HeldWeapon) -> Value {
    json!({
        "name": name,
        "damage": held.damage(),
        "exact_damage": f64::from(held.thousandths()) / 1000.0,
        "new_damage": held.new_damage(),
    })
}

fn target(fight: &SkirmishFight, number: u8) -> Value {
    let mut target = combatant(fight, Who::Enemy(number));
    target["label"] = target["name"].clone();
    target["kind"] = "strike".into();
    target["enemy"] = number.into();
    if let Some(forecast) = fight.skirmish().forecast(number) {
        target["deal"] = forecast.blow.total().into();
        target["take"] = forecast.answer.map_or(0, |answer| answer.total()).into();
        target["knockout"] = (f64::from(forecast.knockout) / 100.0).into();
    }
    target
}
