//! Enemy roles, weapon traits and the horde's commander.

use arena::battle::skirmish::Who::{Enemy, Hero};
use arena::battle::skirmish::{Command, Event, IllegalCommand, IllegalTarget, Skirmish};
use arena::battle::{Outcome, Stream};
use arena::content::Catalogue;
use arena::model::{Quantity, Side, SkirmishRules, Span, Stat, Switch};

use super::script::Roll::{No, Yes};
use super::script::Script;
use super::skirmish::{only, round, vitals};

/// A hero of 300 health with weapons of 100 damage, against enemies of 200 health and 20 damage.
fn rules(catalogue: &Catalogue, weapons: &[&str], roles: &[&str]) -> SkirmishRules {
    let mut rules = only(&[Switch::Rotation]);
    rules.inventory = weapons.iter().map(|name| catalogue.weapon(name).unwrap().clone()).collect();
    rules.inventory.iter_mut().for_each(|weapon| weapon.damage = Span::exactly(100));
    rules.roles = roles.iter().map(|name| catalogue.enemy_role(name).unwrap().clone()).collect();
    rules.enemies = roles.len();
    [rules.hero_health, rules.hero_shield] = [300, 0].map(Span::exactly);
    [rules.enemy_health, rules.enemy_shield, rules.enemy_damage] = [200, 0, 20].map(Span::exactly);
    rules
}

fn start(rules: &SkirmishRules) -> Skirmish {
    Skirmish::new(rules, &mut Stream::new(1)).unwrap()
}

fn fight(weapons: &[&str], roles: &[&str]) -> Skirmish {
    start(&rules(Catalogue::builtin(), weapons, roles))
}

/// Strikes those enemies in turn, and gives everyone's health, the hero's first.
fn after(skirmish: &mut Skirmish, targets: &[u8]) -> Vec<u32> {
    for &target in targets {
        round(skirmish, target, &[]);
    }
    let everyone = [Hero].into_iter().chain((0..skirmish.enemies()).map(Enemy));
    everyone.map(|who| vitals(skirmish, who).0).collect()
}

fn command(skirmish: &mut Skirmish, command: Command) -> Result<(), IllegalCommand> {
    skirmish.command(command, &mut Script::new(&[]), &mut ())
}

#[test]
fn a_healer_heals_its_most_hurt_ally_and_never_itself() {
    let mut skirmish = fight(&["sword"], &["plain", "healer", "plain"]);
    assert_eq!(after(&mut skirmish, &[1]), [280, 200, 100, 200]);
    assert_eq!(after(&mut skirmish, &[0]), [260, 140, 100, 200]);
    assert_eq!(after(&mut skirmish, &[2]), [240, 140, 100, 140]);
    assert_eq!(after(&mut skirmish, &[1]), [240, 140, 0, 140]);
}

#[test]
fn a_guardian_covers_its_neighbours_while_it_stands() {
    let mut skirmish = fight(&["sword"], &["plain", "guardian", "plain", "plain"]);
    assert_eq!([0, 1, 2, 3].map(|it| skirmish.damage(Hero, Enemy(it))), [50, 100, 50, 100]);
    assert_eq!([2, 3].map(|it| skirmish.swayed_by(it, Quantity::DamageTaken)), [Some(1), None]);
    assert_eq!(after(&mut skirmish, &[0, 1, 1, 2]), [240, 150, 0, 100, 200]);
}

#[test]
fn an_archer_shoots_unprovoked_and_a_captain_spurs_all_but_itself() {
    let mut skirmish = fight(&["sword"], &["archer", "plain", "captain"]);
    let forecast = skirmish.forecast(2).unwrap();
    assert_eq!((forecast.answer.unwrap().total(), forecast.unprovoked), (20, 15));
    assert_eq!(after(&mut skirmish, &[2])[0], 300 - 20 - 15);
    assert_eq!(after(&mut skirmish, &[1])[0], 265 - 30 - 15);
    assert_eq!(after(&mut skirmish, &[2])[0], 220 - 10);
}

#[test]
fn a_berserker_rages_before_it_answers_up_to_three_times() {
    let mut rules = rules(Catalogue::builtin(), &["sword"], &["berserker"]);
    rules.enemy_health = Span::exactly(900);
    let mut skirmish = start(&rules);
    assert_eq!(after(&mut skirmish, &[0; 4])[0], 300 - 30 - 40 - 50 - 50);
    assert_eq!(skirmish.stage(Enemy(0), Stat::Attack), 3);
}

#[test]
fn bombers_set_each_other_off_but_the_last_to_fall_hurts_nobody() {
    let mut rules =
        rules(Catalogue::builtin(), &["sword"], &["bomber", "bomber", "plain", "bomber"]);
    rules.enemy_health = Span::exactly(80);
    let mut skirmish = start(&rules);
    let forecast = skirmish.forecast(0).unwrap();
    assert_eq!((forecast.answer, forecast.splash, forecast.unprovoked), (None, 160, 80));
    assert_eq!(after(&mut skirmish, &[0]), [220, 0, 0, 0, 80]);
    assert_eq!(after(&mut skirmish, &[3])[0], 220);
    assert_eq!(skirmish.outcome(), Some(Outcome::Win(Side::First)));
}

