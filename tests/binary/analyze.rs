//! `arena analyze` and `arena calibrate`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{BINARY, Home, arena};

const POSITIONS: &str = include_str!("../data/solved-positions.jsonl");
const PACK: &str = include_str!("../data/solved-pack.json");

/// Quick to solve, as energy never limits it.
const GNAT: &str = r#"{"format": 1, "creatures": [{"name": "Gnat", "health": 3, "energy": 0, "speed": 1,
    "attacks": [{"name": "bite", "power": 3, "accuracy": 50, "difficulty": 0}]}]}"#;

fn home_with(pack: &str) -> Home {
    let home = Home::new();
    home.write("packs/pack.json", pack);
    home
}

#[test]
fn the_answers_match_exactly_solved_positions() {
    let answers = home_with(PACK).run_with_input(&["analyze", "--batch"], POSITIONS).success();
    assert_eq!(answers.lines().count(), POSITIONS.lines().count());
    let (mut errors, mut losses) = (Vec::new(), Vec::new());
    for (answer, position) in answers.lines().zip(POSITIONS.lines()) {
        let [answer, position] = [answer, position].map(|line| line.parse::<Value>().unwrap());
        let [chances, truths] =
            [&answer, &position].map(|line| line["win_chance"].as_object().unwrap());
        assert!(chances.keys().eq(truths.keys()) && answer["estimate"] == false, "{answer}");
        let truth = |name: &str| truths[name].as_f64().unwrap();
        errors.extend(
            chances.iter().map(|(name, chance)| (chance.as_f64().unwrap() - truth(name)).abs()),
        );
        let best = truths.keys().map(|name| truth(name)).fold(0.0, f64::max);
        losses.push(best - truth(answer["best"].as_str().unwrap()));
    }
    let mean = |figures: &[f64]| figures.iter().sum::<f64>() / figures.len() as f64;
    assert!(mean(&errors) <= 0.003, "{}", mean(&errors));
    assert!(mean(&losses) <= 0.0001 && losses.iter().all(|&loss| loss <= 0.02), "{losses:?}");
}

#[test]
fn the_opening_of_the_classic_pair_reads_well() {
    insta::assert_snapshot!(arena(&["analyze", "charizard", "MACHAMP"]).success());
}

#[test]
fn flareon_is_a_fair_match_for_both() {
    // Flareon is the fastest, so these are the openings.
    for other in ["Charizard", "Machamp"] {
        let chance = &arena(&["analyze", "Flareon", other, "--json"]).json()["mover_wins"];
        assert!((0.4..=0.6).contains(&chance.as_f64().unwrap()), "{chance} against {other}");
    }
}

#[test]
fn a_creature_that_must_pass_has_no_attack_to_rate() {
    let arguments =
        ["analyze", "charizard", "gnat", "--energy", "4, 0", "--health", "1,1", "--json"];
    let answer = home_with(GNAT).run(&arguments).json();
    assert_eq!((&answer["win_chance"], &answer["best"]), (&json!({}), &Value::Null));
    // The gnat misses, and then a cut, 9 times in 10, comes before its next hit.
    assert!((answer["mover_wins"].as_f64().unwrap() - 0.45 / 0.95).abs() < 0.001, "{answer}");
}

#[test]
fn a_batch_answers_each_line_before_it_reads_the_next() {
    let home = home_with(GNAT);
    let mut child = Command::new(BINARY)
        .args(["analyze", "--batch"])
        .env("ARENA_HOME", home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_ref().unwrap(), r#"{{"mover": "gnat", "other": "gnat"}}"#).unwrap();
        let answer: Value = answers.next().unwrap().unwrap().parse().unwrap();
        assert!((answer["win_chance"]["bite"].as_f64().unwrap() - 2.0 / 3.0).abs() < 0.001);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let faults = [
        ("[1, 2]", "not a JSON object"),
        (r#"{"mover": "gnat"}"#, "\"other\" must name a creature"),
        (r#"{"mover": "gnat", "other": "gnta\u001b"}"#, "Gnat"),
        (r#"{"mover": "gnat", "other": "gnat", "health": [1]}"#, "two whole numbers"),
        (r#"{"mover": "gnat", "other": "gnat", "health": [4, 1]}"#, "from 1 to 3"),
    ];
    for (line, cause) in faults {
        let good = r#"{"mover": "gnat", "other": "gnat"}"#;
        let input = format!("{good}\r\n\r\n{line}\r\n{good}");
        let run = home_with(GNAT).run_with_input(&["analyze", "--batch"], input);
        let answers: Vec<Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
        let [before, bad, after] = &answers[..] else { panic!("{answers:?}") };
        assert!(before == after && after["best"] == "bite", "{answers:?}");
        assert!(bad["line"] == 3 && bad["error"].as_str().unwrap().contains(cause), "{bad}");
        let refusal = run.refusal();
        assert!(refusal.contains("line 3") && refusal.contains(cause), "{refusal}");
        assert!(!refusal.contains('\u{1b}'));
    }
}

#[test]
fn a_calibration_is_the_same_on_any_number_of_threads() {
    let skirmishes = [["skirmish", "--enemies", "3"], ["skirmish", "--preset", "ambush"]];
    for mode in [["teams", "--size", "1"]].into_iter().chain(skirmishes) {
        let calibrate = |threads| {
            let options = ["--battles", "4", "--seed", "1", "--json", "--threads", threads];
            arena(&[&["calibrate"], &mode[..], &options].concat()).json()
        };
        let table = calibrate("1");
        assert_eq!(table, calibrate("3"));
        let tenths = table["tenths"].as_array().unwrap();
        assert!(tenths.len() == 10 && tenths.iter().any(|tenth| tenth["positions"] != 0));
        assert_eq!(table["calibrated"], false);
    }
}
