//! The gauntlet through the real program.

use std::fs;

use crate::support::{Home, arena};

const RUN: &str = include_str!("../data/formats/run-1.json");
const RUN_2: &str = include_str!("../data/formats/run-2.json");
const BEST_RUNS: &str = include_str!("../data/formats/best-runs-1.json");

/// Answers that always get on, as some number among them is on every list. They play badly.
fn answers(count: usize) -> String {
    ["1\n", "2\n", "3\n", "4\n", "5\n"].into_iter().cycle().take(count).collect()
}

fn saved_runs(home: &Home) -> Vec<String> {
    let files = fs::read_dir(home.path().join("runs")).into_iter().flatten();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn a_lost_run_ends_with_a_review_and_a_summary_and_is_filed() {
    let home = Home::new();
    let told = home.run_with_input(&["gauntlet", "--seed", "44"], answers(2000)).success();
    for words in [
        "Hint: ",
        "Rehearsed win chance ",
        "Build: ",
        "The end: ",
        ", score ",
        "The review of the last fight",
        "Fell to ",
        "Your best run",
    ] {
        assert!(told.contains(words), "{words}: {told}");
    }
    assert!(saved_runs(&home).is_empty());
    assert!(!home.run_with_input(&["gauntlet", "--seed", "1"], "1\n").success().contains("Hint: "));
}

#[test]
fn leaving_in_mid_fight_changes_nothing() {
    let (whole, parted) = (Home::new(), Home::new());
    whole.run_with_input(&["gauntlet", "--seed", "4"], "1\n1\n1\n1\n1\n").success();
    let told = parted.run_with_input(&["gauntlet", "--seed", "4"], "1\n1\n1\n1\n").success();
    assert!(told.contains("It is saved"), "{told}");
    parted.run_with_input(&["resume"], "1\n").success();
    assert!(saved_runs(&whole)[0].contains("\"steps\":[\""));
    assert_eq!(saved_runs(&whole), saved_runs(&parted));
}

#[test]
fn a_new_run_or_a_single_fight_leaves_an_unfinished_run_alone() {
    let home = Home::new();
    home.write("runs/old.json", RUN);
    assert!(home.run_with_input(&["gauntlet"], "2\n1\n").success().contains("1. Continue"));
    home.run_with_input(&["gauntlet", "--seed", "9"], "1\n").success();
    home.run_with_input(&["duel", "charizard", "machamp", "--seed", "1"], "1\n").success();
    assert_eq!(saved_runs(&home).len(), 3);
    assert!(saved_runs(&home).contains(&RUN.to_owned()));
    assert_eq!(home.run(&["resume", "--json"]).json()["mode"], "duel");
}

#[test]
fn the_daily_run_ignores_packs_and_tiers_and_counts_tries() {
    let (bare, seasoned) = (Home::new(), Home::new());
    seasoned.write("best-runs.json", BEST_RUNS);
    seasoned.write("packs/hard.json", r#"{"format": 1, "arena_rules": {"critical": 90}}"#);
    let play =
        |home: &Home| home.run_with_input(&["gauntlet", "--daily", "--json"], answers(2000)).json();
    let [first, other, again] = [&bare, &seasoned, &bare].map(play);
    // Midnight may fall between the runs.
    if first["daily"] == again["daily"] {
        let fields = ["seed", "tier", "cleared", "turns", "team", "relics"];
        assert_eq!(fields.map(|it| &first[it]), fields.map(|it| &other[it]));
        assert!(again["share"].as_str().unwrap().contains("try 2"));
    }
    assert!(first["share"].as_str().unwrap().contains(first["daily"].as_str().unwrap()));
}

#[test]
fn the_stored_files_open_and_a_win_has_opened_a_tier() {
    let home = Home::new();
    assert!(home.run(&["gauntlet", "--tier", "2"]).refusal().contains("not open yet"));
    home.write("best-runs.json", BEST_RUNS);
    assert_eq!(home.run(&["gauntlet", "--tier", "2", "--json", "--seed", "1"]).json()["tier"], 2);
    home.write("runs/old.json", RUN);
    let run = home.run(&["resume", "--json"]).json();
    assert_eq!((&run["outcome"], &run["cleared"]), (&"unfinished".into(), &5.into()));
    assert_eq!(home.run_with_input(&["resume", "--json"], answers(2000)).json()["outcome"], "lost");
}

#[test]
fn a_run_of_format_2_is_resumed_and_a_misspelt_mechanic_in_it_is_named() {
    let home = Home::new();
    home.write("runs/new.json", RUN_2.replace("\"attack heavy\"", "\"attack hevy\""));
    let refusal = home.run(&["resume"]).refusal();
    assert!(refusal.contains("new.json") && refusal.contains("\"attack hevy\" is no"), "{refusal}");
    home.write("runs/new.json", RUN_2);
    assert_eq!(home.run(&["resume", "--json"]).json()["outcome"], "unfinished");
    assert_eq!(home.run_with_input(&["resume", "--json"], answers(2000)).json()["outcome"], "lost");
    let best_runs = fs::read_to_string(home.path().join("best-runs.json")).unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&best_runs).unwrap()["format"], 2);
}

