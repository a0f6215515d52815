use super::number::{Number, Range};
use super::*;
use crate::content::Catalogue;
use crate::model::Span;
use crate::ui::Harness;

/// With its odds not yet known.
fn open() -> Harness {
    Harness::new(|cx| {
        let mut screen = SkirmishSetup::new(cx);
        screen.odds.stop();
        screen
    })
}

fn form_at(number: Number) -> Form {
    let mut form = Form::new(Catalogue::builtin());
    while form.focused() != Field::Number(number) {
        form.move_focus(1);
    }
    form
}

#[test]
fn every_setting_fits_the_smallest_window() {
    let form_alone = |line: &str| line.chars().take(FORM_WIDTH.into()).collect::<String>();
    let lines: Vec<_> = open().check_sizes().text().lines().map(form_alone).collect();
    insta::assert_snapshot!(
        "form",
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn the_header_says_who_plays() {
    let mut screen = open();
    screen.expect("You watch; set Strategy").press("down left left").expect("You pick the targets");
    screen.click("nobody").press("right").expect("one commands the horde");
    screen.press("home down right").expect("You command the horde");
}

#[test]
fn a_strategy_that_seeks_a_role_is_offered_only_against_it() {
    let mut screen = open();
    screen.resize(160, 48).expect_no("-first").press("down right right right");
    screen.expect("◀best-blow▶").click("Coven").expect("support-first").expect_no("archers-first");
    screen.click("Volley").expect("archers-first").expect_no("support-first");
}

#[test]
fn a_preset_starts_at_once() {
    let mut screen = open();
    screen
        .press("right right right right right right")
        .expect("Horde")
        .press("enter")
        .expect("30 standing");
    screen.press("q").expect("Horde").resize(120, 36).click("Giants");
    screen.press("enter").expect("Hero faces 3 enemies").expect("hammer");
}

#[test]
fn changes_reach_the_fight_and_can_be_undone() {
    let mut screen = open();
    screen.press("down left left down 1 é").expect("Your own").click("swaps").click("axe");
    screen.press("right enter").expect("12 standing").expect("Pick a target").expect_no("axe 1");
    screen
        .press("? end")
        .expect("rotation: ")
        .expect_no("swaps: ")
        .press("q q r")
        .expect("Classic")
        .expect("human");
}

#[test]
fn rivals_turn_the_fight_into_a_race() {
    let mut screen = open();
    screen.press("down down right down right down right").expect_no("nobody").check_sizes();
    screen.press("up left").expect("nobody").expect("Enter race").press("enter");
    screen.expect("Race · round 1").expect("random").expect("weakest-weapon").expect_no("total");
}

#[test]
fn roles_and_traits_can_be_chosen_and_are_explained() {
    let mut screen = open();
    screen.click("none").press("right").expect("Healer: Heals");
    screen.click("sword").press("left").expect("Weaken: Halves");
    screen.press("enter").expect("Healer 2").expect("▶ whip");
}

#[test]
fn a_second_player_can_command_the_horde_except_in_a_race() {
    let mut screen = open();
    screen.press("down down right").expect_no("commander").press("left tab tab up right");
    screen.expect("◀human▶").expect("Win chance against greedy").expect_no("race against");
    screen.press("enter").wait(3000).expect("Command the horde");
}

#[test]
fn typing_one_end_of_a_range_moves_the_other_only_if_it_must() {
    let mut form = form_at(Number::High(Range::EnemyHealth));
    [5, 0, 0].into_iter().for_each(|digit| form.type_digit(digit));
    assert_eq!(form.rules.enemy_health, Span::new(150, 500));
    form.erase_digit();
    assert_eq!(form.rules.enemy_health, Span::exactly(50));
}

#[test]
fn arrows_step_through_round_figures() {
    let mut form = form_at(Number::Low(Range::EnemyShield));
    let mut press = |typed: &[u32], up| {
        typed.iter().for_each(|&digit| form.type_digit(digit));
        form.change(up);
        form.rules.enemy_shield.low()
    };
    let steps = [press(&[9, 7], true), press(&[], true), press(&[], false), press(&[0], false)];
    assert_eq!(steps, [100, 110, 100, 0]);
}

#[test]
fn no_keys_lead_to_numbers_that_the_rules_refuse() {
    for digits in [&[0][..], &[9; 12]] {
        let mut form = Form::new(Catalogue::builtin());
        for _ in 0..60 {
            form.move_focus(1);
            digits.iter().for_each(|&digit| form.type_digit(digit));
            form.change(digits.len() > 1);
            assert_eq!(form.rules.check(), Ok(()), "{:?}", form.focused());
        }
    }
}

#[test]
fn a_full_inventory_scrolls() {
    let mut screen = open();
    screen.press("tab tab tab 8").expect_no("recovery").press("end").expect("recovery");
    screen.expect_no("Preset");
}

#[test]
fn the_odds_follow_the_settings() {
    let mut screen = open();
    screen.press("tab 1 down down 1").finish_jobs();
    // The planner plays too few fights to be called certain.
    screen.expect("fights; planner ").expect("~99%").expect("About 1 round a fight");
    assert_eq!(screen.text().matches("100%").count(), 5);
}
