//! A skirmish between two people, one of whom commands the horde.

use serde_json::json;

use super::rig::{GUEST, QUESTION, Server};
use crate::pty::{ENTER, UP};
use crate::support::Home;

const SKIRMISH: &str = "skirmish --invite oak";

#[test]
fn everyone_sees_one_fight_which_opens_locally() {
    let Some(server) = Server::start(&[]) else { return };
    let mut alice = server.invite("alice", &format!("{SKIRMISH} --preset standoff --json"));
    let mut watcher = server.connect(GUEST, "watch oak --json");
    watcher.wait_for("Waiting for the fight");
    alice.send(&"1\n2\n3\n4\n5\n6\n7\n8\n9\n".repeat(200));
    let result = server.run("bob", "join oak --json", &"2\n".repeat(500)).json();
    assert_eq!(
        [&result["mode"], &result["players"]],
        [&json!("skirmish"), &json!(["alice", "bob"])]
    );
    assert!(result["outcome"] != "unfinished" && result["forfeit"].is_null(), "{result}");
    assert_eq!([alice.wait().json(), watcher.wait().json()], [result.clone(), result.clone()]);

    let home = Home::new();
    home.write("fight.json", server.run("bob", "replay", "").success());
    assert_eq!(home.run(&["replay", "fight.json", "--json"]).json(), result);
}

#[test]
fn the_commander_s_turn_outlasts_the_server() {
    let Some(mut server) = Server::start(&[]) else { return };
    let mut alice = server.invite("alice", SKIRMISH);
    let mut bob = server.connect("bob", "join oak");
    alice.wait_for(QUESTION).send("1\n");
    bob.wait_for("Command the horde");
    server.restart("KILL");

    let mut bob = server.connect("bob", "resume");
    bob.wait_for("Command the horde")
        .send("swap 3 2\n")
        .wait_for("Horde: Skeleton 2 and Orc 3 swap");
    let result = server.run("alice", "resume --json", "resign\n").json();
    assert_eq!([&result["outcome"], &result["forfeit"]], [&json!("second"), &json!("resigned")]);
    assert!(bob.wait().success().contains("The enemies win in 1 round. alice resigned."));
}

#[test]
fn an_invitation_has_no_computer_no_seed_and_no_rating() {
    let Some(server) = Server::start(&[]) else { return };
    for (option, cause) in [
        ("--p2 planner", "for two people"),
        ("--strategy planner", "for two people"),
        ("--race random,planner", "for two people"),
        ("--seed 1", "secret dice"),
        ("--rated", "no ladder"),
    ] {
        let refusal = server.run("alice", &format!("{SKIRMISH} {option}"), "").refusal();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn both_play_on_the_full_screen_with_clocks_and_no_help() {
    let Some(server) = Server::start(&["--clock", "3599"]) else { return };
    let mut alice = server.terminal("alice", SKIRMISH);
    alice.wait_for("join oak");
    let mut bob = server.terminal("bob", "join oak");
    alice.wait_for("Pick a target").press("1");
    bob.wait_for("Command the horde").press("2").wait_for("swap: gets the sword").press("3");
    alice.wait_for("Skeleton 2 and Orc 3 swap").wait_for("Pick a target");
    for player in [&mut alice, &mut bob] {
        let header = player.text().lines().next().unwrap().to_owned();
        assert!(header.contains("alice") && header.matches(':').count() == 2, "{header}");
        assert!(!String::from_utf8_lossy(&player.written).contains("chance"));
        assert!(!player.text().contains("strategy") && !player.text().contains("hint"));
    }
    alice.press("x").wait_for("Resign?").press(UP).press(ENTER).wait_for("v review").press("r");
    bob.wait_for("alice resigned").wait_for("alice wants a rematch").press("r");
    alice.wait_for("Pick a target");
}
