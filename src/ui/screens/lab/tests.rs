use std::time::Duration;

use super::Lab;
use super::live::{LiveExperiment, Progress};
use crate::ai::{Level, Strategy};
use crate::lab::{Series, Skirmishes};
use crate::ui::Harness;

fn lab(keys: &str) -> Harness {
    let mut lab = Harness::new(Lab::new);
    lab.press(keys);
    lab
}

fn play_portions(lab: &mut Harness, portions: usize) {
    for _ in 0..portions {
        lab.wait(50).finish_jobs();
    }
}

#[test]
fn every_page_draws_at_every_size_before_and_after_its_first_findings() {
    for page in ["1", "2", "3", "4", "5"] {
        let mut lab = lab(page);
        lab.expect("0 of ").check_sizes();
        play_portions(&mut lab, 1);
        lab.expect_no(" 0 of ").check_sizes();
    }
}

#[test]
fn the_odds_follow_the_form() {
    // Charizard against Machamp, both random.
    let mut lab = lab("5 down down left down down left");
    play_portions(&mut lab, 40);
    insta::assert_snapshot!(lab.text());
}

#[test]
fn an_experiment_ends_in_the_figures_of_its_series_and_then_rests() {
    let mut title = Harness::title();
    let cx = &mut title.app.cx;
    let skirmishes =
        Skirmishes::new(cx.catalogue.skirmish_rules().clone(), Strategy::Random).unwrap();
    let mut live = LiveExperiment::new(skirmishes.clone(), 100, "battle", 7);
    while live.status() != "100 battles · seed 7" {
        live.tick(Duration::from_millis(10), cx);
        std::thread::yield_now();
    }
    assert_eq!(live.findings, crate::lab::run(skirmishes, Series::new(7, 100)).unwrap());
    assert_eq!(live.next_frame(), None);
}

#[test]
fn the_cursor_never_rests_on_an_entrant_against_itself() {
    let mut lab = lab("2");
    for key in "down right up up left left down down down right right".split(' ') {
        lab.press(key).expect(" against ");
        for level in Level::ALL {
            lab.expect_no(&format!("{level} against {level}"));
        }
    }
}

#[test]
fn enter_watches_a_fight_from_every_page() {
    for page in ["1", "2", "3", "4", "5"] {
        lab(page).press("enter").expect_no("Balance").expect("pause");
    }
}
