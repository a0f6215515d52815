use super::Viewer;
use crate::game::Fight;
use crate::ui::Harness;
use crate::ui::screens::review::tests::{lost_duel, watched_skirmish};
use crate::ui::settings::Aid;

fn viewer(fight: Fight) -> Harness {
    Harness::new(|cx| {
        cx.settings.win_chance = Aid::Off;
        Viewer::new(fight, cx)
    })
}

#[test]
fn it_plays_pauses_and_steps_both_ways() {
    let mut screen = viewer(lost_duel());
    screen.wait(1100).press("space").expect(" 2/18").wait(5000).expect(" 2/18").check_sizes();
    screen.expect("Replay · turn 3").expect("━━━━━━━━●──").expect("Machamp used seismic toss");
    screen.press("l").wait(2000).expect(" 3/18").press("left left").expect(" 1/18");
    screen.press("end").expect("Machamp wins").expect_no("take over");
    screen.press("space").expect(" 0/18").press("+ + + +").wait(1000).expect("Machamp wins");
}

#[test]
fn seeking_shows_what_stepping_shows() {
    let mut stepped = viewer(lost_duel());
    let mut sought = viewer(lost_duel());
    sought.press("end");
    for back in 0..lost_duel().step_count() {
        stepped.press("home");
        for _ in back..lost_duel().step_count() {
            stepped.press("right").wait(2000);
        }
        assert_eq!(stepped.text(), sought.text());
        sought.press("left");
    }
}

#[test]
fn taking_over_a_watched_fight_starts_a_saved_practice() {
    let mut screen = viewer(watched_skirmish());
    screen
        .press("pgdn")
        .expect("Replay · round 11")
        .check_sizes()
        .press("t")
        .expect("Pick a target");
    let saved = screen.app.cx.host.store.saves().next().unwrap().into_fight().unwrap();
    let fight = saved.record.fight;
    assert_eq!((fight.step_count(), fight.occasion()), (10, crate::game::Occasion::Practice));
    assert_ne!(fight.dice_seed(), watched_skirmish().dice_seed());
    screen.press("q").expect("The fight is saved").expect("take over");
}