#[test]
fn a_stun_takes_the_answer_and_the_role_for_two_rounds() {
    let mut skirmish = fight(&["flail", "sword", "sword"], &["archer", "plain"]);
    assert_eq!(skirmish.forecast(0).unwrap().answer.unwrap().total(), 0);
    assert_eq!(after(&mut skirmish, &[0])[0], 300);
    assert_eq!(after(&mut skirmish, &[1])[0], 280);
    assert_eq!(after(&mut skirmish, &[1])[0], 270);

    let mut skirmish = fight(&["flail", "sword"], &["bomber", "plain"]);
    assert_eq!(after(&mut skirmish, &[0, 0]), [300, 0, 200]);
}

#[test]
fn each_weapon_brings_its_trait_only_while_it_is_in_hand() {
    let mut skirmish = fight(&["glaive", "greataxe", "sickle"], &["plain"; 3]);
    assert_eq!(after(&mut skirmish, &[1]), [280, 150, 100, 150]);
    assert_eq!(after(&mut skirmish, &[0]), [260, 50, 100, 150]);
    assert_eq!(after(&mut skirmish, &[1]), [300, 50, 0, 150]);
    assert_eq!(after(&mut skirmish, &[2]), [280, 50, 0, 50]);
    assert_eq!(skirmish.damage(Hero, Enemy(0)), 200);

    let mut rules = rules(Catalogue::builtin(), &["rapier", "whip"], &["plain"]);
    rules.enemy_shield = Span::exactly(150);
    let mut skirmish = start(&rules);
    assert_eq!(after(&mut skirmish, &[0, 0]), [300 - 20 - 10, 100]);
    assert_eq!(vitals(&skirmish, Enemy(0)), (100, 50));
}

#[test]
fn a_pack_makes_a_role_of_chances_conditions_and_once() {
    let pack = r#"{"format": 2, "enemy_roles": [{"name": "troll", "blurb": "Mends once.", "mechanics": [
        {"when": "struck", "if": ["wounded"], "once": true, "then": [{"kind": "heal", "percent": 50, "chance": 40}]}]}]}"#;
    let mut catalogue = Catalogue::builtin().clone();
    catalogue.add_pack("troll.json", pack.as_bytes()).unwrap();
    let mut rules = rules(&catalogue, &["sword"], &["troll"]);
    rules.enemy_health = Span::exactly(500);
    let mut skirmish = start(&rules);
    after(&mut skirmish, &[0, 0]);
    round(&mut skirmish, 0, &[No(40)]);
    let events = round(&mut skirmish, 0, &[Yes(40)]);
    let mended = Event::Mended { by: Enemy(0), who: Enemy(0), health: 250, shield: 0 };
    assert_eq!(events[1..3], [Event::Acted { who: Enemy(0), mechanic: 0 }, mended]);
    assert_eq!(after(&mut skirmish, &[0, 0])[1], 150);
}

#[test]
fn a_commander_swaps_or_gives_each_enemy_one_order_between_rounds() {
    let mut rules = rules(Catalogue::builtin(), &["sword"], &["archer", "plain", "plain"]);
    rules.switches.set(Switch::Swaps, true);
    rules.enemy_damage = Span::new(10, 40);
    let mut skirmish = start(&rules);
    skirmish.set_commanded(true);
    assert_eq!(command(&mut skirmish, Command::Wait), Err(IllegalCommand::NotAwaited));

    round(&mut skirmish, 1, &[]);
    assert_eq!(skirmish.check(1), Err(IllegalTarget::AwaitsCommand));
    let swaps = [[0, 1], [0, 2], [1, 2]].map(Command::Swap);
    assert_eq!(skirmish.commands(), [&[Command::Wait, Command::Order(0)][..], &swaps].concat());
    let before = skirmish.clone();
    for pair in [[1, 1], [0, 3]] {
        assert_eq!(command(&mut skirmish, Command::Swap(pair)), Err(IllegalCommand::NoSuchPair));
    }
    assert_eq!(command(&mut skirmish, Command::Order(1)), Err(IllegalCommand::NoOrder));
    assert_eq!(skirmish, before);
    command(&mut skirmish, Command::Order(0)).unwrap();
    let arrow = skirmish.held_weapon(Enemy(0)).damage() / 2;
    assert_eq!(vitals(&skirmish, Hero).0, vitals(&before, Hero).0 - arrow);

    round(&mut skirmish, 2, &[]);
    assert_eq!(command(&mut skirmish, Command::Order(0)), Err(IllegalCommand::NoOrder));
    command(&mut skirmish, Command::Swap([2, 0])).unwrap();
    assert_eq!(skirmish.held_weapon(Enemy(2)), before.held_weapon(Enemy(0)));
    assert_eq!((skirmish.mover(), skirmish.rounds()), (Side::First, 2));
}

#[test]
fn an_order_can_end_the_fight_and_a_commander_with_no_choice_has_no_turn() {
    let mut skirmish = fight(&["sword"], &["bomber", "plain"]);
    skirmish.set_commanded(true);
    skirmish.set_hero_health(50);
    round(&mut skirmish, 1, &[]);
    assert_eq!(command(&mut skirmish, Command::Swap([0, 1])), Err(IllegalCommand::NoSwaps));
    command(&mut skirmish, Command::Order(0)).unwrap();
    assert_eq!(skirmish.outcome(), Some(Outcome::Win(Side::Second)));

    let mut skirmish = fight(&["sword"], &["plain"; 2]);
    skirmish.set_commanded(true);
    round(&mut skirmish, 0, &[]);
    assert_eq!((skirmish.mover(), skirmish.commands()), (Side::First, Vec::new()));
}
