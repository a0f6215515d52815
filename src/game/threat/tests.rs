use super::*;
use crate::game::DuelFight;
use crate::model::{
    AttackFact, AttackState, Condition, EffectKind, Fact, Look, Mechanic, Quantity, Scope,
    SpecialRule, State, Trigger,
};
use crate::testing::sparring::{
    creature, fight, holding, hurts, id, on, rule, scale, status, with_trick,
};

const TRICK: Action = Action::Attack(2);

/// The attack and its damage, or else the kind of threat.
fn reply(fight: &DuelFight, action: Action) -> String {
    match Threat::after(&fight.battle(), action).unwrap() {
        Threat::Attack { name, forecast, .. } => format!("{name} {}", forecast.damage.high()),
        other => format!("{other:?}"),
    }
}

#[test]
fn the_reply_counts_what_the_choice_does_to_the_foe() {
    let after = |effect| {
        let daze =
            status("daze", Scope::Creature, Look::Swirl, vec![rule(SpecialRule::NoHeavyAttacks)]);
        let first = vec![with_trick("Ash", &[effect]), creature("Elm")];
        reply(&fight(first, vec![creature("Dill")], vec![daze]), TRICK)
    };
    assert_eq!(after(EffectKind::Shield { percent: 10 }), "slam 60");
    assert_eq!(after(EffectKind::Inflict { status: id("daze") }), "jab 20");
    assert_eq!(after(EffectKind::Stun), "Harmless");
    assert_eq!(after(EffectKind::Priority), "ExtraTurn");
    assert_eq!(after(EffectKind::Switch), "Unsettled");
}

#[test]
fn a_miss_and_a_hit_are_both_tried_and_the_worse_counts() {
    let mut ash = creature("Ash");
    (ash.attacks[1].power, ash.attacks[1].accuracy) = (150, 50);
    let wounded = vec![Condition::Is(State::Fact(Fact::Wounded))];
    let rage = Mechanic { conditions: wounded, ..scale(Quantity::Damage, 200) };
    let raging =
        fight(vec![ash.clone()], vec![holding(creature("Dill"), "Rage", vec![rage])], vec![]);
    assert_eq!(reply(&raging, Action::Attack(1)), "slam 120");

    let frail = fight(vec![ash], vec![creature("Dill")], vec![]);
    let frail = frail.arranged(|battle| battle.set_condition(Side::Second, 0, 10, 100)).unwrap();
    assert_eq!(reply(&frail, Action::Attack(1)), "slam 60");
    assert_eq!(reply(&frail, Action::Attack(0)), "FoeFalls");
}

#[test]
fn the_foe_has_the_energy_that_it_will_have_regained() {
    let with = |energy| {
        let fight = fight(vec![creature("Ash")], vec![creature("Dill")], vec![]);
        let tired = fight.arranged(|battle| battle.set_condition(Side::Second, 0, 200, energy));
        reply(&tired.unwrap(), Action::Guard)
    };
    assert_eq!([39, 40].map(with), ["jab 20", "slam 60"]);
}

#[test]
fn a_newcomer_meets_the_reply_with_its_own_item() {
    let heavy = vec![Condition::AttackIs(AttackState::Fact(AttackFact::Heavy))];
    let ward = Mechanic { conditions: heavy, ..rule(SpecialRule::Immune) };
    let first = vec![creature("Ash"), holding(creature("Elm"), "Ward", vec![ward])];
    assert_eq!(reply(&fight(first, vec![creature("Dill")], vec![]), Action::Switch(1)), "jab 20");
}

#[test]
fn a_creature_that_its_own_turn_knocks_out_gets_no_reply() {
    let cursed = holding(creature("Ash"), "Curse", vec![hurts(Trigger::TurnEnds)]);
    let fight = fight(vec![cursed, creature("Elm")], vec![creature("Dill")], vec![]);
    let fight = fight.arranged(|battle| battle.set_condition(Side::First, 0, 5, 100)).unwrap();
    assert_eq!(reply(&fight, Action::Attack(0)), "OwnFalls");
}

#[test]
fn a_member_is_brought_in_even_where_no_switch_could() {
    let anchored = holding(creature("Ash"), "Anchor", vec![rule(SpecialRule::NoSwitching)]);
    let bell = holding(
        creature("Elm"),
        "Bell",
        vec![on(Trigger::Enters, EffectKind::Shield { percent: 10 })],
    );
    let fight = fight(vec![anchored, creature("Oak")], vec![creature("Dill"), bell], vec![]);
    assert_eq!(with_member_in(&fight.battle(), Side::First, 1).creature(Side::First).name, "Oak");
    assert_eq!(
        with_member_in(&fight.battle(), Side::Second, 1).fighter(Side::Second).vitals.shield,
        20
    );
}
