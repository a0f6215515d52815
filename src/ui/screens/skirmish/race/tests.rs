use super::RaceScreen;
use crate::ai::Strategy::{self, LowestHealth, LowestTotal, Random, WeakestWeapon};
use crate::game::Player;
use crate::session::Race;
use crate::ui::Harness;
use crate::ui::screens::skirmish::tests::{fight, words};

/// With its odds not yet known.
fn open(strategies: &[Strategy], enemies: usize) -> Harness {
    let players: Vec<_> = strategies.iter().copied().map(Player::Computer).collect();
    let fight = fight(players[0], |rules| rules.enemies = enemies);
    Harness::new(|cx| {
        let race = Race::new(&fight, &players, &cx.host);
        let mut screen = RaceScreen::new(race, cx);
        screen.odds.stop();
        screen
    })
}

#[test]
fn two_lanes_and_four_fit_the_smallest_window() {
    let mut two = open(&[LowestHealth, WeakestWeapon], 5);
    insta::assert_snapshot!("two", words(two.press(". . . . x").check_sizes()));
    let mut four = open(&[LowestHealth, WeakestWeapon, LowestTotal, Random], 5);
    insta::assert_snapshot!("four", words(four.press(". . . . x").check_sizes()));
    open(&[LowestHealth, Random, Random], 100).wait(1200).check_sizes().expect("= random");
}

#[test]
fn the_lanes_obey_pause_step_speed_and_restart() {
    let mut screen = open(&[LowestHealth, Random], 5);
    screen.wait(2600).expect("Race · round 5").press("space").wait(5000).expect("Race · round 6");
    assert_eq!(screen.app.next_frame(), None);
    screen.press(".").wait(5000).expect("Race · round 7").expect("paused");
    screen.press("r space +").expect("so far").wait(1100).expect("Race · round 4");
}

#[test]
fn a_race_ends_on_a_podium_and_can_be_run_on_new_dice() {
    let mut screen = open(&[LowestHealth, WeakestWeapon, LowestHealth], 5);
    insta::assert_snapshot!("podium", words(screen.wait(30_000).check_sizes()));
    assert_eq!(screen.app.next_frame(), None);
    screen.press("tab").wait(5000).expect("finished").press("tab").expect("Seed 3");
    screen.press("r").expect("round 1").wait(30_000).expect("Seed 1");
}
