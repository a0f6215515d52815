//! Types, criticals, guarding, switching and knockouts.

use arena::battle::Outcome;
use arena::battle::duel::{Action, Battle, BattleSetup, Event, IllegalAction};
use arena::model::Side::{First, Second};
use arena::model::{Side, Type, Typing};

use super::script::Roll::{Number, Yes};
use super::table::{STRIKE, arena, arena_rules, dummy, hit, play, start};

fn vitals(battle: &Battle, side: Side) -> (u32, u32) {
    (battle.fighter(side).vitals.health, battle.fighter(side).vitals.shield)
}

#[test]
fn damage_is_multiplied_by_the_matchup_factor() {
    use Type::*;
    let cases: [(_, &[Type], _); 6] = [
        (Some(Water), &[Ground, Rock], 164),
        (Some(Water), &[Fire], 82),
        (Some(Fighting), &[Flying, Psychic], 10),
        (Some(Electric), &[Ground, Water], 0),
        (Some(Fire), &[], 41),
        (None, &[Ghost], 41),
    ];
    for (kind, types, damage) in cases {
        let mut pair = [dummy(2), dummy(1)];
        pair[0].attacks[0].kind = kind;
        pair[1].typing = Typing::new(types.iter().copied()).unwrap();
        let setup = arena(pair);
        let mut battle = start(&setup);
        // A blow that can do nothing is never critical.
        play(&mut battle, STRIKE, &hit(41)[..if damage == 0 { 2 } else { 3 }]);
        assert_eq!(vitals(&battle, Second), (200 - damage, 0), "{kind:?} on {types:?}");
    }
}

#[test]
fn a_critical_deals_double_and_the_shield_absorbs_first() {
    let setup = arena([dummy(2), dummy(1)]);
    let mut battle = start(&setup);
    play(&mut battle, Action::Guard, &[]);
    play(&mut battle, STRIKE, &[Yes(100), Number(30), Yes(4)]);
    assert_eq!(vitals(&battle, First), (160, 0));
}

#[test]
fn the_forecast_counts_shields_and_criticals() {
    let setup = arena([dummy(2), dummy(1)]);
    let mut battle = start(&setup);
    battle.set_condition(First, 0, 80, 100).unwrap();
    play(&mut battle, Action::Guard, &[]);
    // Only a critical on 50, 51 or 52, three rolls of 25, gets through 20 shield and 80 health.
    assert!((battle.forecast(Second, 0).unwrap().knockout - 0.04 * 3.0 / 25.0).abs() < 1e-12);
}

#[test]
fn a_guard_gives_energy_and_shield_up_to_the_cap() {
    let setup = arena([dummy(2), dummy(1)]);
    let mut battle = start(&setup);
    battle.set_condition(First, 0, 200, 30).unwrap();
    for expected in [(20, 50), (40, 80), (50, 100)] {
        play(&mut battle, Action::Guard, &[]);
        assert_eq!((battle.fighter(First).vitals.shield, battle.fighter(First).energy), expected);
        play(&mut battle, Action::Guard, &[]);
    }
}

#[test]
fn fatigue_ends_shielding_and_the_turn_limit_makes_a_draw() {
    let mut rules = arena_rules();
    rules.turn_limit = 4;
    rules.arena.as_mut().unwrap().fatigue_after = 2;
    let setup = BattleSetup::new(rules, vec![dummy(2), dummy(1)]).unwrap();
    let mut battle = start(&setup);
    let announced =
        [(); 4].map(|()| play(&mut battle, Action::Guard, &[]).contains(&Event::Fatigued));
    assert_eq!(announced, [false, true, false, false]);
    assert_eq!((vitals(&battle, First), battle.outcome()), ((200, 20), Some(Outcome::Draw)));
}

#[test]
fn a_switch_costs_the_turn_and_the_bench_rests() {
    let setup = arena([dummy(2), dummy(2), dummy(1), dummy(1)]);
    let mut battle = start(&setup);
    battle.set_condition(First, 0, 200, 5).unwrap();
    play(&mut battle, Action::Switch(1), &[]);
    assert_eq!((battle.turns(), battle.mover()), (1, Second));
    play(&mut battle, STRIKE, &hit(40));
    let team = battle.team(First).fighters();
    assert_eq!((team[0].vitals.health, team[0].energy, team[1].vitals.health), (200, 15, 160));
}

#[test]
fn a_replacement_is_free_and_then_the_faster_moves() {
    for (speed, next) in [(4, First), (5, Second), (6, Second)] {
        let setup = arena([dummy(5), dummy(1), dummy(1), dummy(speed)]);
        let mut battle = start(&setup);
        battle.set_condition(Second, 0, 1, 100).unwrap();
        assert!(play(&mut battle, STRIKE, &hit(40)).contains(&Event::Fell { side: Second }));
        assert_eq!(*battle.choices(), [Action::Switch(1)]);
        assert_eq!(battle.check(STRIKE), Err(IllegalAction::MustReplace));
        play(&mut battle, Action::Switch(1), &[]);
        assert_eq!((battle.turns(), battle.mover()), (1, next));
        assert_eq!(battle.team(Second).bench().count(), 0);
    }
}
