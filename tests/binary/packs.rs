//! `arena pack`, `--pack` and the packs folder.

use serde_json::json;

use crate::support::{Home, arena};

const EXAMPLE: &str = include_str!("../../assets/example-pack.json");

#[test]
fn new_writes_a_pack_that_passes_and_never_overwrites() {
    let home = Home::new();
    assert!(home.run(&["pack", "new"]).success().contains("my-pack.json"));
    assert!(home.run(&["pack", "check", "my-pack.json"]).success().contains("ok (1 creature"));
    let mine = home.write("mine.json", "precious");
    assert!(home.run(&["pack", "new", "mine.json"]).refusal().contains("already exists"));
    assert_eq!(std::fs::read_to_string(mine).unwrap(), "precious");
}

#[test]
fn check_lists_the_problems_of_every_file() {
    let home = Home::new();
    home.write("a.json", EXAMPLE.replace("health", "helth").replace("Ground", "Gound"));
    let report = home.run(&["pack", "check", "a.json", "missing.json"]).refusal();
    assert!(report.starts_with("error: 3 problems\na.json: line 8, "), "{report}");
    assert!(report.contains("\"Ground\"?\nmissing.json: there is no such file"), "{report}");

    let run = home.run(&["pack", "check", "a.json", "--json"]);
    let answer: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.status, &answer["ok"]), (Some(2), &json!(false)));
    assert_eq!(answer["files"][0]["problems"][0]["remedy"], "did you mean \"health\"?");
}

#[test]
fn check_points_out_a_sprite_with_a_misspelt_name() {
    let pack = EXAMPLE.replace("\"Puddlepup\": {", "\"Puddlpup\": {");
    let report = Home::new().run_with_input(&["pack", "check", "-"], pack).success();
    assert!(report.contains("named after no creature or weapon; did you mean \"Puddlepup\"?"));
}

#[test]
fn check_knows_the_sprite_of_a_packs_own_role() {
    let sprite = json!({"palette": {"o": "#ffffff"}, "rows": ["o"]});
    let mends = json!({"when": "turn-ends", "then": [{"kind": "heal", "percent": 10}]});
    let pack = json!({
        "format": 2,
        "enemy_roles": [{"name": "Troll", "blurb": "Mends.", "mechanics": [mends]}],
        "sprites": {"enemy/troll": sprite, "enemy/trol": sprite},
    });
    let report = Home::new().run_with_input(&["pack", "check", "-"], pack.to_string()).success();
    assert!(report.contains("\"enemy/trol\"") && !report.contains("enemy/troll"), "{report}");
}

#[test]
fn the_folder_loads_by_itself_and_a_broken_pack_there_only_warns() {
    let home = Home::new();
    home.write("packs/good.JSON", EXAMPLE);
    home.write("packs/broken.json", "{");
    home.write("packs/._good.json", "\0");
    let run = home.run(&["pack", "list", "--json"]);
    assert!(run.stderr.lines().count() == 1 && run.stderr.contains("broken.json"), "{run:?}");
    assert_eq!(run.json()["packs"][1]["creatures"], json!(["Puddlepup"]));
    assert!(home.run(&["pack", "check"]).refusal().contains("broken.json"));
    assert!(
        home.run(&["pack", "list", "--pack", "packs/broken.json"]).refusal().contains("line 1")
    );
}

#[test]
fn the_same_pack_by_several_roads_loads_once() {
    let home = Home::new();
    home.write("packs/mine.json", EXAMPLE);
    home.write("copy.json", EXAMPLE);
    let list = home.run(&["pack", "list", "--json", "--pack=packs/mine.json", "--pack=copy.json"]);
    assert_eq!(list.json()["packs"].as_array().unwrap().len(), 2);
    home.run(&["pack", "check", "packs/mine.json"]).success();
}

#[cfg(unix)]
#[test]
fn an_endless_stream_is_refused() {
    assert!(arena(&["pack", "check", "/dev/zero"]).refusal().contains("limit of 64 MiB"));
}

#[test]
fn the_schema_states_the_ranges() {
    let schema = arena(&["pack", "schema"]).json();
    assert_eq!(schema["$defs"]["Attack"]["properties"]["accuracy"]["maximum"], 100);
    assert_eq!(schema["required"], json!(["format"]));
}

#[test]
fn the_schema_takes_words_in_any_case_and_names_no_format() {
    let schema = arena(&["pack", "schema"]).json();
    let [listed, any_case] = [0, 1].map(|place| &schema["$defs"]["Type"]["anyOf"][place]);
    assert_eq!(listed["enum"][2], "Water");
    assert!(any_case["pattern"].as_str().unwrap().contains("|[Ww][Aa][Tt][Ee][Rr]|"));
    let kind = &schema["$defs"]["Effect"]["oneOf"][0]["properties"]["kind"];
    assert_eq!(kind["anyOf"][1]["pattern"], r"^\s*([Hh][Ee][Aa][Ll])\s*$");
    assert!(!schema.to_string().contains(r#""format":""#));
}

#[test]
fn a_name_with_a_comma_stays_whole_in_a_list() {
    let home = Home::new();
    home.write("packs/mine.json", EXAMPLE.replace("Puddlepup", "Pup, the Wet"));
    let team = "flareon,pup,THE WET, machamp";
    let result =
        home.run(&["teams", "--team1", team, "--p1", "greedy", "--json", "--seed", "1"]).json();
    let names = [0, 1, 2].map(|place| result["sides"][0][place]["name"].clone());
    assert_eq!(names, ["Flareon", "Pup, the Wet", "Machamp"]);
}

#[test]
fn a_replay_never_takes_the_place_of_a_pack_in_use() {
    let home = Home::new();
    let pack = home.write("mine.json", EXAMPLE);
    let run = home.run(&["skirmish", "--pack", "mine.json", "--record", "./mine.json"]);
    assert!(run.refusal().contains("would overwrite"));
    assert_eq!(std::fs::read_to_string(pack).unwrap(), EXAMPLE);
}
