use insta::assert_snapshot;

use crate::battle::duel::Action;
use crate::game::{DuelFight, Player};
use crate::model::{
    EffectKind, Look, Mechanic, Quantity, Scope, SpecialRule, Trait, TraitKind, Trigger, Type,
};
use crate::testing::sparring::{
    creature, fight, holding, hurts, id, on, rule, scale, status, with_trick,
};
use crate::ui::Harness;
use crate::ui::screens::Viewer;
use crate::ui::screens::duel::tests::{classic, instant};
use crate::ui::settings::Aid;

/// Ash's trick burns Dill, lays spikes, brings rain and knocks Dill's item away.
fn eventful() -> DuelFight {
    let statuses = vec![
        status("burn", Scope::Creature, Look::Flames, vec![hurts(Trigger::TurnEnds)]),
        status("spikes", Scope::Side, Look::Spikes, vec![hurts(Trigger::Enters)]),
        status("rain", Scope::Field, Look::Rain, vec![scale(Quantity::Accuracy, 90)]),
    ];
    let inflict = |name| EffectKind::Inflict { status: id(name) };
    let effects = [
        inflict("burn"),
        inflict("spikes"),
        EffectKind::Gain { status: id("rain") },
        EffectKind::Disarm,
    ];
    let knot = Mechanic { once: true, ..rule(SpecialRule::Endures) };
    let mut dill = holding(creature("Dill"), "Knot", vec![knot]);
    let siphon = on(Trigger::Hits, EffectKind::Drain { percent: 20 });
    dill.traits.insert(0, Trait::new("Siphon", TraitKind::Ability, vec![siphon]));
    (dill.perks.keen, dill.typing) = (5, Type::Normal.into());
    let ford = holding(creature("Ford"), "Glove", vec![rule(SpecialRule::NoHeavyAttacks)]);
    fight(vec![with_trick("Ash", &effects), creature("Elm")], vec![dill, ford], statuses)
}

#[test]
fn one_key_tells_all_about_the_foe_and_the_arrows_reach_everyone() {
    let mut screen = instant(eventful());
    assert_snapshot!("foe", screen.press("3 g e").check_sizes().text());
    screen.press("right").expect("[Ford]").expect("on the bench").expect("barred by Glove");
    screen.expect("Side    spikes (2 turns left)").expect_no("Status");
    screen
        .press("tab")
        .expect("[Ash]")
        .expect("inflicts burn, inflicts spikes, brings rain, removes foe's item");
    screen.expect("Causes  burn:").expect_no("Causes  rain").click("Elm").expect("[Elm]");
    screen.press("e").expect("1-3 attack").expect("turn 3");
    assert_eq!(screen.app.next_frame(), None);
}

#[test]
fn a_tall_window_also_has_the_fighter_that_it_would_face() {
    let mut screen = instant(eventful());
    screen.press("e right").expect("against Ash").expect_no("against Dill");
    screen.resize(160, 48).expect("[Ford]").expect("against Ash").expect("against Dill");
}

#[test]
fn it_opens_on_the_member_that_is_being_picked_or_is_clicked() {
    instant(eventful())
        .press("s e")
        .expect("[Elm]")
        .press("esc enter")
        .expect("Ash makes way for Elm.");
    instant(eventful()).click("Ford").expect("[Ford]");
}

#[test]
fn the_fallen_can_be_inspected_after_the_fight() {
    let mut over = fight(vec![creature("Ash")], vec![creature("Dill"), creature("Ford")], vec![]);
    while over.outcome().is_none() {
        let action =
            if over.battle().must_replace() { Action::Switch(1) } else { Action::Attack(0) };
        let is_first = over.battle().mover() == crate::model::Side::First;
        over.play(if is_first || over.battle().must_replace() { action } else { Action::Guard })
            .unwrap();
    }
    let mut screen = Harness::new(|cx| {
        cx.settings.win_chance = Aid::Off;
        Viewer::new(over.into(), cx)
    });
    screen.press("end e").click("✗Dill").expect("Dill  knocked out").expect("slam").check_sizes();
}

#[test]
fn a_replay_is_inspected_at_the_step_that_it_shows_and_waits_meanwhile() {
    let mut played = eventful();
    for action in [Action::Attack(2), Action::Guard, Action::Guard] {
        played.play(action).unwrap();
    }
    let mut screen = Harness::new(|cx| {
        cx.settings.win_chance = Aid::Off;
        Viewer::new(played.into(), cx)
    });
    screen.press("e").expect("Knot: ").wait(5000).press("esc").expect(" 0/3");
    screen.press("end e").click("Dill").expect("Knot (used up)");
}

#[test]
fn a_classic_fighter_has_only_its_numbers_and_attacks() {
    let mut screen = instant(classic([Player::Human; 2]));
    screen.press("e").expect("against Charizard").expect("mega punch").expect("speed");
    screen.expect_no("Ability").expect_no("Takes").expect_no("shield");
}
