//! Fights between people, through pipes.

use serde_json::{Value, json};

use super::rig::{DUEL, GUEST, QUESTION, Server};
use crate::resume::answers;
use crate::support::Home;

fn creatures(result: &Value, side: usize) -> Vec<&str> {
    result["sides"][side].as_array().unwrap().iter().flat_map(|it| it["name"].as_str()).collect()
}

#[test]
fn early_answers_play_a_fight_that_everyone_sees_alike_and_that_opens_locally() {
    let teams = "teams --team1 zaplynx,kilnback --team2 mosshorn,brinejaw --invite oak";
    for (mode, invitation, friend) in [("duel", DUEL, "rosa"), ("teams", teams, "bob")] {
        let Some(server) = Server::start(&[]) else { return };
        // A knocked-out creature's replacement has to be chosen too.
        let answers = answers() + &"1\n2\n3\n4\n5\n6\n7\n".repeat(300);
        let mut alice = server.invite("alice", &format!("{invitation} --json"));
        let mut watcher = server.connect(GUEST, "watch OAK --json");
        watcher.wait_for("Waiting for the fight");
        alice.send(&answers);
        let joined = server.run(friend, "join oak --json", &answers);
        assert!(joined.stderr.contains(QUESTION) && joined.stdout.lines().count() == 1);

        let result = joined.json();
        assert_eq!(
            (&result["mode"], &result["players"]),
            (&json!(mode), &json!(["alice", friend]))
        );
        assert!(result["outcome"] != "unfinished" && result["forfeit"].is_null(), "{result}");
        assert_eq!(alice.wait().json(), result);
        assert_eq!(watcher.wait().json(), result);
        for player in ["alice", friend] {
            let home = Home::new();
            home.write("fight.json", server.run(player, "replay", "").success());
            assert_eq!(home.run(&["replay", "fight.json", "--json"]).json(), result);
        }
        assert!(server.ladder(mode).is_empty());
    }
}

#[test]
fn answers_typed_one_by_one_are_all_heard_with_phrases_and_a_resignation() {
    let Some(server) = Server::start(&[]) else { return };
    let [mut alice, mut bob] = server.duel("");
    alice.send("3\n");
    bob.wait_for("Machamp to move").send("say 2\n");
    alice.wait_for("bob says: Good luck!");
    bob.send("hint\nsay anything\n3\n");
    alice.wait_for("Turn 2").send("resign\n");
    for told in [alice.wait().success(), bob.wait().success()] {
        assert!(told.contains("alice resigned.") && told.contains("bob 1500→1662"), "{told}");
        assert!(!told.contains("anything") && !told.contains("chance"), "{told}");
    }
    let rung =
        |name, rating| json!({"name": name, "rating": rating, "deviation": 290.3, "games": 1});
    let ladder = json!({"duel": [rung("bob", 1662.3), rung("alice", 1337.7)], "teams": []});
    assert_eq!(server.run(GUEST, "ladder --json", "").json(), ladder);
    assert!(server.run(GUEST, "ladder", "").success().contains("1662 ± 290"));
}

#[test]
fn the_queue_pairs_two_accounts_whose_picks_are_secret_until_both_are_ready() {
    let Some(server) = Server::start(&[]) else { return };
    let mut alice = server.connect("alice", "queue teams --json");
    alice.wait_for("In the queue").send("zaplynx\nkilnback\nmosshorn\nresign\n");
    assert!(server.run(GUEST, "queue teams", "").refusal().contains("a guest has no rating"));

    let mut bob = server.connect("bob", "queue teams --json");
    alice.wait_for("You meet bob 1500");
    // What she has taken is still his to take, and her first move is to resign.
    let result = bob.send("zaplynx\nmosshorn\nbrinejaw\n").send(&answers()).wait().json();
    assert_eq!(creatures(&result, 0), ["Zaplynx", "Kilnback", "Mosshorn"]);
    assert_eq!(creatures(&result, 1), ["Zaplynx", "Mosshorn", "Brinejaw"]);
    assert_eq!(alice.wait().json(), result);
    assert_eq!(
        (server.ladder("teams"), server.ladder("duel").len()),
        (vec!["bob 1".into(), "alice 1".into()], 0)
    );
}

#[test]
fn a_team_is_pasted_or_taken_by_its_name_through_a_pipe() {
    let Some(server) = Server::start(&[]) else { return };
    let mut alice = server.connect("alice", "queue teams --json");
    alice.wait_for("In the queue").send("paste\nMachamp\n- lear\nend\n");
    let mut bob = server.connect("bob", "queue teams --json");
    alice.wait_for("line 2: Machamp has no attack named \"lear\"");
    alice.send("paste\nMachamp\n- flurry of fists\n\nFlareon\nOmenewt\nend\nresign\n");
    let result = bob.send("downpour\n").send(&answers()).wait().json();
    assert_eq!(creatures(&result, 0), ["Machamp", "Flareon", "Omenewt"]);
    assert_eq!(creatures(&result, 1), ["Nimbuck", "Voltern", "Brinejaw"]);
    assert!(server.run("alice", "replay", "").success().contains("flurry of fists"));
}

#[test]
fn whoever_is_still_picking_hears_that_the_other_has_left() {
    let Some(server) = Server::start(&[]) else { return };
    let mut alice = server.invite("alice", "duel --invite oak");
    let told = server.run("bob", "join oak", "q\n").success();
    assert!(told.contains("choose a creature"), "{told}");
    let ended = alice.wait();
    assert!(ended.status == Some(1) && ended.stderr.contains("bob left"), "{ended:?}");
}

#[test]
fn a_terminal_in_plain_mode_has_echo_and_line_editing() {
    let Some(server) = Server::start(&[]) else { return };
    let mut alice = server.terminal("alice", &format!("{DUEL} --plain"));
    alice.wait_for("join oak");
    let mut bob = server.connect("bob", "join oak");
    bob.send("3\n");
    alice.wait_for(QUESTION).press("9\x7f3\r").wait_for("\nTurn 2\n").press("resi");
    alice.wait_for("\nresi").press("gn\r").wait_for("alice resigned.");
    assert!(alice.wait_for_exit().success() && !alice.written.contains(&0x1b));
    assert!(bob.wait().success().contains("Charizard used cut"));
}

#[test]
fn a_switching_attack_and_an_extra_turn_ask_the_same_player_again() {
    let Some(server) = Server::start(&[]) else { return };
    let teams = "teams --team1 nimbuck,shrimpact --team2 dozebear,kilnback --invite oak";
    let mut alice = server.invite("alice", teams);
    alice.send("bound away\ninspect shrimpact\nsend in shrimpact\nsnap shot\nguard\nresign\n");
    let told = server.run("bob", "join oak", &"guard\n".repeat(9)).success();
    let (_, rest) = told.split_once("Nimbuck makes way for Shrimpact.").expect(&told);
    let (_, rest) = rest.split_once("Shrimpact gains an extra turn.").expect(&told);
    assert!(
        rest.find("Shrimpact guards.").expect(&told) < rest.find(QUESTION).expect(&told),
        "{told}"
    );
    let own = alice.wait().success();
    assert!(
        own.contains("Who replaces Nimbuck?") && own.contains("Shrimpact (side 1, on the bench)"),
        "{own}"
    );
}
