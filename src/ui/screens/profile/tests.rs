use std::time::{Duration, UNIX_EPOCH};

use super::ProfileScreen;
use crate::host::profile_tests::{duel, file};
use crate::host::{Clock, Host, Profile};
use crate::ui::screens::HistoryScreen;
use crate::ui::{Harness, Transition};

fn profile(jabs: &[u32]) -> Harness {
    let host = Host::in_memory();
    file(&host, jabs.iter().copied().map(duel));
    let mut screen = Harness::on(host, |cx| Transition::push(ProfileScreen::new(cx)));
    screen.finish_jobs();
    screen
}

#[test]
fn it_plots_accuracy_and_names_the_commonest_mistake_and_the_rating() {
    let mut screen = profile(&[3, 2, 0, 1, 0]);
    insta::assert_snapshot!(screen.check_sizes().text());
    assert_eq!(Profile::load(&screen.app.cx.host, |_| true).unreviewed(), 0);
    assert!(!screen.app.cx.host.is_busy());
    screen.resize(160, 48).expect("Latest fights");
}

#[test]
fn a_fight_is_picked_and_reviewed_by_keys_or_clicks() {
    let mut screen = profile(&[3, 0]);
    screen.expect("greedy, won").press("left").expect("greedy, lost");
    screen.press("enter").finish_jobs().expect("Dill wins").press("q right right");
    screen.expect("greedy, won").click("×").expect("greedy, lost");
    screen.click("◆").finish_jobs().expect("Dill wins");
}

#[test]
fn a_lone_fight_has_a_plot() {
    profile(&[2]).check_sizes().expect("over 1 fight");
}

#[test]
fn an_empty_profile_invites_the_player_and_history_leads_to_it() {
    let mut screen = Harness::new(|cx| HistoryScreen::new(cx));
    screen.finish_jobs().press("p").finish_jobs().check_sizes().expect("Play a fight to its end");
}

#[test]
fn puzzles_alone_are_something_to_show() {
    let mut host = Host::in_memory();
    host.clock = Clock(|| UNIX_EPOCH + Duration::from_secs(20_816 * 86_400));
    let stored = include_str!("../../../../tests/data/formats/puzzles-1.json");
    host.store.write(&host.store.folders.data("puzzles.json"), stored).unwrap();
    let mut screen = Harness::on(host, |cx| Transition::push(ProfileScreen::new(cx)));
    screen.finish_jobs().check_sizes().expect("Puzzles: 1233, streak 2 days.");
    screen.expect("the plot begins").expect("to earn a");
}
