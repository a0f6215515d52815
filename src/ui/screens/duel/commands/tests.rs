use insta::assert_snapshot;

use crate::ai::Level;
use crate::battle::duel::Action;
use crate::game::{DuelFight, Player};
use crate::model::{EffectKind, Look, Quantity, Scope, Side, SpecialRule, Trigger};
use crate::narrate::questions;
use crate::testing::sparring::{creature, fight, holding, hurts, id, on, rule, status, with_trick};
use crate::ui::screens::duel::tests::{classic, instant};

/// Ash and Elm against Dill and Ford, with Ash's trick having these effects.
fn pairs(effects: &[EffectKind]) -> DuelFight {
    let bars = vec![rule(SpecialRule::NoHeavyAttacks), rule(SpecialRule::NoSwitching)];
    let statuses = vec![
        status("snare", Scope::Creature, Look::Vines, bars),
        status("spikes", Scope::Side, Look::Spikes, vec![hurts(Trigger::Enters)]),
    ];
    fight(
        vec![with_trick("Ash", effects), creature("Elm")],
        vec![creature("Dill"), creature("Ford")],
        statuses,
    )
}

#[test]
fn the_reply_follows_the_cursor() {
    let weak =
        pairs(&[EffectKind::Stun]).arranged(|battle| battle.set_condition(Side::First, 0, 50, 100));
    let mut screen = instant(weak.unwrap());
    screen.expect("⚠ Worst reply: Dill's slam deals 60 to Ash, KO 100%.");
    screen.press("down down").expect("✓ No harmful reply");
    screen.press("down").expect("deals 60 to Ash, no KO.");
    screen.press("s").expect("deals 60 to Elm, no KO.").check_sizes();
}

#[test]
fn what_is_barred_says_by_what_and_cannot_be_chosen() {
    let mut screen = instant(pairs(&[EffectKind::Inflict { status: id("snare") }]));
    assert_snapshot!("barred", screen.press("3").check_sizes().text());
    screen.press("2").expect("Not now: slam is barred by snare.");
    screen.press("s").expect("Not now: switching is barred by snare.").expect_no("send in");
    screen.press("1").expect("Dill used jab.");
}

#[test]
fn a_barred_attack_keeps_its_number_in_plain_mode() {
    let mut fight = pairs(&[EffectKind::Inflict { status: id("snare") }]);
    fight.play(Action::Attack(2)).unwrap();
    let answers = questions::next_move(&fight.into()).answers;
    let listed: Vec<_> = answers.iter().map(|it| format!("{} {}", it.number, it.name)).collect();
    assert_eq!(listed, ["1 jab", "2 slam", "3 guard"]);
    let warning = answers[1].warning.as_ref().unwrap();
    assert!(warning.contains("slam is barred by snare, so Dill would guard"), "{warning}");
    assert_eq!(answers[1].value, answers[2].value);
}

#[test]
fn a_knockout_that_needs_a_critical_hit_says_so() {
    let keen = on(Trigger::Always, EffectKind::Add { what: Quantity::Critical, points: 25 });
    let [ash, dill] = ["Ash", "Dill"].map(|it| holding(creature(it), "Lens", vec![keen.clone()]));
    let close = fight(vec![ash], vec![dill], vec![]).arranged(|battle| {
        battle.set_condition(Side::First, 0, 100, 100)?;
        battle.set_condition(Side::Second, 0, 30, 100)
    });
    let mut screen = instant(close.unwrap());
    screen.expect("5     25% crit").expect_no("100% crit").expect("to Ash, KO 25% crit.");
}

#[test]
fn a_switching_attack_asks_its_user_who_comes_in_and_then_the_foe_moves() {
    let mut screen = instant(pairs(&[EffectKind::Switch]));
    screen.expect("switches out").press("3").expect("Ash slips away.").expect("Who replaces Ash?");
    screen
        .expect("deals 60 to Elm")
        .expect_no("K.O.")
        .expect_no("moves first  ")
        .expect_no("cancel");
    screen.press("1").expect("Ash makes way for Elm.").expect("Dill to move").expect("turn 2");
}

#[test]
fn a_foe_that_is_driven_out_is_replaced_by_its_own_player() {
    let slippery =
        holding(creature("Dill"), "Trapdoor", vec![on(Trigger::Struck, EffectKind::Switch)]);
    let mut fight = fight(vec![creature("Ash")], vec![slippery, creature("Ford")], vec![]);
    let mut screen = instant(fight.clone());
    screen.expect("depends on who comes in").press("1").expect("Who replaces Dill?");
    screen.press("1").expect("Ford to move");

    fight.players[Side::Second] = Player::Computer(Level::Greedy);
    let mut screen = instant(fight);
    screen.press("1").finish_jobs().expect("Ash to move").press("L");
    screen.expect("Dill makes way for Ford.").expect("2 Ford used");
}

#[test]
fn an_extra_turn_opens_the_same_menu_again_but_only_once() {
    let mut screen = instant(pairs(&[EffectKind::Priority]));
    screen.press("down down").expect("No reply yet: Ash moves again.");
    screen.press("enter").expect("Ash gains an extra turn.").expect("Ash to move").expect("turn 2");
    screen.expect("Worst reply").press("enter").expect("Dill to move");
}

#[test]
fn the_bench_says_what_coming_in_would_cost() {
    let mut screen = instant(pairs(&[EffectKind::Inflict { status: id("spikes") }]));
    screen.press("3 s").expect("loses 20").press("1").expect("Ford lost 20 to spikes.");
}

#[test]
fn after_a_knockout_the_bench_says_who_would_move_first() {
    let [mut quick, slow] = ["Ford", "Gale"].map(creature);
    quick.speed = 99;
    let fight = fight(vec![creature("Ash")], vec![creature("Dill"), quick, slow], vec![]);
    let fight = fight.arranged(|battle| battle.set_condition(Side::Second, 0, 1, 100));
    let text = instant(fight.unwrap()).press("1").text();
    let is_first = |name| text.lines().any(|row| row.contains(name) && row.contains("moves first"));
    assert_eq!(["1 Ford", "2 Gale"].map(is_first), [true, false]);
}

#[test]
fn the_help_has_the_statuses_of_this_fight_and_none_of_it_under_classic_rules() {
    let mut screen = instant(pairs(&[EffectKind::Inflict { status: id("snare") }]));
    screen.resize(120, 90).press("?").expect("80%").expect("snare: Cannot use heavy attacks.");
    screen.expect("25%").expect("Abilities and items").expect_no("spikes");
    let mut screen = instant(classic([Player::Human; 2]));
    screen.resize(120, 90).press("?").expect("The fight").expect_no("tatus").expect_no("item");
}
