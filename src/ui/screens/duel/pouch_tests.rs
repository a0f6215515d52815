//! Consumables and intents, from the rules to the screen.

use insta::assert_snapshot;

use super::tests::instant;
use crate::battle::duel::{Action, IllegalAction};
use crate::content::Catalogue;
use crate::game::{DuelFight, Fight};
use crate::model::{EffectKind, Look, Quantity, Scope, Side, Status, Trigger};
use crate::narrate::{briefing, questions, transcript};
use crate::record::{Record, Review};
use crate::testing::sparring::{carrying, creature, holding, id, on, scale, status, with_trick};

const HURRY: Action = Action::Attack(2);

/// Ash, at 150 health, and Elm against Dill, who has announced something.
fn stocked() -> DuelFight {
    let double = vec![scale(Quantity::Damage, 200)];
    let fury = Status { turns: Some(1), ..status("fury", Scope::Creature, Look::Flames, double) };
    let intent = Some("looses a meltdown: hit it hard to cool it".into());
    let heat = Status { intent, ..status("heat", Scope::Creature, Look::Glow, Vec::new()) };
    let start = on(Trigger::Enters, EffectKind::Gain { status: id("heat") });
    let pouch = [
        ("Tonic", EffectKind::Heal { percent: 40 }),
        ("Pepper", EffectKind::Gain { status: id("fury") }),
        ("Salts", EffectKind::Cure { status: None }),
    ];
    let first = vec![with_trick("Ash", &[EffectKind::Priority]), creature("Elm")];
    let second = vec![holding(creature("Dill"), "Core", vec![start])];
    let fight = carrying(first, second, vec![fury, heat], &pouch);
    fight.arranged(|battle| battle.set_condition(Side::First, 0, 150, 100)).unwrap()
}

#[test]
fn a_consumable_keeps_the_turn_and_is_used_once_by_the_first_side_alone() {
    let mut fight = stocked();
    assert!(!fight.battle().allowed().any(|action| matches!(action, Action::Use(_))));
    fight.play(Action::Use(1)).unwrap();
    let battle = fight.battle();
    assert_eq!((battle.mover(), battle.turns(), battle.steps()), (Side::First, 0, 1));
    for number in [1, 3, 200] {
        assert_eq!(battle.check(Action::Use(number)), Err(IllegalAction::NotHeld));
    }
    fight.play(Action::Attack(0)).unwrap();
    assert_eq!(fight.battle().fighter(Side::Second).vitals.health, 160);
    assert_eq!(fight.battle().check(Action::Use(0)), Err(IllegalAction::NotHeld));
}

#[test]
fn a_use_in_an_extra_turn_does_not_win_another() {
    let mut fight = stocked();
    for action in [HURRY, Action::Use(0), HURRY] {
        fight.play(action).unwrap();
    }
    assert_eq!(fight.battle().mover(), Side::Second);
}

#[test]
fn saves_practice_and_the_review_carry_a_use() {
    let mut duel = stocked();
    duel.play(Action::Use(0)).unwrap();
    assert!(!duel.practice(0, duel.dice_seed()).battle().has_used(0));
    assert!(duel.practice(1, duel.dice_seed()).battle().has_used(0));

    let fight = Fight::from(duel);
    let text = Record::new(fight.clone(), Catalogue::builtin()).to_json();
    assert_eq!(Record::read(text.as_bytes()).unwrap().fight, fight);
    let line = "use 0: consumes A 0, heals A 0 50";
    assert!(text.contains(line));
    for forged in ["use 1: consumes A 0", "use 9: consumes A 9", "use 0: consumes A 0, next B"] {
        assert!(Record::read(text.replace(line, forged).as_bytes()).is_err(), "{forged}");
    }
    let judged = Review::of(&fight, |_| true).unwrap().moves[0];
    assert_eq!((judged.grade, judged.better, judged.by_dice), (None, None, 0.0));
}

#[test]
fn the_pouch_says_what_each_would_do_and_its_keys_stay_put() {
    let mut screen = instant(stocked());
    assert_snapshot!("with_pouch", screen.check_sizes().text());
    assert_snapshot!("pouch", screen.press("u down").check_sizes().text());
    screen.press("3").expect("Salts would do nothing now: Enter wastes it.");
    screen.press("1").expect("Ash used Tonic from the pouch. Ash healed 50.").expect("Ash to move");
    screen.press("u 1").expect("not in the pouch").press("esc").expect("Pepper, Salts");
    screen.press("u 2").expect("Ash suffers fury.").press("u 3 enter").expect_no("u pouch");
}

#[test]
fn plain_mode_numbers_consumables_apart_and_tells_the_intent() {
    let mut duel = stocked();
    duel.play(Action::Use(0)).unwrap();
    let notes = briefing::notes(&duel.battle());
    let fight = Fight::from(duel);
    let answers = questions::next_move(&fight).answers.into_iter();
    let answers = answers.map(|it| format!("{}. {}: {}", it.number, it.name, it.detail));
    let lines: Vec<_> =
        transcript::so_far(&fight).into_iter().chain(answers).chain(notes).collect();
    assert_snapshot!("plain_pouch", lines.join("\n"));
}
