//! Two players' screens on one hub. No test here depends on a roll of its secret dice.

use std::time::Duration;

use super::{LobbyScreen, TableScreen};
use crate::game::Contest;
use crate::model::Side;
use crate::server::TestServer;
use crate::session::online::Seeking;
use crate::ui::Harness;

const LONG: Duration = Duration::from_secs(3600);

fn in_lobby(server: &TestServer, name: &str) -> Harness {
    let lobby = server.enter(name);
    Harness::new(|cx| {
        cx.lobby = Some(lobby.clone());
        LobbyScreen::new(lobby)
    })
}

/// Lets every screen take the news, and the server take what they send in answer.
fn settle<const N: usize>(server: &TestServer, mut screens: [&mut Harness; N]) {
    for _ in 0..3 {
        server.settle();
        screens.iter_mut().for_each(|screen| _ = screen.finish_jobs().wait(1));
    }
}

#[test]
fn the_lobby_shows_who_is_here_and_what_is_on() {
    let server = TestServer::new(LONG, LONG);
    let [mut alice, mut bob] = ["alice", "bob (guest)"].map(|name| in_lobby(&server, name));
    alice.press("3 3");
    settle(&server, [&mut alice, &mut bob]);
    alice.expect("open to everyone").check_sizes();
    let screen = bob.press("right").check_sizes().text();
    insta::assert_snapshot!(screen.lines().skip(12).collect::<Vec<_>>().join("\n"));
    bob.press("1").expect("a guest has no rating");
}

#[test]
fn a_challenge_leads_through_secret_picks_to_a_fight_a_review_and_a_rematch() {
    let server = TestServer::new(LONG, LONG);
    let [mut alice, mut bob, mut carol] = ["alice", "bob", "carol"].map(|it| in_lobby(&server, it));
    settle(&server, [&mut alice]);
    alice.press("right right down enter").expect("Challenge bob to").press("5 enter");
    settle(&server, [&mut alice, &mut bob]);
    bob.expect("alice challenges you: rated duel").press("right enter enter");
    settle(&server, [&mut alice, &mut bob]);
    alice.expect("bob is here to fight you").press("down").expect("bob is here to fight you");
    alice.press("q").wait(1).try_sizes().press("enter enter");
    settle(&server, [&mut alice, &mut bob]);
    bob.expect("alice 1500 is ready").press("down enter enter");
    settle(&server, [&mut alice, &mut bob, &mut carol]);

    alice.expect("Charizard to move").expect_no("win chance").expect_no("hint").press("t 2");
    carol.press("right enter");
    settle(&server, [&mut alice, &mut bob]);
    bob.expect("“Good luck!”").expect("60:00").press("x up enter");
    carol.expect("win chance").expect_no("resign");
    for onlooker in [&mut alice, &mut carol] {
        onlooker
            .press("e")
            .expect("[Machamp]")
            .expect("against Charizard")
            .expect("bob")
            .press("q");
    }
    settle(&server, [&mut alice, &mut bob]);
    alice.expect("bob resigned").expect("1500→1662").press("v").expect("Review").press("q r");
    settle(&server, [&mut alice, &mut bob]);
    bob.expect("alice wants a rematch").check_sizes().press("r");
    settle(&server, [&mut alice, &mut bob]);
    alice.expect("Choose your creature in secret");
}

#[test]
fn a_skirmish_from_the_lobby_makes_the_challenger_the_hero() {
    let server = TestServer::new(LONG, LONG);
    let [mut alice, mut bob] = ["alice", "bob"].map(|it| in_lobby(&server, it));
    alice.press("3 7");
    settle(&server, [&mut alice, &mut bob]);
    alice.expect("alice is the hero").press("enter").expect("Pick a target").press("q");
    bob.press("right").expect("challenges you: skirmish").press("enter enter");
    settle(&server, [&mut alice, &mut bob]);
    alice.expect("Pick a target").press("1");
    settle(&server, [&mut alice, &mut bob]);
    bob.wait(5000).expect("Command the horde").check_sizes().press("t 2");
    settle(&server, [&mut alice, &mut bob]);
    alice.wait(5000).expect("The horde's turn").expect("“Good luck!”").check_sizes();
}

#[test]
fn a_team_is_built_or_pasted_in_secret_and_fights_with_its_sets() {
    let server = TestServer::new(LONG, LONG);
    let [mut alice, mut bob] = ["alice", "bob"].map(|name| {
        let lobby = server.enter(name);
        let table = lobby.sit(Seeking::Queue(Contest::USUAL_TEAMS)).unwrap();
        Harness::new(|cx| {
            cx.lobby = Some(lobby);
            TableScreen::new(table)
        })
    });
    settle(&server, [&mut alice, &mut bob]);
    alice.expect("Build in secret").press("p").expect_no("file");
    alice.paste("Machamp\nMachamp\nFlareon").press("enter").expect("in the team twice");
    alice.paste("Machamp\n- flurry of fists").press("end enter").expect("takes 3 creatures, not 1");
    alice.press("q").expect("Press q again to leave");
    alice.press("d").expect("Ready to fight").press("enter");
    settle(&server, [&mut alice, &mut bob]);
    bob.expect("alice 1500 is ready").expect_no("Machamp").press("r enter enter");
    settle(&server, [&mut alice, &mut bob]);
    let table = server.enter("alice").sit(Seeking::Resume).unwrap().state();
    let battle = table.fight().unwrap().duel().unwrap().battle();
    assert_eq!(battle.creature(Side::First).attacks[0].name, "flurry of fists");
    assert_eq!(battle.creature(Side::Second).name, "Nimbuck");
}
