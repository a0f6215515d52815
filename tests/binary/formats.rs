//! One stored file of each kind and format, as the build that introduced it wrote it.
//!
//! These files are never written again: every later build must open them as they are.

use std::fs;
use std::path::PathBuf;

use crate::resume::answers;
use crate::support::Home;

fn stored(name: &str) -> Vec<u8> {
    fs::read([env!("CARGO_MANIFEST_DIR"), "tests/data/formats", name].iter().collect::<PathBuf>())
        .unwrap()
}

fn home_with(place: &str, name: &str) -> Home {
    let home = Home::new();
    home.write(place, stored(name));
    home
}

#[test]
fn replays_end_as_they_did() {
    for mode in ["duel-1", "teams-1", "teams-2", "skirmish-1", "commanded-2", "online-2"] {
        let home = home_with("fight.json", &format!("replay-{mode}.json"));
        let result = home.run(&["replay", "fight.json", "--json"]).json();
        let expected = stored(&format!("replay-{mode}.result.json"));
        let expected: serde_json::Value = serde_json::from_slice(&expected).unwrap();
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&result[field], value, "{field} of the {mode}");
        }
    }
}

#[test]
fn a_save_of_format_1_goes_on_with_the_dice_that_it_had() {
    let home = home_with("saves/old.json", "save-1.json");
    let result = home.run_with_input(&["resume", "--json"], answers()).json();
    assert_eq!(result["turns"], 4);
    assert_eq!(result["sides"][0][0]["health"], 0);
    assert_eq!(result["sides"][1][0]["health"], 113);
}

#[test]
fn a_team_battle_of_format_1_plays_on_as_the_first_release_would_have() {
    let home = home_with("saves/old.json", "save-teams-1.json");
    let result = home.run_with_input(&["resume", "--json"], "1\n".repeat(200)).json();
    let expected: serde_json::Value =
        serde_json::from_slice(&stored("save-teams-1.result.json")).unwrap();
    for field in ["turns", "winner", "sides"] {
        assert_eq!(result[field], expected[field], "{field}");
    }
}

#[test]
fn a_save_of_format_2_keeps_the_names_of_its_teams() {
    let home = home_with("saves/old.json", "save-teams-2.json");
    let result = home.run_with_input(&["resume", "--json"], answers()).json();
    assert_eq!(result["winner"], "Upstarts");
    assert_eq!(result["turns"], 14);
    assert_eq!(result["sides"][1][0]["health"], 23);
}

#[test]
fn a_first_fight_of_format_2_plays_to_its_end() {
    let home = home_with("saves/old.json", "save-lesson-2.json");
    let result = home.run_with_input(&["resume", "--json"], "1\n".repeat(300)).json();
    assert_eq!(result["turns"], 32);
    assert_eq!(result["sides"][1][2]["health"], 310);
}

#[test]
fn best_runs_of_either_format_keep_what_they_have_opened_and_met() {
    for name in ["best-runs-1.json", "best-runs-2.json"] {
        let home = home_with("best-runs.json", name);
        let found = home.run(&["gauntlet", "--collection", "--json"]).json();
        assert_eq!(found["starters"]["met"][4], "Jabberoo");
        assert_eq!(found["bosses"]["met"].as_array().unwrap().len(), 3);
        let listed = home.run(&["gauntlet", "--collection"]).success();
        assert!(listed.contains("Moss Pillow (Starter") && listed.contains("To open Nimbuck, "));
        assert_eq!(home.run(&["gauntlet", "--tier", "2", "--json"]).json()["tier"], 2);
    }
}

/// No private key is kept with the tests, so those accounts get new ones.
#[cfg(all(unix, feature = "server"))]
fn server_with(name: &str, accounts: &[&str]) -> Option<crate::server::rig::Server> {
    let server = crate::server::rig::Server::start_in(home_with("server/arena.db", name), &[])?;
    let database = rusqlite::Connection::open(server.home.path().join("server/arena.db")).unwrap();
    for name in accounts {
        let sql = "UPDATE accounts SET fingerprint = ? WHERE name = ?";
        assert_eq!(database.execute(sql, [&server.fingerprint(name), *name]).unwrap(), 1);
    }
    Some(server)
}

#[cfg(all(unix, feature = "server"))]
#[test]
fn a_database_of_schema_3_keeps_its_board_and_its_runs() {
    let Some(server) = server_with("server-3.db", &["carol"]) else { return };
    let board = server.run("carol", "board 2026-12-29 --json", "").json();
    assert_eq!(board["entries"][0]["name"], "carol");
    assert_eq!(server.run("carol", "resume --json", "").json()["starter"], "Cindermoth");
}

#[cfg(all(unix, feature = "server"))]
#[test]
fn a_database_of_schema_1_keeps_its_accounts_ratings_files_and_dice() {
    let Some(server) = server_with("server-1.db", &["alice", "bob"]) else { return };
    assert_eq!(server.ladder("duel"), ["bob 1", "alice 1"]);
    assert!(server.run("bob", "board", "").success().contains("nobody has played it"));
    assert_eq!(
        server.run("bob", "replay", "").success().as_bytes(),
        stored("replay-online-2.json")
    );

    let mut alice = server.connect("alice", "resume");
    alice.wait_for("alice 2:40, bob 2:40").send("4\n");
    let result = server.run("bob", "resume --json", "resign\n").json();
    assert_eq!(result["sides"][1][0]["health"], 91);
    assert!(alice.wait().success().contains("alice 1338→1567"));
}

#[test]
fn a_pack_of_format_1_is_played() {
    let home = home_with("packs/old.json", "pack-1.json");
    let run = home
        .run(&["duel", "pebble", "pebble", "--rules", "arena", "--p1", "greedy", "--seed", "1"]);
    assert_eq!(run.stderr, "");
    assert!(run.success().contains("Pebble used "));
}

#[test]
fn a_pack_of_format_2_is_played() {
    let home = home_with("packs/old.json", "pack-2.json");
    let run = home
        .run(&["duel", "eelmo", "dozebear", "--rules", "arena", "--p1", "greedy", "--seed", "1"]);
    assert_eq!(run.stderr, "");
    assert!(run.success().contains("Splash Entry"));
}

#[test]
fn settings_of_format_1_are_followed() {
    let run = home_with("settings.json", "settings-1.json")
        .run(&["duel", "flareon", "machamp", "--seed", "1"]);
    assert_eq!(run.stderr, "");
    assert!(run.success().contains("Machamp (tactician)"));
}
