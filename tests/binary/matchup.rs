//! `arena matchup` in each of its forms.

use serde_json::json;

use crate::support::{Home, arena};

const LIST: &str =
    "Psychic Dark,Fire,Ghost Ice,Fairy Electric,Normal Steel,Ghost,Poison Fire,Dark Bug";
const BACKUP: &str = include_str!("../data/showdown-backup.txt");

#[test]
fn a_list_gives_only_its_tuple() {
    assert_eq!(arena(&["matchup", "2", "6", LIST]).success(), "(17.0,16.0,\"ME\")\n");
    let unquoted = arena(&["matchup", "1", "1", "Fire", "Water,", "Grass"]).success();
    assert_eq!(unquoted, "(2.0,1.0,\"ME\")\n");
    let answer = arena(&["matchup", "1", "1", "Fighting,Flying Psychic", "--json"]).json();
    assert_eq!(answer, json!({"mine": 0.2, "foe": 2.0, "verdict": "FOE"}));
}

#[test]
fn silly_sizes_are_refused_with_the_range() {
    for size in ["-1", "0", "7", "two", "1.5", "99999999999999999999999"] {
        let message = arena(&["matchup", "1", size, "Fire,Ice"]).refusal();
        assert!(message.contains(size) && message.contains("1 to 6"), "{message}");
    }
}

