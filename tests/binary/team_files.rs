//! Teams as text, in the files of `--team1-file` and `--team2-file`.

use crate::support::Home;

const TEAM: &str = "\
=== Mine ===

Machamp @ Fencer's Glove
Ability: Light Touch
- flurry of fists
- wrestler's hold

Flareon
";
const WATCHED: [&str; 6] = ["--p1", "greedy", "--p2", "greedy", "--seed", "1"];

fn fight(home: &Home, teams: &[&str], input: &str) -> String {
    home.run_with_input(&[&["teams"], teams, &WATCHED].concat(), input).success()
}

#[test]
fn a_files_sets_reach_the_fight_and_its_replay() {
    let home = Home::new();
    home.write("mine.txt", TEAM);
    let told = fight(&home, &["--team2-file", "mine.txt", "--record", "fight.json"], "");
    let replay = std::fs::read_to_string(home.path().join("fight.json")).unwrap();
    assert!(
        ["flurry of fists", "Light Touch", "Fencer's Glove"].iter().all(|it| replay.contains(it))
    );
    assert_eq!(fight(&home, &["--team2-file", "-"], TEAM), told);
}

#[test]
fn names_alone_fight_and_simulate_as_the_list_does() {
    let home = Home::new();
    home.write("one.txt", "Zaplynx\nKilnback\n");
    home.write("two.txt", "mosshorn, brinejaw");
    let files = ["--team1-file", "one.txt", "--team2-file", "two.txt"];
    let lists = ["--team1", "zaplynx,kilnback", "--team2", "mosshorn,brinejaw"];
    assert_eq!(fight(&home, &files, ""), fight(&home, &lists, ""));
    let [of_files, of_lists] = [files, lists].map(|teams| {
        let command = [&["simulate", "teams", "--battles", "20", "--json"][..], &teams, &WATCHED];
        home.run(&command.concat()).json()["wins"].clone()
    });
    assert!(of_files == of_lists && !of_files.is_null(), "{of_files}");
}

#[test]
fn a_file_from_windows_reads_like_a_clean_one() {
    let (home, text) =
        (Home::new(), format!("\u{feff}{}", TEAM.replace('\n', "\r\n").replace('\'', "’")));
    let clean = fight(&home, &["--team1-file", "-"], TEAM);
    for bytes in
        [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.clone().into_bytes()]
    {
        home.write("mine.txt", bytes);
        assert_eq!(fight(&home, &["--team1-file", "mine.txt"], ""), clean);
    }
}

#[test]
fn what_is_wrong_is_refused_with_2_and_the_file_is_kept() {
    let home = Home::new();
    let mine = home.write("mine.txt", TEAM);
    home.write(
        "typos.txt",
        TEAM.replace("Light Touch", "Light Tuch").replace("Flareon", "Flarion"),
    );
    for (arguments, words) in [
        (
            "--team1-file typos.txt",
            "typos.txt: line 4: Machamp has no ability named \"Light Tuch\"",
        ),
        (
            "--team2-file typos.txt",
            "typos.txt: line 8: there is no creature named \"Flarion\"; did you mean \"Flareon\"?",
        ),
        ("--team1-file none.txt", "none.txt: there is no such file"),
        ("--team1-file .", "this is a folder"),
        ("--team1-file -", "standard input: line 1: there is no team here"),
        ("--team1-file - --team2-file -", "cannot be both teams"),
        ("--team1-file mine.txt --team1 machamp", "cannot be used with"),
        ("--team1-file mine.txt --record mine.txt", "would overwrite"),
    ] {
        let refusal =
            home.run(&Vec::from_iter(["teams"].into_iter().chain(arguments.split(' ')))).refusal();
        assert!(refusal.contains(words), "{arguments}: {refusal}");
    }
    assert_eq!(std::fs::read_to_string(mine).unwrap(), TEAM);
}
