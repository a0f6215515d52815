use super::ProfileScreen;
use crate::host::profile_tests::{duel, file};
use crate::host::{Host, Profile};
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
