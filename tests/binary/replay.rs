//! `--record`, `arena replay` and its review.

use std::fs;

use crate::resume::{answers, files, story};
use crate::support::Home;

const WATCHED: [&[&str]; 3] = [
    &["duel", "charizard", "machamp", "--p1", "random", "--p2", "greedy"],
    &["teams", "--size", "2", "--p1", "tactician", "--p2", "random"],
    &["skirmish", "--enemies", "3"],
];

fn record(home: &Home, fight: &[&str], more: &[&str]) -> String {
    let flags = ["--seed", "18446744073709551615", "--record", "fight.json"];
    home.run_with_input(&[fight, &flags, more].concat(), answers()).success()
}

#[test]
fn a_replay_prints_what_was_printed_live() {
    for fight in WATCHED {
        let home = Home::new();
        let live = record(&home, fight, &[]);
        assert_eq!(home.run(&["replay", "fight.json", "--plain"]).success(), live);
        assert_eq!(home.run(&["replay"]).success(), live);
        let text = fs::read(home.path().join("fight.json")).unwrap();
        assert_eq!(home.run_with_input(&["replay", "-"], text).success(), live);
        assert_eq!(home.run(&["replay", "--json"]).success(), record(&home, fight, &["--json"]));
    }
}

#[test]
fn a_replay_plays_without_its_pack() {
    let (home, pack) = (Home::new(), include_str!("../data/formats/pack-1.json"));
    let pack = home.write("guest.json", pack);
    let live = record(&home, &["duel", "pebble", "machamp", "--pack", "guest.json"], &[]);
    fs::remove_file(pack).unwrap();
    assert_eq!(story(&home.run(&["replay", "fight.json"]).success()), story(&live));
}

#[test]
fn an_unfinished_or_resumed_fight_is_recorded_too() {
    let home = Home::new();
    let start = ["duel", "flareon", "machamp", "--seed", "1", "--record", "part.json"];
    home.run_with_input(&start, "1\n").success();
    assert_eq!(home.run(&["replay", "part.json", "--json"]).json()["outcome"], "unfinished");
    home.run_with_input(&["resume", "--record", "whole.json"], answers()).success();
    let whole = fs::read(home.path().join("whole.json")).unwrap();
    assert_eq!(whole, fs::read(&files(&home, "replays")[0]).unwrap());
}

#[test]
fn a_path_that_cannot_be_written_is_told_before_the_fight() {
    let home = Home::new();
    home.write("file", "");
    for path in ["file/fight.json", "."] {
        let run = home.run(&["skirmish", "--record", path]);
        assert_eq!((run.status, &*run.stdout), (Some(1), ""));
        assert!(run.stderr.contains(&format!("cannot write {path}")), "{run:?}");
    }
}

#[test]
fn a_bad_replay_is_refused_by_name_and_its_text_stays_text() {
    let home = Home::new();
    record(&home, WATCHED[0], &[]);
    let text = fs::read_to_string(home.path().join("fight.json")).unwrap();
    for bad in [&text[..99], &text.replace("Machamp", "\\u001b[2J"), "[1]"] {
        home.write("bad.json", bad);
        let refusal = home.run(&["replay", "bad.json", "--review"]).refusal();
        assert!(refusal.contains("bad.json") && !refusal.contains('\u{1b}'), "{refusal}");
    }
    assert!(home.run(&["replay", "gone.json"]).refusal().contains("no such file"));
}

#[test]
fn the_history_follows_the_folder_whatever_its_index_says() {
    let home = Home::new();
    let counts = || {
        let listing = home.run(&["replay", "--list", "--json"]).json();
        let records = listing["records"].as_array().unwrap();
        let fights = |record: &serde_json::Value| {
            ["won", "lost", "drawn"].map(|ending| record[ending].as_u64().unwrap()).iter().sum()
        };
        records.iter().map(fights).collect::<Vec<u64>>()
    };
    record(&home, WATCHED[2], &[]);
    let skirmish = fs::read(home.path().join("fight.json")).unwrap();
    for number in 0..99 {
        home.write(&format!("replays/copy {number}.json"), &skirmish);
    }
    assert_eq!(counts(), [100]);

    record(&home, WATCHED[0], &[]);
    home.write("replays/copy 0.json", fs::read(home.path().join("fight.json")).unwrap());
    home.write("replays/copy 1.json", "garbled");
    fs::remove_file(home.path().join("replays/copy 2.json")).unwrap();
    assert_eq!(counts(), [2, 97]);
    home.write("history-index.json", "{");
    assert_eq!(counts(), [2, 97]);
    assert!(home.run(&["replay", "--list"]).stderr.contains("copy 1.json"));
}

