//! The board of the daily run. A first try has secret dice, so nothing here depends on a roll.

use serde_json::{Value, json};

use super::rig::{GUEST, Server};

#[test]
fn a_first_try_is_on_the_board_through_a_kill_and_no_later_one_replaces_it() {
    let Some(mut server) = Server::start(&[]) else { return };
    let answers = "1\n2\n3\n4\n5\n".repeat(1000);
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
    let ended = server.run("alice", "resume --json", &answers).json();
    assert_ne!(ended["outcome"], "unfinished");
    for player in ["alice", GUEST] {
        server.run(player, "gauntlet --daily --json", "1\n").success();
    }
    assert_eq!(board(&server), entry(&ended));
    assert!(server.run("bob", &command.replace("--json", ""), "").success().contains("1  alice"));
    assert!(server.run("bob", "board yesterday", "").refusal().contains("give a day such as"));
    assert!(server.run("bob", "gauntlet --daily --seed 1", "").refusal().contains("--seed"));
}
