//! Names, and what each account keeps.

use serde_json::json;

use super::rig::{GUEST, Process, Server};
use crate::resume::answers;
use crate::support::Home;

const SOLO: &str = "duel flareon machamp --seed 1";

/// How many saves, runs and replays a player has.
fn kept(server: &Server, player: &str, options: &[&str]) -> [usize; 3] {
    let list = |command| Process::start(&mut server.ssh(player, options, command)).finish().json();
    let (games, history) = (list("resume --list --json"), list("replay --list --json"));
    assert!(!format!("{games}{history}").contains(server.home.path().to_str().unwrap()));
    [&games["saves"], &games["runs"], &history["replays"]].map(|it| it.as_array().unwrap().len())
}

/// Leaves a finished fight, a run and an unfinished fight.
fn play_alone(server: &Server, player: &str) {
    server.run(player, "skirmish --seed 1", "").success();
    server.run(player, "gauntlet --seed 1", "1\n").success();
    server.run(player, SOLO, "3\n").success();
}

#[test]
fn an_account_keeps_its_games_and_no_other_key_gets_them_or_its_name() {
    let Some(mut server) = Server::start(&[]) else { return };
    play_alone(&server, "alice");
    server.restart("TERM");
    assert_eq!(kept(&server, "alice", &["-l", "somebody"]), [1, 1, 1]);
    for other in ["bob", GUEST] {
        assert_eq!(kept(&server, other, &["-l", "ALICE"]), [0, 0, 0]);
    }
    assert!(server.run("bob", SOLO, "").stderr.contains("This key plays as ALICE-2."));

    let whole = format!("3\n{}", answers());
    let local =
        Home::new().run_with_input(&["duel", "flareon", "machamp", "--seed", "1", "--json"], whole);
    assert_eq!(server.run("alice", "resume --json", &answers()).json(), local.json());
    let played =
        |player| server.run(player, "profile --json --no-review", "").json()["played"].take();
    assert_eq!([played("alice"), played("bob")], [1, 0]);
}

#[test]
fn a_guest_keeps_nothing() {
    let Some(server) = Server::start(&[]) else { return };
    play_alone(&server, GUEST);
    assert!(!server.run(GUEST, SOLO, "3\n").success().contains("saved"));
    assert_eq!(kept(&server, GUEST, &[]), [0, 0, 0]);
    assert_eq!(server.run(GUEST, "replay", "").status, Some(1));
    let made: Vec<_> = server.home.path().read_dir().unwrap().flatten().collect();
    assert_eq!(made.iter().map(|it| it.file_name()).collect::<Vec<_>>(), ["server"]);
}

#[test]
fn an_odd_user_name_reaches_others_as_a_plain_one() {
    let Some(server) = Server::start(&[]) else { return };
    let ssh = |player, user, command| {
        Process::start(&mut server.ssh(player, &["-o", &format!("User={user}")], command))
    };
    let mut host =
        ssh("alice", "Žofie=[31m/../and-so-on-and-on", "duel flareon machamp --invite oak");
    host.wait_for("join oak").send("resign\n");
    let result = ssh(GUEST, "火", "join oak --json").wait().json();
    assert_eq!(result["players"], json!(["Zofie31m..and-so", "player (guest)"]));
}
