use arena::battle::Outcome;
use arena::battle::duel::{Action, BattleSetup, Event, IllegalAction};
use arena::content::Catalogue;
use arena::model::Side::{First, Second};
use arena::model::{Attack, Creature, Effect, EffectKind, PerSide, Side, Span};
use serde::Deserialize;

use super::script::Roll::{No, Number, Pick, Yes};
use super::script::Script;
use super::table::{STRIKE, dummy, play, start};

fn classic(creatures: [Creature; 2]) -> BattleSetup {
    BattleSetup::new(Catalogue::builtin().classic_rules().clone(), creatures.into()).unwrap()
}

fn charizard_and_machamp() -> BattleSetup {
    classic(
        ["Charizard", "Machamp"].map(|name| Catalogue::builtin().creature(name).unwrap().clone()),
    )
}

#[derive(Deserialize)]
struct Samples {
    duels: [Vec<SampleTurn>; 2],
}

#[derive(Deserialize)]
struct SampleTurn {
    attacker: String,
    attack: String,
    outcome: String,
    health_lost: u32,
    health: [u32; 2],
    energy: [u32; 2],
}

#[test]
fn both_sample_duels_replay_turn_for_turn() {
    let samples: Samples =
        serde_json::from_str(include_str!("../../data/sample-duels.json")).unwrap();
    let setup = charizard_and_machamp();
    for duel in samples.duels {
        let mut battle = start(&setup);
        for turn in duel {
            let attacker = battle.creature(battle.mover());
            assert_eq!(attacker.name, turn.attacker);
            let number =
                attacker.attacks.iter().position(|attack| attack.name == turn.attack).unwrap();
            let Attack { accuracy, power, .. } = attacker.attacks[number];
            // A knockout reports what was left to lose, which may be less than any roll.
            let roll = if turn.health.contains(&0) {
                turn.health_lost.max(power)
            } else {
                turn.health_lost
            };
            let rolls = match turn.outcome.as_str() {
                "hit" => vec![Yes(accuracy), Number(roll)],
                "miss" => vec![No(accuracy)],
                _ => vec![],
            };
            let events = play(&mut battle, Action::Attack(number as u8), &rolls);

            let reported = events.iter().find_map(|event| match event {
                Event::Hit { wound, .. } => Some(("hit", wound.lost)),
                Event::Missed { .. } => Some(("miss", 0)),
                Event::Exhausted { .. } => Some(("too little energy", 0)),
                _ => None,
            });
            assert_eq!(reported, Some((turn.outcome.as_str(), turn.health_lost)));
            assert_eq!(Side::BOTH.map(|side| battle.fighter(side).vitals.health), turn.health);
            assert_eq!(Side::BOTH.map(|side| battle.fighter(side).energy), turn.energy);
        }
        assert_eq!(battle.outcome(), Some(Outcome::Win(First)));
    }
}

#[test]
fn the_faster_moves_first_and_a_coin_decides_a_tie() {
    assert_eq!(start(&classic([dummy(1), dummy(2)])).mover(), Second);
    let setup = classic([dummy(5), dummy(5)]);
    for (place, side) in [(0, First), (1, Second)] {
        let battle =
            setup.start(PerSide::new(&[0], &[1]), &mut Script::new(&[Pick { place, of: 2 }]));
        assert_eq!(battle.unwrap().mover(), side);
    }
}

#[test]
fn a_refused_action_changes_nothing() {
    let setup = charizard_and_machamp();
    let mut battle = start(&setup);
    let refusals = [
        (Action::Attack(4), IllegalAction::NoSuchAttack),
        (Action::Guard, IllegalAction::Classic),
        (Action::Switch(1), IllegalAction::NotOnBench),
        (Action::Pass, IllegalAction::NeedlessPass),
    ];
    for (action, refusal) in refusals {
        let mut events = Vec::new();
        assert_eq!(battle.apply(action, &mut Script::new(&[]), &mut events), Err(refusal));
        assert_eq!((battle.position(), events), (start(&setup).position(), vec![]));
    }
}

#[test]
fn creatures_that_can_only_pass_draw_after_a_thousand_turns() {
    let mut pair = [dummy(2), dummy(1)];
    pair.iter_mut().for_each(|creature| creature.energy = 9);
    let setup = classic(pair);
    let mut battle = start(&setup);
    while battle.outcome().is_none() {
        assert_eq!(*battle.choices(), [Action::Pass]);
        play(&mut battle, Action::Pass, &[]);
    }
    assert_eq!((battle.outcome(), battle.turns()), (Some(Outcome::Draw), 1000));
    assert_eq!(battle.check(STRIKE), Err(IllegalAction::Over));
}

#[test]
fn effects_are_dropped_with_the_attacks_that_only_carry_them() {
    let mut creature = dummy(2);
    creature.attacks.extend([Attack::new("stare", 0, 100, 0), Attack::new("daze", 0, 100, 0)]);
    for number in [0, 2] {
        creature.attacks[number].effects.push(Effect::new(EffectKind::Stun, 100));
    }
    let setup = classic([creature, dummy(1)]);
    let kept = [Attack::new("strike", 40, 100, 10), Attack::new("stare", 0, 100, 0)];
    assert_eq!(start(&setup).creature(First).attacks, kept);
}

#[test]
fn the_forecast_gives_the_range_and_the_chance_of_a_knockout() {
    let setup = charizard_and_machamp();
    let mut battle = start(&setup);
    battle.set_condition(First, 0, 115, 50).unwrap();
    battle.set_condition(Second, 0, 46, 100).unwrap();
    let [wing, toss, _, flame] = [0, 1, 2, 3].map(|number| battle.forecast(First, number).unwrap());
    assert_eq!((wing.damage, wing.knockout), (Span::new(21, 39), 0.0));
    assert_eq!((toss.damage, toss.knockout, toss.shortfall), (Span::new(77, 143), 0.7, 10));
    assert!((flame.knockout - 0.8 * 33.0 / 37.0).abs() < 1e-12);
}