#[test]
fn damaged_files_are_named_and_kept_and_block_nothing() {
    let home = Home::new();
    let run = home.write("runs/cut.json", &RUN[..500]);
    assert!(home.run(&["resume"]).refusal().contains("cut.json"));
    // Only without `--seed` does it look for saved runs. No choice is made, so no dice count.
    let listed = home.run(&["gauntlet"]);
    assert!(listed.stderr.contains("cut.json") && listed.success().contains("The gauntlet"));
    home.write("best-runs.json", "{");
    let played = home.run_with_input(&["gauntlet", "--seed", "1"], answers(2000));
    assert!(played.stderr.contains("best-runs.damaged-1.json"));
    assert!(played.success().contains("Fell to "));
    assert_eq!(fs::read_to_string(run).unwrap(), RUN[..500]);
}

#[test]
fn wrong_arguments_and_endless_wrong_answers_are_refused() {
    for (arguments, cause) in [
        (&["gauntlet", "--tier", "99"][..], "give a whole number from 1 to"),
        (&["gauntlet", "--daily", "--seed", "1"], "leave out --seed"),
        (&["simulate", "gauntlet", "--starter", "Machamp"], "is none of Cindermoth"),
        (&["simulate", "gauntlet", "--p1", "human"], "random, greedy, tactician, master"),
    ] {
        assert!(arena(arguments).refusal().contains(cause), "{cause}");
    }
    let endless = Home::new().run_with_input(&["gauntlet", "--seed", "1"], "y\n".repeat(20_000));
    assert!(endless.refusal().contains("chose nothing"));
}

#[test]
fn simulated_runs_are_the_same_on_any_threads() {
    let line = "simulate gauntlet --battles 6 --seed 3 --starter mosshorn --json --threads";
    let simulate = |threads| arena(&line.split(' ').chain([threads]).collect::<Vec<_>>()).json();
    let found = simulate("1");
    assert_eq!(found, simulate("3"));
    assert_eq!(found["wins"][0].as_u64().unwrap() + found["wins"][1].as_u64().unwrap(), 6);
    assert_eq!(
        (&found["starters"][0]["name"], &found["starters"][0]["battles"]),
        (&"Mosshorn".into(), &6.into())
    );
}

#[cfg(unix)]
#[test]
fn a_dailys_result_is_printed_after_the_screen_closes() {
    let home = Home::new();
    let mut run: serde_json::Value = serde_json::from_str(RUN).unwrap();
    run["course"]["daily"] = "2026-12-25".into();
    run["progress"]["phase"] = serde_json::json!({"kind": "lost"});
    home.write("runs/daily.json", run.to_string());
    let mut terminal = crate::pty::Terminal::start(&home, &["resume"]);
    terminal.wait_for("The run is over").press("q").wait_for("q quit").press("q").wait_for_exit();
    assert!(terminal.text().contains("Terminal Arena gauntlet, daily 2026-12-25"));
}
