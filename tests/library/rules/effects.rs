//! Each effect and perk under scripted dice.

use arena::battle::Outcome;
use arena::battle::duel::{Action, Battle, BattleSetup, Event, IllegalAction};
use arena::model::EffectKind::*;
use arena::model::Side::{First, Second};
use arena::model::{Effect, EffectKind, Perks, Side, Stat, Type};

use super::script::Roll::{No, Number, Yes};
use super::table::{STRIKE, arena, dummy, hit, play, start};

/// Two against two, where the strike of the first lead carries the effect.
fn with_effect(kind: EffectKind) -> BattleSetup {
    let mut creatures = [dummy(2), dummy(2), dummy(1), dummy(1)];
    creatures[0].attacks[0].effects.push(Effect::new(kind, 100));
    arena(creatures)
}

/// Two against two, where the first lead has the perk.
fn with_perk(grant: fn(&mut Perks)) -> BattleSetup {
    let mut creatures = [dummy(2), dummy(2), dummy(1), dummy(1)];
    grant(&mut creatures[0].perks);
    arena(creatures)
}

fn wounded(setup: &BattleSetup, health: u32) -> Battle<'_> {
    let mut battle = start(setup);
    battle.set_condition(First, 0, health, 50).unwrap();
    battle
}

fn health(battle: &Battle, side: Side) -> u32 {
    battle.fighter(side).vitals.health
}

fn strike(battle: &mut Battle) -> Vec<Event> {
    play(battle, STRIKE, &hit(40))
}

#[test]
fn healing_stops_at_full_health() {
    let setup = with_effect(Heal { percent: 25 });
    for (before, after) in [(100, 150), (190, 200)] {
        let mut battle = wounded(&setup, before);
        strike(&mut battle);
        assert_eq!(health(&battle, First), after);
    }
}

#[test]
fn a_leech_takes_only_from_health() {
    let setup = with_effect(Leech { percent: 50 });
    let mut battle = wounded(&setup, 100);
    battle.set_mover(Second);
    play(&mut battle, Action::Guard, &[]);
    strike(&mut battle);
    assert_eq!((health(&battle, First), health(&battle, Second)), (110, 180));
}

#[test]
fn a_shield_stops_at_the_cap() {
    for (percent, shield) in [(15, 30), (90, 50)] {
        let setup = with_effect(Shield { percent });
        let mut battle = start(&setup);
        strike(&mut battle);
        assert_eq!(battle.fighter(First).vitals.shield, shield);
    }
}

#[test]
fn a_drain_moves_a_share_of_the_energy_left() {
    let setup = with_effect(Drain { percent: 50 });
    let mut battle = wounded(&setup, 200);
    battle.set_condition(Second, 0, 200, 60).unwrap();
    strike(&mut battle);
    assert_eq!(Side::BOTH.map(|side| battle.fighter(side).energy), [50 - 10 + 30, 60 - 30 + 10]);
}

#[test]
fn damage_over_time_passes_shields_and_runs_out() {
    let setup = with_effect(Afflict { percent: 5, turns: 2 });
    let mut battle = start(&setup);
    strike(&mut battle);
    for expected in [150, 140, 140] {
        play(&mut battle, Action::Guard, &[]);
        assert_eq!(health(&battle, Second), expected);
        play(&mut battle, Action::Guard, &[]);
    }
}

#[test]
fn both_sides_replace_when_damage_over_time_fells_a_victor_but_the_last_blow_wins() {
    let setup = with_effect(Afflict { percent: 100, turns: 1 });
    let mut battle = wounded(&setup, 1);
    strike(&mut battle);
    strike(&mut battle);
    for side in [First, Second] {
        assert_eq!((battle.mover(), battle.must_replace()), (side, true));
        play(&mut battle, Action::Switch(1), &[]);
    }
    assert_eq!((battle.turns(), battle.mover()), (2, First));

    let setup = arena([0, 2].map(|place| setup.creatures().nth(place).unwrap().clone()));
    let mut battle = wounded(&setup, 1);
    strike(&mut battle);
    strike(&mut battle);
    assert_eq!((battle.outcome(), health(&battle, Second)), (Some(Outcome::Win(Second)), 160));
}

#[test]
fn a_stun_bars_attacks_for_a_turn_and_cannot_be_chained() {
    let setup = with_effect(Stun);
    let mut battle = start(&setup);
    strike(&mut battle);
    assert_eq!(battle.check(STRIKE), Err(IllegalAction::Stunned));
    assert_eq!(*battle.choices(), [Action::Guard, Action::Switch(1)]);
    play(&mut battle, Action::Guard, &[]);
    strike(&mut battle);
    strike(&mut battle);
    strike(&mut battle);
    assert_eq!(battle.check(STRIKE), Err(IllegalAction::Stunned));
}

