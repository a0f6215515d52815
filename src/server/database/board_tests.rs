//! The day's board, through the sessions that play on it. Nothing here depends on a try's dice.

use std::path::Path;
use std::sync::Arc;

use super::{AccountFiles, Database, VisitorBoards};
use crate::gauntlet::{Choice, Placing, Run, RunSetup, Summary};
use crate::host::{Host, Memory, RunSlot, SavedRun, Store, TryReport, Workers};
use crate::session::{RunStart, Session, give_up};

const DAY: &str = "2026-12-25";

fn database() -> Database {
    Database::open(Path::new(":memory:")).unwrap()
}

/// A guest has no name.
fn visitor(database: &Database, name: Option<&str>) -> Host {
    let account = name.map(|name| database.account(name, name).unwrap().0);
    let mut store = match account {
        Some(account) => Store::in_files(AccountFiles(database.clone(), account)),
        None => Store::in_files(Memory::new(usize::MAX)),
    };
    store.boards = Some(Arc::new(VisitorBoards(database.clone(), account)));
    Host::with_workers(store, Workers::new(1), Workers::new(0))
}

fn open(host: &Host, setup: &RunSetup) -> Session {
    let mut session = RunStart::find(setup, &host.store, drop).session(host);
    session.save_now();
    session
}

fn daily(host: &Host) -> Session {
    open(host, &RunSetup::daily(DAY))
}

/// Gives what the player then hears.
fn choose(session: &mut Session, choice: Choice) -> String {
    session.decide(Some(choice)).unwrap();
    session.save_now();
    session.take_notices().concat()
}

fn saved(host: &Host) -> SavedRun {
    host.store.runs(drop).next().unwrap()
}

fn board(host: &Host, date: &str) -> Vec<String> {
    let entries = host.store.daily_board(date).unwrap().unwrap().entries;
    entries.iter().map(|it| format!("{} {} {}", it.name, it.starter, it.outcome)).collect()
}

#[test]
fn a_try_counts_from_its_starter_on_and_neither_leaving_nor_giving_up_brings_another() {
    let alice = visitor(&database(), Some("alice"));
    drop(daily(&alice));
    assert!(board(&alice, DAY).is_empty());
    choose(&mut daily(&alice), Choice::Starter(0));
    assert_eq!(choose(&mut daily(&alice), Choice::Path(0)), "");
    assert_eq!(board(&alice, DAY), ["alice Cindermoth unfinished"]);

    assert!(give_up(saved(&alice), &alice.store).is_empty());
    choose(&mut daily(&alice), Choice::Starter(1));
    let second = saved(&alice).run;
    assert!(second.first_try().is_none());
    let change = alice.store.file_run(&mut RunSlot::default(), &second, drop);
    assert_eq!(change.board, Some(Placing { place: 1, among: 1, is_this_run: false }));
    assert_eq!(board(&alice, DAY), ["alice Cindermoth lost"]);
}

#[test]
fn the_end_of_a_first_try_tells_its_place() {
    let database = database();
    let [alice, bob] = ["alice", "bob"].map(|name| visitor(&database, Some(name)));
    choose(&mut daily(&alice), Choice::Starter(0));
    choose(&mut daily(&bob), Choice::Starter(0));
    let SavedRun { file, run } = saved(&bob);
    let change = bob.store.file_run(&mut bob.store.claim_run(&file.path), &run, drop);
    assert_eq!(change.board, Some(Placing { place: 2, among: 2, is_this_run: true }));
}

#[test]
fn losing_the_file_of_a_try_does_not_bring_another() {
    let alice = visitor(&database(), Some("alice"));
    choose(&mut daily(&alice), Choice::Starter(0));
    alice.store.discard(&saved(&alice).file.path).unwrap();
    choose(&mut daily(&alice), Choice::Starter(1));
    assert_eq!(board(&alice, DAY), ["alice Cindermoth unfinished"]);
}

