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
    terminal.wait_for("q quit").press("2").wait_for("The hero's odds").wait_for("rounds a fight");
    terminal.press("jj12").press(ENTER).wait_for("12 standing");
}

#[test]
fn an_unknown_preset_is_refused_with_the_names() {
    let error = arena(&["skirmish", "--preset", "hord"]).refusal();
    assert!(error.contains("Champion") && error.contains("did you mean"), "{error}");
}
