//! A skirmish as its mover's bot sees it: the hero's, or the commander's.

use serde_json::{Value, json};

use super::Decide;
use crate::battle::skirmish::{Command, HeldWeapon, Who};
use crate::game::{Choice, SkirmishFight};
use crate::model::{Quantity, SkirmishTrait, Stat, Switch};
use crate::narrate::{horde, skirmish as words};

pub fn decide(fight: &SkirmishFight, log: &[&str]) -> Decide {
    let (skirmish, rules) = (fight.skirmish(), fight.rules());
    let enemies: Vec<_> = (0..skirmish.enemies()).map(|number| enemy(fight, number)).collect();
    let (choices, shown): (Vec<_>, Vec<_>) = if skirmish.awaits_command() {
        let commands = skirmish.commands().into_iter();
        commands.map(|it| (Choice::Command(it), command(fight, it))).unzip()
    } else {
        let living = skirmish.living().iter();
        living.map(|&it| (Choice::Target(it), strike(&enemies[usize::from(it)]))).unzip()
    };
    let inventory = rules.inventory.iter().zip(skirmish.inventory());
    let inventory = inventory.map(|(it, &held)| weapon(&it.name, held, it.special.as_ref()));
    let switches = Switch::ALL.iter().filter(|&&switch| rules.switches.is_on(switch));
    let state = json!({
        "mode": "skirmish",
        "side": if skirmish.awaits_command() { "horde" } else { "hero" },
        "round": words::round_of(skirmish),
        "round_limit": rules.round_limit,
        "rules": Value::from_iter(switches.map(|switch| switch.name())),
        "commanded": skirmish.is_commanded(),
        "hero": combatant(fight, Who::Hero),
        "inventory": Value::from_iter(inventory),
        "held": skirmish.held(),
        "enemies": enemies,
        "log": log,
    });
    Decide::new(&state, &shown, choices)
}

fn combatant(fight: &SkirmishFight, who: Who) -> Value {
    let skirmish = fight.skirmish();
    let (now, full) = (skirmish.combatant(who).vitals, skirmish.combatant(who).full);
    let special = skirmish.trait_of(who).filter(|_| who == Who::Hero);
    json!({
        "name": words::name(fight, who),
        "health": now.health,
        "max_health": full.health,
        "shield": now.shield,
        "max_shield": full.shield,
        "attack_stage": skirmish.stage(who, Stat::Attack),
        "defence_stage": skirmish.stage(who, Stat::Defence),
        "weapon": weapon(words::weapon_name(fight, skirmish, who), skirmish.held_weapon(who), special),
    })
}

fn weapon(name: &str, held: HeldWeapon, special: Option<&SkirmishTrait>) -> Value {
    json!({
        "name": name,
        "damage": held.damage(),
        "exact_damage": f64::from(held.thousandths()) / 1000.0,
        "new_damage": held.new_damage(),
        "trait": special.map(|it| &it.name),
        "trait_text": special.map(|it| &it.blurb),
    })
}

fn enemy(fight: &SkirmishFight, number: u8) -> Value {
    let (skirmish, mut enemy) = (fight.skirmish(), combatant(fight, Who::Enemy(number)));
    let role = skirmish.role(number);
    enemy["enemy"] = number.into();
    enemy["role"] = json!(role.map(|it| &it.name));
    enemy["role_text"] = json!(role.map(|it| &it.blurb));
    enemy["stunned"] = skirmish.is_stunned(number).into();
    enemy["covered_by"] = skirmish.swayed_by(number, Quantity::DamageTaken).into();
    enemy["spurred_by"] = skirmish.swayed_by(number, Quantity::Damage).into();
    if let Some(forecast) = skirmish.forecast(number) {
        enemy["deal"] = forecast.blow.total().into();
        enemy["take"] = forecast.answer.map_or(0, |answer| answer.total()).into();
        enemy["splash"] = forecast.splash.into();
        enemy["unprovoked"] = forecast.unprovoked.into();
        enemy["knockout"] = (f64::from(forecast.knockout) / 100.0).into();
    }
    enemy
}

fn strike(enemy: &Value) -> Value {
    let mut strike = enemy.clone();
    strike["label"] = enemy["name"].clone();
    strike["kind"] = "strike".into();
    strike
}

fn command(fight: &SkirmishFight, command: Command) -> Value {
    let mut shown = match command {
        Command::Wait => json!({"kind": "wait"}),
        Command::Swap(enemies) => json!({"kind": "swap", "enemies": enemies}),
        Command::Order(enemy) => json!({"kind": "order", "enemy": enemy}),
    };
    shown["label"] = horde::choice(fight, Choice::Command(command)).into();
    shown["effect"] = horde::effect(fight, fight.skirmish(), command).into();
    shown
}
