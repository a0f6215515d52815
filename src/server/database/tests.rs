use std::time::Duration;

use super::*;
use crate::battle::Outcome;
use crate::game::Contest;
use crate::host::{Files, Store};
use crate::model::{PerSide, Side};

fn with_accounts() -> (Database, [AccountId; 2]) {
    let database = Database::open(Path::new(":memory:")).unwrap();
    let accounts = ["alice", "bob"].map(|name| database.account(name, name).unwrap().0);
    (database, accounts)
}

#[test]
fn a_key_keeps_its_name_and_no_other_key_gets_it() {
    let (database, [alice, _]) = with_accounts();
    assert_eq!(database.account("alice", "carol").unwrap(), (alice, "alice".into()));
    assert_eq!(database.account("another key", "ALICE").unwrap().1, "ALICE-2");
}

#[test]
fn an_account_reaches_only_its_own_files() {
    let (database, accounts) = with_accounts();
    let [own, other] = accounts.map(|account| AccountFiles(database.clone(), account));
    let path = Path::new("saves/one.json");
    own.write(path, b"mine").unwrap();
    assert!(other.open(path).is_err() && other.remove(path).is_err());
    assert!(other.rename(path, Path::new("saves/two.json")).is_err());
    assert_eq!([own, other].map(|files| files.list(Path::new("saves")).len()), [1, 0]);
}

#[test]
fn the_oldest_replays_make_room_and_a_save_never_does() {
    let (database, [alice, _]) = with_accounts();
    let store = Store::in_files(AccountFiles(database, alice));
    for number in 0..=limits::REPLAYS_PER_ACCOUNT {
        store.write(Path::new(&format!("replays/{number}.json")), "{}").unwrap();
    }
    let replays = store.list(Path::new("replays"));
    assert_eq!((replays.len(), &*replays[199].name()), (200, "1.json"));

    let half = " ".repeat(limits::BYTES_PER_ACCOUNT / 2 + 1);
    store.write(Path::new("saves/first.json"), &half).unwrap();
    let refusal = store.write(Path::new("saves/second.json"), &half).unwrap_err();
    assert!(refusal.to_string().contains("8 MiB are full"), "{refusal}");
    assert_eq!(["saves", "replays"].map(|it| store.list(Path::new(it)).len()), [1, 200]);
}

#[test]
fn a_first_win_gives_the_ratings_of_glicko_2() {
    let (database, accounts) = with_accounts();
    let fight = StoredFight {
        id: "one".into(),
        code: "code".into(),
        is_rated: true,
        accounts: PerSide(accounts.map(Some)),
        clocks: PerSide([Duration::from_secs(150); 2]),
        secret: [7; 32],
        record: "{}".into(),
    };
    database.save_fight(&fight).unwrap();
    database.finish_fight(&fight, Some(Contest::ArenaDuel), Outcome::Win(Side::Second)).unwrap();
    let expected = serde_json::json!({"teams": [], "duel": [
        {"name": "bob", "rating": 1662.3, "deviation": 290.3, "games": 1},
        {"name": "alice", "rating": 1337.7, "deviation": 290.3, "games": 1},
    ]});
    assert_eq!(serde_json::json!(database.ladder(None).unwrap()), expected);
    assert!(database.unfinished_fights().unwrap().is_empty());
}

#[test]
fn a_newer_schema_is_refused_and_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    Connection::open(file.path()).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = std::fs::read(file.path()).unwrap();
    assert!(matches!(Database::open(file.path()), Err(DatabaseError::Newer(99))));
    assert_eq!(std::fs::read(file.path()).unwrap(), before);
}
