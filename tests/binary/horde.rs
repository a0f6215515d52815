//! Skirmishes with `--p2`, on one machine.

use serde_json::Value;

use crate::pty::{ENTER, Terminal};
use crate::support::{Home, arena};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn a_simulation_counts_the_fights_that_are_played() {
    for commander in ["random", "greedy"] {
        let setup = format!("skirmish --preset standoff --p2 {commander} --seed 7 --json");
        let play = |battle| arena(&words(&format!("{setup} --battle {battle}"))).json();
        let fights: Vec<Value> = (0..4).map(play).collect();
        let counted = arena(&words(&format!("simulate {setup} --battles 4"))).json();
        let rounds: u64 = fights.iter().flat_map(|fight| fight["turns"].as_u64()).sum();
        assert_eq!(counted["total_turns"], rounds, "{counted}");
    }
    assert!(arena(&words("simulate skirmish --p2 human")).refusal().contains("--p2 is human"));
}

#[test]
fn a_commander_who_leaves_and_resumes_gets_the_same_fight_and_a_review() {
    let start = words("skirmish --preset standoff --p2 human --seed 3 --json");
    let commands = |count| "2\n".repeat(count);
    let whole = Home::new().run_with_input(&start, commands(500)).json();

    let home = Home::new();
    assert_eq!(home.run_with_input(&start, commands(3)).json()["turns"], 4);
    assert_eq!(home.run_with_input(&["resume", "--json"], commands(500)).json(), whole);
    assert_eq!(home.run(&["replay", "--json"]).json(), whole);
}

#[test]
fn any_two_of_a_crowd_can_swap_and_a_wrong_pair_is_refused_with_its_cause() {
    let start = words("skirmish --preset horde --strategy human --p2 human --seed 1");
    let told = Home::new().run_with_input(&start, "1\nswap 9 9\norder 4\nswap 30 17\n").success();
    for line in [
        "a swap takes two living enemies",
        "that enemy cannot take an order now",
        "Horde: Goblin 17 and Cultist 30 swap weapons.",
    ] {
        assert!(told.contains(line), "{line}: {told}");
    }
}

#[test]
fn two_people_take_turns_at_one_keyboard() {
    let home = Home::new();
    let start = words("skirmish --strategy human --p2 human --seed 1 --tick 0");
    let mut terminal = Terminal::start(&home, &start);
    terminal.wait_for("Pick a target").press("1").wait_for("Command the horde").press("2");
    terminal.wait_for("swap: gets the sword").press("4").wait_for("Skeleton 2 and Bandit 4 swap");
    terminal.wait_for("Pick a target").press("1").wait_for("Command the horde").press(ENTER);
    terminal.wait_for("The horde waits");
}
