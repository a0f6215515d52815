//! `arena puzzle --list`, `--mine` and `--audit`.

use serde_json::Value;

use crate::support::{Home, arena};

/// It takes the place of a creature of the book.
const PACK: &str = r#"{"format": 1, "creatures": [{"name": "Machamp", "health": 3, "energy": 0, "speed": 1,
    "attacks": [{"name": "bite", "power": 3, "accuracy": 50, "difficulty": 0}]}]}"#;

#[test]
fn the_list_is_the_same_whatever_the_packs_and_its_duels_agree_with_analyze() {
    let home = Home::new();
    home.write("packs/pack.json", PACK);
    let list = home.run(&["puzzle", "--list", "--json"]).json();
    let puzzles = list["puzzles"].as_array().unwrap();
    assert!(puzzles.len() >= 300);
    for puzzle in puzzles {
        let choices = puzzle["choices"].as_array().unwrap();
        assert!(choices.iter().all(|it| it["label"].is_string() && it["win_chance"].is_f64()));
        assert!(["duel", "teams", "skirmish"].contains(&puzzle["mode"].as_str().unwrap()));
        assert_eq!(puzzle["mover"].is_string(), puzzle["mode"] == "duel");
    }

    let duel = puzzles.iter().find(|puzzle| puzzle["mover"] == "Machamp").unwrap();
    let answer = Home::new().run_with_input(&["analyze", "--batch"], format!("{duel}\n")).json();
    let choices = duel["choices"].as_array().unwrap();
    assert_eq!(answer["best"], choices[duel["best"].as_u64().unwrap() as usize]["label"]);
    assert_eq!(answer["win_chance"].as_object().unwrap().len(), choices.len());
    for choice in choices {
        let solved: &Value = &answer["win_chance"][choice["label"].as_str().unwrap()];
        assert!((solved.as_f64().unwrap() - choice["win_chance"].as_f64().unwrap()).abs() < 0.001);
    }

    let table = arena(&["puzzle", "--list"]).success();
    assert_eq!(table.lines().count(), 1 + puzzles.len());
    assert!(table.contains(duel["id"].as_str().unwrap()));
}

#[test]
fn mining_stops_at_once_if_it_could_not_finish() {
    let run = arena(&["puzzle", "--mine", "."]);
    assert!(run.status == Some(1) && run.stdout.is_empty(), "{run:?}");
    assert!(arena(&["puzzle", "--mine", "book.tsv", "--audit"]).refusal().contains("--audit"));
    assert!(arena(&["puzzle", "--audit", "--each", "0"]).refusal().contains("--each"));
}
