//! Puzzles over SSH.

use super::rig::Server;
use crate::puzzle::answer;

#[test]
fn each_account_has_its_own_progress_and_nobody_mines() {
    let Some(mut server) = Server::start(&[]) else { return };
    let puzzle = server.run("alice", "puzzle --list --json", "").json()["puzzles"][0].take();
    let command = format!("puzzle {} --json", puzzle["id"].as_str().unwrap());
    let is_rated = |server: &Server, player| {
        server.run(player, &command, &answer(&puzzle, "best")).json()["rating_change"].is_number()
    };
    assert!(is_rated(&server, "alice"));
    server.restart("KILL");
    assert!(!is_rated(&server, "alice") && is_rated(&server, "bob"));

    server
        .terminal("alice", "puzzle")
        .wait_for("Puzzles")
        .wait_for("1 of")
        .press("2")
        .wait_for("your rating");
    for refused in ["puzzle --mine book.tsv", "puzzle --audit"] {
        assert!(server.run("bob", refused, "").refusal().contains("not allowed over SSH"));
    }
}