#[test]
fn of_two_tries_that_are_opened_together_the_first_to_begin_counts() {
    let alice = visitor(&database(), Some("alice"));
    let [mut slow, mut quick] = [daily(&alice), daily(&alice)];
    assert_eq!(choose(&mut quick, Choice::Starter(0)), "");
    assert!(choose(&mut slow, Choice::Starter(1)).contains("off the board"));
    assert_eq!(choose(&mut slow, Choice::Path(0)), "");
    assert_ne!(slow.run().unwrap().first_try(), quick.run().unwrap().first_try());
    assert_eq!(choose(&mut quick, Choice::Path(0)), "");
    assert_eq!(board(&alice, DAY), ["alice Cindermoth unfinished"]);
}

#[test]
fn a_try_stops_when_a_copy_that_is_behind_is_played() {
    let alice = visitor(&database(), Some("alice"));
    let mut scout = daily(&alice);
    choose(&mut scout, Choice::Starter(0));
    let mut taken_over = daily(&alice);
    assert_eq!(board(&alice, DAY), ["alice Cindermoth unfinished"]);
    assert!(choose(&mut scout, Choice::Path(0)).contains("off the board"));
    assert!(choose(&mut taken_over, Choice::Path(0)).contains("off the board"));
    give_up(saved(&alice), &alice.store);
    assert_eq!(board(&alice, DAY), ["alice Cindermoth stopped"]);
}

#[test]
fn a_try_cannot_be_wound_back_to_a_copy_that_was_read_earlier() {
    let alice = visitor(&database(), Some("alice"));
    let mut session = daily(&alice);
    choose(&mut session, Choice::Starter(0));
    let earlier = saved(&alice);
    choose(&mut session, Choice::Path(0));
    assert!(alice.store.reread_run(earlier.clone()).run == saved(&alice).run);
    RunStart::Saved(earlier).session(&alice).save_now();
    assert_eq!(board(&alice, DAY), ["alice Cindermoth stopped"]);
}

#[test]
fn a_guest_and_the_days_seed_get_neither_the_board_nor_a_trys_dice() {
    let database = database();
    let [alice, guest] = [Some("alice"), None].map(|name| visitor(&database, name));
    let seeded = RunSetup::new(Run::new(&RunSetup::daily(DAY)).seed(), 1);
    for mut session in [open(&alice, &seeded), daily(&guest)] {
        choose(&mut session, Choice::Starter(0));
        assert!(session.run().unwrap().first_try().is_none());
    }
    assert!(board(&guest, DAY).is_empty());
    assert!(daily(&alice).run().unwrap().first_try().is_some());
}

#[test]
fn a_try_that_outlasts_its_day_stays_on_that_days_board() {
    let alice = visitor(&database(), Some("alice"));
    choose(&mut daily(&alice), Choice::Starter(0));
    let late = saved(&alice);
    choose(&mut open(&alice, &RunSetup::daily("2026-12-26")), Choice::Starter(1));
    give_up(late, &alice.store);
    assert_eq!(board(&alice, DAY), ["alice Cindermoth lost"]);
    assert_eq!(board(&alice, "2026-12-26"), ["alice Brinejaw unfinished"]);
}

#[test]
fn the_higher_score_leads_and_then_the_fewer_turns() {
    let (database, base) = (database(), Run::new(&RunSetup::daily(DAY)).summary());
    let tries = [("carol", 500, 90), ("alice", 900, 200), ("bob", 500, 80)];
    let hosts = tries.map(|(name, score, turns)| {
        let host = visitor(&database, Some(name));
        let summary = Summary { score: Some(score), turns, ..base.clone() };
        let report = TryReport { id: 1, saves: 1, has_ended: true, summary };
        assert_eq!(host.store.boards.as_ref().unwrap().report(&report), Ok(true));
        host
    });
    let places = hosts.map(|host| host.store.daily_board(DAY).unwrap().unwrap().own);
    assert_eq!(places, [2, 0, 1].map(Some));
}
