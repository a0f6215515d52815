//! A bot plays from its owner's machine, and never on the server's.

use serde_json::Value;

use super::rig::{DUEL, GUEST, Server};
use crate::bots::{MINE, home_with_bot};
use crate::support::Run;

fn connect(server: &Server, player: &str, bot: &str, command: &str) -> Run {
    let ssh = server.line(player, &[], command);
    let line = ["connect", bot, "--json", "--"].into_iter().chain(ssh.iter().map(|it| &**it));
    home_with_bot().run(&line.collect::<Vec<_>>())
}

#[test]
fn a_bot_meets_a_person_and_is_marked_on_the_ladder() {
    let Some(server) = Server::start(&[]) else { return };
    let mut alice = server.invite("alice", &format!("{DUEL} --rated --json"));
    alice.send(&"3\n".repeat(200));
    let robo = connect(&server, "robo", MINE, "join oak").json();
    let expected = if alice.wait().json()["outcome"] == "first" { "lost" } else { "won" };
    assert_eq!(robo["outcome"], expected);

    let ladder = server.run(GUEST, "ladder --json", "").json();
    let marked = ladder["duel"].as_array().unwrap().iter().filter(|rung| rung["bot"] == true);
    assert_eq!(Vec::from_iter(marked.map(|rung| &rung["name"])), ["robo"]);
    assert!(server.run(GUEST, "ladder", "").success().contains("robo (bot)"));
}

#[test]
fn bare_ssh_speaks_the_protocol_and_the_computer_builds_the_team() {
    let Some(server) = Server::start(&[]) else { return };
    let mut first = server.invite("alice", "teams --invite oak --bot");
    first.send(&"{\"choice\": 0}\n".repeat(2000));
    connect(&server, "robo", MINE, "join oak").success();
    let lines = first.wait().success();
    let messages: Vec<Value> = lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let (end, questions) = messages.split_last().unwrap();
    assert_eq!(end["type"], "end");
    assert!(questions.iter().all(|it| it["type"] == "decide"));
    assert_eq!(questions[0]["state"]["your_bench"].as_array().unwrap().len(), 2);
}

#[test]
fn two_bots_fight_a_skirmish() {
    let Some(server) = Server::start(&[]) else { return };
    let mut hero = server.invite("alice", "skirmish --enemies 2 --invite oak --bot");
    hero.send(&"{\"choice\": 0}\n".repeat(1000));
    assert!(connect(&server, "robo", MINE, "join oak").json()["outcome"].is_string());
    assert!(hero.wait().success().contains("\"side\":\"hero\""));
}

#[test]
fn nonsense_ends_the_connection_and_the_seat_waits() {
    let Some(server) = Server::start(&[]) else { return };
    let mut robo = server.invite("robo", &format!("{DUEL} --bot"));
    let mut bob = server.connect("bob", "join oak");
    bob.send(&"4\n".repeat(200));
    let stopped = robo.send("{\"choice\": 99}\n").wait();
    assert!(stopped.status == Some(1) && stopped.stderr.contains("99"), "{stopped:?}");
    assert!(connect(&server, "robo", MINE, "resume").json()["outcome"].is_string());
    bob.wait().success();
}

#[test]
fn the_server_runs_no_program() {
    let Some(server) = Server::start(&[]) else { return };
    let made = server.home.path().join("made");
    for start in [
        "duel charizard machamp --p1 ",
        "duel --invite oak --p2=",
        "teams --size 1 --p2 ",
        "skirmish --strategy ",
        "skirmish --p2 ",
        "skirmish --race random,",
        "resume --p2 ",
        "connect ",
    ] {
        let command = format!("{start}'BOT:touch {}'", made.display());
        assert!(server.run(GUEST, &command, "").refusal().contains("runs no program"), "{start}");
    }
    assert!(!made.exists());
    assert!(connect(&server, "robo", MINE, "resume").stderr.contains("no unfinished fight"));
    assert!(connect(&server, "robo", MINE, "duel").refusal().contains("--invite"));
}
