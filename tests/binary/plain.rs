//! Fights as lines of text.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::{BINARY, Home, arena};

const DUEL: [&str; 7] = ["duel", "charizard", "MACHAMP", "--seed", "1", "--p2", "greedy"];

fn typed(arguments: &[&str], input: &str) -> String {
    Home::new().run_with_input(arguments, input).success()
}

#[test]
fn a_seeded_classic_duel_never_changes() {
    insta::assert_snapshot!(
        arena(&["duel", "charizard", "machamp", "--p1", "random", "--p2", "random", "--seed", "3"])
            .success()
    );
}

#[test]
fn a_wrong_answer_asks_again_and_the_end_of_input_is_no_error() {
    let output = typed(&DUEL, "0\n\n5\nfly\n\u{feff} Cut \r\n");
    assert_eq!(output.matches("That is not on the list.").count(), 4);
    assert_eq!(output.matches("Charizard used cut").count(), 1);
    assert!(
        output.contains("Charizard: health=200/200, energy=115/120\nMachamp: health="),
        "{output}"
    );
    assert!(output.contains("The fight is unfinished. Seed 1."), "{output}");
}

#[test]
fn finish_hands_the_rest_of_a_skirmish_to_the_planner_but_never_a_duel() {
    let skirmish = |strategy| ["skirmish", "--seed", "5", "--strategy", strategy];
    let finished = typed(&skirmish("human"), "finish\n");
    assert_eq!(finished.matches("Answer `finish`").count(), 1, "{finished}");
    let rounds = |output: &str| output.split_once("\nRound 1\n").unwrap().1.to_owned();
    assert_eq!(rounds(&finished), rounds(&typed(&skirmish("planner"), "")));
    assert!(typed(&DUEL, "finish\n").contains("That is not on the list."));
}

#[test]
fn an_unaffordable_attack_warns_and_loses_the_turn_only_when_confirmed() {
    let two_humans = [&DUEL[..6], &["human"]].concat();
    // Machamp only leers, while Charizard spends its energy down to 40 and then asks for 60.
    for (answer, lost) in [("y", true), ("2", true), ("n\n3", false), ("3", false)] {
        let output = typed(&two_humans, &format!("4\n3\n3\n3\n2\n3\n3\n3\n4\n3\n2\n{answer}\n"));
        assert_eq!(
            output.matches("Warning: not enough energy for seismic toss").count(),
            1,
            "{output}"
        );
        assert_eq!(output.contains("Charizard has too little energy for seismic toss."), lost);
    }
}

#[test]
fn players_pick_in_turn_from_the_creatures_that_remain() {
    let output = typed(&["duel", "--p2", "human", "--seed", "1"], "1\n1\n");
    assert!(output.contains("Charizard (human) against Machamp (human)"), "{output}");
}

#[test]
fn json_is_alone_on_standard_output() {
    let result =
        Home::new().run_with_input(&[&DUEL[..], &["--json"]].concat(), "2\n".repeat(100)).json();
    let loser = usize::from(result["outcome"] == "first");
    assert_eq!(result["sides"][loser][0]["health"], 0);
    assert_eq!(result["winner"], result["sides"][1 - loser][0]["name"]);
}

#[test]
fn a_person_plays_a_team_battle_to_its_end() {
    let output = typed(
        &["teams", "--team1", "Charizard, machamp,", "--team2", "flareon", "--seed", "2"],
        &"1\n".repeat(600),
    );
    assert!(
        output.contains("5. guard: shield +") && output.contains("6. switch to Machamp"),
        "{output}"
    );
    assert!(output.contains(" wins in "), "{output}");
}

#[test]
fn a_person_picks_the_targets_of_a_skirmish() {
    let output = typed(
        &[
            "skirmish",
            "--strategy",
            "human",
            "--enemies",
            "2",
            "--without",
            "Swaps, wear",
            "--seed",
            "1",
        ],
        "3\n2\n",
    );
    assert!(
        output.contains("That is not on the list.") && output.contains("Hero strikes Skeleton 2"),
        "{output}"
    );
    assert!(!output.contains("swap weapons"));
}

#[test]
fn wrong_arguments_name_their_cause() {
    let cases: [(&[&str], _); 8] = [
        (&["duel", "--seed", "-1"], "give a whole number from 0"),
        (&["skirmish", "--record", "-"], "name a new file"),
        (&["duel", "charzard", "machamp"], "Charizard"),
        (&["skirmish", "--enemies", "101"], "from 1 to 100"),
        (&["skirmish", "--without", "crit"], "did you mean \"crits\"?"),
        (&["teams", "--size", "7"], "from 1 to 6"),
        (&["teams", "--team1", ","], "--team1 names 0 creatures"),
        (&["teams", "--team1", "flareon", "--team2", "flareon", "--size", "2"], "leave --size out"),
    ];
    for (arguments, cause) in cases {
        let message = arena(arguments).refusal();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let home = Home::new();
    let mut command = Command::new(BINARY);
    command.args(DUEL).env("ARENA_HOME", home.path());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn inspect_tells_of_any_fighter_and_costs_no_turn() {
    let teams = ["teams", "--team1", "Charizard,Machamp", "--team2", "Flareon,Kilnback"];
    let arguments = [&teams[..], &["--p2", "human", "--seed", "1"]].concat();
    let output = typed(&arguments, "Inspect  KILNBACK\ninspect flaron\ninspect\n");
    let (bench, rest) = output.split_once("did you mean \"Flareon\"?").unwrap();
    assert!(
        bench.contains("Kilnback (side 2, on the bench)") && bench.contains("  Ability - "),
        "{output}"
    );
    assert!(
        rest.contains("Charizard (side 1, fighting)")
            && rest.contains("Flareon (side 2, fighting)"),
        "{output}"
    );
    assert!(output.contains(" - Worst reply: ") && !output.contains("Turn 1"), "{output}");
}
