use super::*;
use crate::battle::DiceSeed;
use crate::content::Catalogue;
use crate::game::{Choice, Fight};
use crate::model::{Span, Switch};
use crate::narrate::line;

/// Three enemies of 200 health and 40 damage, of whom the second has that role, and no luck.
fn fight(role: &str, weapon: &str, damage: u32) -> Fight {
    let catalogue = Catalogue::builtin();
    let mut rules = catalogue.skirmish_rules().clone();
    rules.roles = ["plain", role].map(|name| catalogue.enemy_role(name).unwrap().clone()).into();
    rules.inventory = vec![catalogue.weapon(weapon).unwrap().clone()];
    rules.inventory[0].damage = Span::exactly(damage);
    (rules.enemies, rules.enemy_damage) = (3, Span::exactly(40));
    (rules.hero_health, rules.enemy_health) = (Span::exactly(500), Span::exactly(200));
    (rules.hero_shield, rules.enemy_shield) = Default::default();
    Switch::ALL.iter().for_each(|&switch| rules.switches.set(switch, false));
    SkirmishFight::new(rules, Player::Human, DiceSeed::new(1)).unwrap().into()
}

#[test]
fn every_role_and_trait_is_forecast_and_told_in_full_and_in_one_line() {
    let cases = [
        ("healer", "glaive", 80, 0),
        ("guardian", "sword", 80, 0),
        ("archer", "sickle", 80, 0),
        ("archer", "flail", 80, 1),
        ("berserker", "sword", 80, 1),
        ("bomber", "sword", 200, 1),
        ("captain", "whip", 80, 2),
    ];
    let told = cases.map(|(role, weapon, damage, target)| {
        let mut played = fight(role, weapon, damage);
        played.apply(Choice::Target(target)).unwrap();
        let fight = played.skirmish().unwrap();
        let (before, step) = fight.history().next().unwrap();
        let foreseen = forecast(before.forecast(target).unwrap());
        let brief = Brief::of(fight, &before, &step.events).line();
        format!("{role}, {weapon}: {foreseen}\n{brief}\n{}\n", line(&round(fight, before, step)))
    });
    insta::assert_snapshot!(told.join("\n"));
}
