//! The full screen, through `ssh -t`.

use super::rig::{DUEL, GUEST, Server};
use crate::pty::{DOWN, ENTER, Terminal, UP};

const TITLE: &str = "q quit";
const PICKING: &str = "Choose your creature in secret";
const RIGHT: &str = "\x1b[C";

fn in_lobby(server: &Server, player: &str) -> Terminal {
    let mut terminal = server.terminal(player, "");
    terminal
        .wait_for(&format!("The lobby, as {player}"))
        .choose("Play a friend")
        .wait_for("Ladder");
    terminal
}

/// Waits until the top line has all of these.
#[track_caller]
fn wait_for_heading(terminal: &mut Terminal, words: &[&str]) {
    terminal.wait_until(&words.join(" "), |it| {
        it.text().lines().next().is_some_and(|top| words.iter().all(|word| top.contains(word)))
    });
}

#[test]
fn a_challenge_leads_to_a_fight_with_a_spectator_a_review_and_a_rematch() {
    let Some(server) = Server::start(&["--clock", "3599"]) else { return };
    let [mut alice, mut bob, mut watcher] = ["alice", "bob", GUEST].map(|it| in_lobby(&server, it));
    alice.wait_for("gus (guest)").press("3").wait_for("Challenge all to").press("5");
    bob.wait_for("alice v anyone").press(RIGHT).press(ENTER).wait_for("Accept").press(ENTER);

    bob.wait_for(PICKING).press(DOWN).press(ENTER).wait_for("when you are ready").press(ENTER);
    alice.wait_for("bob 1500 is ready").press(ENTER).wait_for("when you are ready");
    bob.wait_for("Waiting for alice");
    assert!(!bob.text().contains("Charizard"));
    alice.press(ENTER).wait_for("x resign").press("3");
    bob.wait_for("Machamp to move").press("t").wait_for("Nice move!").press("3");
    alice.wait_for("Nice move!");

    watcher.wait_for("alice v bob").press(RIGHT).press(ENTER);
    wait_for_heading(&mut watcher, &["alice", "bob", "win chance", "%"]);
    for player in [&mut alice, &mut bob] {
        wait_for_heading(player, &["alice", "bob", " 59:"]);
        let clocks = player.text().lines().next().unwrap().matches(':').count();
        assert!(clocks == 2 && !player.text().contains("hint"), "{}", player.text());
        assert!(!String::from_utf8_lossy(&player.written).contains("chance"));
    }

    bob.press("x").wait_for("Resign?").press(UP).press(ENTER);
    watcher.wait_for("bob resigned");
    for player in [&mut alice, &mut bob] {
        player.wait_for("v review").press("v").wait_for("Review").press("q").wait_for("v review");
    }
    alice.press("r");
    bob.wait_for("alice wants a rematch").press("r").wait_for(PICKING).wait_for("alice 1662");
    alice.wait_for(PICKING).press("q").wait_for("1662 duel");
    bob.wait_for("alice left before the fight began");
    for mut terminal in [alice, bob, watcher] {
        assert!(terminal.press("\x03").wait_for_exit().success());
    }
}

#[test]
fn whoever_waits_can_fight_the_computer_and_hears_when_somebody_comes() {
    let Some(server) = Server::start(&[]) else { return };
    let mut alice = server.terminal("alice", DUEL);
    // An invitation takes no seed, and at 80 columns a long name and two types crowd out the level.
    alice.wait_for("join oak").resize(120, 24).press(ENTER).wait_for("greedy");
    let mut bob = server.connect("bob", "join oak");
    alice.wait_for("bob is here to fight you!").press("q").wait_for("x resign");

    // The bare command goes straight back to a fight whose window was closed.
    drop(alice);
    bob.wait_for("alice is away");
    server.terminal("alice", "").wait_for("x resign").press("3").wait_for("used cut");
    assert!(bob.send("resign\n").wait().success().contains("bob resigned."));
}

#[test]
fn ctrl_c_ends_a_plain_session_in_a_terminal_as_a_shell_would() {
    let Some(server) = Server::start(&[]) else { return };
    let mut alice = server.terminal("alice", &format!("{DUEL} --plain"));
    alice.wait_for("Waiting for a friend");
    assert_eq!(alice.press("\x03").wait_for_exit().exit_code(), 130);
}

#[test]
fn settings_and_teams_belong_to_their_account() {
    let Some(server) = Server::start(&[]) else { return };
    let saved_teams = |player| {
        let mut terminal = server.terminal(player, "");
        terminal.choose("Team battle").wait_for("Team size");
        terminal.press(&[UP, RIGHT, RIGHT, RIGHT, ENTER].concat()).wait_for("Build a new team");
        terminal
    };
    let paper = |terminal: &Terminal| terminal.screen().cell(22, 0).unwrap().bgcolor();
    let mut alice = saved_teams("alice");
    let usual = paper(&alice);
    // Her paste arrives whole, and the server offers her none of its files.
    alice.press("\x1b[200~Machamp\r- flurry of fists\r\x1b[201~").wait_for("1 of 6").press("x");
    assert!(!alice.wait_for("- flurry of fists").text().contains("file"));
    alice.press("q").wait_for("Save the team").press("s");
    alice.wait_for("Enter save").press("Old guard\r").wait_for("Build a new team");
    alice.press("qq").choose("More").choose("Settings").wait_for("Colours");
    alice.press(ENTER).wait_until("another theme", |it| paper(it) != usual);
    assert!(alice.press("\x03").wait_for_exit().success());

    for (player, is_hers) in [("alice", true), ("bob", false), (GUEST, false)] {
        let terminal = saved_teams(player);
        assert_eq!(
            [terminal.text().contains("Old guard"), paper(&terminal) != usual],
            [is_hers; 2]
        );
    }
}

#[test]
fn a_huge_window_is_survived_and_every_ending_gives_the_terminal_back() {
    let Some(mut server) = Server::start(&[]) else { return };
    let mut wide = server.terminal(GUEST, "");
    wide.wait_for(TITLE).resize(u16::MAX, 24).press("?").wait_for("Keys");
    wide.resize(80, 24).press("q").wait_for(TITLE);
    assert!(!wide.is_given_back());
    assert!(wide.press("q").wait_for_exit().success());

    let mut alice = in_lobby(&server, "alice");
    server.restart("TERM");
    assert_eq!(alice.wait_for("the server is stopping").wait_for_exit().exit_code(), 1);
}

#[test]
fn a_race_runs_to_its_podium() {
    let Some(server) = Server::start(&[]) else { return };
    let race = "skirmish --race random,lowest-health --seed 3 --tick 0";
    server.terminal(GUEST, race).wait_for("podium").wait_for("parted in round 2").wait_for("wins ");
    assert_eq!(server.run(GUEST, &format!("{race} --json"), "").json()["parted"], 2);
}

#[test]
fn a_new_account_is_a_newcomer() {
    let Some(server) = Server::start(&[]) else { return };
    server.terminal("alice", "").wait_for("New here?").press(ENTER).wait_for("q skip");
}
