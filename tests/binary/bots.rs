//! Bots as real processes: the manual's own, and ones that misbehave.

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::pty::Terminal;
use crate::support::{Home, Run};

pub const MINE: &str = "bot:python3 mine.py";
const DUEL: [&str; 5] = ["duel", "charizard", "machamp", "--seed", "7"];

/// A home in which `mine.py` is the bot of the manual.
pub fn home_with_bot() -> Home {
    let manual = include_str!("../../docs/bots.md");
    let home = Home::new();
    home.write("mine.py", manual.split("```python").nth(1).unwrap().split("```").next().unwrap());
    home
}

/// A bot that starts a child, answers its first question, and then runs the shell's `rest`.
fn faulty(home: &Home, rest: &str) -> String {
    let start = r#"sleep 600 & echo $$ $! >> pids; read line; echo '{"choice": 0}'; read line"#;
    let path = home.write("faulty.sh", format!("cd '{}'; {start}; {rest}", home.path().display()));
    format!("bot:sh '{}'", path.display())
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "never so: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn assert_none_left(home: &Home) {
    for pid in std::fs::read_to_string(home.path().join("pids")).unwrap().split_whitespace() {
        eventually("the process has gone", || {
            let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
            matches!(state.stdout.trim_ascii(), [] | [b'Z', ..])
        });
    }
}

fn run(home: &Home, line: &str, more: &[&str]) -> Run {
    home.run(&[&line.split(' ').collect::<Vec<_>>(), more].concat())
}

#[test]
fn the_manuals_bot_gets_exactly_the_fights_of_lowest_health() {
    let home = home_with_bot();
    let fight = |strategy| run(&home, "skirmish --seed 7 --strategy", &[strategy]).success();
    assert_eq!(fight(MINE), fight("lowest-health").replace("by lowest-health", "by bot"));
    let series = |strategy| {
        let line = "simulate skirmish --seed 7 --battles 60 --threads 2 --json --strategy";
        let mut report = run(&home, line, &[strategy]).json();
        assert_eq!(report["sides"].take()[0], format!("Hero ({strategy})"));
        report
    };
    assert_eq!(series(MINE), series("lowest-health"));
}

#[test]
fn the_manuals_bot_plays_in_every_tournament() {
    let home = home_with_bot();
    let ranking = |line: &str, flag| {
        run(&home, &format!("tournament {line} --seed 7 --json"), &[flag, MINE]).json()["ranking"]
            .take()
    };
    let score = |ranking: &Value, name: &str| {
        let entrant = ranking.as_array().unwrap().iter().find(|it| it["name"] == name);
        entrant.unwrap()["score"].as_f64().unwrap()
    };
    let strategies = ranking("skirmish --battles 8", "--enter");
    assert_eq!(score(&strategies, MINE), score(&strategies, "lowest-health"));
    let opponents = ranking("teams --size 2 --battles 1", "--enter");
    assert!(score(&opponents, MINE) > 0.0);
    let creatures = ranking("duel charizard machamp --battles 20", "--level");
    assert_eq!(score(&creatures, "Charizard") + score(&creatures, "Machamp"), 1.0);
}

#[test]
fn a_bot_races_and_commands_the_horde() {
    let home = home_with_bot();
    let race = run(&home, "skirmish --seed 7 --json --race", &[&format!("{MINE},lowest-health")]);
    let race = race.json();
    assert_eq!((&race["race"][0]["strategy"], &race["parted"]), (&MINE.into(), &Value::Null));

    let told = run(&home, "skirmish --seed 7 --p2", &[MINE]).success();
    assert!(told.contains("commands by bot") && told.contains("The horde waits"), "{told}");
}

#[test]
fn a_commanding_bot_outlives_a_change_of_the_heros_strategy() {
    let home = Home::new();
    let script = r#"echo started >> starts; while read line; do case $line in
        *decide*) echo '{"choice": 0}';; esac; done"#;
    home.write("waiter.sh", script);
    let line: Vec<_> = "skirmish --seed 7 --tick 0 --strategy human --p2".split(' ').collect();
    let mut terminal = Terminal::start(&home, &[&line[..], &["bot:sh waiter.sh"]].concat());
    terminal.wait_for("Pick a target").press("s").wait_for("Who picks").press("2");
    terminal.wait_for("Seed 7");
    assert_eq!(std::fs::read_to_string(home.path().join("starts")).unwrap(), "started\n");
}