#[test]
fn a_review_of_each_mode_adds_up() {
    for fight in WATCHED {
        let home = Home::new();
        record(&home, fight, &[]);
        let review = home.run(&["replay", "fight.json", "--review", "--json"]).json();
        let part = |path| review["split"].pointer(path).unwrap().as_f64().unwrap();
        let parts = part("/choices/0") + part("/choices/1") + part("/dice");
        assert!((parts - (part("/end") - part("/start"))).abs() < 1e-9, "{review}");
        let length = |name: &str| review[name].as_array().unwrap().len();
        assert_eq!(length("win_chance"), length("moves") + 1);
    }
}

#[test]
fn a_plain_review_names_the_better_move_and_says_why() {
    let home = Home::new();
    let duel = ["duel", "charizard", "machamp", "--p2", "greedy", "--seed", "5"];
    home.run_with_input(&duel, "3\n".repeat(99)).success();
    let review = home.run(&["replay", "--review"]).success();
    assert!(review.contains("cut, blunder."), "{review}");
    for words in ["Better: seismic toss, worth 63% against 45%.", "turning point", "from 63% to 0%"]
    {
        assert!(review.contains(words), "{words}: {review}");
    }
    let why = "Seismic toss knocks Machamp out 70% of the time, and cut cannot.";
    assert!(review.contains(why) && review.contains("Accuracy: You 62%"), "{review}");
    let last = &home.run(&["replay", "--review", "--json"]).json()["moves"][16];
    assert_eq!((&last["reason"], &last["reason_kind"]), (&why.into(), &"missed-knockout".into()));
}

#[cfg(unix)]
#[test]
fn a_replay_is_added_to_a_log_that_the_shell_has_opened() {
    for line in ["/dev/stdout >> log", "/dev/fd/3 3>> log", "log >> log", "/dev/stderr 2>> log"] {
        let home = Home::new();
        let log = home.write("log", "earlier\n");
        let script = format!(r#""$0" skirmish --seed 1 --json --record {line}"#);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, crate::support::BINARY]).current_dir(home.path());
        assert!(shell.env("ARENA_HOME", home.path()).output().unwrap().status.success());
        let text = fs::read_to_string(log).unwrap();
        assert!(text.starts_with("earlier\n") && text.matches("\"steps\"").count() == 1, "{line}");
    }
}

#[cfg(unix)]
#[test]
fn new_data_folders_are_their_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    home.run_with_input(&["skirmish", "--strategy", "human", "--seed", "1"], answers()).success();
    for folder in ["saves", "replays"] {
        let mode = fs::metadata(home.path().join(folder)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}

#[test]
fn a_seed_that_a_program_would_round_is_also_given_as_text() {
    let result: serde_json::Value =
        serde_json::from_str(&record(&Home::new(), WATCHED[0], &["--json"])).unwrap();
    assert_eq!(result["seed_text"], "18446744073709551615");
}

#[test]
fn the_profile_counts_the_players_own_fights_and_keeps_what_it_finds() {
    let home = Home::new();
    assert!(home.run(&["profile"]).success().contains("Play a fight to its end"));
    let skirmish = ["skirmish", "--seed", "5", "--enemies", "2", "--strategy", "human"];
    home.run_with_input(&skirmish, "1\nfinish\n").success();
    record(&home, WATCHED[0], &[]);
    let duel = ["duel", "charizard", "machamp", "--p2", "greedy", "--seed", "5"];
    home.run_with_input(&duel, "3\n".repeat(99)).success();

    let known = || home.run(&["profile", "--json", "--no-review"]).json();
    let before = known();
    assert_eq!((&before["played"], &before["accuracy"]), (&1.into(), &serde_json::Value::Null));
    assert_eq!(before["levels"][1]["results"]["lost"], 1);
    let text = home.run(&["profile"]).success();
    for words in ["Provisional rating: 9", "62% Duel v greedy, lost", "Commonest mistake: "] {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert_eq!(known()["fights"][0]["reviewed"], true);
    assert_eq!(known()["mistakes"][0]["kind"], "missed-knockout");
}
