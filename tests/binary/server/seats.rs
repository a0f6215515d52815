//! Clocks, lost connections and restarts.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::rig::{GUEST, QUESTION, Server, fingerprint_of};

#[test]
fn the_key_and_the_database_are_made_once_and_for_their_owner_only() {
    let Some(mut server) = Server::start(&[]) else { return };
    let (first, folder) = (server.announced.clone(), server.home.path().join("server"));
    let address: std::net::SocketAddr = first["listening"].as_str().unwrap().parse().unwrap();
    assert!(address.ip().is_loopback() && address.port() != 0);
    let host_key = fingerprint_of(folder.join("host_key").to_str().unwrap());
    assert_eq!(first, json!({"listening": address, "host_key": host_key}));

    server.run("alice", "ladder", "").success();
    assert!(folder.join("arena.db").exists());
    for file in folder.read_dir().unwrap().flatten() {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{file:?}");
    }
    let second = server.home.run(&["serve", "--listen", "127.0.0.1:0"]);
    assert!(second.status == Some(1) && second.stderr.contains("another server"), "{second:?}");

    assert_eq!(server.restart("TERM").json(), first);
    assert_eq!(server.announced["host_key"], host_key);
    // The client now knows the key, and would refuse another.
    server.run("alice", "ladder", "").success();
}

#[test]
fn a_clock_that_runs_out_loses() {
    let Some(server) = Server::start(&["--clock", "1"]) else { return };
    let mut alice = server.invite("alice", "duel charizard machamp --invite oak --json");
    let result = server.connect(GUEST, "join oak --json").wait().json();
    assert_eq!((&result["outcome"], &result["forfeit"]), (&json!("second"), &json!("time")));
    assert_eq!(alice.wait().json(), result);
}

#[test]
fn a_seat_that_stays_empty_loses_once() {
    let Some(server) = Server::start(&["--grace", "1"]) else { return };
    let [mut alice, bob] = server.duel("");
    drop(bob);
    assert!(alice.wait().success().contains("bob did not come back."));
    assert_eq!(server.run("bob", "resume", "").status, Some(1));
    assert_eq!(server.run("bob", "replay --json", "").json()["outcome"], "first");
    assert_eq!(server.ladder("duel"), ["alice 1", "bob 1"]);
}

#[test]
fn a_dropped_connection_costs_no_move() {
    let Some(server) = Server::start(&[]) else { return };
    let [mut alice, mut bob] = server.duel("--json");
    alice.send("3\n");
    bob.wait_for(QUESTION);
    drop(bob);
    alice.wait_for("bob is away");
    assert_eq!(server.run("mallory", "resume", "resign\n").status, Some(1));

    // The end of the input leaves the seat too, and shows no seed.
    let left = server.run("bob", "resume --json", "").json();
    assert_eq!(
        [&left["outcome"], &left["turns"], &left["seed"]],
        [&json!("unfinished"), &json!(1), &json!(null)]
    );
    let result = server.run("bob", "resume --json", "resign\n").json();
    assert_eq!((&result["outcome"], &result["sides"]), (&json!("first"), &left["sides"]));
    assert_eq!(alice.wait().json(), result);
}

#[test]
fn a_fight_outlasts_the_server_and_counts_once() {
    for signal in ["KILL", "TERM"] {
        let Some(mut server) = Server::start(&[]) else { return };
        let [mut alice, mut bob] = server.duel("");
        alice.send("3\n");
        bob.wait_for(QUESTION);
        server.restart(signal);
        let before = bob.wait();
        assert!(before.status != Some(0) && alice.wait().status != Some(0));
        assert_eq!(before.stderr.contains("`resume` goes on"), signal == "TERM", "{before:?}");

        let mut alice = server.connect("alice", "resume");
        alice.wait_for("bob is away").send("resign\n");
        let after = server.run("bob", "resume", "3\n").success();
        let first_turn = before.stdout.lines().find(|line| line.contains("used cut")).unwrap();
        assert!(after.contains(first_turn) && after.contains("Turn 2"), "{after}");
        assert!(alice.wait().success().contains("alice resigned."));

        server.restart(signal);
        assert_eq!(server.ladder("duel"), ["bob 1", "alice 1"]);
        let history = server.run("alice", "replay --list --json", "").json();
        assert_eq!(history["replays"].as_array().unwrap().len(), 1);
        assert_eq!(server.run("alice", "resume", "").status, Some(1));
    }
}
