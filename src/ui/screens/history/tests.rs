use std::fs;
use std::time::{Duration, SystemTime};

use super::HistoryScreen;
use crate::battle::DiceSeed;
use crate::game::Fight;
use crate::host::{Folders, Host, Store, Workers, write_file};
use crate::model::Side;
use crate::record::Record;
use crate::ui::screens::review::tests::{lost_duel, watched_skirmish};
use crate::ui::{Context, Harness, Transition};

fn put(cx: &Context, name: &str, text: String, minutes_ago: u64) {
    let path = cx.host.store.folders.data(name);
    write_file(&path, text).unwrap();
    let time = SystemTime::now() - Duration::from_secs(60 * minutes_ago);
    fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

fn history(home: &tempfile::TempDir) -> Harness {
    let store = Store::on_disk(Folders::at(home.path()));
    let mut screen =
        Harness::on(Host::with_workers(store, Workers::new(2), Workers::new(0)), |cx| {
            let text = |fight: Fight| Record::new(fight, &cx.catalogue).to_json();
            put(
                cx,
                "saves/a.json",
                text(lost_duel().taken_over(2, Side::First, DiceSeed::new(1))),
                90,
            );
            put(cx, "replays/b.json", text(lost_duel()), 5);
            put(cx, "replays/c.json", text(watched_skirmish()), 3000);
            put(cx, "replays/d.json", "{\"format\": 9}".into(), 9000);
            Transition::push(HistoryScreen::new(cx))
        });
    screen.finish_jobs();
    screen
}

#[test]
fn it_lists_saves_replays_damage_and_records() {
    let home = tempfile::tempdir().unwrap();
    let mut screen = history(&home);
    screen.check_sizes().press("end");
    insta::assert_snapshot!(screen.text());
    screen.press("enter").expect("d.json: format 9 is newer");
    screen.press("tab").check_sizes().expect("lowest-health v 5 enemies").press("q");
    screen.press("up enter").expect("Replay · round 1");
}

#[test]
fn a_save_is_continued_or_discarded_and_continue_follows() {
    let home = tempfile::tempdir().unwrap();
    let mut screen = history(&home);
    screen.press("enter").expect("Practice · turn 3").press("q").finish_jobs().press("q");
    screen.expect("Continue").expect("Practice, turn 3: Charizard v Machamp");

    let home = tempfile::tempdir().unwrap();
    let mut screen = history(&home);
    screen.press("del enter").finish_jobs().expect("1 unfinished");
    screen.press("del up enter").finish_jobs().expect_no("1 unfinished");
    screen.press("q").expect("Nothing unfinished");
}

#[test]
fn an_empty_history_says_so() {
    Harness::new(|cx| HistoryScreen::new(cx)).finish_jobs().check_sizes().expect("No fights yet");
}
