//! The board of the daily run. A first try has secret dice, so nothing here depends on a roll.

use serde_json::{Value, json};

use super::rig::{GUEST, Server};

#[test]
fn a_first_try_goes_on_counting_after_a_kill_and_a_guests_never_counts() {
    let Some(mut server) = Server::start(&[]) else { return };
    let begun = server.run("alice", "gauntlet --daily --json", "8\n").json();
    let command = format!("board {} --json", begun["daily"].as_str().unwrap());
    let board = |server: &Server| server.run(GUEST, &command, "").json()["entries"].clone();
    let entry = |run: &Value| {
        json!([{
            "name": "alice", "score": run["score"], "outcome": run["outcome"],
            "cleared": run["cleared"], "turns": run["turns"], "starter": "Nimbuck",
        }])
    };
    assert_eq!(board(&server), entry(&begun));

    server.restart("KILL");
    let resumed = server.run("alice", "resume --json", "1\n").json();
    server.run(GUEST, "gauntlet --daily --json", "1\n").success();
    assert_eq!(board(&server), entry(&resumed));
    assert!(server.run("bob", &command.replace("--json", ""), "").success().contains("1  alice"));
    assert!(server.run("bob", "board yesterday", "").refusal().contains("give a day such as"));
    assert!(server.run("bob", "gauntlet --daily --seed 1", "").refusal().contains("--seed"));
}
