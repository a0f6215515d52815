//! A remote player reaches the game and nothing else.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::net::UnixListener;

use super::rig::{DUEL, GUEST, Process, Server};

#[test]
fn files_programs_and_seeds_are_refused_with_2() {
    let Some(server) = Server::start(&[]) else { return };
    server.home.write("owned.json", "the owner's words");
    let with_files = [
        "--pack owned.json duel",
        "skirmish --record made",
        "replay owned.json",
        "teams --team1-file owned.json",
        "teams --team2-file - --invite oak",
        "matchup --mine-file owned.json --foe Fire",
        "matchup --mine Fire --foe-file owned.json",
        "matchup --chart owned.json 1 1 Fire,Ice",
    ];
    let local = "simulate tournament balance calibrate analyze bench pack serve completions";
    let mut cases: Vec<_> =
        with_files.into_iter().chain(local.split(' ')).map(|it| (it, "not allowed")).collect();
    cases.extend([
        ("duel --invite oak --seed 1", "secret dice"),
        ("queue duel --seed 1", "secret dice"),
        ("duel --invite oak --p2 master", "for two people"),
        ("duel --invite oak --rated", "a guest has no rating"),
        ("duel --invite ../oak", "a code is"),
        ("join elm", "no fight has the code elm"),
        ("watch elm", "no fight has the code elm"),
        ("sh -c 'touch made'", "unrecognized"),
        ("ladder; touch made", "unrecognized"),
        ("join '$(touch made)'", "a code is"),
    ]);
    for (command, cause) in cases {
        let run = server.run(GUEST, command, "");
        assert!(run.stdout.is_empty() && !run.stderr.contains("owner's"), "{command}: {run:?}");
        assert!(run.refusal().contains(cause), "{command}");
    }
    assert!(!server.home.path().join("made").exists());
    // What a client calls a shell is the game's help.
    assert!(server.run(GUEST, "", "touch made\n").success().contains("join"));
}

#[test]
fn a_taken_code_and_a_full_fight_are_refused_with_2() {
    let Some(server) = Server::start(&[]) else { return };
    let mut alice = server.invite("alice", &format!("{DUEL} --rated"));
    assert!(server.run("bob", DUEL, "").refusal().contains("in use"));
    assert!(server.run("alice", "join oak", "").refusal().contains("two accounts"));
    assert!(server.run(GUEST, "join oak", "").refusal().contains("a guest has no rating"));
    let _bob = server.connect("bob", "join oak");
    alice.wait_for("You meet bob");
    assert!(server.run("carol", "join oak", "").refusal().contains("is full"));
}

#[test]
fn no_subsystem_runs_and_no_port_is_forwarded() {
    let Some(server) = Server::start(&[]) else { return };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let backwards = format!("127.0.0.1:0:{address}");
    for (options, command, cause) in [
        (&["-s"][..], "sftp", "subsystem request failed"),
        (&["-W", &address], "", "forwarding failed"),
        (&["-N", "-o", "ExitOnForwardFailure=yes", "-R", &backwards], "", "forwarding failed"),
    ] {
        let run = Process::start(&mut server.ssh("alice", options, command)).finish();
        assert!(run.status == Some(255) && run.stderr.contains(cause), "{run:?}");
    }
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn an_agent_and_a_display_are_never_called() {
    let Some(server) = Server::start(&[]) else { return };
    // It stands for both. The client offers an agent only if one takes its own call.
    let socket = server.players.path().join("socket");
    let listener = UnixListener::bind(&socket).unwrap();
    std::thread::spawn(move || listener.incoming().for_each(drop));
    let agent = format!("IdentityAgent={}", socket.display());
    let options = ["-A", "-Y", "-o", &agent, "-o", "XAuthLocation=none", "-o", "LogLevel=DEBUG"];
    let run = Process::start(server.ssh(GUEST, &options, "ladder").env("DISPLAY", socket)).finish();
    for words in ["Requesting authentication agent", "X11 forwarding request failed"] {
        assert!(run.stderr.contains(words), "{words}: {}", run.stderr);
    }
    assert!(run.status == Some(0) && !run.stderr.contains("client_input_channel_open"), "{run:?}");
}

#[test]
fn a_full_server_says_so_and_has_room_again_when_somebody_leaves() {
    let Some(server) = Server::start(&["--max-sessions", "1"]) else { return };
    let mut alice = server.connect("alice", "duel flareon machamp --seed 1");
    alice.wait_for("Flareon to move");
    let run = server.run("bob", "ladder", "");
    assert!(run.status == Some(1) && run.stderr.contains("the server is full"), "{run:?}");
    alice.finish().success();
    server.run("bob", "ladder", "").success();
}
