//! The screens of what lasts from run to run.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::{CollectionScreen, GauntletScreen};
use crate::gauntlet::{
    BestRuns, BestRunsChange, Choice, Met, Placing, Run, RunSetup, Shelf, Summary,
};
use crate::host::{BoardEntry, Boards, Clock, DailyBoard, Host, RunSlot, TryReport};
use crate::narrate::gauntlet::{best_runs_news, collection, story};
use crate::ui::Harness;

fn on_the_first_of_march() -> Host {
    let mut host = Host::in_memory();
    host.clock = Clock(|| SystemTime::UNIX_EPOCH + Duration::from_secs(1_709_251_200));
    host
}

/// Ends that day's run, and gives the streak.
fn play_daily(host: &Host, date: &str) -> u32 {
    host.store.file_run(&mut RunSlot::default(), &Run::new(&RunSetup::daily(date)), drop).streak
}

fn start_screen(host: &Host) -> Harness {
    Harness::on(host.clone(), |cx| GauntletScreen::open(cx))
}

#[test]
fn the_daily_row_has_the_twist_and_a_streak_that_lasts_until_a_day_is_missed() {
    let host = on_the_first_of_march();
    let twist = Run::new(&RunSetup::daily("2024-03-01")).course().twist.clone().unwrap();
    assert_eq!(
        ["2024-02-25", "2024-02-27", "2024-02-28"].map(|it| play_daily(&host, it)),
        [1, 1, 2]
    );
    start_screen(&host).press("down").expect(&twist.name).expect(&twist.text).expect_no("streak");
    assert_eq!(["2024-02-29", "2024-02-29"].map(|it| play_daily(&host, it)), [3, 3]);
    start_screen(&host).expect("streak of 3 days").expect_no("played");
    play_daily(&host, "2024-03-01");
    start_screen(&host).expect("played · streak of 4 days").check_sizes();
}

/// Thirty players, of whom this one is the twentieth.
struct Crowd;

impl Boards for Crowd {
    fn of_day(&self, date: &str) -> Result<DailyBoard, String> {
        let entry = |place: u32| BoardEntry {
            name: format!("player-{place}"),
            score: 4000 - 120 * place,
            outcome: ["lost", "won", "unfinished"][place as usize % 3].into(),
            cleared: 12 - place / 3,
            turns: 200,
            starter: "Mosshorn".into(),
        };
        let entries = (1..=30).map(entry).collect();
        Ok(DailyBoard { date: date.into(), entries, own: Some(19), is_guest: false })
    }

    fn report(&self, _: &TryReport) -> Result<bool, String> {
        Ok(false)
    }
}

#[test]
fn a_servers_board_shows_its_leaders_and_the_players_own_place() {
    let mut host = on_the_first_of_march();
    host.store.boards = Some(Arc::new(Crowd));
    let mut game = start_screen(&host);
    game.expect("Best runs").press("down").check_sizes();
    let text = game.text();
    insta::assert_snapshot!("board", text[text.find(" Today's board").unwrap()..]);
    game.press("up").resize(160, 48).expect("Best runs").expect("20 player-20");
}

#[test]
fn a_newcomer_is_told_what_opens_each_starter_and_sees_no_other_name() {
    let mut game = start_screen(&on_the_first_of_march());
    game.press("1").expect("4 Zaplynx").expect_no("Jabberoo").press("q");
    game.press("2").expect("8 Nimbuck").press("q");
    game.press("end").expect("To open Jabberoo, clear 4 stages in one run (0 so far).");
    game.press("enter end").expect("To open Nimbuck, fight").check_sizes();
    insta::assert_snapshot!("collection", game.text());
    game.press("right").expect("Act 1 0/3").expect("???").expect_no("Bramble");
    game.click("Relics").expect("Curse 0/").press("o").expect("Blight 0/").check_sizes();
}

#[test]
fn all_that_has_been_met_is_read_whole_in_the_smallest_window() {
    let names = |shelf: Shelf| shelf.finds().iter().map(|it| it.name().to_owned()).collect();
    let [_, bosses, events, relics, consumables] = Shelf::ALL.map(names);
    let (mut records, mut summary) =
        (BestRuns::default(), Run::new(&RunSetup::new(1, 1)).summary());
    summary.cleared = 12;
    records.enter(summary, Met { bosses, events, relics, consumables });
    let mut game = Harness::new(|_| CollectionScreen::new(records));
    for shelf in Shelf::ALL {
        let mut unread = shelf.finds();
        for _ in 0..unread.len() {
            let screen = game.text();
            unread.retain(|&find| {
                // Once in the list, and once as the heading.
                let is_open = screen.matches(find.name()).count() > 1;
                let text = collection::description(find).swap_remove(0);
                !(is_open && screen.contains(text.rsplit(' ').next().unwrap()))
            });
            game.press("down");
        }
        assert_eq!(Vec::from_iter(unread.iter().map(|it| it.name())), [""; 0]);
        game.press("right");
    }
}

#[test]
fn a_run_that_got_nowhere_is_not_called_the_best_and_has_no_build_to_tell_of() {
    let mut run = Run::new(&RunSetup::new(1, 1));
    run.choose(Choice::Starter(0)).unwrap();
    assert_eq!(story(&run), []);
    for (cleared, place) in [(0, None), (1, Some(1))] {
        let summary = Summary { cleared, ..run.summary() };
        assert_eq!(BestRuns::default().enter(summary, Met::default()).place, place);
    }
}

#[test]
fn the_news_of_a_run_names_all_that_it_has_earned() {
    let change = BestRunsChange {
        starters: vec!["Jabberoo".into(), "Anvilox".into()],
        finds: vec![(Shelf::Bosses, 2), (Shelf::Relics, 1)],
        streak: 3,
        board: Some(Placing { place: 2, among: 9, is_this_run: true }),
        ..BestRunsChange::default()
    };
    assert_eq!(
        best_runs_news(&change).join(" "),
        "Jabberoo and Anvilox are new starters. Number 2 of 9 on the day's board. 3 days in a row. \
         New in your collection: 2 bosses, 1 relic."
    );
}
