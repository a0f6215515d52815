//! `simulate`, `tournament` and `balance` as scripts use them.

use serde_json::{Value, json};

use crate::support::{Home, Run, arena};

fn run(line: &str) -> Run {
    arena(&line.split(' ').collect::<Vec<_>>())
}

fn home_with_creatures(names: impl Iterator<Item = String>) -> Home {
    let attacks = json!([{"name": "+poke", "power": 40, "accuracy": 90, "difficulty": 0}]);
    let creature =
        |name| json!({"name": name, "health": 150, "energy": 50, "speed": 9, "attacks": attacks});
    let home = Home::new();
    home.write(
        "p.json",
        json!({"format": 1, "creatures": Value::from_iter(names.map(creature))}).to_string(),
    );
    home
}

#[test]
fn simulate_prints_a_table_and_a_histogram() {
    let line = "simulate duel charizard machamp --p1 random --p2 random --battles 2000 --seed 1";
    insta::assert_snapshot!(run(line).success());
}

#[test]
fn counts_from_ranges_add_up_on_any_number_of_threads() {
    for mode in ["duel", "skirmish", "teams"] {
        let part = |range| run(&format!("simulate {mode} --seed 3 --json {range}")).json();
        let [whole, early, late] =
            ["--battles 300 --threads 1", "--battles 111 --threads 5", "--battles 189 --first 111"]
                .map(part);
        for field in
            ["/battles", "/wins/0", "/wins/1", "/draws", "/total_turns", "/first_mover_wins"]
        {
            let count = |result: &Value| result.pointer(field).unwrap().as_u64().unwrap();
            assert_eq!(count(&early) + count(&late), count(&whole), "{mode} {field}");
        }
    }
}

#[test]
fn any_battle_can_be_played_by_its_number() {
    let players = "--p1 random --p2 greedy";
    let modes = [
        format!("duel charizard machamp {players}"),
        format!("duel flareon {players}"),
        format!("teams --size 2 {players}"),
        format!("teams --team2 machamp,flareon {players}"),
        "skirmish --strategy random".to_owned(),
    ];
    for mode in modes {
        for number in [0, 5, 1_000_000_007] {
            let counted =
                run(&format!("simulate {mode} --seed 8 --first {number} --battles 1 --json"))
                    .json();
            let played = run(&format!("{mode} --seed 8 --battle {number} --json")).json();
            assert_eq!(played["turns"], counted["total_turns"], "{mode} {number}");
        }
    }
}

#[test]
fn wrong_arguments_are_refused_with_the_remedy() {
    for (line, words) in [
        ("simulate duel charizard machamp --p2 human", "--p2 is human"),
        ("simulate skirmish --strategy human", "lowest-health"),
        ("simulate teams --battles 0", "--battles"),
        ("simulate teams --threads 0", "--threads"),
        ("simulate teams --first 18446744073709551615", "--first is too great"),
        ("balance --csv --json", "give one"),
        ("tournament duel charizard", "2 to 100 creatures"),
        ("tournament duel --level master", "2 to 3 creatures"),
        ("tournament duel charizard --of opponents", "name two"),
    ] {
        let message = run(line).refusal();
        assert!(message.contains(words), "{line}: {message}");
    }
}

#[test]
fn a_name_never_reaches_a_spreadsheet_as_a_formula() {
    let home = home_with_creatures(["=SUM(A1)", "a \"b\""].into_iter().map(String::from));
    for command in [
        &["balance", "--level", "greedy"][..],
        &["tournament", "duel"],
        &["simulate", "duel", "=SUM(A1)", "a \"b\""],
    ] {
        let text = home
            .run(
                &[command, &["--pack", "p.json", "--battles", "3", "--csv", "--seed", "1"]]
                    .concat(),
            )
            .success();
        assert!(text.contains("'=SUM(A1)") && text.contains("\"a \"\"b\"\""), "{text}");
        let mut cells = text.split([',', '\n']).map(|cell| cell.trim_start_matches('"'));
        assert!(cells.all(|cell| !cell.starts_with(['=', '+'])), "{text}");
    }
}

#[test]
fn a_tournament_ranks_its_entrants_and_refuses_a_crowd() {
    let result = run("tournament duel machamp charizard --battles 500 --seed 1 --json").json();
    assert_eq!(result["ranking"][0]["name"], "Charizard");
    assert_eq!(result["cross_table"][0], json!([null, result["ranking"][0]["score"]]));

    let home = home_with_creatures((0..200).map(|number| format!("c{number}")));
    assert!(home.run(&["tournament", "duel", "--pack", "p.json"]).refusal().contains("name those"));
}

#[test]
fn balance_has_the_promised_shape() {
    let result = run("balance --battles 20 --seed 1 --json").json();
    let (creature, attack) = (&result["creatures"][0], &result["attacks"][0]);
    assert!(
        creature["win_rate"].is_f64() && attack["use_rate"].is_f64() && attack["name"].is_string()
    );
    assert_eq!(creature["name"], attack["creature"]);
}

#[test]
fn every_command_gives_its_seed_as_text_too() {
    for command in ["simulate duel", "tournament skirmish", "balance", "calibrate skirmish"] {
        let found = run(&format!("{command} --battles 1 --seed 9007199254740993 --json")).json();
        assert_eq!(found["seed_text"], "9007199254740993", "{command}");
    }
}

#[test]
fn too_few_battles_give_no_interval() {
    let duels = |rest: &str| run(&format!("simulate duel --seed 1 --battles {rest}"));
    let [one, few, enough] =
        ["1", "29", "30"].map(|count| duels(&format!("{count} --json")).json());
    for field in ["/win_intervals/0", "/win_intervals/1", "/draw_interval", "/mean_turns_interval"]
    {
        assert_eq!(one.pointer(field), Some(&Value::Null), "{field}");
        assert!(enough.pointer(field).unwrap().is_array(), "{field}");
    }
    assert!(few["draw_interval"].is_array() && few["mean_turns_interval"].is_null());
    assert_eq!(duels("1 --csv").success().matches(",,,").count(), 3);
    assert_eq!(duels("1").success().lines().filter(|line| line.ends_with(" –")).count(), 5);

    for (command, field) in [
        ("tournament skirmish", "/ranking/0/interval"),
        ("balance", "/creatures/0/interval"),
        ("simulate gauntlet", "/starters/0/win_interval"),
    ] {
        let found = run(&format!("{command} --battles 1 --seed 1 --json")).json();
        assert_eq!(found.pointer(field), Some(&Value::Null), "{command}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_battles_that_are_done_however_often_it_is_pressed() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let (home, mode) = (Home::new(), "simulate teams --p1 tactician --seed 2 --first 10 --json");
    let mut child = Command::new(crate::support::BINARY)
        .args(mode.split(' ').chain(["--battles", "1000000000", "--threads", "2"]))
        .env("ARENA_HOME", home.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut progress = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut progress).unwrap();
    for _ in 0..3 {
        let sent = Command::new("kill").args(["-INT", &child.id().to_string()]).status();
        assert!(sent.unwrap().success());
    }
    let mut partial: Value =
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();

    assert!(progress.contains("of 1,000,000,000"), "{progress}");
    assert_eq!(partial["interrupted"], true);
    partial["interrupted"] = false.into();
    assert_eq!(partial, run(&format!("{mode} --battles {}", partial["battles"])).json());
}
