//! Skirmishes on the full screen, in a pseudo-terminal.

use crate::pty::{ENTER, Terminal};
use crate::support::{Home, arena};

/// The line with which the plain mode ends the same fight.
fn plain_result(arguments: &[&str]) -> String {
    let transcript = arena(arguments).success();
    let result = transcript.lines().rfind(|line| line.contains(" rounds."));
    result.unwrap().split_inclusive('.').next().unwrap().to_owned()
}

#[test]
fn a_watched_skirmish_ends_as_it_does_in_plain_text() {
    let arguments = ["skirmish", "--preset", "Ambush", "--seed", "5", "--tick", "0"];
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &arguments);
    terminal.wait_for(&plain_result(&arguments)).wait_for("Seed 5");
    terminal.press("r").wait_for("Seed 6").press("q").wait_for("q quit");
    assert!(terminal.press("q").wait_for_exit().success());
    assert!(terminal.is_given_back());
}

#[test]
fn a_person_strikes_and_then_hands_over_to_a_strategy() {
    let home = Home::new();
    let arguments = ["skirmish", "--strategy", "human", "--seed", "1", "--tick", "0"];
    let mut terminal = Terminal::start(&home, &arguments);
    terminal.wait_for("Pick a target").press("3").wait_for("round 2").wait_for("Target Orc 3");
    terminal.press("i").wait_for("is about as good");
    terminal.press("s").wait_for("Who picks").press("4").wait_for("Seed 1");
}

#[test]
fn the_title_leads_through_the_set_up_to_a_fight() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["--tick", "60000", "--seed", "1"]);
    terminal.choose("Skirmish").wait_for("Win chance").wait_for("rounds a fight");
    terminal.press("jjj12").press(ENTER).wait_for("12 standing");
}

#[test]
fn an_unknown_preset_is_refused_with_the_names() {
    let error = arena(&["skirmish", "--preset", "hord"]).refusal();
    assert!(error.contains("Champion") && error.contains("did you mean"), "{error}");
}

#[test]
fn each_lane_of_a_race_ends_as_its_strategy_does_alone() {
    let strategies = ["random", "lowest-health", "planner", "weakest-weapon"];
    let json = |more: &[&str]| -> serde_json::Value {
        let arguments = [&["skirmish", "--seed", "7", "--enemies", "3", "--json"], more].concat();
        serde_json::from_str(&arena(&arguments).success()).unwrap()
    };
    let race = json(&["--race", &strategies.join(", ").to_uppercase()]);
    assert_eq!(race["race"].as_array().unwrap().len(), strategies.len());
    for (lane, strategy) in strategies.into_iter().enumerate() {
        let (lane, alone) = (&race["race"][lane], json(&["--strategy", strategy]));
        assert_eq!(lane["strategy"], strategy);
        for field in ["outcome", "turns", "sides"] {
            assert_eq!(lane[field], alone[field], "{strategy}: {field}");
        }
    }
}

#[test]
fn a_race_is_told_in_plain_text_and_shown_on_the_screen() {
    let arguments = ["skirmish", "--race", "random,lowest-health", "--seed", "3", "--tick", "0"];
    let transcript = arena(&arguments).success();
    assert_eq!(transcript.matches("they part here").count(), 1, "{transcript}");
    assert_eq!(transcript.matches("Over many seeds it wins").count(), 2, "{transcript}");
    let parting = transcript.lines().last().unwrap().strip_suffix(" Seed 3.").unwrap();
    let home = Home::new();
    Terminal::start(&home, &arguments).wait_for("podium").wait_for(parting).wait_for("wins ");
}

#[test]
fn a_race_that_cannot_be_run_is_refused_with_the_cause() {
    for (more, cause) in [
        (&["planner"][..], "2 to 4"),
        (&["random,random,random,random,random"], "not 5"),
        (&["random,planer"], "did you mean"),
        (&["random,human"], "is none of"),
        (&["random,planner", "--strategy", "random"], "--strategy"),
        (&["random,planner", "--record", "race.json"], "several fights"),
    ] {
        let error = arena(&[&["skirmish", "--race"], more].concat()).refusal();
        assert!(error.contains(cause), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_bot_races_like_a_strategy_and_its_failure_stops_the_race() {
    let home = crate::bots::home_with_bot();
    let race = |racers| home.run(&["skirmish", "--seed", "7", "--json", "--race", racers]);
    let result = race("bot:python3 mine.py 1,2,lowest-health").json();
    assert_eq!(result["race"][0]["strategy"], "bot:python3 mine.py 1,2");
    assert_eq!(result["race"][0]["sides"], result["race"][1]["sides"]);
    assert!(result["parted"].is_null());
    let failed = race("random,bot:false");
    assert!(failed.status == Some(1) && failed.stderr.contains("bot:false exited"), "{failed:?}");
}
