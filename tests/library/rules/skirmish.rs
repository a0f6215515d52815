use arena::ai::Strategy;
use arena::battle::skirmish::Who::{Enemy, Hero};
use arena::battle::skirmish::{Event, IllegalTarget, Skirmish, Targeting, Who};
use arena::battle::{Outcome, Stream};
use arena::content::Catalogue;
use arena::model::{Side, SkirmishRules, Span, Switch};

use super::script::Roll::{self, No, Number, Pick, Yes};
use super::script::Script;

pub fn only(on: &[Switch]) -> SkirmishRules {
    let mut rules = Catalogue::builtin().skirmish_rules().clone();
    Switch::ALL.iter().for_each(|switch| rules.switches.set(*switch, on.contains(switch)));
    rules
}

/// A hero of 300 health and 50 shield with weapons of 70, 100 and 130, against enemies
/// given as health, shield and weapon.
fn against(mut rules: SkirmishRules, enemies: &[[u32; 3]]) -> Skirmish {
    rules.enemies = enemies.len();
    let numbers = [70, 100, 130, 300, 50].iter().chain(enemies.as_flattened());
    let rolls: Vec<_> = numbers.copied().map(Number).collect();
    Skirmish::new(&rules, &mut Script::new(&rolls)).unwrap()
}

#[track_caller]
pub fn round(skirmish: &mut Skirmish, target: u8, rolls: &[Roll]) -> Vec<Event> {
    let mut events = Vec::new();
    skirmish.apply(target, &mut Script::new(rolls), &mut events).unwrap();
    events
}

pub fn vitals(skirmish: &Skirmish, who: Who) -> (u32, u32) {
    (skirmish.combatant(who).vitals.health, skirmish.combatant(who).vitals.shield)
}

#[test]
fn shields_absorb_first_and_a_fallen_enemy_does_not_strike_back() {
    let mut skirmish = against(only(&[]), &[[150, 20, 40], [400, 100, 10]]);
    for (enemy, hero) in [((100, 0), (300, 10)), ((30, 0), (270, 0)), ((0, 0), (270, 0))] {
        let forecast = skirmish.forecast(0).unwrap();
        assert_eq!(
            (forecast.answer.is_none(), forecast.knockout == 100),
            (enemy.0 == 0, enemy.0 == 0)
        );
        round(&mut skirmish, 0, &[]);
        assert_eq!((vitals(&skirmish, Enemy(0)), vitals(&skirmish, Hero)), (enemy, hero));
    }
    assert_eq!(skirmish.living(), [1]);
    assert_eq!([0, 2].map(|target| skirmish.check(target)), [Err(IllegalTarget::NoSuchEnemy); 2]);
}

#[test]
fn criticals_double_the_strikes_of_both_sides() {
    let mut skirmish = against(only(&[Switch::Crits]), &[[400, 20, 40]]);
    round(&mut skirmish, 0, &[Yes(4), No(4)]);
    round(&mut skirmish, 0, &[No(4), Yes(4)]);
    assert_eq!((vitals(&skirmish, Enemy(0)), vitals(&skirmish, Hero)), ((210, 0), (230, 0)));
}

#[test]
fn weapons_wear_in_thousandths_down_to_a_quarter() {
    let mut rules = only(&[Switch::Wear]);
    (rules.enemy_health, rules.enemy_damage) = (Span::exactly(9000), Span::exactly(1));
    let mut skirmish = against(rules, &[[9000, 20, 1]]);
    for worn in [(66_500, 67), (63_175, 63), (60_016, 60)] {
        round(&mut skirmish, 0, &[]);
        assert_eq!(
            (skirmish.held_weapon(Hero).thousandths(), skirmish.held_weapon(Hero).damage()),
            worn
        );
    }
    for _ in 0..40 {
        round(&mut skirmish, 0, &[]);
    }
    assert_eq!([Hero, Enemy(0)].map(|who| skirmish.held_weapon(who).thousandths()), [17_500, 250]);
}

#[test]
fn the_inventory_turns_in_a_cycle() {
    let mut skirmish = against(only(&[Switch::Rotation]), &[[400, 100, 10]]);
    for damage in [100, 130, 70, 100] {
        round(&mut skirmish, 0, &[]);
        assert_eq!(skirmish.held_weapon(Hero).damage(), damage);
    }
}

#[test]
fn two_different_living_enemies_swap_weapons() {
    let mut skirmish =
        against(only(&[Switch::Swaps]), &[[400, 20, 10], [400, 20, 20], [400, 20, 30]]);
    round(&mut skirmish, 0, &[Pick { place: 1, of: 3 }, Pick { place: 1, of: 2 }]);
    assert_eq!([0, 1, 2].map(|number| skirmish.held_weapon(Enemy(number)).damage()), [10, 30, 20]);
}

#[test]
fn recovery_stops_at_the_starting_values() {
    let mut skirmish = against(only(&[Switch::Recovery]), &[[400, 20, 10], [400, 20, 10]]);
    round(&mut skirmish, 0, &[Yes(10), Number(20), Yes(10), Number(7), No(10)]);
    let everyone = [Hero, Enemy(0), Enemy(1)].map(|who| vitals(&skirmish, who));
    assert_eq!(everyone, [(300, 42), (357, 2), (400, 20)]);
}

#[test]
fn nothing_follows_the_blow_that_ends_the_fight() {
    let mut skirmish =
        against(only(&[Switch::Swaps, Switch::Recovery]), &[[400, 20, 40], [400, 20, 40]]);
    skirmish.set_hero_health(1);
    round(
        &mut skirmish,
        0,
        &[Pick { place: 0, of: 2 }, Pick { place: 0, of: 1 }, No(10), No(10), No(10)],
    );
    round(&mut skirmish, 0, &[]);
    assert_eq!((skirmish.outcome(), skirmish.rounds()), (Some(Outcome::Win(Side::Second)), 2));
}

#[test]
fn five_hundred_rounds_make_a_draw() {
    let mut rules = only(&[]);
    (rules.enemy_health, rules.enemy_damage) = (Span::exactly(90_000), Span::exactly(0));
    let mut skirmish = against(rules, &[[90_000, 20, 0]]);
    while skirmish.outcome().is_none() {
        round(&mut skirmish, 0, &[]);
    }
    assert_eq!((skirmish.outcome(), skirmish.rounds()), (Some(Outcome::Draw), 500));
}

#[test]
fn each_strategy_picks_its_enemy_and_the_first_on_a_tie() {
    let enemies = [[400, 100, 40], [150, 100, 30], [160, 20, 30], [300, 20, 10]];
    let skirmish = against(only(&[]), &[enemies, enemies].concat());
    let strategies = [Strategy::LowestHealth, Strategy::LowestTotal, Strategy::WeakestWeapon];
    assert_eq!(
        strategies.map(|strategy| strategy.choose(&skirmish, &mut Stream::new(0))),
        [1, 2, 3]
    );
}
