//! Autosave: whatever ends the program, the fight goes on with the same dice.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::support::{BINARY, Home};

/// Both sides cut, punch and slowly wear each other down.
const DUEL: [&str; 7] = ["duel", "charizard", "machamp", "--p2", "random", "--seed", "11"];
const SKIRMISH: [&str; 5] = ["skirmish", "--strategy", "human", "--seed", "4"];
const TEAMS: [&str; 7] = ["teams", "--size", "2", "--p2", "greedy", "--seed", "4"];

/// Answers that see any fight through, whichever of them are on the list.
pub fn answers() -> String {
    "1\n1\n2\n2\n3\n3\n4\n4\n5\n5\n".repeat(300)
}

/// The lines that tell a fight, without the questions.
pub fn story(output: &str) -> Vec<&str> {
    let is_told = |line: &&str| {
        ["Turn ", "Round "].iter().any(|start| line.starts_with(start))
            || (line.contains("health=") && !line.starts_with(' '))
            || line.contains(" used ")
            || line.contains("Seed ")
    };
    output.lines().filter(is_told).collect()
}

pub fn files(home: &Home, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path().join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect()
}

fn cuts(count: usize) -> String {
    "3\n".repeat(count)
}

/// A plain fight that is still running, at its first question.
fn running(home: &Home, arguments: &[&str]) -> Child {
    let mut child = Command::new(BINARY)
        .args(arguments)
        .env("ARENA_HOME", home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Type a number")));
    child
}

fn answer(child: &mut Child, answers: &str) {
    child.stdin.as_mut().unwrap().write_all(answers.as_bytes()).unwrap();
}

#[test]
fn the_end_of_input_keeps_a_fight_of_each_mode() {
    for (arguments, first) in [(&DUEL[..], "3\n"), (&SKIRMISH, "2\n"), (&TEAMS, "1\n")] {
        let unbroken = Home::new().run_with_input(arguments, first.to_owned() + &answers());
        let home = Home::new();
        assert!(home.run_with_input(arguments, first).success().contains("arena resume"));
        let resumed = home.run_with_input(&["resume"], answers()).success();
        assert_eq!(story(&resumed), story(&unbroken.success()));
        assert_eq!((files(&home, "saves").len(), files(&home, "replays").len()), (0, 1));
    }
}

#[test]
fn a_kill_at_any_moment_loses_nothing() {
    let unbroken = Home::new().run_with_input(&DUEL, cuts(99)).success();
    for moment in 0..40 {
        let home = Home::new();
        let mut child = running(&home, &DUEL);
        answer(&mut child, &cuts(moment / 4 + 1));
        std::thread::sleep(Duration::from_micros(moment.pow(2) as u64 * 12));
        child.kill().unwrap();
        child.wait().unwrap();

        // A kill after the last blow leaves a replay instead.
        let resumed = home.run_with_input(&["resume"], cuts(99));
        let told = if resumed.status == Some(0) { resumed } else { home.run(&["replay"]) };
        assert_eq!(story(&told.success()), story(&unbroken), "killed at moment {moment}");
        assert_eq!((files(&home, "saves").len(), files(&home, "replays").len()), (0, 1));
    }
}

#[test]
fn a_fight_that_was_killed_before_it_was_filed_reaches_the_history() {
    let home = Home::new();
    home.run_with_input(&DUEL, cuts(99)).success();
    fs::rename(&files(&home, "replays")[0], home.path().join("saves/last.json")).unwrap();
    let listing = home.run(&["replay", "--list", "--json"]).json();
    assert_eq!(listing["replays"].as_array().unwrap().len(), 1);
    assert_eq!(files(&home, "saves"), [] as [PathBuf; 0]);
}

#[test]
fn starting_another_fight_destroys_nothing() {
    let home = Home::new();
    home.run_with_input(&DUEL, cuts(2)).success();
    let earlier = std::time::SystemTime::now() - Duration::from_secs(120);
    let duel = fs::File::options().write(true).open(&files(&home, "saves")[0]).unwrap();
    duel.set_modified(earlier).unwrap();
    home.run(&SKIRMISH).success();
    home.run(&["duel", "flareon", "machamp", "--p1", "random", "--seed", "1"]).success();

    assert_eq!(
        home.run(&["resume", "--list"]).success(),
        "1. Skirmish, round 1: Hero v 5 enemies (just now)\n\
         2. Duel, turn 5: Charizard v Machamp (2 min ago)\n"
    );
    assert_eq!(home.run(&["resume", "--json"]).json()["mode"], "skirmish");
    assert!(home.run(&["resume", "3"]).refusal().contains("--list"));
    assert!(home.run(&["resume", "1", "--discard"]).success().contains("Skirmish"));
    assert_eq!(home.run(&["resume", "1", "--json"]).json()["turns"], 4);
}

#[test]
fn two_copies_of_one_game_keep_their_own_moves_and_count_once() {
    let home = Home::new();
    let mut first = running(&home, &DUEL);
    let mut second = running(&home, &["resume"]);
    answer(&mut first, &cuts(1));
    answer(&mut second, "1\n1\n");
    for child in [first, second] {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    let saves = home.run(&["resume", "--list", "--json"]).json();
    let turns = |at: usize| saves["saves"][at]["turns"].as_u64().unwrap();
    assert_eq!((turns(0).min(turns(1)), turns(0).max(turns(1))), (2, 4));

    for _ in 0..2 {
        home.run_with_input(&["resume"], cuts(99)).success();
    }
    let listing = home.run(&["replay", "--list", "--json"]).json();
    let count = |ending: &str| listing["records"][0][ending].as_u64().unwrap();
    assert_eq!(listing["replays"].as_array().unwrap().len(), 2);
    assert_eq!(count("won") + count("lost"), 1);
}

#[test]
fn nothing_to_resume_is_said_clearly() {
    let run = Home::new().run(&["resume"]);
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("no unfinished game"), "{run:?}");
}

#[test]
fn a_damaged_save_is_named_and_kept_and_blocks_nothing() {
    for (text, cause) in
        [("", "empty"), ("{\"format\": 1,", "too soon"), ("{\"format\": 9}", "newer")]
    {
        let home = Home::new();
        let path = home.write("saves/broken.json", text);
        let refusal = home.run(&["resume"]).refusal();
        assert!(refusal.contains("broken.json") && refusal.contains(cause), "{refusal}");
        home.run_with_input(&DUEL, cuts(1)).success();
        home.run_with_input(&["resume"], cuts(99)).success();
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    let home = Home::new();
    home.write("saves", "a file in the folder's place");
    let run = home.run_with_input(&DUEL, cuts(99));
    assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
    assert!(run.stderr.contains("not being saved") && run.success().contains(" wins in "));
    assert_eq!(files(&home, "replays").len(), 1);
}

#[cfg(unix)]
#[test]
fn the_full_screen_game_outlasts_kills_and_hang_ups() {
    use crate::pty::Terminal;

    let unbroken = Home::new().run_with_input(&DUEL, cuts(99)).success();
    let home = Home::new();
    home.write("settings.json", r#"{"format": 1, "animation": "instant", "win_chance": "off"}"#);
    let mut terminal = Terminal::start(&home, &DUEL);
    for (turn, signal) in [(1, "KILL"), (3, "HUP"), (5, "TERM")] {
        terminal.wait_for(&format!("turn {turn}")).wait_for("to move").press("3");
        terminal.wait_for(&format!("turn {}", turn + 2)).signal(signal);
        terminal = Terminal::start(&home, &[]);
        terminal.wait_for(&format!("Duel, turn {}: Charizard v Machamp", turn + 2)).press("\r");
    }
    terminal.wait_for("to move").signal("KILL");
    assert_eq!(story(&home.run_with_input(&["resume"], cuts(99)).success()), story(&unbroken));
}
