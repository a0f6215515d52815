//! Solving puzzles through pipes and in a terminal.

use serde_json::{Value, json};

use crate::support::{Home, arena};

/// The first puzzle of a mode, as it is listed.
fn listed(mode: &str) -> Value {
    let book = arena(&["puzzle", "--list", "--json"]).json();
    book["puzzles"].as_array().unwrap().iter().find(|it| it["mode"] == mode).unwrap().clone()
}

/// The line that answers with the `best` or the `obvious` choice.
pub fn answer(puzzle: &Value, which: &str) -> String {
    let place = puzzle[which].as_u64().unwrap() as usize;
    format!("{}\n", puzzle["choices"][place]["label"].as_str().unwrap())
}

#[test]
fn a_listed_label_answers_in_every_mode_and_only_a_first_try_is_rated() {
    for mode in ["duel", "teams", "skirmish"] {
        let (home, puzzle) = (Home::new(), listed(mode));
        let command = ["puzzle", puzzle["id"].as_str().unwrap(), "--json"];
        let left = home.run_with_input(&command, "0\nnonsense\n").json();
        assert_eq!(left, json!({"id": puzzle["id"], "mode": mode, "outcome": "unanswered"}));

        let missed = home.run_with_input(&command, answer(&puzzle, "obvious")).json();
        assert_eq!(
            (&missed["outcome"], &missed["choices"]),
            (&json!("missed"), &puzzle["choices"])
        );
        assert!(missed["rating_change"].as_i64().unwrap() < 0);
        let solved = home.run_with_input(&command, answer(&puzzle, "best")).json();
        assert_eq!(
            (&solved["outcome"], &solved["rating_change"]),
            (&json!("solved"), &json!(null))
        );
        assert_eq!(solved["player_rating"], missed["player_rating"]);
    }
}

#[test]
fn an_answer_in_lines_leads_to_the_next_puzzle_or_to_practice() {
    let puzzle = listed("teams");
    let command = ["puzzle", puzzle["id"].as_str().unwrap(), "--seed", "1"];
    let answers = format!("inspect\n{}", answer(&puzzle, "best"));
    let told = Home::new().run_with_input(&command, format!("{answers}next\n")).success();
    let (question, rest) = told.split_once("Solved!").unwrap();
    assert!(question.contains("Against ") && !question.contains("win chance"), "{question}");
    for words in ["(best, yours)", "(obvious)", "Streak 1 day", "\nPuzzle "] {
        assert!(rest.contains(words), "no {words:?} in {rest}");
    }

    let home = Home::new();
    home.run_with_input(&command, format!("{answers}1\n{}", "1\ny\n".repeat(300))).success();
    let history = home.run(&["replay", "--list"]).success();
    assert!(history.contains("practice"), "{history}");
}

#[test]
fn wrong_arguments_are_refused_by_name() {
    let unknown = arena(&["puzzle", "no\u{1b}such"]).refusal();
    assert!(unknown.contains("no puzzle") && unknown.contains("--list"), "{unknown}");
    assert!(!unknown.contains('\u{1b}'));
    assert!(arena(&["puzzle", "abc", "--daily"]).refusal().contains("--daily"));
}

#[test]
fn a_mistake_of_ones_own_is_posed_until_it_is_put_right() {
    let home = Home::new();
    let retry =
        |answer: &str| home.run_with_input(&["puzzle", "--mistakes", "--json"], answer).json();
    assert_eq!(retry("")["outcome"], "none");
    let duel = ["duel", "charizard", "machamp", "--p2", "greedy", "--seed", "1"];
    home.run_with_input(&duel, "cut\n".repeat(50)).success();

    let missed = retry("cut\n");
    assert_eq!((&missed["outcome"], &missed["chosen"]), (&json!("missed"), &missed["obvious"]));
    let solved = retry(&answer(&missed, "best"));
    assert_eq!((&solved["outcome"], &solved["id"]), (&json!("solved"), &missed["id"]));
    assert_eq!((&solved["player_rating"], &solved["streak"]), (&json!(1200), &json!(0)));
    assert_ne!(retry("")["id"], missed["id"]);
}

#[cfg(unix)]
#[test]
fn a_kill_after_the_verdict_gives_no_second_try() {
    use crate::pty::{ENTER, Terminal};

    let (home, puzzle) = (Home::new(), listed("skirmish"));
    let command = ["puzzle", puzzle["id"].as_str().unwrap()];
    let mut terminal = Terminal::start(&home, &command);
    terminal.wait_for("Find the best target").press(ENTER).wait_for("play it out");
    terminal.signal("KILL");
    Terminal::start(&home, &command).wait_for("Unrated").press(ENTER).wait_for("only a first try");
}
