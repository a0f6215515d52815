//! Duels and team battles on the full screen, in a pseudo-terminal.

use crate::pty::Terminal;
use crate::support::Home;

const DUEL: [&str; 5] = ["duel", "charizard", "machamp", "--seed", "5"];

/// The words of a finished plain fight that say who won, and when.
fn result(transcript: &str) -> &str {
    let line = transcript.lines().find(|line| line.contains(" wins in ")).unwrap();
    line.split(" Seed").next().unwrap()
}

#[test]
fn a_whole_duel_is_played_by_keys_and_ends_as_the_plain_one_does() {
    let home = Home::new();
    home.write("settings.json", r#"{"format": 1, "animation": "fast", "win_chance": "off"}"#);
    let transcript = home.run_with_input(&DUEL, "1\n".repeat(50)).success();

    let mut game = Terminal::start(&home, &DUEL);
    game.wait_for("200/200").wait_for("flamethrower");
    for turn in (1..).step_by(2) {
        game.wait_until("a choice or the result", |game| {
            let screen = game.text();
            screen.contains(" wins in ")
                || (screen.contains(&format!("turn {turn} ")) && screen.contains("to move"))
        });
        if game.text().contains(" wins in ") {
            break;
        }
        game.press("1");
    }
    game.wait_for(result(&transcript)).wait_for("Seed 5");
    game.press("r").wait_for("turn 1 ").press("q").wait_for("q quit").press("q");
    assert!(game.wait_for_exit().success());
}

#[test]
fn a_watched_team_battle_with_no_tick_runs_to_its_result() {
    let home = Home::new();
    let line = ["teams", "--size", "3", "--p1", "greedy", "--seed", "5", "--tick", "0"];
    Terminal::start(&home, &line).wait_for(result(&home.run(&line).success()));
}

#[test]
fn the_computer_plays_at_the_level_in_the_settings() {
    let home = Home::new();
    let line = [&DUEL[..], &["--p1", "greedy"]].concat();
    let against_random = home.run(&[&line[..], &["--p2", "random"]].concat()).success();
    assert_ne!(home.run(&line).success(), against_random);
    home.write("settings.json", r#"{"format": 1, "level": "random"}"#);
    assert_eq!(home.run(&line).success(), against_random);
}

#[test]
fn a_first_fight_that_is_killed_goes_on_teaching() {
    let home = Home::new();
    let mut game = Terminal::start(&home, &["--seed", "3"]);
    game.wait_for("New here?").press("\r").wait_for("Press 2 for flamethrower").press("2");
    game.wait_for("You have 97 and gain 12 a turn").signal("TERM").wait_for_exit();
    Terminal::start(&home, &[]).wait_for("Your first fight").press("\r").wait_for("You have 97");
}
