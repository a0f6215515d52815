use insta::assert_snapshot;

use super::entries;
use super::scene::Scene;
use super::standing::{DailyRun, Standing};
use crate::gauntlet::{Run, RunSetup};
use crate::host::RunSlot;
use crate::puzzle::Attempt;
use crate::ui::settings::Aid;
use crate::ui::{Action, Harness, Transition};

fn veteran() -> Standing {
    Standing {
        unfinished: Some(["Skirmish, round 120".into(), "Skirmish, round 120: A v B".into()]),
        daily_run: DailyRun::Played(Some(1234)),
        run_streak: 12,
        ..Standing::default()
    }
}

#[test]
fn every_entry_has_the_same_key_and_place_for_every_player() {
    let mut game = Harness::title();
    let layout = |standing: &Standing, game: &Harness| {
        let columns = entries::main(standing, Scene::new(&game.app.cx), &game.app.cx);
        let keyed = |entries: &Vec<super::menu::Entry>| {
            Vec::from_iter(entries.iter().map(|entry| (entry.shortcut, entry.label)))
        };
        Vec::from_iter(columns.iter().map(keyed))
    };
    let usual = layout(&Standing { is_newcomer: true, ..Standing::default() }, &game);
    assert!(layout(&veteran(), &game) == usual);
    #[cfg(feature = "server")]
    {
        let server = crate::server::TestServer::new(Default::default(), Default::default());
        game.app.cx.lobby = Some(server.enter("alice"));
        assert!(layout(&veteran(), &game) == usual);
        game.press("m").expect("5 Lab       Not on a server").press("5").expect("Not on a server");
    }
    game.check_sizes();
}

#[test]
fn every_description_shows_whole() {
    let mut game = Harness::title();
    assert_snapshot!("title", game.check_sizes().text());
    game.press("home");
    let cx = &game.app.cx;
    for entry in entries::main(&Standing::default(), Scene::new(cx), cx).iter().flatten() {
        game.expect(entry.label).expect(&entry.description).expect_no("…").press("down");
    }
    game.click("More").check_sizes().expect_no("…").press("esc enter").expect("Settings");
    game.press("q esc");
    assert!(game.app.is_running() && game.app.next_frame().is_none());
    assert!(!game.press("q").app.is_running());
}

#[test]
fn arrows_cross_the_columns_and_a_dimmed_entry_opens_nothing() {
    let mut game = Harness::title();
    game.press("1").expect("▶ 1 Continue").press("enter").expect("Nothing unfinished");
    game.press("down right").expect("▶ 6 Team battle").press("left").expect("▶ 2 Daily run");
    game.press("home left").expect("▶ 9 Matchup").press("up").expect("▶ 8 Gauntlet");
    game.app.cx.settings.keys.bind(Action::More, "z".parse().unwrap());
    game.expect("z More").press("m").expect_no("Bestiary").press("z").expect("Bestiary");
}

#[test]
fn the_daily_run_says_how_it_stands() {
    let mut game = Harness::title();
    game.expect("Untried").click("Daily run").expect("Choose your starter").press("1 q");
    game.expect("At stage 1").expect("Gauntlet, stage 1");
    game.press("2").expect_no("Choose your starter");
    game.press("q").click("8 Gauntlet").click("New run").press("1 q q").expect("At stage 1");

    let mut game = Harness::start(|cx| {
        let run = Run::new(&RunSetup::daily(&cx.host.clock.today()));
        cx.host.store.file_run(&mut RunSlot::default(), &run, drop);
        Transition::Stay
    });
    game.expect("0 points · streak 1");
}

#[test]
fn the_daily_puzzle_says_how_it_stands() {
    Harness::title().expect("Daily puzzle   Untried").press("3").expect("your rating");
    for (is_right, note) in [(true, "Solved · streak 1"), (false, "Missed")] {
        let mut game = Harness::start(|cx| {
            let day = cx.host.clock.day();
            let attempt = Attempt { id: "d1", rating: 1200, is_right, day, is_daily: true };
            cx.host.store.change_puzzle_progress(|it| _ = it.enter(attempt)).unwrap();
            Transition::Stay
        });
        game.expect(note).expect("▶ 2 Daily run");
    }
}

#[test]
fn the_friend_screen_has_the_commands_and_seats_two() {
    let mut game = Harness::title();
    assert_snapshot!("friend", game.click("Play a friend").check_sizes().text());
    game.click("Team battle").expect("● Two players");
}

const TOPICS: [&str; 4] = ["TYPES", "ENERGY", "GUARD", "SWITCH"];

/// Presses Enter until that text shows. No lesson on the way may be cut short.
fn mash_until<'a>(game: &'a mut Harness, words: &str) -> &'a mut Harness {
    for _ in 0..500 {
        if game.text().contains(words) {
            break;
        }
        let screen = game.press("enter").text();
        let is_lesson = |row: &&str| TOPICS.iter().any(|topic| row.trim_start().starts_with(topic));
        assert!(screen.lines().filter(is_lesson).all(|row| row.ends_with('.')), "{screen}");
    }
    game.expect(words)
}

fn newcomer() -> Harness {
    Harness::start(|cx| {
        cx.settings.win_chance = Aid::Off;
        Transition::Stay
    })
}

#[test]
fn enter_leads_a_newcomer_through_the_first_fight_to_what_is_next() {
    let mut game = newcomer();
    assert_snapshot!("first_fight", game.press("enter").wait(2000).check_sizes().text());
    assert_snapshot!("what_next", mash_until(&mut game, "What next?").check_sizes().text());
    game.press("8").expect("The gauntlet").press("q f").expect("First fight · turn 1");
    game.press("q").expect("▶ 2 Daily run").expect("Nothing unfinished");
}

#[test]
fn a_skipped_first_fight_leaves_nothing_and_a_begun_one_goes_on_teaching() {
    let mut game = newcomer();
    game.press("enter").expect("q skip").press("q").expect_no("saved");
    game.expect("▶ 6 Team battle").expect("Nothing unfinished");

    game.app.cx.settings.keys.bind(Action::Guard, "z".parse().unwrap());
    mash_until(game.press("f"), "Press z to guard").press("q");
    game.expect("▶ 1 Continue       Your first fight").press("enter").expect("Press z to guard");
}