#[test]
fn the_original_call_is_a_command_and_an_argument() {
    for arguments in [
        &["attack", "1", "2", "Water,Fire,Rock Ground"][..],
        &["matchup", r#"attack(1,2,"Water,Fire,Rock Ground")"#],
        &["matchup", "attack(1,2,Water,Fire,Rock", "Ground)"],
    ] {
        assert_eq!(arena(arguments).success(), "(6.0,1.5,\"ME\")\n");
    }
    assert!(arena(&["attack", "1", "2"]).refusal().contains("N1 N2 LIST"));
}

#[test]
fn a_report_needs_a_team() {
    assert!(arena(&["matchup"]).refusal().contains("needs two teams, or one"));
    assert!(
        arena(&["matchup", "--mine", " ", "--foe", "Ice"])
            .refusal()
            .contains("--mine: the team is empty")
    );
}

#[test]
fn the_text_report_holds_every_answer() {
    let arguments =
        ["matchup", "--mine", "Garchomp; Dragonite; Heatran", "--foe", "Weavile, electric"];
    let (short, full) =
        (arena(&arguments).success(), arena(&[&arguments[..], &["--full"]].concat()).success());
    assert!(full.starts_with(short.rsplit_once("--full").unwrap().0));
    insta::assert_snapshot!(full);
}

#[test]
fn every_report_fits_the_width_and_the_short_ones_a_screen() {
    let set = "Urshifu-Rapid-Strike-Gmax\nAbility: Tinted Lens\n- Weather Ball\n- Hidden Power Fighting\n\n";
    let team = set.repeat(5) + "Necrozma-Dawn-Wings\nAbility: Thick Fat\n- Rest";
    let size = |flags: &[&str]| {
        let text = arena(&[&["matchup", "--sets", "--mine", &team], flags].concat()).success();
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
        text.lines().count()
    };
    assert!(size(&[]) < 24 && size(&["--foe", &team]) < 24);
    assert!(size(&["--foe", &team, "--full"]) > 24);
}

#[test]
fn one_team_alone_has_only_its_own_side() {
    let arguments = ["matchup", "--mine", "- Garchomp\n- Dragonite\n- Heatran"];
    insta::assert_snapshot!(arena(&arguments).success());
    let report = arena(&[&arguments[..], &["--json"]].concat()).json();
    for field in ["teams", "coverage"] {
        assert_eq!(Vec::from_iter(report[field].as_object().unwrap().keys()), ["mine"]);
    }
    assert_eq!(report["coverage"]["mine"][5]["weak"], json!(["Garchomp", "Dragonite"]));
}

#[test]
fn a_header_sets_the_generation_unless_a_flag_does() {
    let types = |flags: &[&str]| {
        let arguments = ["matchup", "--json", "--mine", "=== [gen1ou] Old ===\nMagneton"];
        let report = arena(&[&arguments, flags].concat()).json();
        (report["generation"].clone(), report["teams"]["mine"][0]["types"].clone())
    };
    assert_eq!(types(&["--foe", "Ice"]), (json!(1), json!(["Electric"])));
    assert_eq!(types(&["--gen", "2"]), (json!(2), json!(["Electric", "Steel"])));
    assert_eq!(
        arena(&["attack", "--gen", "1", "1", "1", "Ghost,Psychic"]).success(),
        "(0.0,1.0,\"FOE\")\n"
    );
    assert!(arena(&["matchup", "--gen", "10"]).refusal().contains("1 to 9"));
}

#[test]
fn sets_count_only_with_their_flag() {
    let (mine, foe) = ("Gengar\nAbility: Levitate\n- Thunderbolt", "Onix\nAbility: Sturdy\n- Dig");
    let arguments = ["matchup", "--mine", mine, "--foe", foe];
    let run = |flags: &[&str]| arena(&[&arguments, flags].concat());
    assert_eq!(run(&["--json"]).json()["exact"], json!({"mine": 1.0, "foe": 2.0}));
    assert!(run(&[]).success().contains("--sets scores by"));
    let report = run(&["--json", "--sets"]).json();
    assert_eq!(report["exact"], json!({"mine": 0.0, "foe": 0.0}));
    assert_eq!(report["ignored_abilities"], json!(["Sturdy"]));
    insta::assert_snapshot!(run(&["--sets"]).success());
}

#[test]
fn the_json_report_holds_every_answer() {
    let report = arena(&["matchup", "--mine", "Fighting", "--foe", "Xatu", "--json"]).json();
    assert_eq!((&report["mine"], &report["exact"]["mine"]), (&json!(0.2), &json!(0.25)));
    let xatu = json!({"name": "Xatu", "types": ["Psychic", "Flying"], "deals": 2.0, "takes": 0.25, "net": 1.75});
    assert_eq!(report["teams"]["foe"], json!([xatu]));
    assert_eq!(report["grids"]["mine"][0][0]["why"], "Fighting on Psychic 0.5 x Flying 0.5 = 0.25");
    assert_eq!(report["coverage"]["foe"][8]["immune"], json!(["Xatu"]));
    assert_eq!(
        (&report["best_lead"], &report["most_dangerous_foe"]),
        (&json!("Fighting"), &json!("Xatu"))
    );
    assert_eq!(report["replacements"][0]["after"]["verdict"], "ME");
}

#[test]
fn a_backup_lists_its_teams_and_a_flag_picks_one() {
    let home = Home::new();
    let utf16 = format!("\u{feff}{}", BACKUP.replace('\n', "\r\n"));
    home.write("teams.txt", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let arguments = ["matchup", "--json", "--foe", "Ice", "--mine-file", "teams.txt"];
    let message = home.run(&arguments).refusal();
    assert!(message.contains("--mine-team"), "{message}");
    assert!(message.contains("2  [gen9ubers] Frost: Calyrex-Ice, Mr. Rime"), "{message}");

    let pick = |which| home.run(&[&arguments[..], &["--mine-team", which]].concat());
    for which in ["1", "sun", "Weather/Sun"] {
        assert_eq!(pick(which).json()["teams"]["mine"][0]["name"], "Torkoal");
    }
    assert!(pick("0").refusal().contains("there is no team \"0\""));
}

#[test]
fn standard_input_can_hold_both_teams_of_a_backup() {
    let both = ["matchup", "--json", "--mine-file", "-", "--foe-file", "-"];
    assert!(Home::new().run_with_input(&both, "Fire").refusal().contains("cannot be both"));
    let picks = [&both[..], &["--mine-team", "2", "--foe-team", "1"]].concat();
    assert_eq!(
        Home::new().run_with_input(&picks, BACKUP).json()["teams"]["foe"][2]["name"],
        "Type: Null"
    );
}

#[test]
fn another_chart_is_used_or_refused_by_name() {
    let home = Home::new();
    let arguments = ["matchup", "1", "1", "Sun,Moon", "--chart", "sky.json"];
    home.write("sky.json", r#"{"Sun": {"Sun": 1, "Moon": 2}, "Moon": {"Sun": 0, "Moon": 1}}"#);
    assert_eq!(home.run(&arguments).success(), "(2.0,0.0,\"ME\")\n");
    home.write("sky.json", r#"{"Sun": {"Sun": 1}, "Moon": {"Sun": 0, "Moon": 1}}"#);
    assert!(home.run(&arguments).refusal().contains("sky.json: Sun against Moon is missing"));
}

#[cfg(unix)]
#[test]
fn one_team_opens_the_screen_for_the_other() {
    let home = Home::new();
    let mut terminal = crate::pty::Terminal::start(&home, &["matchup", "--mine", "Wash Rotom"]);
    terminal.wait_for("Rotom-Wash").press("fire").wait_for("your team leads by 1.5");
}