#[test]
fn one_process_hears_of_every_end_and_has_time_to_write_its_notes() {
    let home = Home::new();
    let script = r#"while read line; do case $line in
        *decide*) echo '{"choice": 0}';; *) ends="$ends$line";; esac; done; echo "$ends" >&2"#;
    home.write("counter.sh", script);
    let line = "simulate duel flareon machamp --seed 7 --battles 40 --threads 1 --json --p2";
    let played = run(&home, line, &["bot:sh counter.sh"]);
    let ends = ["lost", "won"].map(|outcome| {
        played.stderr.matches(&format!(r#"{{"type":"end","outcome":"{outcome}"}}"#)).count()
    });
    assert_eq!(played.stderr.lines().filter(|line| line.contains("end")).count(), 1);
    assert_eq!(played.json()["wins"], Value::from_iter(ends));
}

#[test]
fn each_fault_is_told_with_the_last_line_and_leaves_no_process() {
    for (rest, cause, last_line) in [
        ("printf 'oh \\033[2J' >&2; exit 3", "oh \\u{1b}[2J\nerror: ", r#"{"choice": 0}"#),
        ("exit 3", "exited with status 3", r#"{"choice": 0}"#),
        ("kill -9 $$", "crashed, by signal: 9", r#"{"choice": 0}"#),
        ("printf half; exit", "exited with status 0", "half"),
        ("wait", "took longer than 50 ms", r#"{"choice": 0}"#),
        ("printf '\\033[2J\\n'; wait", "not JSON", "\\u{1b}[2J"),
        (r#"echo '{"choice": 9}'; wait"#, "a whole number from 0 to", r#"{"choice": 9}"#),
        (r#"yes '{"choice": 0}'"#, "not asked for", r#"{"choice": 0}"#),
        ("yes x | tr -d '\\n'", "flooded", "xxx"),
    ] {
        let home = Home::new();
        let time = if rest == "wait" { 50 } else { 60_000 };
        let line = format!("simulate skirmish --seed 7 --threads 1 --bot-time {time} --strategy");
        let Run { status, stdout, stderr } = run(&home, &line, &[&faulty(&home, rest)]);
        assert_eq!((status, &*stdout), (Some(1), ""), "{rest}");
        let quotes = stderr.contains(&format!("Its last line: {last_line}"));
        assert!(stderr.contains(cause) && quotes && stderr.len() < 1000, "{rest}: {stderr}");
        assert_none_left(&home);
    }
}

#[test]
fn a_wrong_command_is_told_at_once() {
    let home = Home::new();
    let duel = |bot| home.run(&[&DUEL[..], &["--p2", bot]].concat());
    assert!(duel("bot: ").refusal().contains("give a command"));
    assert!(duel("bot:python3 'mine.py").refusal().contains("quotation mark"));
    let missing = duel("bot:./nothing; touch ran");
    assert!(missing.status == Some(1) && missing.stderr.contains("could not be started"));
    assert!(!home.path().join("ran").exists());
}

#[test]
fn a_broken_off_fight_goes_on_only_with_its_bot_named_again() {
    let home = home_with_bot();
    let stopped = run(&home, "skirmish --seed 7 --strategy", &[&faulty(&home, "exit 3")]);
    assert_eq!(stopped.status, Some(1));
    assert!(stopped.stderr.contains("`arena resume --strategy bot:COMMAND`"), "{stopped:?}");

    let saves = run(&home, "resume --list --json", &[]).json();
    assert_eq!(saves["saves"][0]["turns"], 1);
    let path = saves["saves"][0]["file"].as_str().unwrap();
    let save = std::fs::read_to_string(path).unwrap();
    assert!(!save.contains("faulty"));
    std::fs::write(path, save.replace("\"bot\"", "\"bot:touch ran\"")).unwrap();
    assert!(home.run(&["resume"]).refusal().contains("no player is called"));
    assert!(!home.path().join("ran").exists());
    std::fs::write(path, save).unwrap();

    assert!(home.run(&["resume"]).refusal().contains("--strategy bot:COMMAND"));
    let mut title = Terminal::start(&home, &[]);
    title.wait_for("Continue").press("\r").wait_for("A save starts no bot");
    drop(title);
    assert_ne!(run(&home, "resume --json --strategy", &[MINE]).json()["outcome"], "unfinished");
}

#[test]
fn on_the_screen_a_crash_gives_the_terminal_back_and_tells_why() {
    let home = Home::new();
    let bot = faulty(&home, "echo Traceback >&2; exit 3");
    let arguments = [&DUEL[..], &["--p1", &bot, "--p2", "random", "--tick", "0"]].concat();
    let mut terminal = Terminal::start(&home, &arguments);
    assert_eq!(terminal.wait_for_exit().exit_code(), 1);
    terminal.wait_for("Traceback").wait_for("Its last line").wait_for("resume --p1 bot:COMMAND");
    assert!(terminal.is_given_back());
    assert_none_left(&home);
}

#[test]
fn the_screen_says_when_it_waits_for_a_bot() {
    let home = Home::new();
    let bot = faulty(&home, "wait");
    let line = ["skirmish", "--seed", "7", "--bot-time", "600000", "--strategy", &bot];
    Terminal::start(&home, &line).wait_for("round 2").wait_for("The bot is thinking");
}

#[test]
fn no_way_of_ending_the_game_leaves_a_process() {
    for (command, signal) in [
        (&["simulate", "skirmish", "--threads", "1"][..], "INT"),
        (&["skirmish", "--plain", "--tick", "0"], "INT"),
        (&["skirmish", "--tick", "0"], "TERM"),
        (&["skirmish", "--tick", "0"], "KILL"),
    ] {
        let home = Home::new();
        let bot = faulty(&home, "trap '' INT TERM HUP; touch stuck; wait");
        let options = ["--seed", "7", "--bot-time", "600000", "--strategy", &bot];
        let mut terminal = Terminal::start(&home, &[command, &options].concat());
        terminal.wait_until("the bot is stuck", |_| home.path().join("stuck").exists());
        terminal.signal(signal);
        assert_none_left(&home);
    }
}