#[test]
fn stages_scale_damage_up_to_a_limit() {
    let cases = [
        (Raise { stat: Stat::Attack, stages: 2 }, [40, 80, 100, 100]),
        (Lower { stat: Stat::Defence, stages: 1 }, [40, 60, 80, 100]),
    ];
    for (effect, expected) in cases {
        let setup = with_effect(effect);
        let mut battle = start(&setup);
        for damage in expected {
            battle.set_mover(First);
            battle.set_condition(Second, 0, 200, 100).unwrap();
            strike(&mut battle);
            assert_eq!(health(&battle, Second), 200 - damage, "{effect:?}");
        }
    }
}

#[test]
fn a_lowered_attack_divides_damage_until_its_owner_switches_out() {
    let setup = with_effect(Lower { stat: Stat::Attack, stages: 2 });
    let mut battle = start(&setup);
    strike(&mut battle);
    strike(&mut battle);
    assert_eq!(health(&battle, First), 180);
    battle.set_mover(Second);
    play(&mut battle, Action::Switch(1), &[]);
    assert_eq!(battle.team(Second).fighters()[0].stage(Stat::Attack), 0);
}

#[test]
fn speed_has_stages_too() {
    let setup = with_effect(Raise { stat: Stat::Speed, stages: 2 });
    let mut battle = start(&setup);
    strike(&mut battle);
    assert_eq!(battle.speed(First), 4);
}

#[test]
fn recoil_never_knocks_out() {
    let setup = with_effect(Recoil { percent: 50 });
    for (before, after) in [(100, 80), (5, 1)] {
        let mut battle = wounded(&setup, before);
        strike(&mut battle);
        assert_eq!(health(&battle, First), after);
    }
}

#[test]
fn an_effect_needs_a_hit_its_chance_and_a_target_that_is_not_immune() {
    let cases: [(_, &[_], _); 4] = [
        (Type::Water, &[Yes(100), Yes(30)], true),
        (Type::Water, &[Yes(100), No(30)], false),
        (Type::Water, &[No(100)], false),
        (Type::Ground, &[Yes(100)], false),
    ];
    for (target, rolls, stunned) in cases {
        let mut pair = [dummy(2), dummy(1)];
        let attack = &mut pair[0].attacks[0];
        (attack.power, attack.kind, attack.effects) =
            (0, Some(Type::Electric), vec![Effect::new(Stun, 30)]);
        pair[1].typing = target.into();
        let setup = arena(pair);
        let mut battle = start(&setup);
        play(&mut battle, STRIKE, rolls);
        assert_eq!(battle.check(STRIKE).is_err(), stunned, "{target} {rolls:?}");
    }
}

#[test]
fn keenness_adds_to_the_critical_chance() {
    let setup = with_perk(|perks| perks.keen = 16);
    let mut battle = start(&setup);
    play(&mut battle, STRIKE, &[Yes(100), Number(40), Yes(20)]);
    assert_eq!(health(&battle, Second), 120);
}

#[test]
fn an_entrance_and_a_bulwark_add_shield() {
    let setup = with_perk(|perks| (perks.entrance, perks.bulwark) = (3, 5));
    let mut battle = start(&setup);
    assert_eq!(battle.fighter(First).vitals.shield, 6);
    play(&mut battle, Action::Guard, &[]);
    assert_eq!(battle.fighter(First).vitals.shield, 36);
}

#[test]
fn regrowth_heals_in_the_fight_and_repose_on_the_bench() {
    let setup = with_perk(|perks| (perks.regrowth, perks.repose) = (2, 10));
    for (action, after) in [(Action::Guard, 104), (Action::Switch(1), 120)] {
        let mut battle = wounded(&setup, 100);
        play(&mut battle, action, &[]);
        assert_eq!(battle.team(First).fighters()[0].vitals.health, after);
    }
}

#[test]
fn thorns_hurt_the_attacker_and_rage_answers_a_fall_below_half() {
    let setup = with_perk(|perks| (perks.thorns, perks.rage) = (25, true));
    let mut battle = wounded(&setup, 150);
    for expected in [(190, 0), (180, 1), (170, 1)] {
        battle.set_mover(Second);
        strike(&mut battle);
        assert_eq!((health(&battle, Second), battle.fighter(First).stage(Stat::Attack)), expected);
    }
}

#[test]
fn momentum_follows_a_knockout() {
    let setup = with_perk(|perks| perks.momentum = true);
    let mut battle = start(&setup);
    battle.set_condition(Second, 0, 1, 100).unwrap();
    assert!(strike(&mut battle).contains(&Event::Staged {
        side: First,
        stat: Stat::Attack,
        change: 1
    }));
}
