//! The full-screen game and its terminal: every way of ending, every size, every kind of colour.

use std::time::{Duration, Instant};

use crate::pty::{DOWN, ENTER, Terminal};
use crate::support::{BINARY, Home};

const TITLE: &str = "q quit";

fn at_title(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, &["--seed", "1"]);
    terminal.wait_for(TITLE);
    assert!(!terminal.is_given_back());
    terminal
}

#[test]
fn quitting_gives_the_terminal_back_and_creates_nothing() {
    for keys in ["q", "\x03", "?\x03", "mqq"] {
        let home = Home::new();
        assert!(at_title(&home).press(keys).wait_for_exit().success(), "{keys:?}");
        assert_eq!(home.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_signal_takes_effect_after_the_terminal_is_given_back() {
    for signal in ["INT", "TERM", "HUP"] {
        let status = at_title(&Home::new()).signal(signal).wait_for_exit();
        assert!(status.signal().is_some(), "{signal}: {status}");
    }
}

#[test]
fn under_a_shell_ctrl_z_suspends_fg_redraws_and_kill_ends() {
    let home = Home::new();
    let script =
        r#"set -m; "$0"; echo first stop; read _; fg; echo second stop; kill %1; fg; echo gone"#;
    let mut terminal = Terminal::start_with(&home, &["sh", "-c", script, BINARY], &[]);
    terminal.wait_for(TITLE).press("?").wait_for("Keys").press("\x1a").wait_for("first stop");
    assert!(terminal.is_given_back());
    terminal.press(ENTER).wait_for("Keys").press("q").wait_for(TITLE).press("\x1a");
    terminal.wait_for("gone").wait_for_exit();
}

#[test]
fn ctrl_z_also_stops_a_script_that_started_the_game() {
    let home = Home::new();
    let script = r#"set -m; sh -c '"$0"; true' "$0"; echo prompt; read _; fg; echo gone"#;
    let mut terminal = Terminal::start_with(&home, &["sh", "-c", script, BINARY], &[]);
    terminal.wait_for(TITLE).press("\x1a").wait_for("prompt");
    terminal.press(ENTER).wait_for(TITLE).press("q").wait_for("gone").wait_for_exit();
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    for line in [&[BINARY][..], &["sh", "-c", r#""$0"; true"#, BINARY]] {
        let mut terminal = Terminal::start_with(&home, line, &[]);
        terminal.wait_for(TITLE).signal("TSTP").press("\x1a?").wait_for("Keys");
    }
}

#[test]
fn after_ctrl_z_and_bg_kill_ends_the_game_and_fg_resumes_it() {
    let home = Home::new();
    let script = r#"set -m; "$0"; bg; wait; echo stopped; read _; fg; bg; wait; kill %1; kill -CONT %1
        while kill -0 %1; do sleep 0.05; jobs; done; echo gone"#;
    let mut terminal = Terminal::start_with(&home, &["sh", "-c", script, BINARY], &[]);
    terminal.wait_for(TITLE).press("\x1a").wait_for("stopped").press(ENTER).wait_for(TITLE);
    terminal.press("\x1a").wait_for("gone").wait_for_exit();
}

#[test]
fn only_what_was_asked_for_is_played() {
    let home = Home::new();
    let mut terminal =
        Terminal::start(&home, &["duel", "charizard", "machamp", "--p2", "human", "--seed", "1"]);
    let before = terminal.wait_for("? help").text();
    terminal.press("?").wait_for("Keys").press("\x1b\x1b[<35;40;12M\x1b1\x1b\x1b[B");
    terminal.wait_until("the fight as it was", |terminal| terminal.text() == before);
    terminal.press(&("\x1b[<35;40;12M".repeat(500) + "?")).wait_for("Keys");
    assert!(terminal.press("\x1b\x03").wait_for_exit().success());
}

#[test]
fn keys_come_from_the_terminal_when_standard_input_is_a_pipe() {
    let home = Home::new();
    let mut terminal = Terminal::start_with(&home, &["sh", "-c", r#"echo q | "$0""#, BINARY], &[]);
    assert!(
        terminal
            .wait_for(TITLE)
            .press("?")
            .wait_for("Keys")
            .press("\x03")
            .wait_for_exit()
            .success()
    );
}

#[test]
fn a_limit_on_the_size_of_files_is_an_error_and_no_death() {
    let home = Home::new();
    let script =
        r#"ulimit -f 0; "$0" skirmish --seed 1 --json > out; echo "status $?"; read _; "$0""#;
    let mut terminal = Terminal::start_with(&home, &["sh", "-c", script, BINARY], &[]);
    terminal.wait_for("File too large").wait_for("status 1").press(ENTER).wait_for(TITLE);
    terminal.choose("More").choose("Settings").wait_for("Colours").press(ENTER);
    assert!(terminal.wait_for("not saved").press("\x03").wait_for_exit().success());
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_clear() {
    let home = Home::new();
    let mut terminal = at_title(&home);
    terminal.press("q").wait_for_exit();
    let mut single_screen = vt100::Parser::default();
    single_screen
        .process(String::from_utf8_lossy(&terminal.written).replace("?1049", "?0").as_bytes());
    assert_eq!(single_screen.screen().contents().trim(), "");
}

#[test]
fn the_linux_console_gets_no_bright_ground() {
    let home = Home::new();
    let mut terminal =
        Terminal::start_with(&home, &[BINARY, "--theme", "light"], &[("TERM", "linux")]);
    let screen = terminal.wait_for(TITLE).screen();
    for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        assert!(matches!(screen.cell(row, column).unwrap().bgcolor(), vt100::Color::Idx(..8)));
    }
}

#[test]
fn a_closed_terminal_ends_the_game_even_if_no_signal_comes() {
    let home = Home::new();
    // The shell leads the session, so the hang-up goes to it alone, and it ignores that.
    let script = r#"trap '' HUP; "$0"; : > ended"#;
    let mut terminal = Terminal::start_with(&home, &["sh", "-c", script, BINARY], &[]);
    terminal.wait_for(TITLE);
    terminal.hang_up();
    let closed = Instant::now();
    while !home.path().join("ended").exists() {
        assert!(closed.elapsed() < Duration::from_secs(10), "the game outlived its terminal");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn too_small_a_window_says_so_and_keeps_the_game() {
    let home = Home::new();
    let mut terminal = at_title(&home);
    terminal.press("?").wait_for("Keys").resize(0, 0).resize(1, 1).resize(50, 10);
    terminal.wait_for("It is 50×10").resize(120, 36).wait_for("Keys");
}

#[test]
fn a_lesser_terminal_gets_only_codes_that_it_knows() {
    let cases: [(&[_], &[_], _); 4] = [
        (&[], &["8;5;"], "38;2;"),
        (&[("COLORTERM", "")], &["8;2;"], "38;5;"),
        (&[("COLORTERM", ""), ("TERM", "xterm")], &["8;2;", "8;5;"], ";40m"),
        (&[("NO_COLOR", "1")], &["8;2;", "8;5;", ";40m"], ";7m"),
    ];
    for (environment, never, expected) in cases {
        let home = Home::new();
        let mut terminal = Terminal::start_with(&home, &[BINARY, "--ascii"], environment);
        let written = String::from_utf8_lossy(&terminal.wait_for(TITLE).written);
        assert!(written.is_ascii() && written.contains(expected), "{environment:?}");
        assert!(!never.iter().any(|code| written.contains(code)), "{environment:?}");
    }
}

#[test]
fn settings_last_and_a_damaged_file_is_kept() {
    let home = Home::new();
    home.write("settings.json", "{ not json");
    let mut terminal = at_title(&home);
    terminal.wait_for("settings file is damaged").choose("More").choose("Settings");
    terminal.wait_for("Colours").press(ENTER).wait_for("are kept as").press(DOWN);
    let light = terminal.screen().cell(22, 0).unwrap().bgcolor();
    terminal.press("\x03").wait_for_exit();

    let kept = std::fs::read_to_string(home.path().join("settings.damaged-1.json"));
    assert_eq!(kept.unwrap(), "{ not json");
    assert_eq!(light, vt100::Color::Rgb(0xfa, 0xf7, 0xf0));
    assert_eq!(at_title(&home).screen().cell(22, 0).unwrap().bgcolor(), light);
}

#[test]
fn a_dumb_terminal_gets_lines_and_a_signal_leaves_the_replay() {
    let home = Home::new();
    let line = [
        BINARY,
        "duel",
        "charizard",
        "machamp",
        "--tick",
        "0",
        "--record",
        "fight.json",
        "--seed",
        "1",
    ];
    let mut terminal = Terminal::start_with(&home, &line, &[("TERM", "dumb")]);
    terminal.wait_for("Type a number").press("3\r").wait_for("Turn 1").signal("INT");
    terminal.wait_for_exit();
    assert!(home.run(&["replay", "fight.json"]).success().contains("Charizard used cut"));
}
